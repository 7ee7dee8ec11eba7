"""A host's character sheet as a mover."""

from contextlib import suppress
from typing import get_args

from pychase.plugin import FieldError, Json, Sheet
from pychase.rules.zones.play.rolls import WORST_PENALTY
from pychase.rules.zones.state import MOST_TOUGHNESS, MOST_WOUNDS, Edge
from pychase.rules.zones.traits import DIE_SIDES, UNSKILLED, Damage, Trait, TraitDie, read_damage


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    vehicle = sheet.vehicle
    if vehicle is None:
        return _character(sheet, "agility") | (
            {"travel": "foot", "toughness": _toughness(sheet.toughness)} if sheet.dice else {}
        )
    crew = [{"name": one.name, "player": one.player} | _character(one, vehicle.skill) for one in vehicle.crew]
    keys = _character(sheet, vehicle.skill)
    if vehicle.skill == "riding":
        keys |= {"travel": "riding", "toughness": _toughness(sheet.toughness)}
    else:
        keys |= {"travel": "vehicle", "toughness": _toughness(vehicle.toughness), "pilot_wounds": keys.get("wounds", 0)}
        keys["wounds"] = min(vehicle.wounds, MOST_WOUNDS)
    return keys | {
        "handling": vehicle.handling,
        "top_speed": vehicle.top_speed,
        "crew": crew,
    }


def _character(sheet: Sheet, skill: str) -> dict[str, Json]:
    if not sheet.dice:
        return {}
    return {
        "die": _trait(sheet, skill, modified=False),  # its modifier is in the bonus
        "bonus": sheet.dice[skill].modifier if skill in sheet.dice else 0,
        "wild_card": sheet.wild_card,
        "bennies": sheet.rerolls,
        "edges": [edge for edge in get_args(Edge) if edge in sheet.talents],
        "notice": _trait(sheet, "notice"),
        "shooting": _trait(sheet, "shooting") if "shooting" in sheet.dice else None,
        "fighting": _trait(sheet, "fighting"),
        "fatigue": sheet.fatigue,
        "wounds": min(max(sheet.wounds, sheet.wound_penalty), MOST_WOUNDS),
        "ignored_wounds": min(sheet.ignored_wounds, WORST_PENALTY),
        "damage": _damage(sheet),
    }


def _toughness(number: int | None) -> int | None:
    return min(number, MOST_TOUGHNESS) if number and number > 0 else None


def _damage(sheet: Sheet) -> Damage | None:
    """The first that is plain dice. With none, the GM rules on each hit."""
    for printed in sheet.damage:
        with suppress(FieldError):
            return read_damage(printed)
    return None


def _trait(sheet: Sheet, skill: str, modified: bool = True) -> Trait:
    die = sheet.dice.get(skill)
    if die is None or (sides := min(12, die.sides)) not in DIE_SIDES:
        return UNSKILLED
    return str(TraitDie(sides, die.modifier if modified else 0))
