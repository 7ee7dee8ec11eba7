"""A round, and every step by the name that saves know it by."""

from collections.abc import Callable

from pychase.engine.table import Table
from pychase.rules.stages import attacks, crews, endings, hazards, next_stage, reflex, turns
from pychase.rules.stages.setup import Stages
from pychase.rules.stages.standings import rows_left
from pychase.views.wording import counted


def new_round(table: Table[Stages]) -> None:
    """Arrivals, reflex cards, then turns until everyone has had one."""
    state = table.state
    if state.options.tile_rows:
        _exchange_on_tiles(table)
        return
    if state.arrivals:
        hazards.arrive(table)
    table.then(*([["deal"], ["play"]] if state.options.reflex == "hands" else [["start"]]), ["turn"])


def _exchange_on_tiles(table: Table[Stages]) -> None:
    """T34: the turns are the base game's. Only the rows are counted."""
    state = table.state
    table.go("End the exchange, and remove a row" if rows_left(state) else "End the exchange")
    if rows_left(state):
        state.rows_lost += 1
        table.tell(None, f"A row of tiles is removed, leaving {counted(rows_left(state), 'row')}.", "warn")


def round_end(table: Table[Stages]) -> None:
    """T4: a stage is one exchange."""
    state = table.state
    state.played += 1
    if state.played >= state.options.rounds_per_stage:
        state.closing = True
        table.then(["stage end"])


STEPS: dict[str, Callable[..., None]] = {
    "round": new_round,
    "deal": reflex.deal,
    "play": reflex.play,
    "start": reflex.start,
    "flip": reflex.flip,
    "turn": turns.next_turn,
    "turn of": turns.take_turn,
    "hazards": hazards.hazards,
    "move": turns.move,
    "strike out": turns.strike_out,
    "red": turns.red,
    "crew": crews.act_after,
    "attack": attacks.attack,
    "defend": attacks.defend,
    "harm": attacks.harm,
    "round end": round_end,
    "stage end": endings.stage_end,
    "pick": next_stage.pick,
    "drop out": next_stage.drop_out,
    "hide": next_stage.hide,
    "next stage": next_stage.next_stage,
}
