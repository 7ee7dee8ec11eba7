"""Every action as a reversible difference. Undo and redo read these, and run no rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pychase.engine.events import Event
from pychase.engine.fields import Json

# A change is [path, was, now], or [path, was, now, length] for what follows the first `length` entries.
Change = list[Json]


@dataclass(kw_only=True)
class Action:
    label: str
    changes: list[Change]
    events: list[Event] = field(default_factory=list)


def differences(was: Json, now: Json, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if was is now or (was == now and type(was) is type(now)):
        return
    if isinstance(was, list) and isinstance(now, list):
        shared = min(len(was), len(now))
        for index in range(shared):
            yield from differences(was[index], now[index], (*path, index))
        if len(was) != len(now):
            yield [list(path), was[shared:], now[shared:], shared]
    elif isinstance(was, dict) and isinstance(now, dict):
        # Keys keep their order, since rules may loop over them.
        shared = sum(1 for _ in _same_keys(was, now))
        for key in _same_keys(was, now):
            yield from differences(was[key], now[key], (*path, key))
        if shared < max(len(was), len(now)):
            yield [list(path), _after(was, shared), _after(now, shared), shared]
    else:
        yield [list(path), was, now]


def applied(data: Json, changes: list[Change], backward: bool = False) -> Json:
    """A changed copy that shares all it can. Raises ValueError if the changes do not fit the data."""
    for path, was, now, *length in reversed(changes) if backward else changes:
        data = _changed(data, path, *((now, was) if backward else (was, now)), length[0] if length else None)
    return data


def _same_keys(was: dict[str, Json], now: dict[str, Json]) -> Iterator[str]:
    for one, other in zip(was, now, strict=False):
        if one != other:
            return
        yield one


def _after(data: Json, length: int) -> Json:
    return data[length:] if isinstance(data, list) else dict(list(data.items())[length:])


def _changed(data: Json, path: list[str | int], was: Json, now: Json, length: int | None) -> Json:
    if path:
        copy = data.copy()
        copy[path[0]] = _changed(data[path[0]], path[1:], was, now, length)
        return copy
    if was != (data if length is None else _after(data, length)):
        raise ValueError("a change does not fit the state")
    if length is None:
        return now
    return data[:length] + now if isinstance(data, list) else dict(list(data.items())[:length]) | now
