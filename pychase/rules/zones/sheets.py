"""A host's character sheet as a mover."""

from typing import get_args

from pychase.engine.fields import Json
from pychase.engine.sheets import Sheet
from pychase.rules.zones.setup import Edge, Trait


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
        "die": _trait(sheet, skill),
        "bonus": (sheet.dice[skill].modifier if skill in sheet.dice else 0) - sheet.wound_penalty,
        "wild_card": sheet.wild_card,
        "bennies": sheet.rerolls,
        "edges": [edge for edge in get_args(Edge) if edge in sheet.talents],
        "notice": _trait(sheet, "notice"),
        "shooting": _trait(sheet, "shooting") if "shooting" in sheet.dice else None,
        "fighting": _trait(sheet, "fighting"),
        "fatigue": sheet.fatigue,
    }


def _trait(sheet: Sheet, skill: str) -> str:
    die = f"d{min(12, sheet.dice[skill].sides)}" if skill in sheet.dice else ""
    return die if die in get_args(Trait) else "unskilled"
