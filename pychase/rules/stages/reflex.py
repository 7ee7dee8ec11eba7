"""Reflex cards, which give the order of a round."""

from pychase.engine.cards import ACE_HIGH, card_face
from pychase.engine.seats import EVERYONE, only
from pychase.engine.table import Table
from pychase.rules.stages.setup import Character, Racer, Stages
from pychase.views.wording import listed

HAND = 5


def deal(table: Table[Stages]) -> None:
    """T5: a secret hand of five for everyone who holds no card."""
    for racer in table.state.running():
        for who in racer.aboard():
            if not who.hand:
                _draw(table, who, "hand of reflex cards", HAND, only(who))
                if table.telling:
                    table.tell(who, f"{who} is dealt {listed(map(card_face, who.hand), HAND)}.", audience=only(who))


def play(table: Table[Stages]) -> None:
    """T5: each plays a card in secret, and all are revealed together."""
    racers = [racer for racer in table.state.running() if held(racer)]
    cards = table.each(racers, lambda racer: _choose(table, racer), go="Reveal the cards, and roll")
    _clear_round(table.state)
    _reveal(table, racers, cards)


def start(table: Table[Stages]) -> None:
    """The last round's cards and gains stay on the board until this button is pressed."""
    table.go("Roll for everyone")
    _clear_round(table.state)
    table.then(["flip"])


def flip(table: Table[Stages]) -> None:
    """T5, T31: a card is turned up for everyone without one, and each crew plays one of its own."""
    state = table.state
    racers = [racer for racer in state.running() if racer.card is None and not racer.acted]
    for racer in racers:
        for who in racer.aboard():
            _throw_in(state, who)
            _draw(table, who, "reflex card", 1, EVERYONE)
    _reveal(table, racers, table.each(racers, lambda racer: _choose(table, racer)))
    for racer in racers:
        for who in racer.aboard():
            _throw_in(state, who)


def gather(state: Stages) -> None:
    """T5: the deck is shuffled between stages, with every card in it."""
    _clear_round(state)
    for racer in state.runners:
        for who in racer.aboard():
            who.hand = []
    state.deck.held.clear()
    state.deck.shuffle()


def held(racer: Racer) -> list[str]:
    """T31: the cards of everyone aboard, highest first."""
    return sorted({card for who in racer.aboard() for card in who.hand}, key=ACE_HIGH.__getitem__, reverse=True)


def _choose(table: Table[Stages], racer: Racer) -> str:
    return table.choose(racer, "reflex", held(racer), routine=True)


def _draw(table: Table[Stages], who: Character, purpose: str, count: int, audience: str) -> None:
    who.hand = table.draw(who, purpose, table.state.deck, count, audience)


def _throw_in(state: Stages, who: Character) -> None:
    state.deck.discard(*who.hand)
    who.hand = []


def _clear_round(state: Stages) -> None:
    for racer in state.runners:
        if racer.card:
            state.deck.discard(racer.card)
        racer.card = racer.effect = racer.gain = None
        racer.acted = False
        for mate in racer.crew:
            mate.effect, mate.cooperates, mate.deed = None, False, ""


def _reveal(table: Table[Stages], racers: list[Racer], cards: list[str]) -> None:
    for racer, card in zip(racers, cards, strict=True):
        racer.card = card
        next(who for who in racer.aboard() if card in who.hand).hand.remove(card)
    if table.telling and racers:
        order = sorted(zip(racers, cards, strict=True), key=lambda pair: -ACE_HIGH[pair[1]])
        table.tell(None, f"Reflex: {', '.join(f'{racer} {card_face(card)}' for racer, card in order)}.")
