"""Where a token stands, who sees it and what it wears, shared by the board, the panels and the cues."""

from pychase.plugin import STANDINGS, Condition, Tag, Tokens, condition_tags
from pychase.rules.city.play.endings import is_shaken_off
from pychase.rules.city.play.routes import is_facing, place_id
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import City, Sprinter

CONDITIONS = (
    Condition("At a hazard", "bad", is_facing),
    Condition("Detour", "warn", lambda state, runner: runner.owes, lambda pips: f"Detour: {pips}"),
    Condition("Hiding", "info", lambda state, runner: runner.hiding is not None),
    Condition("Unseen", "info", lambda state, runner: runner.hidden and runner.hiding is None),
    Condition("Helped", "good", lambda state, runner: runner.helped),
)


TOKENS = Tokens(place=place_id, audience=lambda state, runner: audience_of(runner), conditions=CONDITIONS)


def tags(state: City, runner: Sprinter) -> list[Tag]:
    if runner.status == "running":
        return condition_tags(state, runner, CONDITIONS)
    return [Tag("Shaken off") if is_shaken_off(runner) else STANDINGS[runner.status]]
