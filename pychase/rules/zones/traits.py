"""Traits and damage as character sheets print them: dice, with or without a modifier (Z35, Z38)."""

import re
from functools import cache
from typing import Any, NamedTuple

from pychase.plugin import Field, FieldError, narrowed, quoted, setting

Trait = str  # as `read_trait` spells it: "d8", "d12+1" or "unskilled"
Damage = str  # as `read_damage` spells it: "2d6+1" or "d8+d6"

UNSKILLED = "unskilled"
DIE_SIDES = (4, 6, 8, 10, 12)
USUAL = {name: name for name in (*(f"d{sides}" for sides in DIE_SIDES), UNSKILLED)}
PRINTED = re.compile(r"1?\s*[dw]\s*(4|6|8|10|12)\s*(?:([-+−–])\s*([0-9]{1,2}))?")  # German sheets have W for d
USUAL_DAMAGE = {name: name for name in ("2d6", "2d6+1", "2d8", "3d6+1")}
SOME_DICE = r"([1-9]?)[dw](4|6|8|10|12)"
PRINTED_DAMAGE = re.compile(rf"{SOME_DICE}(?:\+{SOME_DICE}){{0,2}}(?P<modifier>[-+][0-9]{{1,2}})?")


class TraitDie(NamedTuple):
    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.modifier:+}" if self.modifier else f"d{self.sides}"


@cache
def die_of(trait: Trait) -> TraitDie:
    """Unskilled is a d4 at -2 (Z1)."""
    return TraitDie(4, -2) if trait == UNSKILLED else _printed(trait)


def read_trait(text: str) -> Trait:
    return str(_printed(text))


def _printed(text: str) -> TraitDie:
    found = PRINTED.fullmatch(narrowed(text).strip().casefold())
    if not found:
        raise FieldError(
            f"{quoted(text)} is not a choice here. Use one of: {', '.join(USUAL)}. A die may have a modifier: d12+1."
        )
    return TraitDie(int(found[1]), int(found[3] or 0) * (1 if found[2] == "+" else -1))


def trait_setting(help: str = "", **details: Any) -> Field:
    return setting(help, choices=USUAL, read_other=read_trait, secret=True, **details)


@cache
def damage_dice(damage: Damage) -> tuple[tuple[int, ...], int]:
    """The sides of each die, and the modifier."""
    text = re.sub("[−–]", "-", "".join(narrowed(damage).casefold().split()))
    found = PRINTED_DAMAGE.fullmatch(text)
    if not found:
        raise FieldError(f"{quoted(damage)} is not damage. Give dice from d4 to d12, such as 2d6+1 or d8+d6.")
    sides = [int(die) for count, die in re.findall(SOME_DICE, text) for _ in range(int(count or 1))]
    return tuple(sides), int(found["modifier"] or 0)


def read_damage(text: str) -> Damage:
    modifier = damage_dice(text)[1]
    dice = re.findall(SOME_DICE, "".join(narrowed(text).casefold().split()))
    return "+".join(f"{count.removeprefix('1')}d{die}" for count, die in dice) + (f"{modifier:+}" if modifier else "")
