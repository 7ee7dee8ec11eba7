"""Exact odds of trait rolls and cards."""

from fractions import Fraction
from functools import cache

from pychase.engine.cards import suit_of
from pychase.rules.zones.checks import Attempt
from pychase.rules.zones.setup import Zones
from pychase.rules.zones.traits import Trait, die_of


@cache
def reaches(trait: Trait, wild_card: bool, face: int) -> Fraction:
    """The chance that the better die, with aces but no modifier, comes to at least this much."""
    from icepool import d, highest  # slow to import, so not before it is needed

    if face <= 1:
        return Fraction(1)
    # Aces beyond this depth only add to a total that is high enough already.
    dice = [d(sides).explode(depth=face // sides) for sides in (die_of(trait).sides, 6)[: 1 + wild_card]]
    return Fraction((highest(*dice) if wild_card else dice[0]).probability(">=", face))


def critical(state: Zones, trait: Trait, wild_card: bool) -> Fraction:
    return Fraction(1, 6 * die_of(trait).sides) if wild_card or state.options.edition == "swade" else Fraction(0)


def totals(state: Zones, attempt: Attempt, total: int) -> Fraction:
    """The chance of at least this total, with no critical failure."""
    face = total - sum(amount for amount, _ in attempt.modifiers)
    chance = reaches(attempt.trait, attempt.who.wild_card, face)
    return chance - critical(state, attempt.trait, attempt.who.wild_card) if face <= 1 else chance


def club(state: Zones) -> Fraction:
    """The chance that the next card is a club. Every card that is out was drawn face up."""
    deck = state.deck
    left = deck.remaining() or [card for card in deck.cards if card not in deck.held] or list(deck.cards)
    return Fraction(sum(suit_of(card) == "C" for card in left), len(left))
