"""A host's character sheet as a racer. No sheet has these rules' scores, so only a vehicle's crew carries over."""

from pychase.plugin import Json, Sheet


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    if sheet.vehicle is None:
        return {}
    return {"vehicle": True, "crew": [{"name": one.name, "player": one.player} for one in sheet.vehicle.crew]}
