"""Reflex cards, which give the order of a round."""

from collections.abc import Sequence
from dataclasses import dataclass

from pychase.plugin import ACE_HIGH, Choice, ChoiceQuestion, Table, Wording, card_face, listed, only, step
from pychase.rules.stages.state import Character, Racer, Stages

HAND = 5


@step("deal")
def deal_hands(table: Table[Stages]) -> None:
    """Everyone who holds no card is dealt a secret hand of five (T5)."""
    for racer in table.state.running():
        for who in racer.aboard():
            if not who.hand:
                who.hand = table.draw(who, "hand of reflex cards", table.state.deck, HAND, only(who))
                if table.telling:
                    line = f"{who} is dealt {listed(map(card_face, who.hand), HAND)}."
                    table.tell(who, line, audience=only(who), cards=who.hand)


@step("play")
def play_cards(table: Table[Stages]) -> None:
    """Each plays a card in secret, and all are revealed together (T5)."""
    racers = [racer for racer in table.state.running() if any(who.hand for who in racer.aboard())]
    cards = table.each(racers, lambda racer: PlayCard(racer).ask(table), go="Reveal the cards, and roll")
    _clear_round(table.state)
    _reveal(table, racers, cards)


@step("start")
def start_flipping(table: Table[Stages]) -> None:
    """The last round's cards and gains stay on the board until this button is pressed."""
    table.go("Roll for everyone")
    _clear_round(table.state)
    table.then(flip_cards())


@step("flip")
def flip_cards(table: Table[Stages]) -> None:
    """A card is turned up for everyone without one, and each crew plays one of its own (T5, T31)."""
    state = table.state
    racers = [racer for racer in state.running() if racer.card is None and not racer.acted]
    everyone = [who for racer in racers for who in racer.aboard()]
    for who in everyone:
        if who.hand:
            _discard_hand(state, who)
        who.hand = table.draw(who, "reflex card", state.deck)
    _reveal(table, racers, table.each(racers, lambda one: PlayCard(one).ask(table) if one.crew else one.hand[0]))
    for who in everyone:
        if who.hand:
            _discard_hand(state, who)


@dataclass
class PlayCard(ChoiceQuestion[Stages, str]):
    purpose, routine = "reflex", True
    who: Racer

    def answers(self, state: Stages) -> list[str]:
        """A crew plays one card, from those that its members hold (T31)."""
        cards = [card for who in self.who.aboard() for card in who.hand]
        return sorted(set(cards), key=ACE_HIGH.__getitem__, reverse=True) if len(cards) > 1 else cards

    def smart(self, state: Stages, answers: Sequence[str]) -> str:
        """The highest, but from a hand keep that one for the last round, where it settles the pole."""
        saving = state.options.reflex == "hands" and state.played + 1 < state.options.rounds_per_stage
        return answers[1 if saving else 0]

    def wording(self, state: Stages, answers: Sequence[str]) -> Wording:
        racer = self.who
        holders = {card: str(who) for who in racer.aboard() for card in who.hand} if racer.crew else {}
        return Wording(
            title=f"{racer}: {'the crew plays one' if racer.crew else 'play a'} reflex card",
            choices=[Choice(card, f"Play {card_face(card)}", holders.get(card, ""), card=card) for card in answers],
        )


def gather_cards(state: Stages) -> None:
    """The deck is shuffled between stages, with every card in it (T5)."""
    _clear_round(state)
    for racer in state.runners:
        for who in racer.aboard():
            who.hand = []
    state.deck.held.clear()
    state.deck.shuffle()


def _discard_hand(state: Stages, who: Character) -> None:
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
        holder = racer if card in racer.hand else next(mate for mate in racer.crew if card in mate.hand)
        holder.hand.remove(card)
    if table.telling and racers:
        order = sorted(zip(racers, cards, strict=True), key=lambda pair: -ACE_HIGH[pair[1]])
        table.tell(None, f"Reflex: {', '.join(f'{racer} {card_face(card)}' for racer, card in order)}.")
