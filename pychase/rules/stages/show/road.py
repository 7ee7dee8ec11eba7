"""The road's measures: which stretch of it shows, and where a mark stands along it."""

from dataclasses import dataclass, replace

from pychase.rules.stages.play.standings import mark
from pychase.rules.stages.state import Racer, Stages

MILESTONES = (5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000, 500_000)
SHORTEST = 15
MOST_SPOTS = 80


@dataclass(frozen=True)
class Road:
    """It lies from `top` to `bottom`, and shows the marks from `first` to `last`."""

    upright: bool  # for a phone
    width: float
    top: float
    bottom: float
    margin: float  # at each end, for the names of those who stand there
    token: float  # the largest
    words: float  # the width of those beside a token
    milestones: int  # the most that fit
    first: int = 0
    last: int = 1
    milestone: int = 1

    def fitted(self, state: Stages) -> "Road":
        """It follows the field from milestone to milestone, so that tokens seldom seem to slide back."""
        marks = [mark(racer) for racer in on_road(state)] or [0]
        if state.options.goal:
            marks += [disaster_mark(state), min(state.options.goal, max(marks) + SHORTEST)]
        low, high = min(marks), max(*marks, min(marks) + SHORTEST)
        apart = next(one for one in MILESTONES if one * self.milestones > high - low)
        return replace(self, first=low // apart * apart, last=-(-high // apart) * apart, milestone=apart)

    def x(self, at: float) -> float:
        return self.margin + (self.width - 2 * self.margin) * (at - self.first) / (self.last - self.first)

    def within(self, x: float, w: float) -> float:
        """The nearest centre that keeps something this wide in view."""
        return min(max(x, w / 2), self.width - w / 2)

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def foot(self) -> float:
        """Below the milestones and the rule."""
        return self.bottom + 62

    @property
    def height(self) -> float:
        return self.bottom - self.top


WIDE = Road(upright=False, width=1000, top=140, bottom=490, margin=225, token=84, words=165, milestones=7)
TALL = Road(upright=True, width=450, top=72, bottom=372, margin=36, token=58, words=122, milestones=5)


def on_road(state: Stages) -> list[Racer]:
    """Those who have left make room, until the finish shows where everyone stopped."""
    return state.runners if state.outcome else state.running()


def disaster_mark(state: Stages) -> int:
    """A countdown's disaster is drawn at the even pace that brings it to the goal at the deadline."""
    goal, stages, rounds = state.options.goal or 0, state.options.deadline or 1, state.options.rounds_per_stage
    return min(goal, goal * ((state.stage - 1) * rounds + state.played) // (stages * rounds))
