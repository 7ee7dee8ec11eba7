"""Plays trials from one moment, and counts how they end."""

import pickle
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json, from_plain
from pychase.engine.live import LiveTable, Pilot
from pychase.engine.rules import Policy, Rules
from pychase.engine.state import State
from pychase.engine.stepping import Moment
from pychase.engine.table import round_to_stop
from pychase.engine.trial import TrialTable

MOST_TRIALS = 10_000_000
BATCH = 20  # each has dice of its own, so batches add up to the same result however they are shared out


@dataclass(frozen=True)
class Start:
    """Where every trial begins. It holds no seed, so a forecast cannot know the coming dice."""

    rules: Rules[Any]
    moment: Moment

    def state(self) -> State[Any]:
        state: State[Any] = from_plain(self.moment.state, self.rules.state)
        return state


def checked_trials(trials: object) -> int:
    if type(trials) is not int or not 1 <= trials <= MOST_TRIALS:
        raise PychaseError(f"The number of trials is a whole number from 1 to {MOST_TRIALS:,}, not {quoted(trials)}.")
    return trials


class Trials:
    """Only counts are kept, so memory does not grow with the number of trials."""

    def __init__(self, start: Start, seed: int, policy: Policy[Any], skipped: int = 0) -> None:
        """`skipped` trials, in whole batches, are played elsewhere."""
        first = start.state()
        self.quarries = {runner.id: str(runner) for runner in first.runners if runner.side == "quarry"}
        self.played = 0
        self.outcomes: Counter[str | None] = Counter()
        self.lengths: Counter[int] = Counter()  # of the trials that ended
        self.standings: Counter[tuple[str, str]] = Counter()  # each quarry's id and last status
        self.last_round, self.long_chase = round_to_stop(first.round), start.rules.long_chase
        self.start, self.seed, self._skipped, self._chance = start, seed, skipped, Random(0)
        self._first = pickle.dumps(first)  # the quickest way to many copies; these bytes never leave the object
        self._pilot = Pilot(policy, lambda ask: True, unattended=True)
        self._table = TrialTable(start.rules, first, self._chance, policy)

    def play(self, count: int) -> None:
        for number in range(self._skipped + self.played, self._skipped + self.played + count):
            if number % BATCH == 0:
                self._chance.seed(f"forecast {self.seed} {number // BATCH}")
            state = pickle.loads(self._first)
            if self.start.moment.answers and state.outcome is None:
                self._finish_open_step(state)
            self._table.play(state, self.last_round)
            self.outcomes[state.outcome] += 1
            if state.outcome:
                self.lengths[state.round] += 1
            for runner in state.runners:
                if runner.id in self.quarries:
                    self.standings[runner.id, runner.status] += 1
        self.played += count

    def escapes(self) -> float:
        """Each trial counts for the share of its quarries that escaped."""
        return sum(self.standings[id, "escaped"] for id in self.quarries) / len(self.quarries)

    def counts(self) -> Json:
        return [self.played, *(list(counter.items()) for counter in (self.outcomes, self.lengths, self.standings))]

    def add(self, counts: Json) -> None:
        """The next batches, as another's `counts` gave them."""
        played, outcomes, lengths, standings = counts
        self.played += played
        self.outcomes.update(dict(outcomes))
        self.lengths.update(dict(lengths))
        self.standings.update({(id, status): times for (id, status), times in standings})

    def _finish_open_step(self, state: State[Any]) -> None:
        """Dice already on the table stand, and only a live table knows them by their keys."""
        table = LiveTable(self.start.rules, state, str(self._chance.getrandbits(64)), self._pilot)
        table.answers = dict(self.start.moment.answers)
        table.step()


Wave = list[tuple[Trials, int]]  # how many more each must play, before the planning can go on
