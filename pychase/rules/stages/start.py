"""The start of a chase, and of a runner who joins it."""

from pychase.engine.errors import FieldError
from pychase.rules.stages.properties import resolved
from pychase.rules.stages.setup import Racer, Stages


def begin(state: Stages) -> None:
    """T16, T29: totals start as the scenario gives them, on its first stage."""
    options = state.options
    if not (state.running("pursuer") or options.goal or options.deadline or options.tile_rows):
        raise FieldError("a chase needs at least one pursuer, or a countdown.", "runners")
    state.current = resolved(options.first_stage, state.known_properties(), "options", "first_stage")


def join(state: Stages, newcomer: Racer) -> None:
    """Unless the GM gave a total, a newcomer starts with the slowest of its side."""
    others = [one for one in state.running(newcomer.side) if one is not newcomer] or state.enemies(newcomer)
    if not newcomer.total:
        newcomer.total = min((one.total for one in others), default=0)


def warnings(state: Stages) -> list[str]:
    options = state.options
    if options.stage_limit or options.deadline or options.tile_rows:
        return []
    return ["With no stage limit, evenly matched runners may never finish. Try a limit of 3."]
