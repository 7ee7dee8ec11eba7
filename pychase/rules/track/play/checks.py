"""A check, and the hero point that rerolls it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from pychase.plugin import EVERYONE, Check, Choice, Dice, LogTone, Modifier, Reroll, Roll, Table, Wording, counted
from pychase.rules.track.play.degrees import at_least, boosted, degrees, higher_total
from pychase.rules.track.play.knowledge import learn
from pychase.rules.track.play.ways import Way
from pychase.rules.track.state import Character, Track

Odds = list[tuple[str, Fraction]]
TOTALS = range(-999, 1100)
TYPED_DEGREES = {
    "success": 1,
    "2 successes": 2,
    "3 successes": 3,
    "failure": -1,
    "2 failures": -2,
    "3 failures": -3,
    "4 failures": -4,
}
BY_DEGREES = Dice((20,), totals=TOTALS, results=tuple(TYPED_DEGREES))
BY_TOTAL = Dice((20,), totals=TOTALS)

# What each check comes to, in plain words: a success, then one degree of failure and any worse that differ.
PLAIN_WORDS = {
    "hazard check": ("gets through", "stumbles", "falls hard", "is badly hurt"),
    "scouting": ("sees the way ahead", "sees nothing"),
    "disabling": ("clears the way", "cannot clear it"),
    "recovering": ("recovers", "is no better"),
    "aiding": ("lends a hand", "is no help"),
    "stunt": ("pulls it off", "does not manage it"),
    "getting past": ("breaks through", "is held back"),
    "Toughness check": ("shrugs it off", "is bruised", "is dazed", "is staggered", "goes down"),
}


class Result(NamedTuple):
    """The greater of two is the better."""

    degrees: int  # below 0 for failure; 0 with no DC
    total: int
    bare: bool = False  # only the degrees were typed, so the total is not known


@dataclass
class Attempt(Check[Track, Result]):
    """A check is a d20 and a bonus, against a DC (K1)."""

    who: Character
    purpose: str
    way: Way
    dc: int | None  # hindering has none
    audience: str = EVERYONE
    vital: bool = False  # failure costs more than the action, so a hero point may pay
    edges: tuple[Modifier, ...] = ()  # what is added besides its way
    rerolled: bool = False

    def __post_init__(self) -> None:
        self.modifiers = ((self.way.bonus, self.way.name), *self.edges)

    def make(self, table: Table[Track], hazard_at: int | None = None) -> Result:
        """Roll, then offer a hero point. A roll against a square's hazard shows the side its DC (K26)."""
        if self.who.aided:
            self.edges += ((self.who.aided, "aid"),)
            self.modifiers, self.who.aided = (*self.modifiers, self.edges[-1]), 0
        result = self.roll(table)
        if hazard_at is not None:
            learn(table.state, self.who.side, hazard_at, "everything")
        offered = self.who.hero_points and (result.degrees < 0 or table.state.options.offer_hero_points == "all")
        return HeroPoint(self, result).settle(table) if offered else result

    def dice(self) -> Dice:
        return BY_TOTAL if self.dc is None else BY_DEGREES

    def judge(self, table: Table[Track], total: int, values: tuple[int, ...]) -> Result:
        boost = self._boost(values)
        natural = values[0] if values and not boost else 0
        return Result(0 if self.dc is None else self.grade(total + boost, self.dc, natural), total + boost)

    def grade(self, total: int, dc: int, natural: int) -> int:
        return degrees(total, dc, natural)

    def named(self, result: str) -> Result:
        return Result(TYPED_DEGREES[result], 0, bare=True)

    def _boost(self, values: tuple[int, ...]) -> int:
        return boosted(values[0]) - values[0] if self.rerolled and values else 0

    def note(self) -> str:
        return f"{self.bonus():+} is added to the roll{', and 10 more to a 1 to 10' * self.rerolled}."

    def thrown(self, values: tuple[int, ...]) -> list[str]:
        die = "natural 20" if values[0] == 20 else f"d20 {values[0]}"
        return [die, "+10 hero point"] if self._boost(values) else [die]

    def against(self) -> str:
        return "" if self.dc is None else f" against DC {self.dc}"

    def working(self, roll: Roll, total: int) -> str:
        return super().working(roll, total + self._boost(roll.values))

    def words(self, result: Result) -> str:
        if self.dc is None:
            return f"{'bars the way' if self.purpose == 'blocking' else 'leaves an obstacle'} (DC {result.total})"
        plain = PLAIN_WORDS.get(self.purpose, ("succeeds", "fails"))
        count = f"{counted(abs(result.degrees), 'degree')} of {'success' if result.degrees > 0 else 'failure'}"
        return f"{plain[min(max(0, -result.degrees), len(plain) - 1)]} ({count})"

    def verdict(self, state: Track, result: Result) -> tuple[str, LogTone]:
        return self.words(result), "good" if result.degrees > 0 else "bad" if result.degrees else "plain"

    def needs(self) -> int | None:
        """What the die must show, as far as its roller may know."""
        return None if self.dc is None else self.dc - self.bonus()


class HeroPoint(Reroll[Track, Attempt, Result]):
    """A hero point rerolls a check once, adding 10 to a 1 to 10, and the better result stands (K5)."""

    purpose = "hero point"

    def is_offered(self, state: Track) -> bool:
        return not self.spent

    def pay(self, state: Track) -> None:
        self.who.hero_points -= 1

    def again(self, table: Table[Track], purpose: str) -> Result:
        return replace(self.check, rerolled=True).roll(table, purpose)

    def replaces(self, state: Track, again: Result) -> bool:
        return again > self.best

    def smart(self, state: Track, answers: Sequence[str]) -> Literal["keep", "spend"]:
        """On a bad failure that costs ground, or on a slight one when the reroll is likely to mend it."""
        who, needs = self.who, self.check.needs()
        if not self.check.vital or needs is None or self.best.degrees > 0:
            return "keep"
        if self.best.degrees < -1:
            return "spend"
        hard_pressed = any(abs(who.at - enemy.at) <= 2 * enemy.move + 2 for enemy in state.enemies(who))
        return "spend" if needs <= 16 and (who.hero_points > 1 or hard_pressed) else "keep"

    def wording(self, state: Track, answers: Sequence[str]) -> Wording:
        left = f"{counted(self.who.hero_points, 'point')} left"
        return Wording(
            title=f"{self.who}, {self.check.purpose}: {self.check.words(self.best)}",
            detail="A reroll adds 10 to a 1 to 10, and the better result stands.",
            choices=[Choice("keep", "Keep the roll"), Choice("spend", "Spend a hero point", left)],
            odds=self._odds,
        )

    def _odds(self) -> Odds:
        best, needs = self.best, self.check.needs()
        if needs is None:
            return [] if best.bare else [("A higher total", higher_total(best.total - self.check.bonus()))]
        better = [("A better result", at_least(best.degrees + 1, needs, reroll=True))]
        success = [("A success", at_least(1, needs, reroll=True))]
        return better if best.degrees > 0 else success if best.degrees == -1 else success + better
