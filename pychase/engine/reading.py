"""Checks what people wrote against a field. Spelling is forgiven; a value that needs a guess is refused."""

import re
import unicodedata
from collections.abc import Callable
from typing import Literal

from pychase.engine.cards import read_card
from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.fields import Field, Json
from pychase.engine.spelling import narrowed

# A save is read with no bounds, since play may pass them.
Source = Literal["setup", "play", "save"]

FULL_WIDTH = re.compile("[\uff01-\uff5e]+")
SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read(field: Field, value: Json, source: Source) -> Json:
    """The value in its one clean form, with defaults filled in."""
    if field.optional and (value is None or (isinstance(value, str) and _means_nothing(field, value, source))):
        return None
    try:
        return READERS[field.kind or "text"](field, value, source)
    except FieldError:
        raise
    except PychaseError as error:
        raise FieldError(str(error)) from None


def read_some(group: Field, values: Json, source: Source) -> dict[str, Json]:
    """Only the keys that are given."""
    if not isinstance(values, dict):
        raise FieldError(f"expected a table of keys and values, not {quoted(values)}.")
    known = {field.name: field for field in group.fields if _may_give(field, source)}
    clean: dict[str, Json] = {}
    for key, value in values.items():
        name = as_id(str(key))
        name += "_" * (f"{name}_" in known)  # a field cannot be called "or" in Python
        if name not in known:
            shown = (name.rstrip("_") for name, field in known.items() if field.when != "never")
            raise FieldError(f"unknown key {quoted(key)}. {advice(name, shown)}")
        if name in clean:
            raise FieldError(f"the key {quoted(name)} is given twice.")
        clean[name] = _read_inside(known[name], value, source, name)
    return clean


def as_id(text: str) -> str:
    """A key or choice, whatever its case, width and spacing. Saves hold these as ids, so a "²" or "…" stays."""
    narrow = text if text.isascii() else FULL_WIDTH.sub(lambda wide: narrowed(wide[0]), text)
    return re.sub(r"[\s-]+", "_", narrow.strip().casefold())


def _may_give(field: Field, source: Source) -> bool:
    # In play, a form hands back its nested entries whole, bookkeeping included.
    return source != "setup" or field.when in ("setup", "always")


def _means_nothing(field: Field, text: str, source: Source) -> bool:
    if field.kind == "text":
        return source != "save" and not text.strip()
    return as_id(text) in ("", "none", "off") and as_id(text) not in (field.choices or {})


def _read_inside(field: Field, value: Json, source: Source, at: str | int) -> Json:
    try:
        return read(field, value, source)
    except FieldError as error:
        name = value.get("name") if isinstance(value, dict) and isinstance(at, int) else None
        raise error.inside(at, quoted(name).strip('"') if isinstance(name, str) else "") from None


def _group(field: Field, value: Json, source: Source) -> Json:
    given = read_some(field, value, source)
    clean = {}
    for member in field.fields:
        if member.name in given:
            clean[member.name] = given[member.name]
        elif member.required:
            raise FieldError("this is missing.", member.name)
        elif _may_give(member, source):
            whole = member.kind in ("group", "list", "table") and member.default is not None
            clean[member.name] = _default(member, member.default, source) if whole else member.default
    return clean


def _default(field: Field, value: Json, source: Source) -> Json:
    """A fresh copy of a default, without the keys that this source may not give."""
    if isinstance(value, list) and field.item:
        return [_default(field.item, entry, source) for entry in value]
    if isinstance(value, dict) and field.item:
        return {key: _default(field.item, entry, source) for key, entry in value.items()}
    if isinstance(value, dict):
        return {one.name: _default(one, value[one.name], source) for one in field.fields if _may_give(one, source)}
    return value


def _entries(field: Field, count: int, source: Source) -> Field:
    if count > field.longest and source != "save" and field.when != "never":
        raise FieldError(f"there are {count:,} entries; the limit is {field.longest:,}.")
    assert field.item is not None
    return field.item


def _list(field: Field, value: Json, source: Source) -> Json:
    if not isinstance(value, list | tuple):
        raise FieldError(f"expected a list, not {quoted(value)}.")
    item = _entries(field, len(value), source)
    return [_read_inside(item, entry, source, index) for index, entry in enumerate(value)]


def _table(field: Field, value: Json, source: Source) -> Json:
    if not isinstance(value, dict):
        raise FieldError(f"expected a table of names and values, not {quoted(value)}.")
    item = _entries(field, len(value), source)
    clean = {}
    for key, entry in value.items():
        name = _text(Field(required=True), key, source)
        if name in clean:
            raise FieldError(f"{quoted(name)} is given twice.")
        clean[name] = _read_inside(item, entry, source, name)
    return clean


def _text(field: Field, value: Json, source: Source) -> Json:
    if type(value) is int and value.bit_length() < 64:
        value = str(value)
    if not isinstance(value, str):
        raise FieldError(f"expected text, not {quoted(value)}.")
    if source == "save":
        return value
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if len(text) > field.longest:
        raise FieldError(f"this has {len(text):,} characters; the limit is {field.longest:,}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise FieldError(f"{quoted(text)} holds a character that cannot be shown.")
    if field.required and not text:
        raise FieldError("this cannot be empty.")
    return text or (field.default if source == "setup" and field.default else "")


def _number(field: Field, value: Json, source: Source) -> Json:
    number = int(value) if isinstance(value, float) and value.is_integer() else value
    if isinstance(value, str) and (found := re.fullmatch(r"([+\-−–]?)\s?([0-9]{1,12})(\.0)?", narrowed(value).strip())):
        number = int(found[2]) * (1 if found[1] in ("", "+") else -1)
    if type(number) is not int:
        raise FieldError(f"expected a whole number, not {quoted(value)}.")
    if source != "save" and not field.low <= number <= field.high:
        raise FieldError(f"{quoted(number)} is outside the limits of {field.low:,} to {field.high:,}.")
    return number


def _switch(field: Field, value: Json, source: Source) -> Json:
    switch = SWITCHES.get(as_id(value)) if isinstance(value, str) else value
    if not isinstance(switch, bool):
        raise FieldError(f"expected true or false, not {quoted(value)}.")
    return switch


def _choice(field: Field, value: Json, source: Source) -> Json:
    choices = field.choices or {}
    if isinstance(value, str) and value in choices:
        return value
    if isinstance(value, str | float) or (type(value) is int and value.bit_length() < 64):
        wanted = as_id(str(value))
        for choice in choices:
            if as_id(choice) in (wanted, f"d{wanted}" if wanted.isdigit() else wanted):
                return choice
        if field.read_other:
            return field.read_other(str(value))
    raise FieldError(f"{quoted(value)} is not a choice here. {advice(value, choices)}")


def _card(field: Field, value: Json, source: Source) -> Json:
    return read_card(_text(field, value, source))


def _colour(field: Field, value: Json, source: Source) -> Json:
    found = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", _text(field, value, source).lower())
    if not found:
        raise FieldError(f'{quoted(value)} is not a colour. Write one such as "#d9a521".')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


def _picture(field: Field, value: Json, source: Source) -> Json:
    if not re.fullmatch(r"[0-9a-f]{32}", text := _text(field, value, source).lower()):
        raise FieldError(f'{quoted(value)} is not the hash of one of "pictures". Upload it in the editor.')
    return text


READERS: dict[str, Callable[[Field, Json, Source], Json]] = {
    "group": _group,
    "list": _list,
    "table": _table,
    "text": _text,
    "number": _number,
    "switch": _switch,
    "choice": _choice,
    "card": _card,
    "colour": _colour,
    "picture": _picture,
}
