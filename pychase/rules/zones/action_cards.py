"""Dealing, buying and keeping Action Cards."""

from pychase.engine.cards import ACE_HIGH, JOKERS, card_face
from pychase.engine.table import Table
from pychase.rules.zones.checks import JOKER_BONUS, successes
from pychase.rules.zones.setup import Character, Mover, Zones
from pychase.rules.zones.turns import LAST
from pychase.views.wording import listed

VESSEL_LIMIT = 3
REDRAW, BUY = "redraw", "buy"


def deal(table: Table[Zones]) -> None:
    """Z21: every mover without a card gets one, and more for its Edges."""
    for mover in table.state.running():
        if mover.card is None and not mover.hand:
            mover.drawn = _edge_cards(mover) if mover.edges or mover.crew else 1
            _draw(table, mover, "Action Card", mover.drawn, "draws")


def keep(table: Table[Zones]) -> None:
    """Z24: all choose at once. Whoever draws another card chooses again."""
    movers = [mover for mover in table.state.running() if mover.card is None and mover.hand]
    answers = table.each(movers, lambda mover: table.choose(mover, "keep", _options(mover), routine=True))
    for mover, chosen in zip(movers, answers, strict=True):
        if chosen == REDRAW:
            best = best_card(mover)
            mover.hand.remove(best)
            table.state.deck.discard(best)
            mover.drawn += 1
            _draw(table, mover, "card for Quick", 1, f"replaces {card_face(best)} with")
        elif chosen == BUY:
            mover.steps, mover.bought = (mover.steps or 0) - 1, True
            _draw(table, mover, "bought card", 1, "gives up a step, and draws")
        elif chosen == LAST:
            mover.waits_for = LAST
            _keep(table, mover, best_card(mover))
        else:
            _keep(table, mover, chosen)
    if REDRAW in answers or BUY in answers:
        table.then(["keep"])


def _options(mover: Mover) -> list[str]:
    """Z8, Z23: keep any card, or first replace one with Quick, or give up a step for one more."""
    options = list(dict.fromkeys(mover.hand))
    if (mover.edges or mover.crew) and _may_redraw(mover):
        options.append(REDRAW)
    if mover.steps:
        options.append(BUY)
    if len(options) > 1 and _has_joker(options):
        options.append(LAST)  # it saves asking when the Joker acts
    return options


def _has_joker(cards: list[str]) -> bool:
    return JOKERS[0] in cards or JOKERS[1] in cards


def best_card(mover: Mover) -> str:
    return max(mover.hand, key=ACE_HIGH.__getitem__)


def _lenders(mover: Mover) -> list[Character]:
    """Z22: whose Edges count."""
    return [mover, *[passenger for passenger in mover.crew if (passenger.gave or 0) > 0]]


def _is_vessel(mover: Mover) -> bool:
    return mover.travel == "vehicle" or bool(mover.crew)


def _edge_cards(mover: Mover) -> int:
    cards = 1
    for who in _lenders(mover):
        cards += 2 if "improved_level_headed" in who.edges else "level_headed" in who.edges
    return min(cards, VESSEL_LIMIT)


def _may_redraw(mover: Mover) -> bool:
    if mover.bought or not any("quick" in who.edges for who in _lenders(mover)):
        return False
    return ACE_HIGH[best_card(mover)] <= ACE_HIGH["5S"] and not (_is_vessel(mover) and mover.drawn >= VESSEL_LIMIT)


def _draw(table: Table[Zones], mover: Mover, purpose: str, count: int, verb: str) -> None:
    cards = table.draw(mover, purpose, table.state.deck, count)
    mover.hand += cards
    if _has_joker(cards):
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
        gained = successes(mover.total + JOKER_BONUS) - successes(mover.total)
        mover.steps = (mover.steps or 0) + gained
        table.tell(mover, f"The Joker adds 2 to {mover}'s chase roll{': one more step' if gained else ''}.", "good")
