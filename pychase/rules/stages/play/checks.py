"""Checks on 3d6, and effect dice."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from pychase.plugin import Check, Dice, LogTone, Roll, Table, chance_of
from pychase.rules.stages.state import Character, Colour, Stages

BONUS = 2
BEST_FIRST: tuple[Colour, ...] = ("red", "green", "blue")
COLOURS: dict[int, Colour] = {1: "green", 2: "green", 3: "green", 4: "blue", 5: "blue", 6: "red"}
MEANINGS = {"green": "a clear run", "blue": "trouble", "red": "an extra action"}

EFFECT_DIE = Dice((6,), names=("effect die",), results=("green", "blue", "red"))
SUMS = range(3, 19)
CHECK_DICE = Dice((6, 6, 6), summed=True, totals=SUMS)
# Where no margin is needed, the result alone may be typed.
PASS_OR_FAIL_DICE = Dice((6, 6, 6), summed=True, totals=SUMS, results=("success", "failure"))


def success(score: int) -> Fraction:
    """The chance that 3d6 come to this score or less."""
    return 1 - chance_of(CHECK_DICE, score + 1)


@dataclass
class SkillCheck(Check[Stages, int]):
    """3d6, at or under a score. Its result is the margin, which is below 0 for a failure (T1)."""

    who: Character
    purpose: str
    skill: str
    score: int
    words: Callable[[int], str]  # for a margin
    needs_margin: bool = True
    bonuses: tuple[str, ...] = ()  # each by its cause
    penalties: tuple[str, ...] = ()
    modifiers = ()  # nothing is added to the dice: bonuses and penalties move the score

    def target(self) -> int:
        """Bonuses and penalties cancel one for one, and the net never passes 2 (T2)."""
        net = len(self.bonuses) - len(self.penalties)
        return self.score + (BONUS if net > 0 else -BONUS if net else 0)

    def target_working(self) -> str:
        """Such as "move 10, +2 from Ash = 12"."""
        parts = [*(f"+{BONUS} {why}" for why in self.bonuses), *(f"-{BONUS} {why}" for why in self.penalties)]
        return f"{self.skill} {self.score}" + (f", {', '.join(parts)} = {self.target()}" if parts else "")

    def odds(self) -> Fraction:
        return success(self.target())

    def dice(self) -> Dice:
        return CHECK_DICE if self.needs_margin else PASS_OR_FAIL_DICE

    def judge(self, table: Table[Stages], total: int, values: tuple[int, ...]) -> int:
        return self.target() - total

    def named(self, result: str) -> int:
        return 0 if result == "success" else -1

    def verdict(self, state: Stages, result: int) -> tuple[str, LogTone]:
        return self.words(result), "bad" if result < 0 else "plain"

    def note(self) -> str:
        return f"At or under {self.target_working()}."

    def working(self, roll: Roll, total: int) -> str:
        return f"{roll.result or total} against {self.target_working()}"


def roll_effect(table: Table[Stages], who: Character, purpose: str) -> Colour:
    """An effect die is green on 1 to 3, blue on 4 and 5, and red on 6 (T3)."""
    roll = table.roll(who, purpose, EFFECT_DIE)
    colour = COLOURS[roll.values[0]] if roll.values else next(one for one in BEST_FIRST if one == roll.result)
    if table.telling:
        working = str(roll.values[0]) if roll.values else "as typed"
        table.tell_roll(who, purpose, EFFECT_DIE, roll, working, f"{colour}, {MEANINGS[colour]}", colours=[colour])
    return colour
