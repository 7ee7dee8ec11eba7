"""Spending steps, slipping and giving up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from pychase.plugin import Choice, ChoiceQuestion, Stunt, Table, Wording, counted, end_if_over, narrate, step
from pychase.rules.zones.play.endings import contact
from pychase.rules.zones.play.ranges import (
    CLOSE,
    ESCAPE,
    away,
    between,
    enemy_positions,
    gap,
    legal_moves,
    nearest,
    place_id,
    range_name,
)
from pychase.rules.zones.play.stunts import STUNTS
from pychase.rules.zones.state import MOST_WOUNDS, Mover, Zones

GIVE_UP: Final = "give_up"
Move = int | Literal["give_up"]  # a number is steps, below 0 going back
BURST = 2  # steps that are worth a line of story
ORDERS = {"pass": "Go past", "close": "Close in", "ahead": "Pull ahead", "back": "Drop back"}
VERBS = {"pass": "goes past by", "close": "closes", "ahead": "pulls ahead", "back": "drops back"}


@step("move")
def move(table: Table[Zones], mover: Mover) -> None:
    """A mover spends any number of its steps, in one direction (Z26). A pursuer may give up instead (Z32)."""
    if mover.acted:
        return
    state = table.state
    if mover.stopped:
        table.tell(mover, f"{mover} is stopped, and loses its move.", "bad")
        mover.steps, mover.acted, mover.stopped = 0, True, False
        return
    chosen = _ask_move(table, mover)
    if isinstance(chosen, Stunt):
        mover.spent = True
        table.then(chosen.step(), move(mover))
        return
    if chosen == GIVE_UP:
        mover.leave("out", "gave up the chase")
        table.tell(mover, f"{mover} gives up the chase.", "warn")
        table.then(end_if_over())
        return
    if table.telling:
        table.tell(mover, _moved(state, mover, chosen), "bad" if mover.slips else "plain")
        if chosen and (mover.slips or abs(chosen) >= BURST):
            narrate(table, "stumble" if mover.slips else "gain", mover, nearest(state, mover))
    mover.position += chosen
    mover.steps, mover.acted = 0, True
    if chosen and state.options.catch_on_contact:
        table.then(contact(mover))


def _ask_move(table: Table[Zones], mover: Mover) -> Move | Stunt:
    """An idea may be tried before the move, in place of the action after it (Z39)."""
    if mover.slips:
        return Slip(None if mover.player else mover, mover).ask(table)
    question = SpendSteps(mover)
    return question.ask(table) if mover.spent or mover.shaken else STUNTS.ask(table, question)


@dataclass
class SpendSteps(ChoiceQuestion[Zones, Move]):
    purpose = "move"
    who: Mover

    def answers(self, state: Zones) -> Sequence[Move]:
        moves = legal_moves(state, self.who, self.who.steps or 0)
        return [*moves, GIVE_UP] if self.who.steps and self.who.side == "pursuer" else moves

    def plain(self, state: Zones, answers: Sequence[Move]) -> Move:
        """Every step, away from the nearest enemy or toward the nearest quarry."""
        mover, enemy = self.who, nearest(state, self.who)
        if enemy is None:
            return 0
        steps = enemy.position - mover.position if mover.side == "pursuer" else away(mover, enemy) * (mover.steps or 0)
        direction, steps = 1 if steps > 0 else -1, _as_far_as(steps, answers)
        enemies = enemy_positions(state, mover) if steps and mover.side == "quarry" else []
        if len(enemies) < 2:
            return steps
        return max(range(steps, -direction, -direction), key=lambda fewer: gap(mover.position + fewer, enemies))

    def smart(self, state: Zones, answers: Sequence[Move]) -> Move:
        """A pursuer leaves a quarry that is as good as caught, and goes for the next.

        One that another Wound would finish gives up, unless it can reach its quarry now.
        """
        mover = self.who
        if mover.side == "quarry":
            return self.plain(state, answers)
        free, taken = _quarries_to_chase(state)
        if not free:
            return self.plain(state, answers)
        wanted = min(free, key=lambda at: abs(at - mover.position)) - mover.position
        steps = _as_far_as(wanted, [one for one in answers if one != GIVE_UP and mover.position + one not in taken])
        return GIVE_UP if steps != wanted and mover.wounds >= MOST_WOUNDS - 1 and GIVE_UP in answers else steps

    def obvious(self, state: Zones, answers: Sequence[Move]) -> Move | None:
        """A quarry at Escape stays there, and so does a pursuer beside the only quarry, once that has moved."""
        mover, enemies = self.who, state.enemies(self.who)
        if mover.side == "quarry":
            stays = all(between(mover, enemy) >= ESCAPE for enemy in enemies) and self.plain(state, answers) == 0
        else:
            stays = all(enemy.acted and between(mover, enemy) == CLOSE for enemy in enemies)
        return 0 if stays and state.options.skip_obvious else None

    def wording(self, state: Zones, answers: Sequence[Move]) -> Wording:
        """Moves the wrong way are folded away."""
        mover, choices = self.who, []
        suggested = self.smart(state, answers)
        onward = -1 if suggested != GIVE_UP and suggested < 0 else 1
        for steps in sorted(one for one in answers if one != GIVE_UP):
            choice = _choice(state, mover, steps)
            if steps * onward < 0:
                choice = replace(choice, rare=True)
            choices.append(choice)
        if GIVE_UP in answers:
            choices.append(Choice(GIVE_UP, "Give up the chase", rare=suggested != GIVE_UP))
        return Wording(
            title=f"{self.who} has {counted(self.who.steps or 0, 'step')}",
            detail="Pick a lit zone, or drag the token there.",
            choices=choices,
        )


def _quarries_to_chase(state: Zones) -> tuple[list[int], set[int]]:
    """The positions of those still free, and of those that have moved and have a pursuer that stays beside them."""
    every: dict[int, None] = {}
    rested, guarded = set(), set()
    for mover in state.runners:
        if mover.side == "quarry":
            if mover.status == "running":
                every[mover.position] = None
                if mover.acted:
                    rested.add(mover.position)
        elif mover.acted and mover.status == "running":
            guarded.add(mover.position)
    taken = rested & guarded
    return [position for position in every if position not in taken], taken


def _as_far_as(steps: int, moves: Sequence[Move]) -> int:
    while steps and steps not in moves:
        steps -= 1 if steps > 0 else -1
    return steps


@dataclass
class Slip(ChoiceQuestion[Zones, int]):
    """A quarry slips one range toward its nearest enemy, and a pursuer away. The GM may reverse it (Z20)."""

    purpose = "slip"
    who: Mover | None  # the GM is asked for a player's mover
    mover: Mover

    def answers(self, state: Zones) -> list[int]:
        mover, enemy = self.mover, nearest(state, self.mover)
        if enemy is None or (mover.side == "quarry" and not between(mover, enemy)):
            return [0]
        usual = -away(mover, enemy) if mover.side == "quarry" else away(mover, enemy)
        legal = legal_moves(state, mover, 1)
        return list(dict.fromkeys(slip if slip in legal else 0 for slip in (usual, -usual)))

    def wording(self, state: Zones, answers: Sequence[int]) -> Wording:
        return Wording(
            title=f"{self.mover} failed critically, and slips",
            detail="The GM may choose the other direction.",
            choices=[_choice(state, self.mover, steps) for steps in answers],
            token=self.mover.id,
        )


class Landing(NamedTuple):
    """What a move does, as against the enemy that is nearest after it."""

    kind: Literal["pass", "close", "ahead", "back"]
    enemy: Mover
    distance: int


def _landing(state: Zones, mover: Mover, steps: int) -> Landing:
    there = mover.position + steps
    enemy = min(state.enemies(mover) or [mover], key=lambda enemy: abs(there - enemy.position))
    distance = abs(there - enemy.position)
    if (there - enemy.position) * (mover.position - enemy.position) < 0:
        return Landing("pass", enemy, distance)
    if distance < between(mover, enemy):
        return Landing("close", enemy, distance)
    return Landing("ahead" if steps > 0 else "back", enemy, distance)


def is_lit(state: Zones, mover: Mover, steps: int) -> bool:
    """The board begins at the pursuit, so a pursuer's way back has no zone to light."""
    return mover.side == "quarry" or not steps or _landing(state, mover, steps).kind in ("close", "pass")


def _choice(state: Zones, mover: Mover, steps: int) -> Choice:
    kind, enemy, distance = _landing(state, mover, steps)
    place, name = place_id(mover.position + steps) if is_lit(state, mover, steps) else None, range_name(distance)
    if not steps:
        return Choice(0, f"Stay at {name}", f"from {enemy}", place=place, sign="Stay")
    if mover.slips:
        return Choice(steps, f"Slip to {name}", f"from {enemy}", place=place, sign="Slip")
    sign = f"{ORDERS[kind]} {abs(steps)}"
    if distance == CLOSE:
        return Choice(steps, "Draw level, at Close", f"with {enemy}", place=place, sign=sign)
    return Choice(steps, f"{ORDERS[kind]} to {name}", f"from {enemy}", place=place, sign=sign)


def _moved(state: Zones, mover: Mover, steps: int) -> str:
    kind, enemy, distance = _landing(state, mover, steps)
    verb = "slips" if mover.slips else VERBS[kind]
    doing = f"{verb} {counted(abs(steps), 'range')}" if steps else "holds its place"
    return f"{mover} {doing}: {range_name(distance)} range to {enemy}."
