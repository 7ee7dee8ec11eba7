"""What a hit or a collision does: Shaken, Wounds, and being put out of the chase."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final, Literal

from pychase.plugin import (
    Check,
    Choice,
    ChoiceQuestion,
    Dice,
    LogTone,
    Parting,
    Table,
    Wording,
    counted,
    propose_partings,
    step,
)
from pychase.rules.zones.play.rolls import RAISE
from pychase.rules.zones.state import MOST_WOUNDS, Character, Mover, Zones
from pychase.rules.zones.traits import Damage, damage_dice

NONE: Final = "none"
SHAKEN: Final = "shaken"
OUT: Final = "out"
Harm = int | Literal["none", "shaken", "out"]  # a number is Wounds
Recovery = Literal["lose", "spend"]
WITHOUT_NUMBERS = "Where damage or Toughness is not given, a hit with a raise counts as one Wound, and others as none."


@step("damage")
def damage(table: Table[Zones], who: Character, target: Mover, raised: int) -> None:
    """A hit rolls damage against Toughness. Where either number is missing, the GM rules (Z35)."""
    if not table.state.options.harm:
        target.hits += 1
        return
    if who.damage and target.toughness:
        harm = DamageRoll(who, target, who.damage, raised).roll(table)
    else:
        harm = RuleOnHarm(target, who, bool(raised)).ask(table)
        table.tell(target, f"{_effect(target, harm)}.", "plain" if harm == NONE else "bad")
        if table.unattended:
            table.tell(None, WITHOUT_NUMBERS, "info")
    if harm != NONE:
        _suffer(table, target, harm, who)


def collide(table: Table[Zones], mover: Mover) -> None:
    if not table.state.options.harm:
        mover.collisions += 1
    else:
        table.then(collision(mover))


@step("collision")
def collision(table: Table[Zones], mover: Mover) -> None:
    """A collision rolls the scenario's damage. With none the GM rules, and with no GM it does nothing (Z35)."""
    if (dice := table.state.options.collision_damage) and mover.toughness:
        harm = DamageRoll(None, mover, dice).roll(table, "collision damage")
    else:
        harm = RuleOnHarm(mover).ask(table)
        table.tell(mover, f"{_effect(mover, harm)}.", "plain" if harm == NONE else "bad")
    if harm != NONE:
        _suffer(table, mover, harm)


@dataclass
class DamageRoll(Check[Zones, Harm]):
    """Reaching Toughness Shakes, and each 4 beyond is a Wound. Vehicles are not Shaken (Z35)."""

    who: Character | None  # with none, it was a collision
    target: Mover
    printed: Damage
    raised: int = 0
    purpose = "damage"

    def __post_init__(self) -> None:
        modifier = damage_dice(self.printed)[1]
        self.modifiers = [(modifier, "damage")] if modifier else []

    def dice(self) -> Dice:
        return _dice(self.printed, self.raised)

    def judge(self, table: Table[Zones], total: int, values: tuple[int, ...]) -> Harm:
        beyond = total - (self.target.toughness or 0)
        if beyond >= RAISE:
            return beyond // RAISE
        return SHAKEN if beyond >= 0 and self.target.travel != "vehicle" else NONE

    def verdict(self, state: Zones, result: Harm) -> tuple[str, LogTone]:
        return _effect(self.target, result), "plain" if result == NONE else "good" if self.who else "bad"


@cache
def _dice(printed: Damage, raised: int) -> Dice:
    """They ace, and a raise adds a d6 (Z35)."""
    sides = damage_dice(printed)[0]
    names = (*(f"d{die}" for die in sides), "raise d6")[: len(sides) + bool(raised)]
    return Dice((*sides, 6) if raised else sides, names, aces=True, totals=range(-99, 1000))


@dataclass
class RuleOnHarm(ChoiceQuestion[Zones, Harm]):
    purpose, who, routine = "harm", None, True
    target: Mover
    attacker: Character | None = None  # with none, it was a collision
    raised: bool = False

    def answers(self, state: Zones) -> Sequence[Harm]:
        return (NONE, 1, 2, 3, OUT) if self.target.travel == "vehicle" else (NONE, SHAKEN, 1, 2, 3, OUT)

    def plain(self, state: Zones, answers: Sequence[Harm]) -> Harm:
        return 1 if self.raised else NONE

    def wording(self, state: Zones, answers: Sequence[Harm]) -> Wording:
        labels: dict[Harm, str] = {NONE: "No effect", SHAKEN: "Shaken", OUT: "Out of the chase"}
        attacker, target = self.attacker, self.target
        title, detail = f"What does the collision do to {target}?", ""
        if attacker:
            title = f"{attacker} hit {target}{' with a raise' * self.raised}. What does it do?"
            missing = [f"{attacker} damage"] * (not attacker.damage) + [f"{target} Toughness"] * (not target.toughness)
            detail = f"To have this rolled, give {' and '.join(missing)}."
        choices = [Choice(one, labels.get(one) or f"{one} Wound{'s' * (one != 1)}") for one in answers]
        return Wording(title=title, detail=detail, choices=choices)


def _effect(target: Mover, harm: Harm) -> str:
    if isinstance(harm, int):
        return f"{target} {'' if target.travel == 'vehicle' else 'is Shaken, and '}takes {counted(harm, 'Wound')}"
    return f"{target} " + {NONE: "shrugs it off", SHAKEN: "is Shaken", OUT: "is done for"}[harm]


def _suffer(table: Table[Zones], target: Mover, harm: Harm, attacker: Character | None = None) -> None:
    wounds = harm if isinstance(harm, int) else 0
    target.wounds = min(target.wounds + wounds, MOST_WOUNDS)
    target.shaken = target.travel != "vehicle"
    if harm == OUT or (wounds and is_finished(target)):
        how = "wrecked" if target.travel == "vehicle" else "brought down"
        take_out(table, target, f"after being {how} by {attacker or 'a collision'}")


def is_finished(mover: Mover) -> bool:
    """An Extra on foot or riding is out at its first Wound; a Wild Card or a vehicle at its fourth (Z36)."""
    return mover.wounds >= (MOST_WOUNDS if mover.wild_card or mover.travel == "vehicle" else 1)


def take_out(table: Table[Zones], mover: Mover, cause: str) -> None:
    """If the GM confirms. A quarry that is out counts as caught (Z25, Z36)."""
    news = f"{mover} is out of the chase"
    if mover.side == "quarry":
        propose_partings(table, [Parting(mover, "caught", f"caught {cause}", f"{news}, and so caught.")])
    else:
        propose_partings(table, [Parting(mover, "out", f"out {cause}", f"{news}.")])


def shake_off(table: Table[Zones], mover: Mover, has_target: bool) -> bool:
    """Shaken costs the next action, unless a Benny clears it (Z36). This gives whether the mover may act."""
    spends = mover.bennies > 0 and has_target and ShakeOff(mover).ask(table) == "spend"
    mover.shaken = False
    if spends:
        mover.bennies -= 1
        table.tell(mover, f"{mover} spends a Benny, and is no longer Shaken.", "info")
    else:
        table.tell(mover, f"{mover} loses the action, and is no longer Shaken.")
    return spends


@dataclass
class ShakeOff(ChoiceQuestion[Zones, Recovery]):
    purpose, routine = "Shaken", True
    who: Mover

    def answers(self, state: Zones) -> Sequence[Recovery]:
        return "lose", "spend"

    def smart(self, state: Zones, answers: Sequence[Recovery]) -> Recovery:
        """The last Benny is kept for a chase roll."""
        return "spend" if self.who.bennies > 1 else "lose"

    def wording(self, state: Zones, answers: Sequence[Recovery]) -> Wording:
        choices = [
            Choice("lose", "Lose this action", "and recover"),
            Choice("spend", "Spend a Benny", f"act now; {self.who.bennies} left"),
        ]
        return Wording(title=f"{self.who} is Shaken", choices=choices)
