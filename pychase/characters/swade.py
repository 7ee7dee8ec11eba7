"""Savage Worlds, as Foundry's `swade` keeps it."""

from pychase.characters.loose import at, entries, number, slug
from pychase.engine.fields import Json
from pychase.engine.sheets import Sheet, StepDie

INITIATIVE = {
    "hasQuick": "quick",
    "hasLevelHeaded": "level_headed",
    "hasImpLevelHeaded": "improved_level_headed",
}
SPELLINGS = {"level_headed_imp": "improved_level_headed", "level_headed_improved": "improved_level_headed"}
WORST_WOUND_PENALTY = 3
# In miles an hour. The unit is free text.
SPEEDS = {
    **dict.fromkeys(("", "mph", "mi_h"), 1.0),
    **dict.fromkeys(("km_h", "kmh", "kph", "kmph"), 0.621371),
    **dict.fromkeys(("knots", "knot", "kn", "kt", "kts"), 1.150779),
    "m_s": 2.236936,
}
LIVE = (
    *(f"{trait}.die.{part}" for trait in ("system.attributes.*", "items.*.system") for part in ("sides", "modifier")),
    *(f"system.{group}.*" for group in ("wounds", "fatigue", "woundsOrFatigue", "initiative", "topspeed")),
    *(f"system.{path}" for path in ("stats.toughness.value", "toughness.total", "handling", "wildcard")),
)


def read(sheet: Sheet, actor: Json) -> None:
    data = at(actor, "system")
    traits = {name: at(data, f"attributes.{name}") for name in ("agility", "smarts", "spirit", "strength", "vigor")}
    for item in entries(at(actor, "items")):
        # The swid is the same in every language, but older items have none.
        names = [name for key in ("name", "system.swid") if (name := slug(at(item, key)))]
        if at(item, "type") == "skill":
            traits |= dict.fromkeys(names, at(item, "system"))
        elif at(item, "type") in ("edge", "hindrance"):
            sheet.talents.update(SPELLINGS.get(name, name) for name in names)
    sheet.talents.update(edge for key, edge in INITIATIVE.items() if at(data, f"initiative.{key}") is True)
    for name, trait in traits.items():
        if sides := number(trait, "die.sides"):
            sheet.dice[name] = StepDie(sides, number(trait, "die.modifier"))
    sheet.wild_card = at(actor, "type") == "character" or at(data, "wildcard") is True
    sheet.rerolls = max(0, number(data, "bennies.value")) if sheet.wild_card else 0
    _read_harm(sheet, data)
    sheet.toughness = number(data, "stats.toughness.value") or None
    sheet.damage = damage_of(actor, sheet.dice.get("strength"))


def _read_harm(sheet: Sheet, data: Json) -> None:
    """Ignored Fatigue is left out. What ignores either kind goes to Wounds, then to Fatigue, then to later Wounds."""
    sheet.wounds, ignored = (max(0, number(data, f"wounds.{key}")) for key in ("value", "ignored"))
    fatigue = max(0, number(data, "fatigue.value") - max(0, number(data, "fatigue.ignored")))
    numb = max(0, number(data, "woundsOrFatigue.ignored"))
    penalty = max(0, min(WORST_WOUND_PENALTY, sheet.wounds) - ignored)
    rested = min(fatigue, max(0, numb - penalty))
    sheet.fatigue, sheet.ignored_wounds = fatigue - rested, ignored + numb - rested
    sheet.wound_penalty = max(0, penalty - numb)


def top_speed(data: Json, unread: list[str]) -> int | None:
    """In miles an hour, rounded down, so that one which is twice another stays so."""
    speed, unit = number(data, "topspeed") or number(data, "topspeed.value"), at(data, "topspeed.unit")
    if speed > 0 and slug(unit) not in SPEEDS:
        unread.append(f"the unit of its top speed ({unit:.20}), which is taken as mph")
    return max(1, int(min(speed, 10**6) * SPEEDS.get(slug(unit), 1))) if speed > 0 else None


def damage_of(actor: Json, strength: StepDie | None) -> list[str]:
    weapons = [at(item, "system") for item in entries(at(actor, "items")) if at(item, "type") == "weapon"]
    weapons.sort(key=lambda weapon: not at(weapon, "range"))
    printed = [damage for weapon in weapons if isinstance(damage := at(weapon, "damage"), str)]
    return [damage.replace("@str", f"d{strength.sides}") if strength else damage for damage in printed]
