"""Checks on 3d6, and effect dice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pychase.engine.dice import Dice, write_tally
from pychase.engine.table import Table
from pychase.rules.stages.setup import Character, Colour, Stages

BONUS = 2
BEST_FIRST: tuple[Colour, ...] = ("red", "green", "blue")
COLOURS: dict[int, Colour] = {1: "green", 2: "green", 3: "green", 4: "blue", 5: "blue", 6: "red"}  # T3

EFFECT_DIE = Dice((6,), names=("effect die",), results=("green", "blue", "red"))
CHECK = Dice((6, 6, 6), summed=True, totals=range(3, 19))
# Where no margin is needed, the result alone may be typed.
BARE_CHECK = Dice((6, 6, 6), summed=True, totals=range(3, 19), results=("success", "failure"))


class Check(NamedTuple):
    who: Character
    purpose: str
    skill: str
    score: int
    bonuses: Sequence[str] = ()
    penalties: Sequence[str] = ()

    @property
    def net(self) -> int:
        """T2: they cancel one for one, and the net never passes 2."""
        return BONUS * max(-1, min(1, len(self.bonuses) - len(self.penalties)))

    @property
    def target(self) -> int:
        return self.score + self.net

    @property
    def working(self) -> str:
        """Such as "move 10, +2 help = 12"."""
        parts = [*(f"+{BONUS} {why}" for why in self.bonuses), *(f"-{BONUS} {why}" for why in self.penalties)]
        return f"{self.skill} {self.score}" + (f", {', '.join(parts)} = {self.target}" if parts else "")


def roll_check(table: Table[Stages], check: Check, result: Callable[[int], str], dice: Dice = CHECK) -> int:
    """T1: the margin, which is below 0 for a failure. `result` words it."""
    roll = table.roll(check.who, check.purpose, dice, f"At or under {check.working}." if table.telling else "")
    rolled = roll.total or sum(roll.values)
    margin = check.target - rolled if roll.result is None else 0 if roll.result == "success" else -1
    if table.telling:
        working = f"{roll.result or rolled} against {check.working}"
        table.tell_roll(check.who, check.purpose, dice, roll, working, result(margin), "bad" if margin < 0 else "plain")
    return margin


def roll_effect(table: Table[Stages], who: Character, purpose: str) -> Colour:
    roll = table.roll(who, purpose, EFFECT_DIE)
    colour = COLOURS[roll.values[0]] if roll.values else next(one for one in BEST_FIRST if one == roll.result)
    if table.telling:
        working = str(roll.values[0]) if roll.values else "as typed"
        table.tell_roll(who, purpose, EFFECT_DIE, roll, working, colour, colours=[colour])
    return colour


def roll_damage(table: Table[Stages], who: Character, purpose: str, count: int) -> str:
    """T3: so many effect dice, counted by colour."""
    dice = Dice((6,) * count, kinds=EFFECT_DIE.results)
    roll = table.roll(who, purpose, dice, f"{count}dE.")
    colours = [COLOURS[face] for face in roll.values]
    counts = roll.result or write_tally(dice, colours)
    table.tell_roll(who, purpose, dice, roll, f"{count}dE", counts, "bad", colours=colours)
    return f"{purpose}, {count}dE: {counts}"
