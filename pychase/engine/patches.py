"""Values to set in a state, wherever it stands. Unlike history's changes, they do not depend on what was there."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from pychase.engine.fields import Json, from_plain, plain

# Each entry is [path, value]. A path names a runner or crewmate by its id, so that others may come and go.
# [path, actors, true] says who is in a list: an id for each who stays, and each newcomer whole.
Patch = list[list[Json]]


def patch_between(was: Json, now: Json, path: tuple[str, ...] = ()) -> Iterator[list[Json]]:
    """The values to set in one state to make it the other. Actors are matched by id."""
    if repr(was) == repr(now):  # the order of a table counts
        return
    if isinstance(was, dict) and isinstance(now, dict) and list(was) == list(now):
        for key in was:
            yield from patch_between(was[key], now[key], (*path, key))
    elif _are_actors(was) and _are_actors(now):
        known = {actor["id"]: actor for actor in was}
        if list(known) != [actor["id"] for actor in now]:
            yield [list(path), [actor["id"] if actor["id"] in known else actor for actor in now], True]
        for actor in now:
            yield from patch_between(known.get(actor["id"], actor), actor, (*path, actor["id"]))
    else:
        yield [list(path), now]


def patched(data: Json, patch: Patch) -> Json:
    """A changed copy. A value for someone who has left is passed over."""
    for path, value, *lists_actors in patch:
        data = _with(data, path, value, bool(lists_actors))
    return data


def holds(data: Json, patch: Patch) -> bool:
    return repr(patched(data, patch)) == repr(data)


def patch_in_place(state: object, patch: Patch) -> None:
    """A running step holds parts of the state, so each part stays the same object."""
    if patch:
        _graft(state, from_plain(patched(plain(state), patch), type(state)))


def _are_actors(value: Json) -> bool:
    return isinstance(value, list) and all(isinstance(one, dict) and "namesake" in one for one in value)


def _with(data: Json, path: list[str], value: Json, lists_actors: bool) -> Json:
    if not path and lists_actors:
        known = {actor["id"]: actor for actor in data}
        return [known[one] if isinstance(one, str) else one for one in value if isinstance(one, dict) or one in known]
    if not path:
        return value
    if isinstance(data, list):
        return [_with(one, path[1:], value, lists_actors) if one["id"] == path[0] else one for one in data]
    if data is None or (path[0] not in data and path[1:]):
        return data
    return data | {path[0]: _with(data.get(path[0]), path[1:], value, lists_actors)}


def _graft(old: Any, new: Any) -> Any:
    """The old object with the new one's contents, where it can take them."""
    if type(old) is not type(new):
        return new
    if isinstance(old, list):
        actors = {one.id: one for one in old if hasattr(one, "namesake")}
        places = [actors.get(one.id) for one in new] if actors else old if len(old) == len(new) else [None] * len(new)
        old[:] = map(_graft, places, new)
    elif isinstance(old, dict):
        entries = {key: _graft(old.get(key), value) for key, value in new.items()}
        old.clear()
        old.update(entries)
    elif dataclasses.is_dataclass(old) and not old.__dataclass_params__.frozen:  # type: ignore[union-attr]
        for field in dataclasses.fields(old):
            setattr(old, field.name, _graft(getattr(old, field.name), getattr(new, field.name)))
    else:
        return new
    return old
