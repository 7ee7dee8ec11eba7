"""Pathfinder 2e, as Pathbuilder exports it and as Foundry's `pf2e` keeps it."""

from pychase.characters.loose import as_number, at, entries, given, number, slug
from pychase.engine.fields import Json
from pychase.engine.sheets import Sheet

# Each check, and the ability that it rests on.
CHECKS = {
    "acrobatics": "dex",
    "arcana": "int",
    "athletics": "str",
    "crafting": "int",
    "deception": "cha",
    "diplomacy": "cha",
    "intimidation": "cha",
    "medicine": "wis",
    "nature": "wis",
    "occultism": "int",
    "performance": "cha",
    "religion": "wis",
    "society": "int",
    "stealth": "dex",
    "survival": "wis",
    "thievery": "dex",
    "computers": "int",
    "piloting": "dex",
    "perception": "wis",
    "fortitude": "con",
    "reflex": "dex",
    "will": "wis",
}
LIVE = (
    *(f"system.{check}.totalModifier" for check in ("skills.*", "saves.*", "perception")),
    *(f"system.{path}.value" for path in ("movement.speeds.land", "attributes.speed", "resources.heroPoints")),
)


def read_build(sheet: Sheet, build: Json) -> None:
    """A proficiency is 0, 2, 4, 6 or 8, and the level is added only above 0."""
    level, mods = number(build, "level"), at(build, "mods")
    extra = {slug(name): one for name, one in mods.items()} if isinstance(mods, dict) else {}
    ranks = {name: (ability, number(build, f"proficiencies.{name}")) for name, ability in CHECKS.items()}
    for lore in entries(at(build, "lores")):
        if isinstance(lore, list) and len(lore) > 1 and isinstance(lore[0], str):
            ranks[f"{lore[0].casefold().removesuffix(' lore'):.60} lore"] = "int", as_number(lore[1])
    for name, (ability, rank) in ranks.items():
        bonuses = sum(map(as_number, entries(extra.get(slug(name)))))
        sheet.bonuses[name] = given(build, f"abilities.{ability}", 10) // 2 - 5 + (rank and rank + level) + bonuses
    sheet.speed = max(0, number(build, "attributes.speed") + number(build, "attributes.speedBonus")) or None
    sheet.rerolls = 1  # everyone begins a session with one hero point
    sheet.unread.append("armour's penalties, and feats that change a check")


def read(sheet: Sheet, actor: Json) -> None:
    """A live actor has its totals. Of stored ones, only an NPC has."""
    data = at(actor, "system")
    groups = [group for key in ("skills", "saves") if isinstance(group := at(data, key), dict)]
    for name, check in [("perception", at(data, "perception")), *(pair for group in groups for pair in group.items())]:
        totals = (key for key in ("totalModifier", "base", "value", "mod") if isinstance(at(check, key), int))
        if key := next(totals, None):
            sheet.bonuses[slug(name).replace("_", " ")] = number(check, key)
    sheet.speed = number(data, "movement.speeds.land.value") or number(data, "attributes.speed.value") or None
    sheet.rerolls = max(0, number(data, "resources.heroPoints.value"))
