"""Exact odds of checks, lengths and cards."""

from fractions import Fraction
from functools import cache

from pychase.engine.cards import FULL_DECK, SUITED
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.theme import is_hazard


@cache
def reaches(sides: int, face: int) -> Fraction:
    """The chance that a die shows at least this much."""
    from icepool import d  # slow to import, so not before it is needed

    return Fraction(d(sides).probability(">=", face))


def passes(runner: Sprinter, dc: int) -> Fraction:
    return reaches(20, dc - runner.bonus)


def short_path(pips: int) -> Fraction:
    """The chance that a new path is no longer than this."""
    return 1 - reaches(6, pips + 1)


def hazard_next(state: City, runner: Sprinter | None = None) -> Fraction:
    """The chance that a new card is a hazard. A pursuer counts only the cards that its side has seen."""
    cards = FULL_DECK if state.options.jokers else SUITED
    if runner and runner.side == "pursuer":
        out, first_deck = [area.card for area in state.chart.values() if area.card], True
    else:
        out, first_deck = state.deck.out, not state.deck.shuffles
    # The card that lies face down is as likely to be any of those left, so it matters only when it is the last.
    left = cards if len(out) + first_deck >= len(cards) else [card for card in cards if card not in out]
    return Fraction(sum(map(is_hazard, left)), len(left))
