"""Rules of thumb for `smart`, from the totals that everyone sees."""

from pychase.rules.stages.play.standings import cutoffs, is_last_stage, last_stage
from pychase.rules.stages.state import Racer, Stages

# About the most that the danger line rises in a round, and the least and most that a runner gains.
LINE_PACE, SLOW_PACE, FAST_PACE = 4, 3, 9


def can_spare_a_move(state: Stages, racer: Racer, target: Racer) -> bool:
    """In the last stage, one whose own total no longer matters does better to knock an enemy back."""
    if not (state.options.knockback and is_last_stage(state)) or state.options.goal:
        return False
    left, line = state.options.rounds_per_stage - state.played, cutoffs(state).safe or 0
    if racer.side == "pursuer":
        return racer.total + 2 * left < 2 * line - 1 and target.total + SLOW_PACE * left < line + LINE_PACE * left + 3
    slowest = min(quarry.total for quarry in state.running("quarry"))
    return slowest < line + left <= line + LINE_PACE * left <= racer.total and target.total >= 2 * line - 1


def is_under_fire(state: Stages, racer: Racer) -> bool:
    """It has been hit, and decides the catches: the slowest quarry, or the fastest pursuer."""
    if not (racer.hits and state.enemies(racer)):
        return False
    totals = [one.total for one in state.running(racer.side)]
    return racer.total == (min(totals) if racer.side == "quarry" else max(totals))


def is_hopeless(state: Stages) -> bool:
    """Between stages: in the last one the pursuers could catch nobody, and would only be hurt."""
    if last_stage(state) != state.stage + 1 or "hits" not in state.terrain_of(state.coming()).consequences:
        return False
    best = max(one.total for one in state.running("pursuer")) + FAST_PACE * state.options.rounds_per_stage
    return best < (cutoffs(state).catches or 0)


def neediness(racer: Racer, ally: Racer) -> tuple[bool, bool, int]:
    """Lowest for the ally best helped: on the edge; then getting the bonus; then the one who decides a catch."""
    return not ally.teetering, ally.total > racer.total, ally.total if racer.side == "quarry" else -ally.total
