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
    sheet.fatigue = max(0, number(data, "fatigue.value"))
    sheet.wounds, sheet.ignored_wounds = (max(0, number(data, f"wounds.{key}")) for key in ("value", "ignored"))
    sheet.wound_penalty = max(0, min(WORST_WOUND_PENALTY, sheet.wounds) - sheet.ignored_wounds)
    sheet.toughness = number(data, "stats.toughness.value") or None
    sheet.damage = damage_of(actor, sheet.dice.get("strength"))


def damage_of(actor: Json, strength: StepDie | None) -> list[str]:
    weapons = [at(item, "system") for item in entries(at(actor, "items")) if at(item, "type") == "weapon"]
    weapons.sort(key=lambda weapon: not at(weapon, "range"))
    printed = [damage for weapon in weapons if isinstance(damage := at(weapon, "damage"), str)]
    return [damage.replace("@str", f"d{strength.sides}") if strength else damage for damage in printed]
