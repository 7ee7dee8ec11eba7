"""Who leads, where the cutoffs are, and what each runner needs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pychase.plugin import ACE_HIGH, LogTone, listed
from pychase.rules.stages.state import Character, Racer, Stages

TILES = "tiles"  # everyone's place, in a chase that is fought on tiles


class Cutoffs(NamedTuple):
    """Each is a total, or None where the other side has nobody."""

    safe: int | None  # a quarry below it is caught (T24)
    clear: int | None  # a quarry at it would leave every pursuer behind (T26)
    stays: int | None  # a pursuer below it is dropped (T26)
    catches: int | None  # a pursuer at it catches the slowest quarry (T24)


class Need(NamedTuple):
    total: int | None  # None if it has all that it needs
    why: str
    tone: LogTone

    def words(self, runners: int = 1) -> str:
        return self.why if self.total is None else f"need{'s' * (runners == 1)} {self.total} {self.why}"


def mark(racer: Racer) -> int:
    """How far along the road it counts. A pursuer catches those under half its total, so it stands there (T24)."""
    return racer.total if racer.side == "quarry" else (racer.total + 1) // 2


def place_id(at: int) -> str:
    return f"mark {at}"


def card_rank(racer: Racer) -> int:
    return ACE_HIGH[racer.card] if racer.card else -1


def slowest_first(racers: Iterable[Racer]) -> list[Racer]:
    return sorted(racers, key=lambda racer: racer.total)


def pole(state: Stages) -> Racer | None:
    """The pole is the highest total still running. A tie goes to the higher reflex card (T27)."""
    return max(state.running(), key=lambda racer: (racer.total, card_rank(racer)), default=None)


def searchers(state: Stages, quarry: Racer) -> list[Character]:
    return [who for pursuer in state.enemies(quarry) for who in pursuer.aboard()]


def cutoffs(state: Stages) -> Cutoffs:
    fastest = max((pursuer.total for pursuer in state.running("pursuer")), default=None)
    slowest = min((quarry.total for quarry in state.running("quarry")), default=None)
    safe, clear = (None, None) if fastest is None else ((fastest + 1) // 2, fastest * 2 + 1)
    stays, catches = (None, None) if slowest is None else ((slowest + 1) // 2, slowest * 2 + 1)
    return Cutoffs(safe, clear, stays, catches)


def need(state: Stages, racer: Racer, cutoff: Cutoffs) -> Need:
    """The next total that would change this runner's fate, if the stage ended now."""
    total, goal = racer.total, state.options.goal
    if racer.side == "pursuer":
        if cutoff.stays is None or cutoff.catches is None:
            return Need(None, "has nobody to chase", "plain")
        if total < cutoff.stays:
            return Need(cutoff.stays, "to stay in", "bad")
        if total < cutoff.catches:
            return Need(cutoff.catches, "to catch", "plain")
        return Need(None, "has a catch", "warn")
    if cutoff.safe is not None and total < cutoff.safe:
        return Need(cutoff.safe, "to be safe", "bad")
    if goal is not None:
        return Need(goal, "to get out", "warn") if total < goal else Need(None, "is at the goal", "good")
    if cutoff.clear is None or total >= cutoff.clear:
        return Need(None, "is clear", "good")
    # With no limit on stages, getting clear is the only way out.
    return Need(None, "is safe", "good") if last_stage(state) else Need(cutoff.clear, "to get clear", "good")


def standing_words(state: Stages, racer: Racer) -> str:
    """Where it stands, and why."""
    cutoff, at = cutoffs(state), f"At {racer.total}, {racer}"
    if racer.side == "pursuer" or cutoff.safe is None:
        why = ": a catch takes over double a quarry's total" * bool(racer.side == "pursuer" and cutoff.catches)
        return f"{at} {need(state, racer, cutoff).words()}{why}."
    fastest, lead = slowest_first(state.running("pursuer"))[-1], racer.total - cutoff.safe
    stands = f"is safe by {lead}" if lead > 0 else f"is {-lead} short" if lead else "is just safe"
    return f"{at} {stands}: the danger line is {cutoff.safe}, half of {fastest}'s {fastest.total}."


def last_stage(state: Stages) -> int | None:
    """A countdown's deadline sets the stage limit aside (T30, T33)."""
    return state.options.deadline or state.options.stage_limit


def is_last_stage(state: Stages) -> bool:
    last = last_stage(state)
    return last is not None and state.stage >= last


def rows_left(state: Stages) -> int:
    return max(0, (state.options.tile_rows or 0) - state.rows_lost)


def stage_name(state: Stages, ids: Sequence[str]) -> str:
    return listed((one.name for one in state.properties_of(ids)), 8) or "Simple"
