"""The d20 checks of the pip pursuit."""

from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from pychase.plugin import Check, Dice, LogTone, Roll, Table
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import pips_text

Result = TypeVar("Result")

RUN_DC, FAST_BY = 10, 5
TOTALS = range(-998, 1020)
PASS_OR_FAIL = Dice((20,), totals=TOTALS, results=("success", "failure"))


@dataclass
class D20Check(Check[City, Result]):
    """A d20 and the runner's bonus. Only those who see the runner hear of it."""

    who: Sprinter
    purpose: str
    dc: int

    def __post_init__(self) -> None:
        self.modifiers, self.audience = ((self.who.bonus, "bonus"),), audience_of(self.who)

    def note(self) -> str:
        return f"At {self.bonus():+}, against {self.dc}."

    def working(self, roll: Roll, total: int) -> str:
        if not roll.values:
            return "" if roll.result else f"a total of {total} against {self.dc}"
        added = f", {self.bonus():+} = {total}" if self.bonus() else ""
        return f"d20 {roll.values[0]}{added} against {self.dc}"


@dataclass
class PassOrFail(D20Check[bool]):
    """It passes on the DC or more."""

    on_success: str
    on_failure: str

    def dice(self) -> Dice:
        return PASS_OR_FAIL

    def judge(self, table: Table[City], total: int, values: tuple[int, ...]) -> bool:
        return total >= self.dc

    def named(self, result: str) -> bool:
        return result == "success"

    def verdict(self, state: City, passed: bool) -> tuple[str, LogTone]:
        return (self.on_success, "good") if passed else (self.on_failure, "bad")


@dataclass
class RunCheck(D20Check[int]):
    """It gives the runner's speed in pips: one more for beating the DC by 5, and one fewer for failing (C18)."""

    speed: int

    def dice(self) -> Dice:
        return _run_dice(self.speed)

    def judge(self, table: Table[City], total: int, values: tuple[int, ...]) -> int:
        return self.speed + (1 if total >= self.dc + FAST_BY else 0 if total >= self.dc else -1)

    def named(self, result: str) -> int:
        return self.speed - 1 + self.dice().results.index(result)

    def verdict(self, state: City, pips: int) -> tuple[str, LogTone]:
        return pips_text(pips), "good" if pips > self.speed else "bad" if pips < self.speed else "plain"


@cache
def _run_dice(speed: int) -> Dice:
    return Dice((20,), totals=TOTALS, results=tuple(pips_text(speed + change) for change in (-1, 0, 1)))


def speed_of(state: City, runner: Sprinter) -> int:
    return runner.speed or state.options.speed
