"""One description of a dataclass, which serves the file reader, the forms and the manual."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from cattrs import Converter

T = TypeVar("T")
Json = Any
Kind = Literal["text", "number", "switch", "choice", "card", "colour", "picture", "group", "list", "table"]
Origin = Literal["source", "base game", "our ruling"]
When = Literal["setup", "play", "always", "never"]

LONGEST_NAME = 200
SIMPLE_KINDS: dict[object, Kind] = {str: "text", int: "number", bool: "switch"}

_converter = Converter(detailed_validation=False)
_described: dict[type, "Field"] = {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Field:
    """One value that a person may give. Annotate a dataclass field with `setting(...)` to get one.

    A dataclass field with no annotation is bookkeeping: it is saved, but no file or form sets it.
    """

    name: str = ""
    kind: Kind | None = None
    label: str = ""
    noun: str = ""  # one entry of a list or table, with its article: "a square"
    help: str = ""
    origin: Origin | None = None
    when: When = "always"  # setup: in scenarios only. play: in the GM's edits only
    secret: bool = False  # of an NPC, this is for the GM alone
    passing: bool = False  # of a runner, this belongs to one chase, and a saved party leaves it behind
    folded: bool = False  # forms keep it under "More"
    buttons: bool = False  # its choices all show at once, to be picked by one click
    default: Json = None
    required: bool = False
    optional: bool = False  # may be left empty
    low: int = -999
    high: int = 999
    longest: int = LONGEST_NAME  # characters of a text, or entries of a list
    choices: Mapping[str, str] | None = None  # value: label
    read_other: Callable[[str], str] | None = (
        None  # reads a text that is none of the choices, which are then only hints
    )
    among: str = ""  # a text names an entry of this list or table, further out in the form, or one of its choices
    fields: tuple["Field", ...] = ()  # of a group
    item: "Field | None" = None  # of a list or table

    @property
    def title(self) -> str:
        return self.label or self.name.replace("_", " ").capitalize()

    @property
    def entry(self) -> str:
        return self.noun.partition(" ")[2].capitalize() or self.title


def setting(help: str = "", origin: Origin | None = None, **details: Any) -> Field:
    return Field(help=help, origin=origin, **details)


def plain(value: object) -> Json:
    """A dataclass as fresh JSON-ready data."""
    return _converter.unstructure(value)


def from_plain(data: Json, cls: type[T]) -> T:
    """The reverse of `plain`. It trusts the data: check people's with `reading.read` first."""
    return _converter.structure(data, cls)


def describe(cls: type) -> Field:
    if cls not in _described:
        hints = get_type_hints(cls, include_extras=True)
        members = tuple(_member(each, hints[each.name]) for each in dataclasses.fields(cls))
        _described[cls] = Field(kind="group", fields=members)
    return _described[cls]


def _member(member: "dataclasses.Field[Any]", hint: Any) -> Field:
    hint, about = get_args(hint) if get_origin(hint) is Annotated else (hint, Field(when="never"))
    default = member.default if member.default_factory is dataclasses.MISSING else member.default_factory()
    required = default is dataclasses.MISSING
    about = replace(about, name=member.name, required=required, default=None if required else plain(default))
    return _shaped(hint, about)


def _shaped(hint: Any, about: Field) -> Field:
    origin, args = get_origin(hint), get_args(hint)
    if type(None) in args:
        (inner,) = (arg for arg in args if arg is not type(None))
        return _shaped(inner, replace(about, optional=True))
    if origin in (list, dict):
        item = Field(kind=about.kind, low=about.low, high=about.high, choices=about.choices, among=about.among)
        return replace(about, kind="list" if origin is list else "table", item=_shaped(args[-1], item), choices=None)
    if origin is Literal:
        labels = {value: value.replace("_", " ") for value in args}
        return replace(about, kind="choice", choices={**labels, **(about.choices or {})})
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return replace(about, kind="group", fields=describe(hint).fields)
    return replace(about, kind=about.kind or ("choice" if about.choices else SIMPLE_KINDS[hint]))
