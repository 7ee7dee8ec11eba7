"""Every step, by the name that saves know it by."""

from collections.abc import Callable

from pychase.rules.track import actions, moves, turns

STEPS: dict[str, Callable[..., None]] = {
    "initiative": turns.initiative,
    "round": turns.new_round,
    "turn": turns.next_turn,
    "act": turns.act,
    "run_on": turns.run_on,
    "stride": moves.stride,
    "hazard": moves.hazard,
    "arrive": moves.arrive,
    "toughness": actions.toughness,
}
