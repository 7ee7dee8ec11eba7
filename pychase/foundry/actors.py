"""Foundry's actors as sheets. Their data is anybody's, so whatever is missing or odd counts as not given.

An actor arrives as `{"uuid", "name", "player", "data"}`, where `data` is the document as a plain object.
"""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from pychase.engine.fields import LONGEST_NAME, Json
from pychase.engine.sheets import Sheet, StepDie, Vehicle

SWADE = "swade"
SWADE_INITIATIVE = {
    "hasQuick": "quick",
    "hasLevelHeaded": "level_headed",
    "hasImpLevelHeaded": "improved_level_headed",
}
SWADE_SPELLINGS = {"level_headed_imp": "improved_level_headed", "level_headed_improved": "improved_level_headed"}
WORST_WOUND_PENALTY = 3
# That system's keys are French.
MASTERMINDS_TOTALS = {
    "athletics": "competence.athletisme",
    "acrobatics": "competence.acrobaties",
    "perception": "competence.perception",
    "stealth": "competence.discretion",
    "vehicles": "competence.vehicules",
    "strength": "caracteristique.force",
    "agility": "caracteristique.agilite",
    "dexterity": "caracteristique.dexterite",
    "dodge": "defense.esquive",
    "toughness": "defense.robustesse",
    "fortitude": "defense.vigueur",
    "will": "defense.volonte",
    "initiative": "initiative",
}
FIFTH_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
# By that system's key: the skill, and the ability that it usually rests on.
FIFTH_SKILLS = {
    "acr": ("acrobatics", "dex"),
    "ani": ("animal handling", "wis"),
    "arc": ("arcana", "int"),
    "ath": ("athletics", "str"),
    "dec": ("deception", "cha"),
    "his": ("history", "int"),
    "ins": ("insight", "wis"),
    "itm": ("intimidation", "cha"),
    "inv": ("investigation", "int"),
    "med": ("medicine", "wis"),
    "nat": ("nature", "int"),
    "prc": ("perception", "wis"),
    "prf": ("performance", "cha"),
    "per": ("persuasion", "cha"),
    "rel": ("religion", "int"),
    "slt": ("sleight of hand", "dex"),
    "ste": ("stealth", "dex"),
    "sur": ("survival", "wis"),
}
FEET_IN_A_METRE = 5 / 1.5  # as that game rounds it


def read_actor(system: str, actor: Json, others: Mapping[str, Json]) -> Sheet:
    """`others` holds, by reference, the actors that `crew_of` asked for."""
    sheet = _character(system, actor)
    if system != SWADE or _at(actor, "data.type") != "vehicle":
        return sheet
    data = _at(actor, "data.system")
    aboard = [_character(system, others[one]) for one in crew_of(system, actor) if one in others]
    skill = _slug(_at(data, "driver.skill")) or _slug(_at(data, "driver.skillAlternative")) or "driving"
    speed = _number(data, "topspeed") or _number(data, "topspeed.value")
    vehicle = Vehicle(skill=skill, handling=_number(data, "handling"), top_speed=speed or None, crew=aboard[1:])
    vehicle.wounds, vehicle.toughness = max(0, _number(data, "wounds.value")), _number(data, "toughness.total") or None
    helm = aboard[0] if aboard else Sheet(name="", player=sheet.player)
    guns = _swade_damage(_at(actor, "data"), None)  # whoever is aboard fires these before their own
    for one in aboard:
        one.damage[:0] = guns
    return replace(helm, name=sheet.name, vehicle=vehicle)


def crew_of(system: str, actor: Json) -> list[str]:
    """The uuids of those aboard a vehicle, with whoever steers first."""
    if system != SWADE:
        return []
    data = _at(actor, "data.system")
    members = sorted(_entries(_at(data, "crew.members")), key=lambda member: _at(member, "role") != "operator")
    named = [_at(data, "operator.uuid"), _at(data, "operator"), *(_at(member, "uuid") for member in members)]
    found = [one for one in [*named, _at(data, "driver.id")] if one and isinstance(one, str)]
    return list(dict.fromkeys(one if "." in one else f"Actor.{one}" for one in found))


def _character(system: str, actor: Json) -> Sheet:
    name = " ".join(str(_at(actor, "name") or "").split())[:LONGEST_NAME]
    sheet = Sheet(name=name or "Runner", player=_at(actor, "player"))
    if system in READERS:
        READERS[system](sheet, _at(actor, "data"))
    return sheet


def _swade(sheet: Sheet, actor: Json) -> None:
    data = _at(actor, "system")
    traits = {name: _at(data, f"attributes.{name}") for name in ("agility", "smarts", "spirit", "strength", "vigor")}
    for item in _entries(_at(actor, "items")):
        # The swid is the same in every language, but older items have none.
        names = [name for key in ("name", "system.swid") if (name := _slug(_at(item, key)))]
        if _at(item, "type") == "skill":
            traits |= dict.fromkeys(names, _at(item, "system"))
        elif _at(item, "type") in ("edge", "hindrance"):
            sheet.talents.update(SWADE_SPELLINGS.get(name, name) for name in names)
    sheet.talents.update(edge for key, edge in SWADE_INITIATIVE.items() if _at(data, f"initiative.{key}") is True)
    for name, trait in traits.items():
        if sides := _number(trait, "die.sides"):
            sheet.dice[name] = StepDie(sides, _number(trait, "die.modifier"))
    sheet.wild_card = _at(actor, "type") == "character" or _at(data, "wildcard") is True
    sheet.rerolls = max(0, _number(data, "bennies.value")) if sheet.wild_card else 0
    sheet.fatigue = max(0, _number(data, "fatigue.value"))
    sheet.wounds, sheet.ignored_wounds = (max(0, _number(data, f"wounds.{key}")) for key in ("value", "ignored"))
    sheet.wound_penalty = max(0, min(WORST_WOUND_PENALTY, sheet.wounds) - sheet.ignored_wounds)
    sheet.toughness = _number(data, "stats.toughness.value") or None
    sheet.damage = _swade_damage(actor, sheet.dice.get("strength"))


def _swade_damage(actor: Json, strength: StepDie | None) -> list[str]:
    weapons = [_at(item, "system") for item in _entries(_at(actor, "items")) if _at(item, "type") == "weapon"]
    weapons.sort(key=lambda weapon: not _at(weapon, "range"))
    printed = [damage for weapon in weapons if isinstance(damage := _at(weapon, "damage"), str)]
    return [damage.replace("@str", f"d{strength.sides}") if strength else damage for damage in printed]


def _masterminds(sheet: Sheet, actor: Json) -> None:
    data = _at(actor, "system")
    for name, path in MASTERMINDS_TOTALS.items():
        if _at(data, f"{path}.total") is not None:
            sheet.bonuses[name] = _number(data, f"{path}.total")
    for speed in _entries(_at(data, "vitesse.list")):
        if _at(speed, "selected") is True and (rank := _number(speed, "rang")):
            sheet.bonuses["speed"] = rank
    sheet.rerolls = max(0, _number(data, "heroisme"))


def _fifth(sheet: Sheet, actor: Json) -> None:
    """A live actor has its totals. An exported one has only scores and proficiencies, so those are added up."""
    data, items, bonuses = _at(actor, "system"), _entries(_at(actor, "items")), sheet.bonuses
    if not _number(data, "abilities.con.value"):
        return
    level = sum(_number(item, "system.levels") for item in items if _at(item, "type") == "class")
    proficiency = _given(data, "attributes.prof", 2 + max(0, (level or _number(data, "details.cr")) - 1) // 4)
    modifiers = {}
    for name in FIFTH_ABILITIES:
        ability = _at(data, f"abilities.{name[:3]}")
        bonuses[name] = modifiers[name[:3]] = _given(ability, "mod", _given(ability, "value", 10) // 2 - 5)
        save = _given(ability, "save", bonuses[name] + proficiency * _number(ability, "proficient"))
        bonuses[f"{name} save"] = _given(ability, "save.value", save)
    for key, (name, ability) in FIFTH_SKILLS.items():
        trained = _number(data, f"skills.{key}.value", proficiency * 2) // 2  # half, once or twice
        bonuses[name] = _given(data, f"skills.{key}.total", modifiers[ability] + trained)
    bonuses["passive perception"] = _given(data, "skills.prc.passive", 10 + bonuses["perception"])
    bonuses["initiative"] = _given(data, "attributes.init.total", modifiers["dex"])
    # A character's own speed may be blank, and its species' then counts.
    species = [_at(item, "system.movement") for item in items if _at(item, "type") == "race"]
    for moves in (*species, _at(data, "attributes.movement")):
        sheet.speed = (
            max(0, _number(moves, "walk", FEET_IN_A_METRE if _at(moves, "units") == "m" else 1)) or sheet.speed
        )
    sheet.fatigue = max(0, _number(data, "attributes.exhaustion"))
    sheet.rerolls = int(_at(data, "attributes.inspiration") is True)
    feats = (item for item in items if _at(item, "type") == "feat")
    sheet.talents.update(
        filter(None, (_slug(_at(feat, key)) for feat in feats for key in ("name", "system.identifier")))
    )


READERS: dict[str, Callable[[Sheet, Json], None]] = {
    SWADE: _swade,
    "dnd5e": _fifth,
    "mutants-and-masterminds-3e": _masterminds,
}


def _at(data: Json, path: str) -> Json:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _entries(data: Json) -> list[Json]:
    return list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []


def _given(data: Json, path: str, otherwise: int) -> int:
    return _number(data, path) if isinstance(_at(data, path), int | float) else otherwise


def _number(data: Json, path: str, times: float = 1) -> int:
    """Sheets often keep a number as the text that was typed."""
    try:
        number = float(_at(data, path)) * times
    except (TypeError, ValueError, OverflowError):
        return 0
    return round(number) if math.isfinite(number) else 0


def _slug(text: Json) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.casefold())) if isinstance(text, str) else ""
