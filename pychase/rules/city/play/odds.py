"""Exact odds of a party's checks, for its prompts and for `smart`."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pychase.plugin import Advantage, d20_chance
from pychase.rules.city.play.checks import FAST_BY, RUN_DC, RUNNING, advantage_of, speed_of
from pychase.rules.city.play.party import Party
from pychase.rules.city.state import City, Sprinter


def _at_least(count: int, chances: Iterable[tuple[Fraction, int]]) -> Fraction:
    """That this many succeed, given each check's chance and how many it counts for."""
    spread: dict[int, Fraction] = {0: Fraction(1)}
    for chance, weight in chances:
        was, spread = spread, defaultdict(Fraction)
        for passes, share in was.items():
            spread[min(count, passes + weight)] += share * chance
            spread[passes] += share * (1 - chance)
    return spread[count]


def chance_for(party: Party, trait: str, dc: int) -> Fraction:
    """That half of them pass (C23)."""
    return _half(tuple([(dc - one.modifier(trait), advantage_of(one)) for one in party]))


@lru_cache(maxsize=4096)
def _half(needs: tuple[tuple[int, Advantage], ...]) -> Fraction:
    return _at_least((len(needs) + 1) // 2, [(d20_chance(*need), 1) for need in needs])


class Pace(NamedTuple):
    """How far a party may run this round."""

    least: int
    beyond: dict[int, Fraction]  # for each number of pips over that, the chance of so many or more
    mean: float

    def chance(self, pips: int) -> Fraction:
        return Fraction(1) if pips <= self.least else self.beyond.get(pips, Fraction(0))


def pace_of(state: City, party: Party, pair: tuple[Sprinter, Sprinter] | None = None) -> Pace:
    """As `run_party` rolls it."""
    helper, helped = pair or (None, None)
    checks = [
        (speed_of(state, one), one.modifier(RUNNING), advantage_of(one, one is helped), one is helped)
        for one in party
        if one is not helper
    ]
    return _pace(tuple(checks), len(party))


@lru_cache(maxsize=1024)
def _pace(checks: tuple[tuple[int, int, Advantage, bool], ...], size: int) -> Pace:
    def reaches(pips: int, speed: int, modifier: int, advantage: Advantage, helped: bool) -> tuple[Fraction, int]:
        if speed <= pips <= speed + (not helped):
            return d20_chance(RUN_DC + FAST_BY * (pips - speed) - modifier, advantage), 1 + helped
        return Fraction(pips < speed), 1 + helped

    least, most = min(checks)[0] - 1, max(checks)[0] + 1
    beyond = {
        pips: _at_least(size // 2 + 1, [reaches(pips, *one) for one in checks]) for pips in range(least + 1, most + 1)
    }
    return Pace(least, beyond, least + float(sum(beyond.values())))
