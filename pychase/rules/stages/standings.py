"""Who leads, where the lines are, and what each runner needs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pychase.engine.cards import ACE_HIGH
from pychase.engine.events import Tone
from pychase.rules.stages.setup import Racer, Stages
from pychase.views.wording import listed


class Lines(NamedTuple):
    """Each is a total, or None where the other side has nobody."""

    safe: int | None  # T24: a quarry below it is caught
    clear: int | None  # T26: a quarry at it would leave every pursuer behind
    stays: int | None  # T26: a pursuer below it is dropped
    catches: int | None  # T24: a pursuer at it catches the slowest quarry


class Need(NamedTuple):
    total: int | None  # None if it has all that it needs
    why: str
    tone: Tone

    def words(self, runners: int = 1) -> str:
        return self.why if self.total is None else f"need{'s' * (runners == 1)} {self.total} {self.why}"


def reflex(racer: Racer) -> int:
    return ACE_HIGH[racer.card] if racer.card else -1


def slowest_first(racers: Iterable[Racer]) -> list[Racer]:
    return sorted(racers, key=lambda racer: racer.total)


def pole(state: Stages) -> Racer | None:
    """T27: the highest total still running; then the higher reflex card."""
    return max(state.running(), key=lambda racer: (racer.total, reflex(racer)), default=None)


def lines(state: Stages) -> Lines:
    fastest = max((pursuer.total for pursuer in state.running("pursuer")), default=None)
    slowest = min((quarry.total for quarry in state.running("quarry")), default=None)
    safe, clear = (None, None) if fastest is None else ((fastest + 1) // 2, fastest * 2 + 1)
    stays, catches = (None, None) if slowest is None else ((slowest + 1) // 2, slowest * 2 + 1)
    return Lines(safe, clear, stays, catches)


def need(state: Stages, racer: Racer, marks: Lines) -> Need:
    """The next total that would change this runner's fate, if the stage ended now."""
    total, goal = racer.total, state.options.goal
    if racer.side == "pursuer":
        if marks.stays is None or marks.catches is None:
            return Need(None, "has nobody to chase", "plain")
        if total < marks.stays:
            return Need(marks.stays, "to stay in", "bad")
        return Need(marks.catches, "to catch", "plain") if total < marks.catches else Need(None, "has a catch", "warn")
    if marks.safe is not None and total < marks.safe:
        return Need(marks.safe, "to be safe", "bad")
    if goal is not None:
        return Need(goal, "to get out", "warn") if total < goal else Need(None, "is at the goal", "good")
    if marks.clear is None or total >= marks.clear:
        return Need(None, "is clear", "good")
    return Need(None, "is safe", "good") if is_last_stage(state) else Need(marks.clear, "to get clear", "good")


def last_stage(state: Stages) -> int | None:
    """T30, T33: a countdown sets the limit aside."""
    return state.options.deadline or state.options.stage_limit


def is_last_stage(state: Stages) -> bool:
    last = last_stage(state)
    return last is not None and state.stage >= last


def rows_left(state: Stages) -> int:
    return max(0, (state.options.tile_rows or 0) - state.rows_lost)


def stage_name(state: Stages, ids: Sequence[str]) -> str:
    return listed((one.name for one in state.named(ids)), 8) or "Simple"
