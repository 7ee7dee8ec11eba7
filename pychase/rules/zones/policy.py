"""How a mover answers when nobody does. Plain takes the first option wherever it has no entry."""

from pychase.engine.cards import ACE_HIGH
from pychase.engine.questions import Ask
from pychase.engine.rules import Policy
from pychase.rules.zones.action_cards import BUY, REDRAW
from pychase.rules.zones.attacks import BOARD, FIGHT, HOLD
from pychase.rules.zones.checks import BennyOffer
from pychase.rules.zones.complications import complication_of
from pychase.rules.zones.moves import GIVE_UP
from pychase.rules.zones.ranges import away, between, gap, nearest
from pychase.rules.zones.setup import Mover, Zones
from pychase.rules.zones.turns import LAST

# How much smart minds each complication, against a rank of card (4 to a rank).
DREAD = {"out": 200, "damage": 60, "no_attack": 2, "none": 0}


def run(state: Zones, ask: Ask) -> int:
    """Every step, away from the nearest enemy or toward the nearest quarry."""
    mover: Mover = ask.who
    enemy = nearest(state, mover)
    moves: list[int] = [move for move in ask.options if move != GIVE_UP]
    if enemy is None:
        return 0
    if mover.side == "pursuer":
        return max(min(moves), min(enemy.position - mover.position, max(moves)))
    direction = away(mover, enemy)
    farthest = max(moves) if direction > 0 else min(moves)
    enemies = [enemy.position for enemy in state.enemies(mover)]
    if len(enemies) == 1:
        return farthest
    return max(range(farthest, -direction, -direction), key=lambda move: gap(mover.position + move, enemies))


def shift_start(state: Zones, ask: Ask) -> str:
    return "farther" if state.carrier(ask.who).side == "quarry" else "nearer"


def spend_benny(state: Zones, ask: Ask) -> str:
    """On a failure that costs ground or the chase."""
    offer: BennyOffer = ask.about
    mover = state.carrier(ask.who)
    if not offer.best.critical and offer.best.total >= offer.attempt.needs:
        return "keep"
    trouble = complication_of(state, mover.card)
    if offer.attempt.purpose == "complication roll":
        return "spend" if trouble and trouble.effect == "out" else "keep"
    return "spend" if offer.attempt.purpose in ("chase roll", "stealth roll", "fending off") else "keep"


def keep_card(state: Zones, ask: Ask) -> str:
    """The card that acts last without trouble. A step is worth giving up only to dodge a disaster."""
    if LAST in ask.options:
        return LAST

    def cost(card: str) -> int:
        trouble = complication_of(state, card)
        return ACE_HIGH[card] + (DREAD[trouble.effect] if trouble else 0)

    best: str = min((option for option in ask.options if option in ACE_HIGH), key=cost)
    if REDRAW in ask.options and cost(best) >= DREAD["damage"]:
        return REDRAW
    return BUY if BUY in ask.options and cost(best) >= DREAD["out"] else best


def pick_action(state: Zones, ask: Ask) -> str:
    """Board a quarry that could still get away; otherwise attack the nearest enemy."""
    mover: Mover = ask.about

    def rank(option: str) -> tuple[int, bool]:
        kind, _, id = option.partition(" ")
        enemy = state.runner(id)
        if kind == HOLD or enemy is None:
            return 10, False
        if kind == BOARD:
            return (-1 if mover.side == "pursuer" and not enemy.acted else 11), False
        return between(mover, enemy), (kind == FIGHT) == (ask.who.fighting == "unskilled")

    return str(min(ask.options, key=rank))


PLAIN: Policy[Zones] = {"move": run, "Scout": shift_start}
SMART: Policy[Zones] = {
    "duty": lambda state, ask: "help" if ask.who.helps else "act",
    "Benny": spend_benny,
    "keep": keep_card,
    "Joker": lambda state, ask: LAST,
    "action": pick_action,
}
