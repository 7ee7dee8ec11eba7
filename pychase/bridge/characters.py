"""Character files on the page: a form that shows what was read, and the runners or the party that come of it."""

import base64
from dataclasses import replace

from pychase.bridge.parties import party_now
from pychase.engine.errors import FieldError, PychaseError
from pychase.engine.fields import Field, Json, describe
from pychase.engine.reading import read
from pychase.files.characters import Character, read_characters, runner_keys
from pychase.files.drafts import setup_fields, shaped
from pychase.files.parties import lasting, taught
from pychase.rules import RULE_SETS, rule_set
from pychase.views.forms import form_json
from pychase.views.wording import listed


def characters_form(request: Json) -> Json:
    """For a draft's `rules`, or else for a party, in the rules of the first character's game."""
    found: list[Character] = []
    refused = []
    for file in request["files"]:
        try:
            found += read_characters(base64.b64decode(file["content"]))
        except PychaseError as error:
            refused.append(f"{file['name']}: {error}")
    if not found:
        raise PychaseError(" ".join(refused))
    rules = rule_set(request.get("rules") or next(name for name in RULE_SETS if rule_set(name).game == found[0].game))
    groups, values = [], {}
    for at, (sheet, game, is_npc) in enumerate(found):
        try:
            keys = runner_keys(sheet, rules)
        except FieldError as error:
            keys, sheet.unread = {"name": sheet.name}, [f"its statistics ({error})"]
        keys |= {"side": "pursuer" if is_npc else "quarry", "player": None if is_npc else sheet.name}
        shown = [one for one in _fields(rules.name) if request.get("rules") or one.name != "side"]
        taken = [_told(one, keys[one.name]) for one in shown if one.name in keys.keys() - {"name", "player", "side"}]
        other = [f"whatever else is particular to {game}"] if game != rules.game else []
        missed = [*dict.fromkeys(sheet.unread), *other, "spells, powers and gear"]
        told = f"Read: {listed(['name', *taken], 40)}. Not read: {listed(missed, 12)}."
        fields = tuple(replace(one, folded=one.name not in keys or one.kind == "table") for one in shown)
        groups.append(Field(name=str(at), kind="group", label=sheet.name, help=told, fields=fields))
        values[str(at)] = shaped(groups[-1], keys)
    title = f"Check {'this character' if len(found) == 1 else 'these characters'} for {rules.title}"
    return {"title": title, "form": form_json(groups, values, "setup"), "rules": rules.name, "refused": refused}


def take_characters(request: Json) -> Json:
    """The corrected form, as runners and as news for the party. A refusal's path is into the form."""
    rules, runners = rule_set(request["rules"]), []
    group = Field(kind="group", fields=tuple(_fields(rules.name)))
    for key, values in request["values"].items():
        try:
            runners.append(read(group, {"side": "quarry"} | values, "setup"))
        except FieldError as error:
            raise error.inside(key, "") from None
    news = [(one["name"], lasting(one, rules.name)) for one in runners]
    return {
        "runners": [shaped(describe(rules.runner), one) for one in runners],
        "party": taught(party_now(request), rules.name, news),
        "title": listed(name for name, _ in news),
        "rules": rules.title,
        "game": rules.game,
    }


def _told(field: Field, value: Json) -> str:
    """A table of traits is long as a form, so it is folded away, and spelt out here."""
    if field.kind == "table":
        return f"{field.title.lower()} ({', '.join(f'{name} {amount:+}' for name, amount in value.items())})"
    return field.title.lower()


def _fields(rules: str) -> list[Field]:
    """Looks are left to the editor."""
    return [
        one for one in setup_fields(describe(rule_set(rules).runner)) if one.name not in ("icon", "colour", "picture")
    ]
