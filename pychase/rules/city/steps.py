"""A round, and every step by the name that saves know it by."""

from collections.abc import Callable

from pychase.engine.table import Table
from pychase.rules.city import dealing, endings, map_alone, turns
from pychase.rules.city.setup import City
from pychase.rules.city.sight import look


def new_round(table: Table[City]) -> None:
    state = table.state
    for runner in state.runners:
        runner.pips, runner.acted = None, False
    if state.map_alone:
        table.then(["move"])
    else:
        table.then(["ready"], ["turn"])


def ready(table: Table[City]) -> None:
    look(table)
    table.go(f"Run round {table.state.round}")


STEPS: dict[str, Callable[..., None]] = {
    "first_exits": dealing.first_exits,
    "round": new_round,
    "move": map_alone.move,
    "ready": ready,
    "turn": turns.next_turn,
    "pace": turns.pace,
    "leg": turns.leg,
    "rest": turns.rest,
    "catch": endings.catch,
    "round_end": endings.round_end,
}
