"""Quick chase, as the first screen asks for it."""

import json
from typing import get_args

from pychase.bridge.parties import since_last_chase
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json
from pychase.engine.state import Side
from pychase.files.parties import lasting, members_of, named_in, taught
from pychase.files.quick import Tuning, chance_line
from pychase.files.scenario import Scenario
from pychase.rules import rule_set, working_rule_sets
from pychase.views.quick import Keys
from pychase.views.wording import listed

SLICE_SECONDS, LONGEST_WAIT = 0.05, 1.0
FEWEST_IN_A_HURRY = 160  # trials: with fewer, the search may not have come near


def rules_for(game: object, setting: object) -> str:
    """Of this game's rule sets that suit the setting, the one that was made for the fewest."""
    suited = {
        rules.name: len(rules.quick.settings)
        for rules in working_rule_sets()
        if rules.game == game and rules.quick and setting in rules.quick.settings
    }
    if not suited:
        raise PychaseError(f"No rules for {game or 'any game'} suit the setting {quoted(setting)}.")
    return min(suited, key=suited.__getitem__)


class QuickChases:
    """Tuning begins while the GM is still choosing, for both sides, so that Go has little left to do."""

    def __init__(self) -> None:
        self._begun: dict[str, Tuning] = {}  # by all that was wished but the difficulty
        self._unfinished: list[Tuning] = []

    def tune(self, request: Json) -> Json:
        """With wishes it turns to those; without, it goes on with the last. The sides take turns."""
        if "setting" in request:
            tonight = _Tonight(request)
            self._begun = dict(self._tuning(tonight, request | {"side": side}) for side in get_args(Side))
            self._unfinished = list(self._begun.values())
        if self._unfinished and not (tuning := self._unfinished.pop(0)).tune(SLICE_SECONDS):
            self._unfinished.append(tuning)
        return {"done": not self._unfinished}

    def go(self, request: Json) -> tuple[Scenario, Json]:
        tonight = _Tonight(request)
        _, tuning = self._tuning(tonight, request)
        self._begun, self._unfinished = {}, []
        tuning.tune(LONGEST_WAIT, FEWEST_IN_A_HURRY)
        keys, chance = tuning.result()
        scenario, rules = tonight.scenario(keys | tonight.who_rolls), rule_set(tonight.rules)
        runners = scenario._first_state().running(request["side"])
        news = [(runner.name, {"player": runner.player, "colour": runner.colour}) for runner in runners]
        party = {"draft": taught(tonight.party, tonight.rules, news), "same": tonight.same, "title": listed(runners)}
        return scenario, {"party": party, "rules": rules.title, "told": chance_line(rules, chance)}

    def _tuning(self, tonight: "_Tonight", request: Json) -> tuple[str, Tuning]:
        wishes = {key: request[key] for key in ("side", "difficulty", "setting")}
        key = json.dumps([tonight.rules, tonight.members, request["side"], request["setting"]])
        fresh = Tuning(
            rule_set(tonight.rules), tonight.members, wishes, None, lambda keys: tonight.scenario(keys)._first_state()
        )
        tuning = self._begun.get(key, fresh)
        tuning.difficulty = fresh.difficulty
        return key, tuning


class _Tonight:
    """Who plays tonight: the request's `names`, or else the whole party. Strangers all make a new party."""

    def __init__(self, request: Json) -> None:
        self.rules = rules_for(request["game"], request["setting"])
        party, self.who_rolls = since_last_chase(request)
        known = members_of(party, self.rules)
        present = known if request.get("names") is None else _among(known, named_in(request["names"]))
        if not present:
            raise PychaseError("Who is in the party? Type or paste their names.")
        self.same = any(one.get("name") == other.get("name") for one in present for other in known)
        self.party = party if self.same else {}
        self.members = [lasting(member, self.rules) for member in present]

    def scenario(self, keys: Keys) -> Scenario:
        return Scenario(keys | {"pictures": self.party.get("pictures", {})})


def _among(known: list[Keys], typed: list[Keys]) -> list[Keys]:
    """A name that the party knows, in any letter case, brings all that is known. A new one is its own player."""
    by_name = {str(member.get("name")).casefold(): member for member in known}
    members = []
    for one in typed:
        member = by_name.get(one["name"].casefold(), {"name": one["name"], "player": one["name"]})
        bracketed = by_name.get(f"{one['name']} ({one.get('player')})".casefold())  # brackets that name no player
        members.append(bracketed or member | one | {"name": member["name"]})
    return members
