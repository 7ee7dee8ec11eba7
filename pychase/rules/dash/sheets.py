"""A host's character sheet as a runner."""

from pychase.plugin import Json, Sheet
from pychase.rules.dash.state import SPENT

OWN_SETTINGS = {"constitution": "con", "constitution save": "con_save", "initiative": "initiative"}
SMALL_WORDS = ("of", "save")


def from_sheet(sheet: Sheet) -> dict[str, Json]:
    """Only a sheet with a Constitution save is of this game. Of another's, a speed still means the same."""
    bonuses = sheet.bonuses
    if "constitution save" not in bonuses:
        return {"speed": sheet.speed} if sheet.speed else {}
    keys = {key: bonuses[name] for name, key in OWN_SETTINGS.items() if name in bonuses}
    return keys | {
        "speed": 30 if sheet.speed is None else sheet.speed,
        "passive": bonuses.get("passive perception", 10 + bonuses.get("perception", 0)),
        "exhaustion": min(sheet.fatigue, SPENT),
        "inspiration": sheet.rerolls > 0,
        "bonus_dash": "cunning_action" in sheet.talents,
        "traits": {
            _titled(name): bonuses[name] for name in bonuses if name not in ("initiative", "passive perception")
        },
    }


def _titled(name: str) -> str:
    return " ".join(word if word in SMALL_WORDS else word.capitalize() for word in name.split())
