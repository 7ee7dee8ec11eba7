"""A round, and whose turn it is."""

from collections.abc import Sequence

from pychase.plugin import Step, Table, Turns, counted, end_if_over, step, take_turns
from pychase.rules.stages.play.endings import stage_end
from pychase.rules.stages.play.harm import enter_harm
from pychase.rules.stages.play.hazards import admit_arrivals
from pychase.rules.stages.play.reflex import deal_hands, flip_cards, play_cards, start_flipping
from pychase.rules.stages.play.standings import card_rank, rows_left
from pychase.rules.stages.play.turns import turn_of
from pychase.rules.stages.state import Racer, Stages


@step("round")
def new_round(table: Table[Stages]) -> None:
    """Arrivals, reflex cards, then turns until everyone has had one."""
    state = table.state
    if state.options.tile_rows:
        _exchange_on_tiles(table)
        return
    if state.arrivals:
        admit_arrivals(table)
    cards = (deal_hands(), play_cards()) if state.options.reflex == "hands" else (start_flipping(),)
    table.then(*cards, take_turns())


def _exchange_on_tiles(table: Table[Stages]) -> None:
    """On tiles the turns are the base game's, and one row is removed after each exchange (T34)."""
    state = table.state
    table.go("End the exchange, and remove a row" if rows_left(state) else "End the exchange")
    if rows_left(state):
        state.rows_lost += 1
        table.tell(None, f"A row of tiles is removed, leaving {counted(rows_left(state), 'row')}.", "warn")


class ReflexOrder(Turns[Stages, Racer]):
    def waiting(self, state: Stages) -> list[Racer]:
        """The highest reflex card goes first (T5)."""
        waiting = [racer for racer in state.runners if not racer.acted and racer.status == "running"]
        waiting.sort(key=card_rank, reverse=True)
        return waiting

    def before_turn(self, state: Stages, waiting: Sequence[Racer]) -> Sequence[Step]:
        """The chase ends when a side has nobody left (T29). Those who joined in mid-round get their cards last."""
        if state.is_over():
            return enter_harm(), end_if_over()
        return (flip_cards(),) if waiting and waiting[0].card is None else ()

    def begin(self, state: Stages, racer: Racer) -> None:
        """Left to `turn_of`, which also begins a turn that the GM gives."""

    def turn(self, table: Table[Stages], racer: Racer, waiting: Sequence[Racer]) -> Sequence[Step]:
        """In a forecast no GM changes the order, so it is worked out once a round."""
        return (turn_of(racer),) if table.telling else [turn_of(one) for one in waiting]

    def after_all(self, state: Stages) -> Sequence[Step]:
        return enter_harm(), round_end()

    def cut_in(self, state: Stages, racer: Racer, unfinished: list[Step]) -> Sequence[Step]:
        """The turn in hand is finished first."""
        return [*unfinished, turn_of(racer)]


TURNS = ReflexOrder()


@step("round end")
def round_end(table: Table[Stages]) -> None:
    """A stage is one exchange, of a set number of rounds (T4)."""
    state = table.state
    state.played += 1
    if state.played >= state.options.rounds_per_stage:
        state.closing = True
        table.then(stage_end())
