"""A host's character sheet as a member of a side."""

from pychase.plugin import Json, Sheet

NOT_WAYS = {"initiative", "dodge", "parry", "toughness", "passive perception"}


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    traits = {name.title(): bonus for name, bonus in sheet.bonuses.items() if name not in NOT_WAYS}
    return {"traits": traits, "hero_points": sheet.rerolls} if traits else {}
