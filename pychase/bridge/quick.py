"""Quick chase, as the first screen asks for it, and the party that it keeps."""

from contextlib import suppress

from pychase.bridge.stored import restored
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json
from pychase.files.parties import LOOKS, corrected_in, lasting, members_of, named_in, taught
from pychase.files.scenario import Scenario
from pychase.rules import rule_set, rule_set_names
from pychase.views.quick import Keys
from pychase.views.wording import listed, percent


def rules_for(game: object, setting: object) -> str:
    """Of this game's rule sets that suit the setting, the one that was made for the fewest."""
    suited = {}
    for name in rule_set_names():
        with suppress(PychaseError):  # one that cannot load must not hide the rest
            rules = rule_set(name)
            if rules.game == game and rules.quick and setting in rules.quick.settings:
                suited[name] = len(rules.quick.settings)
    if not suited:
        raise PychaseError(f"No rules for {game or 'any game'} suit the setting {quoted(setting)}.")
    return min(suited, key=suited.__getitem__)


def party_now(request: Json) -> Json:
    """The stored party, with the GM's corrections from its last chase, if that is still stored and sound."""
    party = request.get("party") or {}
    with suppress(PychaseError):
        return corrected_in(restored(request.get("last") or {})._game, party)
    return party


def quick_chase(request: Json) -> tuple[Scenario, Json]:
    """`names` are tonight's, if not the whole party. With none of the party among them, they are a new one."""
    rules, party = request.get("rules") or rules_for(request["game"], request["setting"]), party_now(request)
    known = members_of(party, rules)
    tonight = known if request.get("names") is None else _among(known, named_in(request["names"]))
    if not tonight:
        raise PychaseError("Who is in the party? Type or paste their names.")
    same = any(one.get("name") == other.get("name") for one in tonight for other in known)
    party = party if same else {}
    wishes = {key: request[key] for key in ("side", "difficulty", "setting")}
    members = [lasting(member, rules) for member in tonight]
    scenario, chance = Scenario._quick(rules, members, wishes, request.get("seed"), party.get("pictures", {}))
    runners = scenario._first_state().running(request["side"])
    news = [(runner.name, {"player": runner.player, "colour": runner.colour}) for runner in runners]
    return scenario, {
        "party": {"draft": taught(party, rules, news), "same": same, "title": listed(name for name, _ in news)},
        "rules": scenario._rule_set.title,
        "told": f"{scenario._rule_set.title}: the party's chance is about {percent(round(chance * 20) / 20)}.",
    }


def _among(known: list[Keys], typed: list[Keys]) -> list[Keys]:
    """A name that the party knows, in any letter case, brings all that is known. A new one is its own player."""
    by_name = {str(member.get("name")).casefold(): member for member in known}
    members = []
    for one in typed:
        member = by_name.get(one["name"].casefold(), {"name": one["name"], "player": one["name"]})
        bracketed = by_name.get(f"{one['name']} ({one.get('player')})".casefold())  # brackets that name no player
        members.append(bracketed or member | one | {"name": member["name"]})
    return members


def keep_party(request: Json) -> Json:
    """The editor's runners, saved over a party of the same title. It keeps what it knew from other rule sets."""
    saved, old = request["saved"], party_now(request)
    names = [runner.get("name") for runner in saved["runners"]]
    party = taught(saved, saved["rules"], [])
    for rules in {old.get("rules"), *old.get("statistics", ())} & {*rule_set_names()} - {saved["rules"]}:
        staying = [member for member in members_of(old, rules) if member.get("name") in names]
        news = [(one["name"], {key: one[key] for key in one.keys() - LOOKS}) for one in staying]
        party = taught(party, rules, news)
    return {"party": party}
