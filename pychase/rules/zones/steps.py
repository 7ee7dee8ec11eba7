"""A round, and every step by the name that saves know it by."""

from collections.abc import Callable

from pychase.engine.table import Table
from pychase.rules.zones import action_cards, attacks, chase_roll, complications, endings, moves, start, turns
from pychase.rules.zones.setup import Zones


def new_round(table: Table[Zones]) -> None:
    """Orders, rolls, cards, then turns until everyone has had one."""
    state = table.state
    for mover in state.runners:
        mover.steps = mover.card = mover.waits_for = None
        mover.acted = mover.slips = mover.troubled = mover.distracted = False
        mover.hand, mover.bought = [], False
        if mover.status == "running":
            mover.last_round = state.round
        for passenger in mover.crew:
            passenger.gave = None
    table.then(["orders"], ["rolls"], ["deal"], ["keep"], ["turn"])


STEPS: dict[str, Callable[..., None]] = {
    "notice": start.notice,
    "scout": start.scout,
    "hunt": start.hunt,
    "round": new_round,
    "orders": chase_roll.orders,
    "rolls": chase_roll.rolls,
    "deal": action_cards.deal,
    "keep": action_cards.keep,
    "turn": turns.next_turn,
    "complication": complications.complication,
    "move": moves.move,
    "contact": endings.contact,
    "act": attacks.act,
    "attack": attacks.attack,
    "board": attacks.board,
    "round_end": endings.round_end,
}
