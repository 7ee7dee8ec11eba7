"""Trait rolls, and rerolling them for Bennies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Literal

from pychase.plugin import GM, JOKERS, Check, Choice, Dice, LogTone, Modifier, Reroll, Table, Wording
from pychase.rules.zones.state import Character, Mover, Zones
from pychase.rules.zones.traits import UNSKILLED, Trait, die_of

TARGET = RAISE = 4
JOKER_BONUS = ELAN_BONUS = 2
WORST_PENALTY = 3  # for Wounds
CRITICAL = "critical failure"
TYPED_TOTALS = {CRITICAL: 0, "failure": 0, "success": 4, "raise": 8, "2 raises": 12, "3 raises": 16}
CONFIRMING_DIE = Dice((6,))


@dataclass(slots=True)
class Result:
    who: Character
    total: int
    critical: bool

    @property
    def successes(self) -> int:
        return 0 if self.critical else successes(self.total)


def successes(total: int) -> int:
    """4 is a success, and every further 4 a raise (Z2)."""
    return total // RAISE if total > 0 else 0


def grade_of(count: int) -> str:
    return ("failure", "success", "raise")[count] if count < 3 else f"{count - 1} raises"


@cache
def either(success: str, failure: str) -> Callable[[Result], str]:
    """Plain words for a roll that only works or fails."""
    return lambda result: success if result.successes else f"{CRITICAL}, and {failure}" if result.critical else failure


def bare_total(result: Result) -> str:
    return CRITICAL if result.critical else f"a total of {result.total}"


@dataclass
class TraitRoll(Check[Zones, Result]):
    """An Extra rolls its trait die; a Wild Card adds its wild die, and uses the better. Both ace (Z1, Z38)."""

    who: Character
    purpose: str
    trait: Trait
    modifiers: list[Modifier]
    words: Callable[[Result], str]
    needs: int = TARGET  # the total that succeeds
    deciding: bool = True  # a Benny is offered, even if not on every roll
    vital: bool = False  # a failure costs ground or the chase
    enough: int | None = None  # the total that leaves nothing for a Benny to better
    by_total: bool = False  # a typed "success" would not say enough
    best_die = True

    def make(self, table: Table[Zones]) -> Result:
        """Roll it, and offer any Bennies."""
        first = self.roll(table)
        return Benny(self, first).settle(table) if self.who.bennies else first

    def dice(self) -> Dice:
        return trait_dice(self.trait, self.who.wild_die if self.who.wild_card else None, self.by_total)

    def judge(self, table: Table[Zones], total: int, values: tuple[int, ...]) -> Result:
        return Result(self.who, total, values in ((1,), (1, 1)) and _is_critical(table, self.who))

    def named(self, result: str) -> Result:
        return Result(self.who, TYPED_TOTALS[result], result == CRITICAL)

    def fails(self, result: Result) -> bool:
        return result.critical or result.total < self.needs

    def verdict(self, state: Zones, result: Result) -> tuple[str, LogTone]:
        return self.words(result), "bad" if self.fails(result) else "good"

    def thrown(self, values: tuple[int, ...]) -> list[str]:
        return [die.replace("wild die", "wild") for die in super().thrown(values)]

    def aim(self, count: int) -> str:
        """So many successes, as something to hope for."""
        return grade_of(count)

    def odds(self, state: Zones, total: int) -> Fraction:
        """The chance of at least this total, with no critical failure."""
        ones_reach_it = 1 + self.bonus() >= total
        return self.chance(total) - ones_reach_it * critical_chance(state, self.trait, self.who)


@cache
def trait_dice(trait: Trait, wild_die: Trait | None, by_total: bool = False) -> Dice:
    sides = tuple(die_of(die).sides for die in (trait, wild_die) if die)
    results = () if by_total else tuple(TYPED_TOTALS)
    return Dice(sides, (f"d{sides[0]}", "wild die")[: len(sides)], aces=True, totals=range(-99, 200), results=results)


def modifiers_for(mover: Mover, who: Character, trait: Trait, own: Iterable[Modifier] = ()) -> list[Modifier]:
    """Every trait roll takes the trait's modifier, -1 a Fatigue or Wound, and +2 for a Joker (Z7, Z25, Z36, Z38)."""
    modifiers = [modifier for modifier in own if modifier[0]] if own else []
    if printed := die_of(trait).modifier:
        modifiers.insert(0, (printed, "unskilled" if trait == UNSKILLED else "trait"))
    if who.fatigue:
        modifiers.append((-who.fatigue, "Fatigue"))
    wounds = mover.pilot_wounds if who is mover and mover.travel == "vehicle" else who.wounds
    if wounds and (penalty := min(wounds, WORST_PENALTY) - who.ignored_wounds) > 0:
        modifiers.append((-penalty, "Wounds"))
    if mover.card in JOKERS:
        modifiers.append((JOKER_BONUS, "Joker"))
    return modifiers


def steering(mover: Mover, who: Character, *own: Modifier) -> list[Modifier]:
    """The modifiers of a roll of the chase die."""
    return modifiers_for(mover, who, who.die, ((who.bonus, "bonus"), *own) if who.bonus else own)


def _is_critical(table: Table[Zones], who: Character) -> bool:
    """A Wild Card's double ones are a critical failure. In SWADE so is an Extra's 1, if a d6 also shows 1 (Z2)."""
    if who.wild_card or table.state.options.edition == "deluxe":
        return who.wild_card
    roll = table.roll(who, "check for a critical failure", CONFIRMING_DIE)
    critical = roll.values == (1,)
    if who.player:
        result = "critical" if critical else "not critical"
        table.tell_roll(who, "check for a critical failure", CONFIRMING_DIE, roll, f"d6 {roll.values[0]}", result)
    else:  # to players, the roll would give away an Extra
        table.tell(who, f"{who} rolls {roll.values[0]} to check for a critical failure.", audience=GM)
    return critical


def critical_chance(state: Zones, trait: Trait, who: Character) -> Fraction:
    if who.wild_card:
        return Fraction(1, die_of(trait).sides * die_of(who.wild_die).sides)
    return Fraction(1, 6 * die_of(trait).sides) if state.options.edition == "swade" else Fraction(0)


class Benny(Reroll[Zones, TraitRoll, Result]):
    """Each Benny rerolls the whole roll, and the best stands. In SWADE a critical failure is final (Z3)."""

    purpose = "Benny"

    def is_offered(self, state: Zones) -> bool:
        check, best = self.check, self.best
        if self.who.bennies <= 0 or (best.critical and state.options.edition == "swade"):
            return False
        worth_it = check.enough is None or best.critical or best.total < check.enough
        return state.options.offer_bennies == "all" or (check.deciding and worth_it)

    def pay(self, state: Zones) -> None:
        self.who.bennies -= 1

    def again(self, table: Table[Zones], purpose: str) -> Result:
        return self._bought().roll(table, purpose)

    def _bought(self) -> TraitRoll:
        """Elan adds 2 to a roll that a Benny bought (Z38)."""
        check = self.check
        return replace(check, modifiers=[*check.modifiers, (ELAN_BONUS, "Elan")]) if "elan" in self.who.edges else check

    def replaces(self, state: Zones, again: Result) -> bool:
        better = (not again.critical, again.total) > (not self.best.critical, self.best.total)
        return better or (again.critical and state.options.edition == "swade")

    def smart(self, state: Zones, answers: Sequence[str]) -> Literal["keep", "spend"]:
        return "spend" if self.check.vital and self.check.fails(self.best) else "keep"

    def wording(self, state: Zones, answers: Sequence[str]) -> Wording:
        return Wording(
            title=f"{self.who}, {self.check.purpose}: {self.check.words(self.best)}",
            choices=[
                Choice("keep", "Keep the roll", "" if self.best.critical else f"a total of {self.best.total}"),
                Choice("spend", "Spend a Benny", f"reroll; {self.who.bennies} left"),
            ],
            odds=lambda: self._odds(state),
        )

    def _odds(self, state: Zones) -> list[tuple[str, Fraction]]:
        check, best = self._bought(), self.best
        if check.by_total:  # the total to beat may be an NPC's secret
            return [("A higher total", check.odds(state, -99 if best.critical else best.total + 1))]
        wanted = [best.successes + 1, best.successes + 2]
        if check.enough and wanted[1] * RAISE > check.enough:
            wanted.pop()
        return [(check.aim(count).capitalize(), check.odds(state, count * RAISE)) for count in wanted]


def opposed_target(state: Zones, defence: Result) -> int:
    """The actor must beat the defender's total, and in SWADE needs a 4 as well (Z4)."""
    return max(defence.total + 1, TARGET) if state.options.edition == "swade" else defence.total + 1


def opposed_successes(state: Zones, result: Result, defence: Result) -> int:
    """Raises count from the defender's total (Z4)."""
    if result.critical or result.total < opposed_target(state, defence):
        return 0
    return 1 + (result.total - defence.total) // RAISE
