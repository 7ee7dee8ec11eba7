"""Finds the notch of a dial at which the quarry's chance comes nearest to an aim."""

from bisect import bisect
from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

BATCH = 20
DOUBT = 1.2  # over the root of the trials: between two and three standard errors


class Tally(NamedTuple):
    escapes: float  # each trial adds the share of its quarries that escaped
    trials: int


class Dial:
    """`play` gets a notch and a number of trials, and returns their escapes. What is learnt serves any aim."""

    def __init__(self, play: Callable[[int, int], float], notches: int) -> None:
        self._play, self._notches, self._seen = play, notches, dict[int, Tally]()

    def probe(self, aim: float) -> None:
        """One batch, at the notch that might be nearest. So most trials end up beside the answer."""
        chances = _curve(self._seen, self._notches)
        crossing = bisect(chances, aim)
        beside = [notch for notch in (crossing - 1, crossing) if 0 <= notch < self._notches]
        notch = min(beside, key=lambda notch: abs(chances[notch] - aim) - self._doubt(notch))
        escapes, played = self._seen.get(notch, (0, 0))
        self._seen[notch] = Tally(escapes + self._play(notch, BATCH), played + BATCH)

    def nearest(self, aim: float) -> tuple[int, float]:
        """The notch, and its chance."""
        chances = _curve(self._seen, self._notches)
        best = min(self._seen, key=lambda notch: abs(chances[notch] - aim) + self._doubt(notch))
        return best, chances[best]

    def _doubt(self, notch: int) -> float:
        return DOUBT / sqrt(self._seen[notch].trials if notch in self._seen else BATCH)


def _curve(seen: dict[int, Tally], notches: int) -> list[float]:
    """Every notch's chance. Neighbours that seem to fall are pooled, and gaps are bridged by straight lines."""
    pools: list[tuple[Tally, list[int]]] = []
    for notch in sorted(seen):
        tally, members = seen[notch], [notch]
        while pools and pools[-1][0].escapes * tally.trials > tally.escapes * pools[-1][0].trials:
            (escapes, trials), earlier = pools.pop()
            tally, members = Tally(escapes + tally.escapes, trials + tally.trials), earlier + members
        pools.append((tally, members))
    known = [(-1, 0.0), *((at, one.escapes / one.trials) for one, members in pools for at in members), (notches, 1.0)]
    return [
        low + (high - low) * (notch - left) / (right - left)
        for (left, low), (right, high) in pairwise(known)
        for notch in range(max(left, 0), right)
    ]
