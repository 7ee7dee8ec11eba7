"""Foundry's actors as sheets.

An actor arrives as `{"uuid", "name", "player", "data"}`, where `data` is the document as a plain object.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from pychase.characters import fifth, masterminds, pathfinder, swade
from pychase.characters.loose import at, entries, number, slug
from pychase.engine.fields import LONGEST_NAME, Json
from pychase.engine.sheets import Sheet, Vehicle

SWADE = "swade"


class System(NamedTuple):
    game: str  # as a rule set names it
    read: Callable[[Sheet, Json], None]
    sign: str  # a path that only its actors have


SYSTEMS = {
    SWADE: System("Savage Worlds", swade.read, "attributes.smarts"),
    "dnd5e": System("D&D 5E", fifth.read, "skills.prc"),
    "mutants-and-masterminds-3e": System("Mutants & Masterminds", masterminds.read, "caracteristique"),
    "pf2e": System("Pathfinder 2e", pathfinder.read, "saves.fortitude"),
}


def read_actor(system: str, actor: Json, others: Mapping[str, Json]) -> Sheet:
    """`others` holds, by reference, the actors that `crew_of` asked for."""
    sheet = _character(system, actor)
    if system != SWADE or at(actor, "data.type") != "vehicle":
        return sheet
    data = at(actor, "data.system")
    aboard = [_character(system, others[one]) for one in crew_of(system, actor) if one in others]
    skill = slug(at(data, "driver.skill")) or slug(at(data, "driver.skillAlternative")) or "driving"
    speed = number(data, "topspeed") or number(data, "topspeed.value")
    vehicle = Vehicle(skill=skill, handling=number(data, "handling"), top_speed=speed or None, crew=aboard[1:])
    vehicle.wounds, vehicle.toughness = max(0, number(data, "wounds.value")), number(data, "toughness.total") or None
    helm = aboard[0] if aboard else Sheet(name="", player=sheet.player)
    guns = swade.damage_of(at(actor, "data"), None)  # whoever is aboard fires these before their own
    for one in aboard:
        one.damage[:0] = guns
    return replace(helm, name=sheet.name, vehicle=vehicle)


def crew_of(system: str, actor: Json) -> list[str]:
    """The uuids of those aboard a vehicle, with whoever steers first."""
    if system != SWADE:
        return []
    data = at(actor, "data.system")
    members = sorted(entries(at(data, "crew.members")), key=lambda member: at(member, "role") != "operator")
    named = [at(data, "operator.uuid"), at(data, "operator"), *(at(member, "uuid") for member in members)]
    found = [one for one in [*named, at(data, "driver.id")] if one and isinstance(one, str)]
    return list(dict.fromkeys(one if "." in one else f"Actor.{one}" for one in found))


def _character(system: str, actor: Json) -> Sheet:
    name = " ".join(str(at(actor, "name") or "").split())[:LONGEST_NAME]
    sheet = Sheet(name=name or "Runner", player=at(actor, "player"))
    if system in SYSTEMS:
        SYSTEMS[system].read(sheet, at(actor, "data"))
    return sheet
