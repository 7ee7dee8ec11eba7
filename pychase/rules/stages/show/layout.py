"""The board's measures: how tall a lane is, and where a total stands along it."""

from dataclasses import dataclass, replace

from pychase.rules.stages.state import Stages

TICKS = (5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000, 500_000)
MOST_TICKS = 8


@dataclass(frozen=True)
class Layout:
    """Lanes run from x = 0 to `width`, and totals from `start` to `end`."""

    upright: bool  # the words stand below a lane's track, not beside it
    width: float
    start: float
    end: float
    lane: float
    token: float
    tick: int = 1
    top: int = 1  # the total at `end`

    def fitted(self, state: Stages) -> "Layout":
        """Few runners get taller lanes. The scale grows in jumps, so that tokens seldom seem to slide back."""
        more = max(0, 5 - len(state.runners)) * (4 if self.upright else 11)
        furthest = max(30, state.options.goal or 0, *(racer.total for racer in state.runners))
        tick = next((tick for tick in TICKS if tick * MOST_TICKS > furthest), furthest)
        top = (furthest // (tick * 2) + 1) * tick * 2
        return replace(self, lane=self.lane + more, token=self.token + more * 0.7, tick=tick, top=top)

    def x(self, total: float) -> float:
        return self.start + (self.end - self.start) * total / self.top


WIDE = Layout(upright=False, width=1120, start=305, end=880, lane=68, token=52)
TALL = Layout(upright=True, width=590, start=34, end=440, lane=78, token=40)
