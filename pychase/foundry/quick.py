"""Quick chase from selected tokens. The players' are the party, and any others take the stock opponents' place."""

from dataclasses import replace
from typing import Any

from pychase.engine.errors import PychaseError
from pychase.engine.fields import Field, Json
from pychase.engine.looks import SETTINGS, SUITED
from pychase.files.quick import AIMS, DIFFICULTY_LABELS, chance_line, quick_keys
from pychase.files.scenario import Scenario
from pychase.foundry.casting import SIDES, Cast, pictures_of, runner_of
from pychase.rules import rule_set
from pychase.views.forms import form_json
from pychase.views.quick import Keys, Order
from pychase.views.ruleset import RuleSet
from pychase.views.wording import listed

FAR_OFF = 0.15  # from the chance that was asked for
OWN = "Opponents keep their own numbers"


def wishes_form(cast: Cast) -> Json:
    party, foes = _parted(cast)
    rules = rule_set(cast.suggested())
    fields = [
        Field(name="side", kind="choice", label="The party", choices=SIDES, help=_named(cast, party)),
        Field(name="setting", kind="choice", label="Where", choices={name: name.capitalize() for name in SETTINGS}),
        Field(name="difficulty", kind="choice", label="Their chance", choices=DIFFICULTY_LABELS),
        *([Field(name="own", kind="switch", label=OWN, help=_named(cast, foes))] if foes else []),
    ]
    values = {"side": "quarry", "setting": rules.quick and rules.quick.settings[0], "difficulty": "even", "own": True}
    shared, usual = cast.staging()
    return {"title": "Quick chase", "form": form_json([*fields, *shared], values | usual, "setup")}


def quick_scenario(cast: Cast, chosen: Json, art: dict[str, str], seed: object = None) -> Json:
    """The scenario, each runner's token, and a line for the GM."""
    rules, (party, foes), (hashes, pictures) = rule_set(chosen["rules"]), _parted(cast), pictures_of(art)
    keys = {id: runner_of(rules, sheet) | {"picture": hashes.get(id)} for id, sheet in cast.sheets.items()}
    own = bool(foes and chosen["own"])
    opponents = [keys[id] if own else {key: keys[id][key] for key in ("name", "picture")} for id in foes]
    wishes = {key: chosen[key] for key in ("side", "difficulty", "setting")}

    def made(data: Keys) -> Scenario:
        return Scenario(data | {"pictures": pictures})

    members = [keys[id] for id in party]
    data, chance = quick_keys(_against(rules, opponents), members, wishes, seed, lambda one: made(one)._first_state())
    scenario = made(data)
    runners = sorted(scenario._first_state().runners, key=lambda runner: runner.side != chosen["side"])
    told = chance_line(rules, chance)
    if own and abs(chance - AIMS[chosen["difficulty"]]) > FAR_OFF:
        told += f' To come nearer what you asked for, start again without "{OWN}".'
    tokens = {runner.id: id for runner, id in zip(runners, [*party, *foes], strict=False)}
    return {"scenario": scenario.to_dict(), "tokens": tokens, "told": told}


def _parted(cast: Cast) -> tuple[list[str], list[str]]:
    """If no token has a player, all are the party."""
    if not cast.sheets:
        raise PychaseError("Select the party's tokens, and any opponents.")
    party = cast.played() or list(cast.sheets)
    return party, [id for id in cast.sheets if id not in party]


def _named(cast: Cast, ids: list[str]) -> str:
    return listed(cast.sheets[id].name for id in ids)


def _against(rules: RuleSet[Any], opponents: list[Keys]) -> RuleSet[Any]:
    """The same rules, but their quick chase is tuned with these opponents. Stock ones fill any gaps."""
    quick = rules.quick
    if not quick or not opponents:
        return rules

    def keys(order: Order, notch: int) -> Keys:
        made = quick.keys(order, notch)
        party = [one for one in made["runners"] if one["side"] == order.side]
        stock = [one | {"icon": SUITED} for one in made["runners"] if one["side"] != order.side]
        cast = [stock[min(at, len(stock) - 1)] | one for at, one in enumerate(opponents)]
        # The stock title and blurb speak of the stock opponents.
        title = f"{'Away from' if order.side == 'quarry' else 'After'} {opponents[0]['name']:.60}"
        return made | {"runners": party + cast, "title": title, "blurb": ""}

    return replace(rules, quick=replace(quick, keys=keys))
