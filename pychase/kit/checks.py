"""A check: dice and named modifiers, rolled or typed, with its working, its odds and a reroll for a point."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pychase.engine.dice import Dice, Roll
from pychase.engine.events import Tone
from pychase.engine.rules import S
from pychase.engine.seats import EVERYONE
from pychase.engine.table import Table
from pychase.kit.questions import ChoiceQuestion

Result = TypeVar("Result")
Modifier = tuple[int, str]  # an amount, and what it is for
KeepOrSpend = Literal["keep", "spend"]


class Check(Generic[S, Result]):
    """Extend it as a dataclass, with `who`, `purpose`, `modifiers` and whatever else a result depends on."""

    who: Any
    purpose: str
    modifiers: Sequence[Modifier]
    audience: str = EVERYONE
    best_die: ClassVar[bool] = False  # the highest die counts, not their sum

    def dice(self) -> Dice:
        raise NotImplementedError

    def judge(self, table: Table[S], total: int, values: tuple[int, ...]) -> Result:
        """What a total comes to. There is a value for each die, unless the total was typed."""
        raise NotImplementedError

    def named(self, result: str) -> Result:
        """What one of the dice's `results` means, when it is typed in place of the roll."""
        raise NotImplementedError

    def verdict(self, state: S, result: Result) -> tuple[str, Tone]:
        """For the log. Of an NPC's roll, players read only this."""
        raise NotImplementedError

    def note(self) -> str:
        """For whoever types the roll."""
        bonus = self.bonus()
        return f"{bonus:+} is added to the roll." if bonus else ""

    def thrown(self, values: tuple[int, ...]) -> list[str]:
        dice = self.dice()
        return [f"{dice.name(n)} {'+'.join(map(str, dice.faces(n, value)))}" for n, value in enumerate(values)]

    def against(self) -> str:
        """What the working ends with, such as " against DC 15"."""
        return ""

    def working(self, roll: Roll, total: int) -> str:
        if not roll.values:
            return "typed" if roll.result else f"typed total {total}{self.against()}"
        parts = [*self.thrown(roll.values), *(f"{amount:+} {name}" for amount, name in self.modifiers)]
        return f"{', '.join(parts)} = {total}{self.against()}"

    def bonus(self) -> int:
        return sum(amount for amount, _ in self.modifiers)

    def roll(self, table: Table[S], purpose: str = "") -> Result:
        """Roll it once, and log it."""
        dice, purpose, telling = self.dice(), purpose or self.purpose, table.telling
        values, total, named = roll = table.roll(self.who, purpose, dice, self.note() if telling else "")
        if values:
            total = max(values) if self.best_die else sum(values)
            for amount, _ in self.modifiers:
                total += amount
        result = self.judge(table, total or 0, values) if named is None else self.named(named)
        if telling:
            working, (words, tone) = self.working(roll, total or 0), self.verdict(table.state, result)
            table.tell_roll(self.who, purpose, dice, roll, working, words, tone, audience=self.audience)
        return result

    def chance(self, total: int) -> Fraction:
        """Of this total or more."""
        return chance_of(self.dice(), total - self.bonus(), self.best_die)


@cache
def chance_of(dice: Dice, least: int, best_die: bool = False) -> Fraction:
    """That the dice, aces included, come to this much or more."""
    from icepool import d, highest  # slow to import, so not before it is needed

    # Aces beyond this depth only add to a total that is high enough already.
    first, *rest = (d(sides).explode(depth=max(0, least) // sides if dice.aces else 0) for sides in dice.sides)
    whole = highest(first, *rest) if best_die and rest else sum(rest, first)
    return Fraction(whole.probability(">=", least))


C = TypeVar("C", bound=Check[Any, Any])


@dataclass
class Reroll(ChoiceQuestion[S, KeepOrSpend], Generic[S, C, Result]):
    """The offer to roll a check again for a point. Its `purpose` names the point, as "Benny"."""

    check: C
    best: Result
    spent: int = 0
    routine = True

    def __post_init__(self) -> None:
        self.who = self.check.who

    def is_offered(self, state: S) -> bool:
        raise NotImplementedError

    def pay(self, state: S) -> None:
        raise NotImplementedError

    def replaces(self, state: S, again: Result) -> bool:
        """Whether the new result stands in place of `best`."""
        raise NotImplementedError

    def again(self, table: Table[S], purpose: str) -> Result:
        result: Result = self.check.roll(table, purpose)
        return result

    def answers(self, state: S) -> Sequence[KeepOrSpend]:
        return "keep", "spend"

    def settle(self, table: Table[S]) -> Result:
        """Offer it for as long as it is taken, and give the result that stands."""
        while self.is_offered(table.state) and self.ask(table) == "spend":
            self.spent += 1
            self.pay(table.state)
            again = self.again(table, f"{self.check.purpose}, for a {self.purpose}")
            if self.replaces(table.state, again):
                self.best = again
            else:
                table.tell(self.who, f"{self.who}: the earlier roll stands.", audience=self.check.audience)
        return self.best
