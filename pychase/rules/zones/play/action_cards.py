"""Dealing, buying and keeping Action Cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from pychase.plugin import (
    ACE_HIGH,
    JOKERS,
    Choice,
    ChoiceQuestion,
    Table,
    Wording,
    card_face,
    counted,
    listed,
    step,
    suit_of,
)
from pychase.rules.zones.play.complications import complication_of
from pychase.rules.zones.play.ranges import boarding_rival
from pychase.rules.zones.play.rolls import JOKER_BONUS, successes
from pychase.rules.zones.state import LAST, Character, Mover, Zones

VESSEL_LIMIT = 3
TOP_RANK = ACE_HIGH["AS"]
REDRAW, BUY = "redraw", "buy"
RISKS = {"out": "be out of the chase", "damage": "take Fatigue", "no_attack": "make no attack", "none": "face it"}
# How much smart minds each complication, against a rank of card (4 to a rank).
DREAD = {"out": 200, "damage": 60, "no_attack": 2, "none": 0}


@step("deal")
def deal(table: Table[Zones]) -> None:
    """Every mover without a card gets one, and more for its Edges (Z21)."""
    for mover in table.state.runners:
        if mover.status == "running" and mover.card is None and not mover.hand:
            mover.drawn = _edge_cards(mover) if mover.edges or mover.crew else 1
            _draw(table, mover, "Action Card", mover.drawn, "draws")
            if "hesitant" in mover.edges:
                _hesitate(table, mover)


@step("keep")
def keep_cards(table: Table[Zones]) -> None:
    """All choose at once which card to keep. Whoever draws another chooses again (Z24)."""
    movers = [mover for mover in table.state.runners if mover.status == "running" and mover.card is None and mover.hand]
    again = False
    for mover, chosen in table.each(movers, lambda mover: (mover, KeepCard(mover).ask(table))):
        again |= chosen in (REDRAW, BUY)
        if chosen == REDRAW:
            best = _best_card(mover)
            mover.hand.remove(best)
            table.state.deck.discard(best)
            mover.drawn += 1
            _draw(table, mover, "card for Quick", 1, f"replaces {card_face(best)} with")
        elif chosen == BUY:
            mover.steps, mover.bought = (mover.steps or 0) - 1, True
            _draw(table, mover, "bought card", 1, "gives up a step, and draws")
        elif chosen == LAST:
            mover.waits_for = LAST
            _keep(table, mover, _best_card(mover))
        else:
            _keep(table, mover, chosen)
    if again:
        table.then(keep_cards())


@dataclass
class KeepCard(ChoiceQuestion[Zones, str]):
    """Keep any card, or first replace one with Quick (Z8), or give up a step for one more (Z23)."""

    purpose, routine = "keep", True
    who: Mover

    def answers(self, state: Zones) -> list[str]:
        mover = self.who
        answers = [*dict.fromkeys(mover.hand)] if len(mover.hand) > 1 else [*mover.hand]
        if (mover.edges or mover.crew) and _may_redraw(mover):
            answers.append(REDRAW)
        if mover.steps:
            answers.append(BUY)
        if len(answers) > 1 and _has_joker(answers):
            answers.append(LAST)  # it saves asking when the Joker acts
        return answers

    def obvious(self, state: Zones, answers: Sequence[str]) -> str | None:
        """In a race to board, a Joker is kept. When it acts is the choice that matters, and that is asked next."""
        racing = state.options.skip_obvious and LAST in answers and boarding_rival(self.who, state.running())
        return _best_card(self.who) if racing else None

    def smart(self, state: Zones, answers: Sequence[str]) -> str:
        """The card that acts last without trouble, or first in a race to board.

        A step is worth giving up only to dodge a disaster.
        """
        mover = self.who
        hurries = (LAST in answers or len(mover.hand) > 1) and boarding_rival(mover, state.running())
        if LAST in answers:
            return _best_card(mover) if hurries else LAST

        def cost(card: str) -> int:
            trouble = complication_of(state, card)
            place = TOP_RANK - ACE_HIGH[card] if hurries else ACE_HIGH[card]
            return place + (DREAD[trouble.effect] if trouble else 0)

        best = min(mover.hand, key=cost)
        if REDRAW in answers and cost(best) >= DREAD["damage"]:
            return REDRAW
        return BUY if BUY in answers and cost(best) >= DREAD["out"] else best

    def wording(self, state: Zones, answers: Sequence[str]) -> Wording:
        mover = self.who
        drawing = state.options.complications and (REDRAW in answers or BUY in answers)
        # Beside other questions a card shows no hint, so the detail names its trouble too.
        troubles = [f"{card_face(card)}: {one.name}." for card in mover.hand if (one := complication_of(state, card))]
        steps = f"{counted(mover.steps or 0, 'step').capitalize()}."
        return Wording(
            title=f"{mover}: keep a card",
            detail=" ".join([steps, *(troubles or ["A low card moves late."])]),
            choices=[self._choice(state, answer) for answer in answers],
            odds=lambda: [("The next card is a club", club_chance(state))] if drawing else [],
        )

    def _choice(self, state: Zones, answer: str) -> Choice:
        if answer == REDRAW:
            return Choice(answer, f"Quick: replace {card_face(_best_card(self.who))}", "free")
        if answer == BUY:
            return Choice(answer, "Buy a card", "for one step")
        if answer == LAST:
            return Choice(answer, "Keep Joker, and act last")
        return Choice(answer, f"Keep {card_face(answer)}", self._hint(state, answer), card=answer)

    def _hint(self, state: Zones, card: str) -> str:
        trouble = complication_of(state, card)
        if trouble is None:
            return "acts at any time, at +2" if card in JOKERS else ""
        roll = "" if trouble.roll is None else f"roll at {trouble.roll:+} or " if trouble.roll else "roll or "
        collides = trouble.effect == "damage" and self.who.travel == "vehicle"
        return roll.replace("-", "−") + ("take a collision" if collides else RISKS[trouble.effect])


def club_chance(state: Zones) -> Fraction:
    """That the next card is a club. Every card that is out was drawn face up."""
    deck = state.deck
    left = deck.remaining() or [card for card in deck.cards if card not in deck.held] or list(deck.cards)
    return Fraction(sum(suit_of(card) == "C" for card in left), len(left))


def _has_joker(cards: list[str]) -> bool:
    return JOKERS[0] in cards or JOKERS[1] in cards


def _best_card(mover: Mover) -> str:
    return max(mover.hand, key=ACE_HIGH.__getitem__)


def _lenders(mover: Mover) -> list[Character]:
    """The Edges that count are those of whoever steers, and of each helper who gave +1 or more (Z21, Z22)."""
    return [mover, *[passenger for passenger in mover.crew if (passenger.gave or 0) > 0]]


def _is_vessel(mover: Mover) -> bool:
    return mover.travel == "vehicle" or bool(mover.crew)


def _edge_cards(mover: Mover) -> int:
    """Level Headed draws two cards, and Improved Level Headed three (Z8). Hesitant draws two, whatever else (Z38)."""
    if "hesitant" in mover.edges:
        return 2
    cards = 1
    for who in _lenders(mover):
        cards += 2 if "improved_level_headed" in who.edges else "level_headed" in who.edges
    return min(cards, VESSEL_LIMIT)


def _hesitate(table: Table[Zones], mover: Mover) -> None:
    """Of its two cards, Hesitant is left with the lower, or with a Joker (Z38)."""
    lost = max(mover.hand, key=lambda card: -1 if card in JOKERS else ACE_HIGH[card])
    mover.hand.remove(lost)
    table.state.deck.discard(lost)
    table.tell(mover, f"{mover} is Hesitant, and loses {card_face(lost)}.")


def _may_redraw(mover: Mover) -> bool:
    """Quick replaces a best card of 5 or lower, until a card is bought or a vessel has had three (Z8, Z22)."""
    if mover.bought or "hesitant" in mover.edges or not any("quick" in who.edges for who in _lenders(mover)):
        return False
    return ACE_HIGH[_best_card(mover)] <= ACE_HIGH["5S"] and not (_is_vessel(mover) and mover.drawn >= VESSEL_LIMIT)


def _draw(table: Table[Zones], mover: Mover, purpose: str, count: int, verb: str) -> None:
    cards = table.draw(mover, purpose, table.state.deck, count)
    mover.hand += cards
    if table.telling:
        table.tell(mover, f"{mover} {verb} {listed(map(card_face, cards))}.", cards=cards)
    for card in cards:
        if card in JOKERS:
            table.state.joker_drawn = True
            _share_bennies(table, mover)


def _share_bennies(table: Table[Zones], mover: Mover) -> None:
    """In SWADE, when a player draws a Joker, every player's character gains a Benny (Z37)."""
    state = table.state
    if state.options.edition == "swade" and state.options.joker_bennies and any(who.player for who in mover.aboard()):
        for who in (who for one in state.runners for who in one.aboard() if who.player):
            who.bennies += 1
        table.tell(mover, f"{mover}'s Joker gives every player a Benny.", "good")


def _keep(table: Table[Zones], mover: Mover, card: str) -> None:
    state = table.state
    mover.hand.remove(card)
    if mover.hand:
        table.tell(mover, f"{mover} keeps {card_face(card)}.")
        state.deck.discard(*mover.hand)
    mover.card, mover.hand = card, []
    if card in JOKERS and state.options.joker_boosts_chase_roll and not mover.slips:
        gained = successes(mover.total + JOKER_BONUS) - successes(mover.total)
        mover.steps = (mover.steps or 0) + gained
        table.tell(mover, f"The Joker adds 2 to {mover}'s chase roll{': one more step' if gained else ''}.", "good")
