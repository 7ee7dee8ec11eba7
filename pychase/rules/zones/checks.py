"""Trait rolls. Every roll in this rule set goes through `roll_once`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from pychase.engine.cards import JOKERS
from pychase.engine.dice import Dice, Roll
from pychase.engine.table import Table
from pychase.rules.zones.setup import Character, Mover, Options, Zones
from pychase.rules.zones.traits import UNSKILLED, Trait, die_of

Modifier = tuple[int, str]
TARGET = RAISE = 4
JOKER_BONUS = 2
RESULTS = {"critical failure": 0, "failure": 0, "success": 4, "raise": 8, "2 raises": 12, "3 raises": 16}
CONFIRMING_DIE = Dice((6,))


@dataclass(slots=True)
class Check:
    """A trait roll that stands."""

    who: Character
    total: int
    critical: bool

    @property
    def successes(self) -> int:
        return 0 if self.critical else successes(self.total)

    @property
    def worth(self) -> tuple[bool, int]:
        return not self.critical, self.total


@dataclass(slots=True)
class Attempt:
    """A trait roll to make."""

    who: Character
    purpose: str
    trait: Trait
    modifiers: list[Modifier]
    result: Callable[[Check], str]  # in words
    needs: int = TARGET  # the total that succeeds
    deciding: bool = True
    enough: int | None = None  # the total that leaves nothing for a Benny to better
    by_total: bool = False  # a typed "success" would not say enough


@dataclass(slots=True)
class BennyOffer:
    attempt: Attempt
    best: Check
    left: int


def successes(total: int) -> int:
    """Z2: the success and each raise."""
    return total // RAISE if total > 0 else 0


def modifiers_for(mover: Mover, who: Character, trait: Trait, own: Iterable[Modifier] = ()) -> list[Modifier]:
    """Z1, Z7, Z25, Z38: what every trait roll takes."""
    modifiers = [modifier for modifier in own if modifier[0]]
    if printed := die_of(trait).modifier:
        modifiers.insert(0, (printed, "unskilled" if trait == UNSKILLED else "trait"))
    if who.fatigue:
        modifiers.append((-who.fatigue, "Fatigue"))
    if mover.card in JOKERS:
        modifiers.append((JOKER_BONUS, "Joker"))
    return modifiers


def steering(mover: Mover, who: Character, *own: Modifier) -> list[Modifier]:
    """The modifiers of a roll of the chase die."""
    return modifiers_for(mover, who, who.die, ((who.bonus, "bonus"), *own))


@cache
def trait_dice(trait: Trait, wild_card: bool, by_total: bool = False) -> Dice:
    sides = (die_of(trait).sides, 6)[: 1 + wild_card]
    results = () if by_total else tuple(RESULTS)
    return Dice(sides, (f"d{sides[0]}", "wild die")[: len(sides)], aces=True, totals=range(-99, 200), results=results)


def trait_roll(table: Table[Zones], attempt: Attempt) -> Check:
    return rerolled(table, attempt, roll_once(table, attempt, attempt.purpose))


def rerolled(table: Table[Zones], attempt: Attempt, best: Check) -> Check:
    """Z3: reroll for Bennies. Each is paid at once, even inside `each`, since no other branch reads them."""
    options, who = table.state.options, attempt.who
    while who.bennies > 0 and _benny_offered(options, attempt, best):
        offer = BennyOffer(attempt, best, who.bennies)
        if table.choose(who, "Benny", ("keep", "spend"), offer, routine=True) == "keep":
            break
        who.bennies -= 1
        again = roll_once(table, attempt, f"{attempt.purpose}, for a Benny")
        if again.worth > best.worth or (again.critical and options.edition == "swade"):
            best = again
        else:
            table.tell(who, f"{who}: the earlier roll stands.")
    return best


def _benny_offered(options: Options, attempt: Attempt, best: Check) -> bool:
    if best.critical and options.edition == "swade":
        return False
    worth_it = attempt.enough is None or best.critical or best.total < attempt.enough
    return options.offer_bennies == "all" or (attempt.deciding and worth_it)


def opposed_target(state: Zones, defence: Check) -> int:
    """Z4: the total that the actor needs. A tie goes to the defender."""
    return max(defence.total + 1, TARGET) if state.options.edition == "swade" else defence.total + 1


def opposed_successes(state: Zones, check: Check, defence: Check) -> int:
    if check.critical or check.total < opposed_target(state, defence):
        return 0
    return 1 + (check.total - defence.total) // RAISE


def grade(check: Check) -> str:
    return "critical failure" if check.critical else grade_of(check.successes)


def grade_of(count: int) -> str:
    return ("failure", "success", "raise")[count] if count < 3 else f"{count - 1} raises"


def bare_total(check: Check) -> str:
    return "critical failure" if check.critical else f"a total of {check.total}"


def roll_once(table: Table[Zones], attempt: Attempt, purpose: str) -> Check:
    who = attempt.who
    dice = trait_dice(attempt.trait, who.wild_card, attempt.by_total)
    bonus = sum([amount for amount, _ in attempt.modifiers]) if attempt.modifiers else 0
    roll = table.roll(who, purpose, dice, f"{bonus:+} is added to the faces." if bonus and table.telling else "")
    if roll.values:
        best = max(roll.values)
        check = Check(who, best + bonus, best == 1 and _confirmed(table, who))
    elif roll.result is None:
        check = Check(who, roll.total or 0, critical=False)
    else:
        check = Check(who, RESULTS[roll.result], roll.result == "critical failure")
    if table.telling:
        good = not check.critical and check.total >= attempt.needs
        working = _working(dice, roll, attempt.modifiers, check.total)
        table.tell_roll(who, purpose, dice, roll, working, attempt.result(check), "good" if good else "bad")
    return check


def _confirmed(table: Table[Zones], who: Character) -> bool:
    """Z2: whether a roll of nothing but ones is a critical failure."""
    if who.wild_card or table.state.options.edition == "deluxe":
        return who.wild_card
    roll = table.roll(who, "check for a critical failure", CONFIRMING_DIE)
    critical = roll.values == (1,)
    if who.player:
        result = "critical" if critical else "not critical"
        table.tell_roll(who, "check for a critical failure", CONFIRMING_DIE, roll, f"d6 {roll.values[0]}", result)
    else:  # to players, the roll would give away an Extra
        table.tell(who, f"{who} rolls {roll.values[0]} to check for a critical failure.", audience="gm")
    return critical


def _working(dice: Dice, roll: Roll, modifiers: list[Modifier], total: int) -> str:
    if not roll.values:
        return "typed" if roll.result else f"typed total {total}"
    thrown = [
        f"{'wild' if index else dice.name(0)} {'+'.join(map(str, dice.faces(index, value)))}"
        for index, value in enumerate(roll.values)
    ]
    return ", ".join([*thrown, *(f"{amount:+} {name}" for amount, name in modifiers)]) + f" = {total}"
