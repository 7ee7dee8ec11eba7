"""Dealing, buying and keeping Action Cards."""

from pychase.engine.cards import ACE_HIGH, JOKERS, card_face
from pychase.engine.table import Table
from pychase.rules.zones.rolls import RAISE
from pychase.rules.zones.setup import Character, Mover, Zones
from pychase.views.wording import listed

VESSEL_LIMIT = 3
REDRAW, BUY = "redraw", "buy"


def deal(table: Table[Zones]) -> None:
    """Z21: every mover without a card gets one, and more for its Edges."""
    choosing = []
    for mover in table.state.running():
        if mover.card is None:
            if not mover.hand:
                mover.drawn = _edge_cards(mover) if mover.edges or mover.crew else 1
                _draw(table, mover, "Action Card", mover.drawn, "draws")
            choosing.append(["keep", mover.id])
    table.then(*choosing)


def keep(table: Table[Zones], id: str) -> None:
    """Z8, Z23, Z24: keep any card, or first replace one with Quick, or give up a step for one more."""
    state = table.state
    mover = state.still_running(id)
    if mover is None or mover.card is not None or not mover.hand:
        return
    options = list(dict.fromkeys(mover.hand))
    if (mover.edges or mover.crew) and _may_redraw(mover):
        options.append(REDRAW)
    if mover.steps:
        options.append(BUY)
    chosen = table.choose(mover, "keep", options, routine=True)
    if chosen == REDRAW:
        best = best_card(mover)
        mover.hand.remove(best)
        state.deck.discard(best)
        mover.drawn += 1
        _draw(table, mover, "card for Quick", 1, f"replaces {card_face(best)} with")
    elif chosen == BUY:
        mover.steps, mover.bought = (mover.steps or 0) - 1, mover.bought + 1
        _draw(table, mover, "bought card", 1, "gives up a step, and draws")
    else:
        _keep(table, mover, chosen)
        return
    table.then(["keep", id])


def best_card(mover: Mover) -> str:
    return max(mover.hand, key=ACE_HIGH.__getitem__)


def lenders(mover: Mover) -> list[Character]:
    """Z22: whose Edges count."""
    return [mover, *[passenger for passenger in mover.crew if (passenger.gave or 0) > 0]]


def _is_vessel(mover: Mover) -> bool:
    return mover.travel == "vehicle" or bool(mover.crew)


def _edge_cards(mover: Mover) -> int:
    cards = 1
    for who in lenders(mover):
        cards += 2 if "improved_level_headed" in who.edges else "level_headed" in who.edges
    return min(cards, VESSEL_LIMIT)


def _may_redraw(mover: Mover) -> bool:
    if mover.bought or not any("quick" in who.edges for who in lenders(mover)):
        return False
    return ACE_HIGH[best_card(mover)] <= ACE_HIGH["5S"] and not (_is_vessel(mover) and mover.drawn >= VESSEL_LIMIT)


def _draw(table: Table[Zones], mover: Mover, purpose: str, count: int, verb: str) -> None:
    cards = table.draw(mover, purpose, table.state.deck, count)
    mover.hand += cards
    if JOKERS[0] in cards or JOKERS[1] in cards:
        table.state.joker_drawn = True
    if table.telling:
        table.tell(mover, f"{mover} {verb} {listed(map(card_face, cards))}.", cards=cards)


def _keep(table: Table[Zones], mover: Mover, card: str) -> None:
    state = table.state
    mover.hand.remove(card)
    if mover.hand:
        table.tell(mover, f"{mover} keeps {card_face(card)}.")
        state.deck.discard(*mover.hand)
    mover.card, mover.hand = card, []
    if card in JOKERS and state.options.joker_boosts_chase_roll and not mover.slips:
        gained = max(0, (mover.total + 2) // RAISE) - max(0, mover.total // RAISE)
        mover.steps = (mover.steps or 0) + gained
        table.tell(mover, f"The Joker adds 2 to {mover}'s chase roll{': one more step' if gained else ''}.", "good")
