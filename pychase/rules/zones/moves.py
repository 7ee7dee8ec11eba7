"""Spending steps, slipping and giving up."""

from typing import Literal, NamedTuple

from pychase.engine.table import ENDING, Table
from pychase.rules.zones.ranges import away, between, legal_moves, nearest, range_name
from pychase.rules.zones.setup import Mover, Zones
from pychase.views.wording import counted

GIVE_UP = "give_up"
VERBS = {"pass": "goes past by", "close": "closes", "ahead": "pulls ahead", "back": "drops back"}


class Landing(NamedTuple):
    """What a move does, as against the enemy that is nearest after it."""

    kind: Literal["pass", "close", "ahead", "back"]
    enemy: Mover
    distance: int


def move(table: Table[Zones], id: str) -> None:
    """Z26: spend any number of steps in one direction. Z32: a pursuer may give up instead."""
    state = table.state
    mover = state.still_running(id)
    if mover is None or mover.acted:
        return
    if mover.slips:
        chosen: int | str = table.choose(None if mover.player else mover, "slip", _slips(state, mover), mover)
    else:
        options: list[int | str] = [*legal_moves(state, mover, mover.steps or 0)]
        if mover.steps and mover.side == "pursuer":
            options.append(GIVE_UP)
        chosen = table.choose(mover, "move", options)
    if isinstance(chosen, str):
        mover.leave("out", "gave up the chase")
        table.tell(mover, f"{mover} gives up the chase.", "warn")
        table.then([ENDING])
        return
    if table.telling:
        table.tell(mover, _moved(state, mover, chosen), "bad" if mover.slips else "plain")
    mover.position += chosen
    mover.steps, mover.acted = 0, True
    if chosen and state.options.catch_on_contact:
        table.then(["contact", id])


def landing(state: Zones, mover: Mover, steps: int) -> Landing:
    there = mover.position + steps
    enemy = min(state.enemies(mover) or [mover], key=lambda enemy: abs(there - enemy.position))
    distance = abs(there - enemy.position)
    if (there - enemy.position) * (mover.position - enemy.position) < 0:
        return Landing("pass", enemy, distance)
    if distance < between(mover, enemy):
        return Landing("close", enemy, distance)
    return Landing("ahead" if steps > 0 else "back", enemy, distance)


def _slips(state: Zones, mover: Mover) -> list[int]:
    """Z20: the slip that the rules give, then the other way, which the GM may choose."""
    enemy = nearest(state, mover)
    if enemy is None or (mover.side == "quarry" and not between(mover, enemy)):
        return [0]
    usual = -away(mover, enemy) if mover.side == "quarry" else away(mover, enemy)
    legal = legal_moves(state, mover, 1)
    return list(dict.fromkeys(slip if slip in legal else 0 for slip in (usual, -usual)))


def _moved(state: Zones, mover: Mover, steps: int) -> str:
    kind, enemy, distance = landing(state, mover, steps)
    verb = "slips" if mover.slips else VERBS[kind]
    doing = f"{verb} {counted(abs(steps), 'range')}" if steps else "holds its place"
    return f"{mover} {doing}: {range_name(distance)} range to {enemy}."
