"""Seeded chance. Each result is a hash of the seed and a key, so no order of asking can change it."""

from functools import lru_cache
from hashlib import sha256
from itertools import count

from pychase.engine.cards import FULL_DECK, Deck
from pychase.engine.dice import Dice
from pychase.engine.errors import PychaseError, quoted


def checked_seed(seed: object) -> int:
    if type(seed) is not int or seed.bit_length() > 256:
        raise PychaseError(f"A seed is a whole number of at most 256 bits, not {quoted(seed)}.")
    return seed


def hashed(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:16])


def seeded_values(seed: str, key: str, dice: Dice) -> tuple[int, ...]:
    """Each throw of each die is its own hash of the seed and the key. An ace throws again, and adds."""
    values = []
    for index, sides in enumerate(dice.sides):
        value = 0
        for throw in count():
            face = hashed(f"{seed}|die|{key}|{index}|{throw}") % sides + 1
            value += face
            if not (dice.aces and face == sides):
                break
        values.append(value)
    return tuple(values)


def seeded_card(seed: str, deck: Deck) -> str:
    """The next card is the one left in the deck that ranks first in this shuffle."""
    out, cards = set(deck.out), deck.cards
    return next(card for card in _ranked(seed, deck.shuffles) if card not in out and card in cards)


def seeded_share(seed: str, key: str) -> float:
    """From 0 up to 1, on a stream apart from the dice."""
    return hashed(f"{seed}|policy|{key}") % 2**53 / 2**53


@lru_cache(maxsize=8)
def _ranked(seed: str, shuffles: int) -> tuple[str, ...]:
    return tuple(sorted(FULL_DECK, key=lambda card: hashed(f"{seed}|card|{shuffles}|{card}")))
