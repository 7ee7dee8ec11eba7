"""A host's character sheet as a sprinter."""

from pychase.plugin import Json, Sheet


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    return {"bonus": sheet.bonuses["athletics"]} if "athletics" in sheet.bonuses else {}
