"""The start of a chase, and of a runner who joins it."""

from pychase.plugin import FieldError, Json
from pychase.rules.stages.properties import property_ids
from pychase.rules.stages.state import Racer, Stages


def begin(state: Stages) -> None:
    """Totals start as the scenario gives them, on its first stage (T16, T29)."""
    options = state.options
    if not (state.running("pursuer") or options.goal or options.deadline or options.tile_rows):
        raise FieldError("a chase needs at least one pursuer, or a countdown.", "runners")
    state.current = property_ids(options.first_stage, state.known_properties(), "options", "first_stage")


def join(state: Stages, newcomer: Racer) -> None:
    """Unless the GM gave a total, a newcomer starts with the slowest of its side."""
    others = [one for one in state.running(newcomer.side) if one is not newcomer] or state.enemies(newcomer)
    if not newcomer.total:
        newcomer.total = min((one.total for one in others), default=0)


def keep_first_rules(moment: Json) -> None:
    """A chase that pychase 0.1 saved waits at the question that it waited at, and its attacks cost no ground."""
    moment["state"]["options"] |= {"skip_obvious": False, "knockback": 0}
