"""Whose turn it is."""

from pychase.engine.cards import ACE_HIGH, JOKERS
from pychase.engine.table import Table
from pychase.rules.zones.complications import complication_of
from pychase.rules.zones.setup import Mover, Zones

NOW, AFTER_NEXT, LAST = "now", "after_next", "last"


def order_of_play(state: Zones) -> list[Mover]:
    """Z6, Z7: highest card first, with each Joker where it chose to wait."""
    waiting = [mover for mover in state.runners if mover.status == "running" and not mover.acted]
    waiting.sort(key=_card_rank, reverse=True)
    return _with_jokers_placed(state, waiting) if waiting and waiting[0].card in JOKERS else waiting


def _card_rank(mover: Mover) -> int:
    return ACE_HIGH[mover.card] if mover.card else -2


def _with_jokers_placed(state: Zones, waiting: list[Mover]) -> list[Mover]:
    ranks, out = {mover.id: _card_rank(mover) for mover in waiting}, state.deck.out

    def place(mover: Mover) -> tuple[float, int]:
        if mover.card not in JOKERS:
            return -ranks[mover.id], 0
        drawn = out.index(mover.card) if mover.card in out else len(out)
        if mover.waits_for is None:
            return -ranks[mover.id], drawn
        return (1 if mover.waits_for == LAST else 0.5 - ranks.get(mover.waits_for, 99)), drawn

    return sorted(waiting, key=place)


def next_turn(table: Table[Zones]) -> None:
    state = table.state
    state.turn, order = None, order_of_play(state)
    if not order:
        table.then(["round_end"])
        return
    for mover in order:
        if mover.steps is None or mover.card is None:  # it joined in mid-round
            table.then(["rolls"], ["deal"], ["keep"], ["turn"])
            return
    mover = order[0]
    state.turn = mover.id
    if mover.card in JOKERS and _waits(table, mover, order[1:]):
        table.then(["turn"])
        return
    table.then(["move", mover.id], ["act", mover.id], ["turn"])
    if complication_of(state, mover.card):
        table.then(["complication", mover.id])


def _waits(table: Table[Zones], mover: Mover, rest: list[Mover]) -> bool:
    """Z7: a Joker acts at any point, so it is asked again each time its wait is up."""
    others = [other for other in rest if other.waits_for is None]
    if not others or mover.waits_for == LAST:
        return False
    options = (NOW, AFTER_NEXT, LAST) if len(others) > 1 else (NOW, LAST)
    when = table.choose(mover, "Joker", options, others[0], routine=True)
    mover.waits_for = {NOW: None, AFTER_NEXT: others[0].id, LAST: LAST}[when]
    return when != NOW
