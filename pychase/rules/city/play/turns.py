"""A round, and whose turn it is."""

from collections.abc import Sequence

from pychase.plugin import Step, Table, Turns, step, take_turns
from pychase.rules.city.play.endings import round_end
from pychase.rules.city.play.map_alone import move_anyone
from pychase.rules.city.play.running import end_move, roll_for_pips, run_leg
from pychase.rules.city.play.sight import look
from pychase.rules.city.play.tactics import always_chooses, pick_tactic
from pychase.rules.city.state import City, Sprinter


@step("round")
def new_round(table: Table[City]) -> None:
    state = table.state
    for runner in state.runners:
        runner.pips, runner.acted = None, False
    if state.map_alone:
        table.then(move_anyone())
    else:
        table.then(wait_for_gm(), take_turns())


@step("ready")
def wait_for_gm(table: Table[City]) -> None:
    """A round that opens with a player's choice needs no button before it."""
    state = table.state
    if table.telling:
        look(table)
        if not any(always_chooses(state, first) for first in order_of_play(state)[:1]):
            table.go(f"Run round {state.round}")


def order_of_play(state: City) -> list[Sprinter]:
    return state.running("quarry") + state.running("pursuer")


class QuarriesFirst(Turns[City, Sprinter]):
    def waiting(self, state: City) -> list[Sprinter]:
        """Quarries go first (C18). Before round 1, only they move (C17)."""
        left = [runner for runner in state.runners if not runner.acted and runner.status == "running"]
        quarries = [runner for runner in left if runner.side == "quarry"]
        return quarries or (left if state.round else [])

    def turn(self, table: Table[City], runner: Sprinter, waiting: Sequence[Sprinter]) -> Sequence[Step]:
        return pick_tactic(runner), roll_for_pips(runner), run_leg(runner, "first"), end_move(runner)

    def after_all(self, state: City) -> Sequence[Step]:
        return [round_end()] if state.round else []


TURNS = QuarriesFirst()
