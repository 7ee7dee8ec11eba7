"""Playing cards, as text such as "QC" and "10H". What a card is worth is each rule set's business."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.spelling import spaced

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
JOKERS = ("JOKER1", "JOKER2")
SUITED = tuple(rank + suit for rank in RANKS for suit in SUITS)
FULL_DECK = SUITED + JOKERS

# Higher acts first: ace down to two, then spades, hearts, diamonds, clubs.
ACE_HIGH = {card: min(order, len(SUITED)) for order, card in enumerate(FULL_DECK)}

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_WORDS = (
    {"t": "10", "deuce": "2"}
    | dict(zip(_NUMBERS, RANKS, strict=False))
    | {name: rank for rank, name in RANK_NAMES.items()}
    | {rank.lower(): rank for rank in RANKS}
)
_SUIT_WORDS = {
    spelling: suit for suit, name in SUITS.items() for spelling in (name, name[:-1], suit.lower(), SYMBOLS[suit])
}
_CARD = re.compile(rf"(?:red |black )?(joker[12]?)|({'|'.join(_RANK_WORDS)}) ?(?:of )?({'|'.join(_SUIT_WORDS)})")
_NEXT_CARD = re.compile(rf"[ +]*({_CARD.pattern})(?=[ +]|$)")


@dataclass(kw_only=True)
class Deck:
    """No order is stored: the seed and the shuffle's number decide what comes next."""

    jokers: bool = True
    shuffles: int = 0
    out: list[str] = field(default_factory=list)  # drawn since the shuffle
    held: list[str] = field(default_factory=list)  # in someone's hand, so a shuffle leaves them out

    @property
    def cards(self) -> tuple[str, ...]:
        return FULL_DECK if self.jokers else SUITED

    def remaining(self) -> list[str]:
        out = set(self.out)
        return [card for card in self.cards if card not in out]

    def discard(self, *cards: str) -> None:
        for card in cards:
            if card in self.held:
                self.held.remove(card)

    def shuffle(self) -> None:
        """Take back all but the cards in hand. With every card in hand, open a fresh deck."""
        self.shuffles += 1
        self.out = list(dict.fromkeys(self.held))
        if len(self.out) >= len(self.cards):
            self.out, self.held = [], []


def rank_of(card: str) -> str:
    """One of RANKS, or "JOKER"."""
    return card[:-1]


def suit_of(card: str) -> str | None:
    return None if card in JOKERS else card[-1]


def card_face(card: str) -> str:
    return "Joker" if card in JOKERS else card[:-1] + SYMBOLS[card[-1]]


def card_name(card: str) -> str:
    return "Joker" if card in JOKERS else f"{RANK_NAMES.get(card[:-1], card[:-1])} of {SUITS[card[-1]]}"


def read_card(text: str) -> str:
    cards = read_cards(text)
    if len(cards) != 1:
        raise PychaseError(f"{quoted(text)} is not one card. Type one such as QC, 10h or joker.")
    return cards[0]


def read_cards(text: str, out: Collection[str] = ()) -> list[str]:
    """Typed cards. A "joker" of either colour is one that is not out yet, if there is one."""
    # Phones add U+FE0F to a suit's symbol.
    rest, cards = spaced(text.replace("\ufe0f", "")), list[str]()
    while rest.strip(" +"):
        found = _NEXT_CARD.match(rest)
        if not found:
            wrong = re.split(r"[ +]", rest.lstrip(" +"))[0]
            raise PychaseError(f"{quoted(wrong)} is not a card. Type one such as QC, 10h or joker.")
        if found[2] == "joker":
            cards.append(next((joker for joker in JOKERS if joker not in out and joker not in cards), JOKERS[0]))
        else:
            cards.append(found[2].upper() if found[2] else _RANK_WORDS[found[3]] + _SUIT_WORDS[found[4]])
        rest = rest[found.end() :]
    return cards
