"""Scenarios in the making. A draft holds what the GM typed, right or wrong."""

from collections.abc import Iterator
from copy import deepcopy

from pychase.engine.errors import FieldError
from pychase.engine.fields import Field, Json, describe
from pychase.engine.reading import read
from pychase.files.pictures import pictures_named
from pychase.rules import rule_set

FIRST_RUNNERS = [{"name": "Quarry", "side": "quarry"}, {"name": "Pursuer", "side": "pursuer"}]


def setup_fields(group: Field) -> list[Field]:
    return [field for field in group.fields if field.when in ("setup", "always")]


def shaped(field: Field, value: Json) -> Json:
    """Every key that a form shows, and no other, each with a value of a shape that the form can hold."""
    if field.kind == "group":
        given = value if isinstance(value, dict) else {}
        return {one.name: shaped(one, given.get(one.name, one.default)) for one in setup_fields(field)}
    if field.item is None:
        return field.default if isinstance(value, dict | list) else value
    if value is None and field.optional:
        return None
    if field.kind == "table":
        return {key: shaped(field.item, entry) for key, entry in value.items()} if isinstance(value, dict) else {}
    return [shaped(field.item, entry) for entry in value] if isinstance(value, list) else []


def mistakes(field: Field, value: Json, *path: str | int) -> Iterator[FieldError]:
    """Of a shaped draft: every value that is wrong in itself, where reading would stop at the first."""
    if field.kind == "group":
        for member in setup_fields(field):
            yield from mistakes(member, value[member.name], *path, member.name)
    elif field.item:
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value or ()):
            if isinstance(key, str) and not key.strip():
                yield FieldError("give this a name.", *path, key)
            yield from mistakes(field.item, entry, *path, key)
    elif not field.optional and value in (None, "") and (field.required or field.kind != "text"):
        yield FieldError("this cannot be empty.", *path)
    else:
        try:
            read(field, value, "setup")
        except FieldError as error:
            yield FieldError(error.cause, *path)


def whereabouts(field: Field, value: Json, path: tuple[str | int, ...]) -> list[str]:
    """A path into a shaped draft, in the form's own words: ["Gull", "Crewmate 2", "Name"]."""
    words: list[str] = []
    noun = None  # of an entry, which says enough for a field of the same name
    for part in path:
        inner = field.item or next((member for member in field.fields if member.name == part), None)
        if inner is None or part not in (range(len(value)) if isinstance(value, list) else value or ()):
            break
        entry, field, value = field.entry, inner, value[part]
        if isinstance(part, int):
            words[-1], noun = _entry_name(field, value, entry, part), entry
        elif field.title != noun:
            words.append(field.title or part)
    return [word for word in words if word]


def _entry_name(field: Field, value: Json, noun: str, index: int) -> str:
    """Its name, or else its number. A square has a number of its own, which is not its place in the list."""
    if not isinstance(value, dict):
        return f"{noun} {index + 1}"
    own = next((member.name for member in field.fields if member.title == noun), None)
    if value.get("name") or own is None:
        return str(value.get("name") or f"{noun} {index + 1}")
    return f"New {noun.lower()}" if value.get(own) in (None, "") else f"{noun} {value[own]}"


def pictures_shown(draft: Json) -> list[str]:
    """The hashes that a draft or a party uses. An editor holds others too, for its undo."""
    group = describe(rule_set(draft.get("rules")).state)
    return list(dict.fromkeys(hash for hash, _ in pictures_named(group, shaped(group, draft))))


def recruited(runners: Json, rules: str) -> list[Json]:
    """Runners' keys, in the shape that a draft holds."""
    return [shaped(describe(rule_set(rules).runner), deepcopy(runner)) for runner in runners]
