"""Finds the single changes that bring a chase nearest to what the GM wants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pychase.engine.fields import setting
from pychase.engine.rules import Lever
from pychase.forecasting.results import Forecast, summed_up
from pychase.forecasting.trials import Start, Trials

# A short heat for every lever, then a final for the best, on new dice so that luck in the heat does not count.
HEAT, FINAL, FINALISTS, OFFERED = 80, 500, 5, 3
# An overrun matters, but less than the wrong winner.
OVERRUN_WEIGHT = 0.5


@dataclass(kw_only=True)
class Goal:
    escape: Annotated[int, setting(label="Chance of escape, %", low=0, high=100)] = 50
    rounds: Annotated[int, setting(label="Over by round", low=1, high=200)] = 5

    def miss(self, forecast: Forecast) -> float:
        return abs(escape_share(forecast) - self.escape / 100) + OVERRUN_WEIGHT * (1 - forecast.ended_by(self.rounds))


def escape_share(forecast: Forecast) -> float:
    """The average quarry's chance."""
    return sum(quarry.escaped for quarry in forecast.quarries) / len(forecast.quarries)


class Balancer:
    def __init__(self, choices: list[tuple[Lever, Start]], goal: Goal, policy: str, seed: int) -> None:
        self.goal, self._choices, self._policy, self._seed = goal, choices, policy, seed
        self.needed = HEAT * len(choices) + FINAL * min(FINALISTS, len(choices))
        self._finished: list[tuple[Lever, Forecast]] = []

    def work(self) -> Iterator[None]:
        """Plays one trial for each turn of the loop, so that the caller can pause or stop."""
        misses = []
        for _, start in self._choices:
            trials = self._trials(start, self._seed)
            yield from trials.one_by_one(HEAT)
            misses.append(self.goal.miss(summed_up(trials, self._policy)))
        for index in sorted(range(len(misses)), key=misses.__getitem__)[:FINALISTS]:
            lever, start = self._choices[index]
            trials = self._trials(start, self._seed + 1)
            yield from trials.one_by_one(FINAL)
            self._finished.append((lever, summed_up(trials, self._policy)))

    def best(self) -> list[tuple[Lever, Forecast]]:
        return sorted(self._finished, key=lambda found: self.goal.miss(found[1]))[:OFFERED]

    def _trials(self, start: Start, seed: int) -> Trials:
        return Trials(start, seed, start.rules.policy(self._policy))
