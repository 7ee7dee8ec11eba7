"""Writes web/table/view.js from pychase/views/shapes.py. Run `python -m web.tools.view_types` after changing a view."""

import dataclasses
import inspect
import json
import re
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from pychase.engine.cues import KINDS, Cue
from pychase.engine.events import ShownDie
from pychase.views import panels, scene, shapes
from pychase.views.cues import UNSENT

TARGET = Path(__file__).parents[1] / "table" / "view.js"
HEADING = "// The shape of what Python sends. Do not edit: `python -m web.tools.view_types` writes it.\n"
# These belong to the page, which publishes them with the view.
ENDING = """/** @typedef {{x: number, y: number}} Point */
/** @typedef {{do: string} & Record<string, unknown>} Command */
/** @typedef {{error?: string, cause?: string, path?: (string | number)[]} & Record<string, any>} Reply */

export {};
"""

SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any"}
RENAMED = {ShownDie: "Die", scene.Item: "SceneItem"}
ITEMS = [
    cls
    for cls in vars(scene).values()
    if isinstance(cls, type) and issubclass(cls, scene.Item) and cls not in (scene.Item, scene.Box)
]
# A field's comment stands on the line above it, or at the end of its own.
COMMENTED = re.compile(r"^(?:    # (.*)\n)?    (\w+): .*?(?:  # (.*))?$", re.MULTILINE)


@dataclasses.dataclass(frozen=True)
class Property:
    name: str
    type: str
    optional: bool = False
    comment: str = ""


def typescript(hint: Any) -> str:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return typescript(args[1])
    if origin is NotRequired:
        return typescript(args[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, args))
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, args))
    if origin is list:
        entry = typescript(args[0])
        return f"({entry})[]" if " | " in entry else f"{entry}[]"
    if origin is tuple:
        return f"[{', '.join(map(typescript, args))}]"
    if origin is dict:
        return f"Record<string, {typescript(args[1])}>"
    return SIMPLE.get(hint) or RENAMED.get(hint) or str(hint.__name__)


def properties(cls: type) -> list[Property]:
    sources = (inspect.getsource(base) for base in reversed(cls.__mro__) if base.__module__.startswith("pychase"))
    comments = {name: above or beside for source in sources for above, name, beside in COMMENTED.findall(source)}
    return [
        Property(name, typescript(hint), get_origin(hint) is NotRequired, comments[name])
        for name, hint in get_type_hints(cls, include_extras=True).items()
    ]


def item_properties(cls: type) -> list[Property]:
    """An item gains its kind, and is sent without its empty values. Zero is not empty."""
    empty = {field.name for field in dataclasses.fields(cls) if field.default in ("", None) or field.default is False}
    return [
        Property("kind", json.dumps(cls.__name__.lower())),
        *(
            Property(one.name, one.type.removesuffix(" | null"), one.name in empty, one.comment)
            for one in properties(cls)
        ),
    ]


def merged(kinds: list[list[Property]]) -> Iterator[Property]:
    """Every property of any kind, optional unless each kind always has it."""
    for name in dict.fromkeys(one.name for kind in kinds for one in kind):
        found = [one for kind in kinds for one in kind if one.name == name]
        types = " | ".join(dict.fromkeys(one.type for one in found))
        yield Property(name, types, len(found) < len(kinds) or any(one.optional for one in found), found[0].comment)


def sentence(comment: str) -> str:
    comment = " ".join(comment.replace("None", "null").split())
    return comment and f" {comment[0].upper()}{comment[1:].removesuffix('.')}."


def typedef(name: str, cls: type, members: list[Property]) -> str:
    # A dataclass with no docstring is given its signature as one.
    about = "" if (cls.__doc__ or "").startswith(f"{cls.__name__}(") else cls.__doc__ or ""
    lines = [f"@typedef {{object}} {name}{sentence(about)}"]
    for one in members:
        lines.append(f"@property {{{one.type}}} {f'[{one.name}]' if one.optional else one.name}{sentence(one.comment)}")
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def typedefs() -> Iterator[str]:
    for cls in vars(shapes).values():
        if is_typeddict(cls):
            yield typedef(cls.__name__, cls, properties(cls))
    for cls in (scene.Frame, scene.Tag, panels.Cell, panels.Row, panels.Panel, ShownDie):
        yield typedef(typescript(cls), cls, properties(cls))

    items = {f"{cls.__name__}Item": cls for cls in ITEMS}
    yield from (typedef(name, cls, item_properties(cls)) for name, cls in items.items())
    yield typedef("Item", scene.Item, list(merged([item_properties(cls) for cls in ITEMS])))
    yield f"/** @typedef {{Item & ({' | '.join(items)})}} SceneItem Its `kind` says which. */\n"

    cues = {f"{kind.capitalize()}Cue": cls for kind, cls in KINDS.items()}
    for name, cls in cues.items():
        yield typedef(name, cls, [one for one in properties(cls) if one.name not in UNSENT])
    yield f"/** @typedef {{{' | '.join(cues)}}} Cue {Cue.__doc__} */\n"


def source() -> str:
    return "\n".join((HEADING, *typedefs(), ENDING))


if __name__ == "__main__":
    TARGET.write_text(source(), "utf-8", newline="\n")
