"""From the GM's selected tokens to a scenario, by way of two forms: who runs from whom, and their numbers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pychase.characters.actors import SYSTEMS, crew_of, operators_of, read_actor
from pychase.engine.errors import FieldError, PychaseError
from pychase.engine.fields import Field, Json, describe
from pychase.engine.sheets import Sheet
from pychase.engine.state import Runner
from pychase.files.drafts import shaped
from pychase.files.pictures import picture_hash
from pychase.files.scenario import Scenario
from pychase.rules import RULE_SETS, rule_set
from pychase.views.forms import form_json
from pychase.views.ruleset import RuleSet
from pychase.views.wording import listed

SIDES = {"quarry": "flees", "pursuer": "chases"}


class Cast:
    """Tokens arrive as actors with an `id`. In both forms a token's values are under that id."""

    def __init__(self, system: str, tokens: list[Json], others: Mapping[str, Json], steering: Json = None) -> None:
        """`steering` has, by a vehicle's token, the crew member whom the GM put at its helm."""
        aboard = {one for token in tokens for one in crew_of(system, token)}
        running = {token["id"]: token for token in tokens if token.get("uuid") not in aboard}
        self.game = SYSTEMS[system].game if system in SYSTEMS else ""
        self.sheets: dict[str, Sheet] = {
            id: read_actor(system, token, others, (steering or {}).get(id)) for id, token in running.items()
        }
        crews = {
            id: {one: read_actor(system, others[one], {}).name for one in crew_of(system, token) if one in others}
            for id, token in running.items()
            if not any(one in others for one in operators_of(token))
        }
        self.unsteered = {id: crew for id, crew in crews.items() if len(crew) > 1}

    def suggested(self) -> str:
        """The rule set of the world's game, or else one for any game."""
        return next(name for game in (self.game, "") for name in RULE_SETS if rule_set(name).game == game)

    def played(self) -> list[str]:
        return [id for id, sheet in self.sheets.items() if _is_played(sheet)]

    def staging(self) -> tuple[list[Field], dict[str, Json]]:
        """What every way to start asks first, and the suggested answers."""
        titles = {name: rule_set(name).title for name in RULE_SETS}
        helms = tuple(
            Field(name=id, kind="choice", label=self.sheets[id].name, choices=crew)
            for id, crew in self.unsteered.items()
        )
        fields = [
            Field(name="rules", kind="choice", label="Rule set", choices=titles),
            Field(name="lay", kind="switch", label="Lay the board on the scene"),
            *([Field(name="steering", kind="group", label="Who steers?", fields=helms)] if helms else []),
        ]
        steering = {id: next(iter(crew)) for id, crew in self.unsteered.items()}
        return fields, {"rules": self.suggested(), "lay": True, "steering": steering}

    def sides(self) -> Json:
        """It suggests that the players flee."""
        sheets, played = self.sheets, self.played()
        if len(sheets) < 2:
            raise PychaseError("Select at least two tokens, to flee and to chase. A vehicle and its crew count as one.")
        fleeing = played if 0 < len(played) < len(sheets) else list(sheets)[:1]
        choices = tuple(Field(name=id, kind="choice", label=one.name, choices=SIDES) for id, one in sheets.items())
        fields, values = self.staging()
        values["sides"] = {id: "quarry" if id in fleeing else "pursuer" for id in sheets}
        form = form_json([*fields, Field(name="sides", kind="group", fields=choices)], values, "setup")
        return {"title": "Who runs from whom?", "form": form}

    def readings(self) -> list[Json]:
        """For the self-test: how many numbers each token gave."""
        return [
            {"name": one.name, "numbers": len(one.dice) + len(one.bonuses) + bool(one.vehicle), "speed": one.speed}
            for one in self.sheets.values()
        ]

    def numbers(self, chosen: Json) -> Json:
        rules = rule_set(chosen["rules"])
        if {chosen["sides"].get(id) for id in self.sheets} != set(SIDES):
            raise PychaseError("Someone must flee and someone must chase: each token is a quarry or a pursuer.")
        runner, state = (_without(describe(cls), "picture", "runners") for cls in (rules.runner, rules.state))
        # What the token or the first form settled can wait under "More".
        members = tuple(replace(one, folded=one.folded or one.name in ("name", "side")) for one in runner.fields)
        runners = [
            replace(runner, name=id, label=one.name, fields=members, help=_unread(one))
            for id, one in self.sheets.items()
        ]
        rest = [replace(one, folded=one.name != "title") for one in state.fields]
        values = {one.name: shaped(one, rules.fresh.get(one.name, one.default)) for one in rest} | {
            id: shaped(runner, runner_of(rules, sheet) | {"side": chosen["sides"][id]})
            for id, sheet in self.sheets.items()
        }
        return {"title": f"{rules.title}: check the numbers", "form": form_json([*rest, *runners], values, "setup")}

    def scenario(self, rules: str, values: dict[str, Json], art: dict[str, str]) -> Json:
        """The checked scenario, and each runner's token. A refusal's path is into the form."""
        ids = list(self.sheets)
        data = {key: value for key, value in values.items() if key not in ids}
        hashes, data["pictures"] = pictures_of({id: art[id] for id in ids if id in art})
        data["runners"] = [values[id] | {"picture": hashes.get(id)} for id in ids]
        try:
            scenario = Scenario(data | {"rules": rules})
        except FieldError as error:
            if len(error.path) < 2 or error.path[0] != "runners":
                raise
            id = ids[int(error.path[1])]
            told = f"{self.sheets[id].name}: {error.cause}"
            return {"error": told, "cause": error.cause, "path": [id, *error.path[2:]]}
        runners = scenario._first_state().runners
        return {"scenario": scenario.to_dict(), "tokens": {one.id: id for one, id in zip(runners, ids, strict=False)}}


def namesakes(runners: list[Runner], tokens: list[Json]) -> dict[str, str]:
    """For a chase that did not start from tokens: each runner takes the first free token of its name."""
    free, found = {token["id"]: token["name"].strip().casefold() for token in tokens}, {}
    for runner in runners:
        fitting = (id for name in (str(runner), runner.name) for id in free if free[id] == name.casefold())
        if id := next(fitting, None):
            found[runner.id] = id
            del free[id]
    return found


def pictures_of(art: dict[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Each token's hash, and each hash's picture."""
    hashes = {id: picture_hash(picture) for id, picture in art.items()}
    return hashes, {hash: art[id] for id, hash in hashes.items()}


def _unread(sheet: Sheet) -> str:
    return f"Not read: {listed(dict.fromkeys(sheet.unread), 12)}." if sheet.unread else ""


def _without(group: Field, *names: str) -> Field:
    return replace(group, fields=tuple(one for one in group.fields if one.name not in names))


def _is_played(sheet: Sheet) -> bool:
    return any(one.player for one in (sheet, *(sheet.vehicle.crew if sheet.vehicle else ())))


def runner_of(rules: RuleSet[Any], sheet: Sheet) -> dict[str, Json]:
    return {"name": sheet.name, "player": sheet.player} | rules.from_sheet(sheet)
