"""A host's character sheet as a sprinter."""

from pychase.plugin import Json, Sheet
from pychase.rules.city.state import TRAITS


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    traits = {trait: sheet.bonuses[trait.lower()] for trait in TRAITS if trait.lower() in sheet.bonuses}
    bonus = {"bonus": traits["Athletics"]} if "Athletics" in traits else {}
    return {**bonus, "traits": traits} if traits else {}
