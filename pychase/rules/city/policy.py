"""How a runner answers when nobody does. Plain runs on and goes through hazards: the first options."""

from collections.abc import Sequence

from pychase.engine.questions import Ask
from pychase.engine.rules import Policy
from pychase.rules.city.checks import speed_of
from pychase.rules.city.grid import beyond, opposite
from pychase.rules.city.map_alone import FOLLOW, leader
from pychase.rules.city.routes import FAR, Reach, distances, to_go
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.theme import hazard_dc
from pychase.rules.city.turns import BACK, ON, ROUND, STAND, THROUGH

USUAL_LENGTH = 3.5


def any_exit(state: City, ask: Ask) -> int | str:
    """A pursuer follows the trail if it has one. Otherwise chance decides."""
    return ask.about if ask.about in ask.options else _at_random(state, ask, ask.who, _sides(ask))


def map_move(state: City, ask: Ask) -> str:
    """A quarry takes an exit, then the others follow."""
    if FOLLOW in ask.options and not any(runner.acted for runner, _ in ask.about):
        return FOLLOW
    first = leader(state)
    runner = first if first.side == "quarry" else (state.running("quarry") or [first])[0]
    sides = [side for side in state.areas[runner.at].exits if f"{runner.id} {side}" in ask.options]
    return f"{runner.id} {_at_random(state, ask, runner, sides)}" if sides else str(ask.options[0])


def best_exit(state: City, ask: Ask) -> int | str:
    if ask.about in ask.options:
        return int(ask.about)
    return _pick(ask, _flee(state, ask.who, _sides(ask)) if ask.who.side == "quarry" else _guess(state, ask))


def best_direction(state: City, ask: Ask) -> str:
    """Turn back from a pursuer who is waiting ahead, or toward a quarry that is seen behind."""
    runner: Sprinter = ask.who
    if runner.side == "quarry":
        reach = Reach(state, state.enemies(runner))
        on, back = reach.on_and_back(runner)
        lead_on, lead_back = on - 2 * to_go(state, runner), back - 2 * runner.along
        return BACK if on < back and lead_on <= 0 and lead_on < lead_back else ON
    seen = [quarry for quarry in state.enemies(runner) if quarry.seen]
    on, back = Reach(state, seen, state.chart).on_and_back(runner) if seen else (0, 0)
    return BACK if back < on else ON


def best_way_past(state: City, ask: Ask) -> str:
    """Go round when that costs fewer pips than a check is expected to."""
    runner: Sprinter = ask.who
    fails = min(20, max(0, ask.about - runner.bonus - 1)) / 20
    detour = state.options.detour
    next_round = detour if fails == 1 else min(detour, speed_of(state, runner) * fails / (1 - fails))
    return ROUND if detour <= fails * ((runner.pips or 0) + next_round) else THROUGH


def _sides(ask: Ask) -> list[int]:
    return [side for side in ask.options if side != STAND]


def _pick(ask: Ask, sides: Sequence[int]) -> int | str:
    return sides[int(ask.luck() * len(sides))] if sides else STAND


def _at_random(state: City, ask: Ask, runner: Sprinter, sides: list[int]) -> int | str:
    onward = [side for side in sides if side != runner.came_by] or sides
    if runner.side == "quarry":
        onward = [side for side in onward if beyond(runner.at, side) not in state.areas] or onward
    return _pick(ask, onward)


def _flee(state: City, quarry: Sprinter, sides: list[int]) -> list[int]:
    """The exits that leave it the longest lead at their far end."""
    reach, here = Reach(state, state.enemies(quarry)), state.areas[quarry.at]
    gap = reach.pips.get(quarry.at, FAR)

    def lead(side: int) -> float:
        cell = beyond(quarry.at, side)
        far, length = state.areas.get(cell), here.lengths[side] or USUAL_LENGTH
        if here.lengths[side] and reach.by(quarry.at, side) <= length:
            return -FAR  # a pursuer is in the way
        if far is None:
            return gap + 0.5  # a fresh card may make a pursuer guess
        forks = sum(way != opposite(side) for way in far.exits)
        ahead = min(gap, reach.pips.get(cell, FAR) - length)
        return ahead - (2 if hazard_dc(far) else 0) + (-10, -1, 0.25, 0.75)[min(forks, 3)]

    best = max(map(lead, sides), default=0)
    return [side for side in sides if lead(side) == best]


def _guess(state: City, ask: Ask) -> list[int]:
    """From the chart alone: toward where a quarry was last seen, along a known trail, or by an exit not yet tried."""
    pursuer: Sprinter = ask.who
    here, sides = state.chart[pursuer.at], _sides(ask)
    near = distances(state.chart, [(0, quarry.last_seen) for quarry in state.enemies(pursuer) if quarry.last_seen])
    for side in sides:
        if here.lengths[side] and near.get(beyond(pursuer.at, side), FAR) + here.lengths[side] == near.get(pursuer.at):
            return [side]
    onward = [side for side in sides if side != pursuer.came_by] or sides
    if here.trail in onward:
        return [here.trail]
    untried = [side for side in onward if not here.lengths[side]]
    return [side for side in untried if beyond(pursuer.at, side) not in state.chart] or untried or onward


PLAIN: Policy[City] = {"exit": any_exit, "move": map_move}
SMART: Policy[City] = {"exit": best_exit, "direction": best_direction, "hazard": best_way_past}
