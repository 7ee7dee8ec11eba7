"""A host's character sheet as a hero or a chaser."""

from pychase.plugin import Json, Sheet

OWN_SETTINGS = {"initiative": "initiative", "dodge": "defence", "toughness": "toughness"}


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    if not sheet.bonuses:
        return {}
    own = {setting: sheet.bonuses[name] for name, setting in OWN_SETTINGS.items() if name in sheet.bonuses}
    traits = {name.capitalize(): bonus for name, bonus in sheet.bonuses.items() if name not in OWN_SETTINGS}
    return own | {"traits": traits, "hero_points": sheet.rerolls}
