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


def tuned(play: Callable[[int, int], float], notches: int, aim: float, trials: int) -> tuple[int, float]:
    """The notch, and its chance. `play` gets a notch and a number of trials, and returns their escapes.

    Each batch goes to the notch that might be nearest, so most trials end up beside the answer.
    """
    seen: dict[int, Tally] = {}

    def doubt(notch: int) -> float:
        return DOUBT / sqrt(seen[notch].trials if notch in seen else BATCH)

    for _ in range(trials // BATCH):
        chances = _curve(seen, notches)
        crossing = bisect(chances, aim)
        beside = [notch for notch in (crossing - 1, crossing) if 0 <= notch < notches]
        notch = min(beside, key=lambda notch: abs(chances[notch] - aim) - doubt(notch))
        escapes, played = seen.get(notch, (0, 0))
        seen[notch] = Tally(escapes + play(notch, BATCH), played + BATCH)
    chances = _curve(seen, notches)
    best = min(seen, key=lambda notch: abs(chances[notch] - aim) + doubt(notch))
    return best, chances[best]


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
