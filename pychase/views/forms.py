"""Fields as forms for the page."""

from collections.abc import Iterable

from pychase.engine.fields import LONGEST_NAME, Field, Json, When
from pychase.engine.looks import read_icon
from pychase.views import shapes


def form_json(fields: Iterable[Field], values: dict[str, Json], when: When = "play") -> shapes.Form:
    """A form holds only the fields that may be given at this time, and only their values."""
    shown = _shown(fields, when)
    return {"fields": shown, "values": {field["name"]: values[field["name"]] for field in shown}}


def _shown(fields: Iterable[Field], when: When) -> list[shapes.Field]:
    return [_field_json(field, when) for field in fields if field.when in (when, "always")]


def _field_json(field: Field, when: When) -> shapes.Field:
    """What is empty is left out."""
    assert field.kind, "describe() gives every field a kind"
    data: shapes.Field = {"name": field.name, "kind": field.kind, "label": field.title, "default": field.default}
    for key in ("help", "origin", "folded", "buttons", "optional", "among"):
        if value := getattr(field, key):
            data[key] = value
    if field.kind == "number":
        data["low"], data["high"] = field.low, field.high
    if field.kind == "text" and field.longest > LONGEST_NAME:
        data["long"] = True
    if field.read_other is read_icon:
        data["icons"] = True
    elif field.read_other:
        data["kind"] = "text"
    if field.choices:
        data["choices"] = [{"id": id, "label": label} for id, label in field.choices.items()]
    if field.fields:
        data["fields"] = _shown(field.fields, when)
    if field.item:
        data["item"] = _field_json(field.item, when) | {"label": field.entry}
        data["add"] = f"Add {field.noun}" if field.noun else f"Add to {field.title.lower()}"
    return data
