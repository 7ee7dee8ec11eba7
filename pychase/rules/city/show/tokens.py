"""Where a token stands, who sees it and what it wears, shared by the board, the panels and the cues."""

from pychase.plugin import STANDINGS, Condition, Tag, Tokens, condition_tags
from pychase.rules.city.grid import area_id, path_of, pip_id
from pychase.rules.city.play.endings import is_shaken_off
from pychase.rules.city.play.routes import is_facing, pips_from
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import City, Sprinter

CONDITIONS = (
    Condition("At a hazard", "bad", is_facing),
    Condition("Detour", "warn", lambda state, runner: runner.owes, lambda pips: f"Detour: {pips}"),
    Condition("Unseen", "info", lambda state, runner: runner.hidden),
)


def place_id(state: City, runner: Sprinter) -> str:
    """Its area or its pip, which has one id whichever way it faces."""
    if not runner.heading:
        return area_id(runner.at)
    cell, side = path_of(runner.at, runner.heading)
    return pip_id(cell, side, pips_from(state, runner, cell))


TOKENS = Tokens(place=place_id, audience=lambda state, runner: audience_of(runner), conditions=CONDITIONS)


def tags(state: City, runner: Sprinter) -> list[Tag]:
    if runner.status == "running":
        return condition_tags(state, runner, CONDITIONS)
    return [Tag("Shaken off") if is_shaken_off(runner) else STANDINGS[runner.status]]
