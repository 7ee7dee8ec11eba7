"""Every action as a reversible difference. Undo and redo read these, and run no rules."""

import json
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from operator import eq

from pychase.engine.cues import Cue, read_cues
from pychase.engine.errors import FieldError
from pychase.engine.events import Event
from pychase.engine.fields import Json, from_plain, plain

# A change is [path, was, now], or [path, was, now, start] for a run of entries in a list, or a table's last ones.
Change = list[Json]
OVERRIDE = "the override"  # how the label of one begins


class Action:
    """Undo has no limit, so an action is kept compressed. As objects it would take several times the room."""

    __slots__ = ("_packed", "label")

    def __init__(self, label: str, changes: list[Change], events: list[Event], cues: list[Cue]) -> None:
        data = {"label": label, "changes": changes, "events": [plain(event) for event in events]}
        data |= {"cues": [plain(cue) for cue in cues]} if cues else {}
        self.label, self._packed = label, zlib.compress(json.dumps(data, separators=(",", ":")).encode())

    def saved(self) -> Json:
        return json.loads(zlib.decompress(self._packed))

    @property
    def is_override(self) -> bool:
        return self.label.startswith(OVERRIDE)

    @property
    def changes(self) -> list[Change]:
        return list(self.saved()["changes"])

    @property
    def events(self) -> list[Event]:
        return _events(self)

    @property
    def cues(self) -> list[Cue]:
        return read_cues(self.saved().get("cues", []))


@lru_cache(maxsize=64)
def _events(action: Action) -> list[Event]:
    """Every view reads the last page of the log."""
    return [from_plain(event, Event) for event in action.saved()["events"]]


def differences(was: Json, now: Json, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """Each change holds both the old value and the new, so that it can be applied either way."""
    if _same(was, now):
        return
    if isinstance(was, list) and isinstance(now, list):
        if len(was) != len(now):
            was, now = _without_shared_end(was, now)
        shared = min(len(was), len(now))
        for index in range(shared):
            yield from differences(was[index], now[index], (*path, index))
        if len(was) != len(now):
            yield [list(path), was[shared:], now[shared:], shared]
    elif isinstance(was, dict) and isinstance(now, dict):
        # Keys keep their order, since rules may loop over them.
        shared = _leading(map(eq, was, now))
        for key in islice(was, shared):
            yield from differences(was[key], now[key], (*path, key))
        if shared < max(len(was), len(now)):
            yield [list(path), _after(was, shared), _after(now, shared), shared]
    else:
        yield [list(path), was, now]


def applied(data: Json, changes: list[Change], backward: bool = False) -> Json:
    """A changed copy that shares all it can. A change that does not fit the data is refused by its path."""
    for path, was, now, *start in reversed(changes) if backward else changes:
        try:
            data = _changed(data, path, *((now, was) if backward else (was, now)), start[0] if start else None)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise FieldError("this and the history do not fit together.", *path) from None
    return data


def rewound(data: Json, actions: list[Action]) -> Json:
    """As it stood before these actions."""
    for action in reversed(actions):
        data = applied(data, action.changes, backward=True)
    return data


def _same(was: Json, now: Json) -> bool:
    """To `==`, true is 1, and the order of a table's keys is nothing."""
    return was is now or (was == now and repr(was) == repr(now))


def _without_shared_end(was: list[Json], now: list[Json]) -> tuple[list[Json], list[Json]]:
    """Taking the first step off a long agenda must not store every step after it."""
    same = _leading(map(_same, reversed(was), reversed(now)))
    return was[: len(was) - same], now[: len(now) - same]


def _leading(matches: Iterator[bool]) -> int:
    return sum(takewhile(bool, matches))


def _after(table: dict[str, Json], start: int) -> dict[str, Json]:
    return dict(list(table.items())[start:])


def _changed(data: Json, path: list[str | int], was: Json, now: Json, start: int | None) -> Json:
    if path:
        copy = data.copy()
        copy[path[0]] = _changed(data[path[0]], path[1:], was, now, start)
        return copy
    if start is None:
        found, changed = data, now
    elif isinstance(data, list):
        end = start + len(was)
        found, changed = data[start:end] if end <= len(data) else None, data[:start] + now + data[end:]
    else:
        # By key, not by position: the first release left no record of a table that only changed its order.
        kept = {key: value for key, value in data.items() if key not in was}
        fits = len(kept) == start and kept.keys().isdisjoint(now)
        found, changed = {key: data[key] for key in was} if fits else None, kept | now
    if found != was:
        raise ValueError("a change does not fit the state")
    return changed
