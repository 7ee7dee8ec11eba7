"""Finds the single changes that bring a chase nearest to what the GM wants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pychase.engine.fields import setting
from pychase.engine.rules import Lever
from pychase.forecasting.results import ESCAPE, Forecast, escape_share, summed_up
from pychase.forecasting.trials import Start, Trials, Wave

# Short heats, after each of which only a share of the levers stays in. Then a final for the best, on new dice so that
# luck in the heats does not count: its first part leaves those that are offered.
HEATS, FINAL = ((20, 2 / 3), (20, 1 / 2), (40, 0)), (160, 340)
FINALISTS, OFFERED = 5, 3
# A goal is reached within 5 points, which is a final's margin of error, and with 9 chases in 10 over in time.
NEAR, IN_TIME = 0.05, 0.9
# An overrun matters, but less than the wrong winner.
OVERRUN_WEIGHT = 0.5
LAST_ROUND = 200

Tried = tuple[Lever, Trials, Forecast]


@dataclass(kw_only=True)
class Goal:
    escape: Annotated[int, setting(label=f"{ESCAPE}, %", low=0, high=100)] = 50
    rounds: Annotated[int, setting(label="Over by round", low=1, high=LAST_ROUND)]

    def gap(self, forecast: Forecast) -> float:
        return abs(escape_share(forecast) - self.escape / 100)

    def overrun(self, forecast: Forecast) -> float:
        return max(0, IN_TIME - forecast.ended_by(self.rounds))

    def miss(self, forecast: Forecast) -> float:
        return self.gap(forecast) + OVERRUN_WEIGHT * self.overrun(forecast)

    def is_reached(self, forecast: Forecast) -> bool:
        return self.gap(forecast) <= NEAR and not self.overrun(forecast)


def usual_goal(forecast: Forecast, start: Start) -> Goal:
    """An even chance at the chase's own length. One that too often never ends gets its rule set's longest."""
    own = start.state().round + start.rules.long_chase if forecast.tail_rounds is None else forecast.tail_rounds
    return Goal(rounds=min(max(own, 1), LAST_ROUND))


class Balancer:
    def __init__(self, start: Start, choices: list[tuple[Lever, Start]], goal: Goal, policy: str, seed: int) -> None:
        self.goal, self._start, self._choices, self._policy, self._seed = goal, start, choices, policy, seed
        self.share = 0.0  # of the work that is done
        self.unchanged: Forecast | None = None
        self._helpful: list[Tried] = []

    def waves(self) -> Iterator[Wave]:
        """The caller plays each before it asks for the next."""
        parts = len(HEATS) + len(FINAL)
        field = [(lever, self._trials(start, self._seed)) for lever, start in self._choices]
        for count, staying in HEATS if field else ():
            yield [(trials, count) for _, trials in field]
            field = [one[:2] for one in self._ranked(field, max(FINALISTS, round(len(field) * staying)))]
            self.share += 1 / parts
        field = [(lever, self._trials(trials.start, self._seed + 1)) for lever, trials in field]
        unchanged = self._trials(self._start, self._seed + 1)
        for count in FINAL:
            yield [(trials, count) for trials in (unchanged, *(trials for _, trials in field))]
            finalists = self._ranked(field, OFFERED)
            field = [one[:2] for one in finalists]
            self.share += 1 / parts
        self.unchanged = summed_up(unchanged, self._policy)
        self._helpful = [one for one in finalists if self._helps(one[2], self.unchanged)]

    def best(self) -> list[tuple[Lever, Forecast]]:
        """Those that reach the goal, and then the rest: each with the nearest chance of escape first."""
        offers = [(lever, result) for lever, _, result in self._best_of(self._helpful, OFFERED)]
        return sorted(offers, key=lambda offer: (not self.goal.is_reached(offer[1]), self.goal.gap(offer[1])))

    def _helps(self, result: Forecast, unchanged: Forecast) -> bool:
        return self.goal.miss(result) < self.goal.miss(unchanged) or self.goal.gap(result) < self.goal.gap(unchanged)

    def _ranked(self, field: list[tuple[Lever, Trials]], count: int) -> list[Tried]:
        return self._best_of([(lever, trials, summed_up(trials, self._policy)) for lever, trials in field], count)

    def _best_of(self, tried: list[Tried], count: int) -> list[Tried]:
        """The one nearest the chance of escape is always among them, so that a short goal cannot crowd it out."""
        nearest = min(tried, key=lambda one: self.goal.gap(one[2]), default=None)
        return sorted(tried, key=lambda one: (one is not nearest, self.goal.miss(one[2])))[:count]

    def _trials(self, start: Start, seed: int) -> Trials:
        return Trials(start, seed, start.rules.policy(self._policy))
