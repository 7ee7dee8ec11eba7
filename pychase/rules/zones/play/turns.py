"""A round, and whose turn it is."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from pychase.plugin import (
    ACE_HIGH,
    JOKERS,
    Choice,
    ChoiceQuestion,
    PychaseError,
    Step,
    Table,
    Turns,
    Wording,
    is_step,
    step,
    take_turns,
)
from pychase.rules.zones.play.action_cards import deal, keep_cards
from pychase.rules.zones.play.attacks import act
from pychase.rules.zones.play.chase_roll import give_orders, roll_for_steps
from pychase.rules.zones.play.complications import complication, complication_of
from pychase.rules.zones.play.endings import round_end
from pychase.rules.zones.play.moves import move
from pychase.rules.zones.play.ranges import boarding_rival
from pychase.rules.zones.state import LAST, Mover, Zones

When = Literal["now", "after_next", "last"]


@step("round")
def new_round(table: Table[Zones]) -> None:
    """Orders, rolls, cards, then turns until everyone has had one."""
    state = table.state
    for mover in state.runners:
        mover.steps = mover.card = mover.waits_for = None
        mover.acted = mover.slips = mover.troubled = mover.distracted = False
        mover.hand, mover.bought, mover.spent = [], False, False
        if mover.status == "running":
            mover.last_round = state.round
        for passenger in mover.crew:
            passenger.duty = passenger.gave = None
    table.then(give_orders(), roll_for_steps(), deal(), keep_cards(), take_turns())


class CardOrder(Turns[Zones, Mover]):
    def waiting(self, state: Zones) -> list[Mover]:
        """The highest card first, with each Joker where it chose to wait (Z6, Z7)."""
        waiting = [mover for mover in state.runners if mover.status == "running" and not mover.acted]
        waiting.sort(key=_card_rank, reverse=True)
        if waiting and waiting[0].card in JOKERS:
            _place_jokers(state, waiting)
        return waiting

    def in_a_row(self, waiting: Sequence[Mover]) -> int:
        """Only a Joker changes its place. One that waits for somebody may come in after any turn."""
        row = next((at for at, mover in enumerate(waiting) if mover.card in JOKERS), len(waiting))
        return 1 if row < 2 or any(mover.waits_for not in (None, LAST) for mover in waiting[row:]) else row

    def before_turn(self, state: Zones, waiting: Sequence[Mover]) -> Sequence[Step]:
        """A mover that joined in mid-round rolls and draws."""
        for mover in waiting:
            if mover.steps is None or mover.card is None:
                return roll_for_steps(), deal(), keep_cards()
        return ()

    def turn(self, table: Table[Zones], mover: Mover, waiting: Sequence[Mover]) -> Sequence[Step]:
        """Any complication, the move, then attacks (Z25, Z26, Z29)."""
        if mover.card in JOKERS and _waits(table, mover, waiting[1:]):
            return ()
        mover.hidden = False
        if complication_of(table.state, mover.card):
            return complication(mover), move(mover), act(mover)
        return move(mover), act(mover)

    def after_all(self, state: Zones) -> Sequence[Step]:
        return [round_end()]

    def cut_in(self, state: Zones, mover: Mover, unfinished: list[Step]) -> Sequence[Step]:
        """A turn that is cut short before its move comes round again."""
        if mover.card is None:
            raise PychaseError(f"{mover} has no turn to take until it has kept a card.")
        mover.acted, state.turn = False, mover.id
        later = [one for one in unfinished if not is_step(one, complication, move, act)]
        return [complication(mover), move(mover), act(mover), *later]


TURNS = CardOrder()


def _card_rank(mover: Mover) -> int:
    return ACE_HIGH[mover.card] if mover.card else -2


def _place_jokers(state: Zones, waiting: list[Mover]) -> None:
    """The Jokers head the list. Each is put back where it waits, and two in one place go in the order drawn."""
    jokers, out = list(takewhile(lambda mover: mover.card in JOKERS, waiting)), state.deck.out

    def place(mover: Mover) -> tuple[float, int]:
        if mover.card not in JOKERS:
            return -_card_rank(mover), 0
        drawn = out.index(mover.card) if mover.card in out else len(out)
        if mover.waits_for in (None, LAST):
            return (1 if mover.waits_for else -_card_rank(mover)), drawn
        awaited = state.still_running(mover.waits_for)
        return 0.5 - (_card_rank(awaited) if awaited and not awaited.acted else 99), drawn

    del waiting[: len(jokers)]
    for joker in jokers:
        insort(waiting, joker, key=place)


def _waits(table: Table[Zones], mover: Mover, rest: Sequence[Mover]) -> bool:
    """A Joker acts at any point, so it is asked again each time its wait is up (Z7)."""
    others = [other for other in rest if other.waits_for is None]
    if not others or mover.waits_for == LAST:
        return False
    when = PlayJoker(mover, others).ask(table)
    mover.waits_for = {"now": None, "after_next": others[0].id, "last": LAST}[when]
    return when != "now"


@dataclass
class PlayJoker(ChoiceQuestion[Zones, When]):
    purpose, routine = "Joker", True
    who: Mover
    others: list[Mover]  # still to act, in their order

    def answers(self, state: Zones) -> Sequence[When]:
        return ("now", "after_next", "last") if len(self.others) > 1 else ("now", "last")

    def smart(self, state: Zones, answers: Sequence[When]) -> When:
        """As late as may be, but ahead of an enemy with whom it races to board."""
        rival = boarding_rival(self.who, self.others)
        return "last" if rival is None else "now" if rival is self.others[0] else "after_next"

    def wording(self, state: Zones, answers: Sequence[When]) -> Wording:
        labels = {"now": "Act now", "after_next": f"Wait for {self.others[0]}", "last": "Act last"}
        return Wording(title=f"{self.who} holds a Joker", choices=[Choice(when, labels[when]) for when in answers])
