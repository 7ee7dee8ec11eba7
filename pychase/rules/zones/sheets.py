"""A host's character sheet as a mover."""

from typing import get_args

from pychase.plugin import Json, Sheet
from pychase.rules.zones.state import Edge
from pychase.rules.zones.traits import DIE_SIDES, UNSKILLED, Trait, TraitDie


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    vehicle = sheet.vehicle
    if vehicle is None:
        return _character(sheet, "agility") | ({"travel": "foot"} if sheet.dice else {})
    crew = [{"name": one.name, "player": one.player} | _character(one, vehicle.skill) for one in vehicle.crew]
    return _character(sheet, vehicle.skill) | {
        "travel": "riding" if vehicle.skill == "riding" else "vehicle",
        "handling": vehicle.handling,
        "top_speed": vehicle.top_speed,
        "crew": crew,
    }


def _character(sheet: Sheet, skill: str) -> dict[str, Json]:
    if not sheet.dice:
        return {}
    return {
        "die": _trait(sheet, skill, modified=False),  # its modifier is in the bonus
        "bonus": (sheet.dice[skill].modifier if skill in sheet.dice else 0) - sheet.wound_penalty,
        "wild_card": sheet.wild_card,
        "bennies": sheet.rerolls,
        "edges": [edge for edge in get_args(Edge) if edge in sheet.talents],
        "notice": _trait(sheet, "notice"),
        "shooting": _trait(sheet, "shooting") if "shooting" in sheet.dice else None,
        "fighting": _trait(sheet, "fighting"),
        "fatigue": sheet.fatigue,
    }


def _trait(sheet: Sheet, skill: str, modified: bool = True) -> Trait:
    die = sheet.dice.get(skill)
    if die is None or (sides := min(12, die.sides)) not in DIE_SIDES:
        return UNSKILLED
    return str(TraitDie(sides, die.modifier if modified else 0))
