"""A round, and every step by the name that saves know it by."""

from collections.abc import Callable

from pychase.engine.table import Table
from pychase.rules.track import actions, moves, turns
from pychase.rules.track.setup import Track


def new_round(table: Table[Track]) -> None:
    state = table.state
    for runner in state.runners:
        runner.acted = False
    if table.telling and not any(runner.player and not runner.autopilot for runner in state.running()):
        table.go(f"Play round {state.round}")
    table.then(["turn"])


STEPS: dict[str, Callable[..., None]] = {
    "initiative": turns.initiative,
    "round": new_round,
    "turn": turns.next_turn,
    "act": turns.act,
    "run_on": turns.run_on,
    "stride": moves.stride,
    "hazard": moves.hazard,
    "arrive": moves.arrive,
    "toughness": actions.toughness,
}
