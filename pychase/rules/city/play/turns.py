"""A round, and whose turn it is."""

from collections.abc import Sequence

from pychase.plugin import Step, Table, Turns, step, take_turns
from pychase.rules.city.play.endings import round_end
from pychase.rules.city.play.map_alone import move_anyone
from pychase.rules.city.play.running import end_move, roll_for_pips, run_leg
from pychase.rules.city.play.sight import look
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
    look(table)
    table.go(f"Run round {table.state.round}")


def order_of_play(state: City) -> list[Sprinter]:
    return state.running("quarry") + state.running("pursuer")


class QuarriesFirst(Turns[City, Sprinter]):
    def waiting(self, state: City) -> list[Sprinter]:
        """Quarries go first (C18). Before round 1, only they move (C17)."""
        order = order_of_play(state) if state.round else state.running("quarry")
        return [runner for runner in order if not runner.acted]

    def turn(self, table: Table[City], runner: Sprinter, waiting: Sequence[Sprinter]) -> Sequence[Step]:
        return roll_for_pips(runner), run_leg(runner, "first"), end_move(runner)

    def after_all(self, state: City) -> Sequence[Step]:
        return [round_end()] if state.round else []


TURNS = QuarriesFirst()
