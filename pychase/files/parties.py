"""A party that lasts a campaign.

It is {"rules", "runners", "pictures"}, as the editor saves one. The runners' statistics belong to those rules, and
"statistics" holds the others', by rule set and then by name. It comes from storage, so any part may be missing.
"""

import re
from copy import deepcopy
from typing import Any

from pychase.engine.fields import Json, describe
from pychase.engine.game import Game
from pychase.engine.history import applied
from pychase.engine.state import Actor, Runner
from pychase.files.drafts import FIRST_RUNNERS, recruited, setup_fields, shaped
from pychase.rules import rule_set
from pychase.views.quick import Keys

LOOKS = {field.name for field in setup_fields(describe(Runner))}
PERSONAL = {field.name for field in setup_fields(describe(Actor))}


def named_in(text: str) -> list[Keys]:
    """Names as people paste them: a line each or with commas, and perhaps the player in brackets."""
    members = []
    for entry in re.split(r"[\n\r\t,;\uff0c、]|\s(?:and|&)\s", text):
        name = " ".join(re.sub(r"^\s*(?:[-*•]|\d+[.)]|and)\s+", "", entry).split())
        played = re.fullmatch(r"(.+?)\s*[(\uff08]\s*([^()]+?)\s*[)\uff09]", name)
        if name:
            members.append({"name": played[1], "player": played[2]} if played else {"name": name})
    return members


def members_of(party: Json, rules: str) -> list[Keys]:
    """Its runners in this rule set, with only the keys that were ever given."""
    runners = _tables(party.get("runners"))
    if party.get("rules") == rules:
        return deepcopy(runners)
    has_crews = any(field.name == "crew" for field in setup_fields(describe(rule_set(rules).runner)))
    members: list[Keys] = []
    for runner in runners:  # nobody is left behind: where there are no crews, each crewmate runs for itself
        helm, crew = _only(runner, LOOKS), [_only(one, PERSONAL) for one in _tables(runner.get("crew"))]
        members += [helm | {"crew": crew}] if has_crews and crew else [helm, *crew]
    statistics = _table(_table(party.get("statistics")).get(rules))
    return [member | _table(statistics.get(str(member.get("name")))) for member in members]


def with_party(draft: Json, party: Json, side: str) -> list[Json]:
    """A draft's runners once a party has joined one side. It replaces a first runner that the GM has not touched."""
    rules = draft["rules"]
    untouched = [runner for runner in recruited(FIRST_RUNNERS, rules) if runner["side"] == side]
    joining = recruited(members_of(party, rules), rules)
    return [*(one for one in draft["runners"] if one not in untouched), *(one | {"side": side} for one in joining)]


def lasting(member: Keys, rules: str) -> Keys:
    """Without what belongs to one chase, such as where it started."""
    fields = [field for field in setup_fields(describe(rule_set(rules).runner)) if field.name != "side"]
    return {one.name: shaped(one, member[one.name]) for one in fields if one.name in member and not one.passing}


def taught(party: Json, rules: str, news: list[tuple[str, Keys]]) -> Json:
    """The party, once it knows these keys of these members. An unknown name joins it."""
    party = {"rules": rules, "pictures": {}} | deepcopy(party)
    runners = party["runners"] = _tables(party.get("runners"))
    sheets = party["statistics"] = {name: _table(one) for name, one in _table(party.get("statistics")).items()}
    known = [(one, LOOKS) for one in runners] + [(one, PERSONAL) for r in runners for one in _tables(r.get("crew"))]
    for name, keys in news:
        member, own = next((pair for pair in known if pair[0].get("name") == name), ({"name": name}, LOOKS))
        known = [pair for pair in known if pair[0] is not member]  # namesakes each get their own
        if not any(member is one for runner in runners for one in (runner, *_tables(runner.get("crew")))):
            runners.append(member)
        if party["rules"] == rules:
            member |= keys
        else:
            member |= _only(keys, own)
            sheet = sheets.setdefault(rules, {})
            sheet[name] = _table(sheet.get(name)) | _only(keys, keys.keys() - LOOKS)
        for sheet in sheets.values():
            if name in sheet:
                sheet[member["name"]] = sheet.pop(name)
    return party


def corrected_in(game: Game[Any], party: Json) -> Json:
    """The party, with what the GM changed by hand in this chase. What play itself spent is not kept."""
    moment, changed = vars(game.moment), dict[str, Keys]()
    for action in reversed(game.history[: game.done]):
        after, moment = moment, applied(moment, action.changes, backward=True)
        before = {runner["id"]: runner for runner in moment["state"]["runners"]}
        for runner in after["state"]["runners"] if action.is_override else ():
            keys = {key: value for key, value in runner.items() if before.get(runner["id"], runner)[key] != value}
            changed[runner["id"]] = keys | changed.get(runner["id"], {})
    rules = game.rules.name
    names = [member.get("name") for member in members_of(party, rules)]
    ours = [runner for runner in moment["state"]["runners"] if runner["name"] in names]
    return taught(party, rules, [(one["name"], lasting(changed.get(one["id"], {}), rules)) for one in ours])


def _only(keys: Keys, names: set[str]) -> Keys:
    return {key: value for key, value in keys.items() if key in names}


def _table(value: Json) -> Keys:
    return value if isinstance(value, dict) else {}


def _tables(value: Json) -> list[Keys]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []
