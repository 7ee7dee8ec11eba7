"""A d20 against a DC, with advantage and disadvantage."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Literal

from pychase.engine.dice import Dice, Roll
from pychase.engine.events import Tone
from pychase.engine.rules import S
from pychase.engine.seats import EVERYONE
from pychase.engine.table import Table
from pychase.kit.checks import Check, Modifier, Result

Advantage = Literal["normal", "advantage", "disadvantage"]
TOTALS = range(-999, 1100)


def net_advantage(helped: bool, hindered: bool) -> Advantage:
    """Any advantage and any disadvantage cancel."""
    return "normal" if helped == hindered else "advantage" if helped else "disadvantage"


@cache
def d20_chance(needs: int, advantage: Advantage = "normal") -> Fraction:
    """That the die which counts shows this much or more."""
    one = Fraction(min(max(21 - needs, 0), 20), 20)
    return {"normal": one, "advantage": 1 - (1 - one) ** 2, "disadvantage": one**2}[advantage]


@cache
def _dice(advantage: Advantage, results: tuple[str, ...]) -> Dice:
    return Dice((20,) if advantage == "normal" else (20, 20), totals=TOTALS, results=results)


@dataclass
class D20(Check[S, Result]):
    """Advantage rolls two dice and keeps the higher, disadvantage the lower. Give it `grade`, `named` and `verdict`."""

    who: Any
    purpose: str
    dc: int
    modifiers: Sequence[Modifier] = ()
    advantage: Advantage = "normal"
    audience: str = EVERYONE
    results: ClassVar[tuple[str, ...]] = ("success", "failure")  # that may be typed
    best_die = True

    def grade(self, total: int, natural: int) -> Result:
        """`natural` is the face that counts, or 0 if the total was typed."""
        raise NotImplementedError

    def dice(self) -> Dice:
        return _dice(self.advantage, self.results)

    def kept(self, values: tuple[int, ...]) -> int:
        return min(values) if self.advantage == "disadvantage" else max(values)

    def judge(self, table: Table[S], total: int, values: tuple[int, ...]) -> Result:
        if len(values) < 2:
            return self.grade(total, values[0] if values else 0)
        return self.grade(self.kept(values) + self.bonus(), self.kept(values))

    def note(self) -> str:
        both = "" if self.advantage == "normal" else f" With {self.advantage}: roll two dice."
        return f"{self.bonus():+} is added to the roll.{both}"

    def thrown(self, values: tuple[int, ...]) -> list[str]:
        pair = f" ({values[0]} and {values[1]}, {self.advantage})" if values[1:] else ""
        return [f"d20 {self.kept(values)}{pair}"]

    def against(self) -> str:
        return f" against DC {self.dc}"

    def working(self, roll: Roll, total: int) -> str:
        return super().working(roll, self.kept(roll.values) + self.bonus() if roll.values else total)

    def chance(self, total: int) -> Fraction:
        return d20_chance(total - self.bonus(), self.advantage)


@dataclass
class D20Test(D20[S, bool]):
    """It succeeds on the DC or more. A natural 1 or 20 means nothing special."""

    on_success: str = "success"
    on_failure: str = "failure"

    def grade(self, total: int, natural: int) -> bool:
        return total >= self.dc

    def named(self, result: str) -> bool:
        return result == "success"

    def verdict(self, state: S, passed: bool) -> tuple[str, Tone]:
        return (self.on_success, "good") if passed else (self.on_failure, "bad")

    def odds(self) -> Fraction:
        """Of success."""
        return self.chance(self.dc)
