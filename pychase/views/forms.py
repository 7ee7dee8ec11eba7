"""Fields as forms for the page."""

from collections.abc import Iterable

from pychase.engine.fields import LONGEST_NAME, Field, Json, When


def form_json(fields: Iterable[Field], values: dict[str, Json], when: When = "play") -> Json:
    shown = _shown(fields, when)
    return {"fields": shown, "values": {field["name"]: values[field["name"]] for field in shown}}


def _shown(fields: Iterable[Field], when: When) -> list[Json]:
    return [_field_json(field, when) for field in fields if field.when in (when, "always")]


def _field_json(field: Field, when: When) -> Json:
    data: dict[str, Json] = {"name": field.name, "kind": field.kind, "label": field.title, "default": field.default}
    data |= {key: value for key in ("help", "origin", "folded", "optional", "among") if (value := getattr(field, key))}
    if field.kind == "number":
        data |= {"low": field.low, "high": field.high}
    if field.kind == "text" and field.longest > LONGEST_NAME:
        data["long"] = True
    if field.read_other:
        data["kind"] = "text"
    if field.choices:
        data["choices"] = [{"id": id, "label": label} for id, label in field.choices.items()]
    if field.fields:
        data["fields"] = _shown(field.fields, when)
    if field.item:
        data["item"] = _field_json(field.item, when) | {"label": field.entry}
        data["add"] = f"Add {field.noun}" if field.noun else f"Add to {field.title.lower()}"
    return data
