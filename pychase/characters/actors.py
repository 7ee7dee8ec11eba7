"""Foundry's actors as sheets.

An actor arrives as `{"uuid", "name", "player", "data"}`, where `data` is the document as a plain object.
"""

from collections.abc import Callable, Iterable, Mapping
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
    live: tuple[str, ...]  # what Foundry works out or alters, and a copy of an actor lacks. "*" is any key


SYSTEMS = {
    SWADE: System("Savage Worlds", swade.read, "attributes.smarts", swade.LIVE),
    "dnd5e": System("D&D 5E", fifth.read, "skills.prc", fifth.LIVE),
    "mutants-and-masterminds-3e": System(
        "Mutants & Masterminds", masterminds.read, "caracteristique", masterminds.LIVE
    ),
    "pf2e": System("Pathfinder 2e", pathfinder.read, "saves.fortitude", pathfinder.LIVE),
}


def read_actor(system: str, actor: Json, others: Mapping[str, Json], steers: str | None = None) -> Sheet:
    """`others` holds, by reference, the actors that `crew_of` asked for. `steers` is one of them."""
    sheet = _character(system, actor)
    if system != SWADE or at(actor, "data.type") != "vehicle":
        return sheet
    data = at(actor, "data.system")
    crew = sorted(crew_of(system, actor), key=lambda one: one != steers)
    aboard = [_character(system, others[one]) for one in crew if one in others]
    skill = slug(at(data, "driver.skill")) or slug(at(data, "driver.skillAlternative")) or "driving"
    speed = swade.top_speed(data, sheet.unread)
    vehicle = Vehicle(skill=skill, handling=number(data, "handling"), top_speed=speed, crew=aboard[1:])
    vehicle.wounds, vehicle.toughness = max(0, number(data, "wounds.value")), number(data, "toughness.total") or None
    helm = aboard[0] if aboard else Sheet(name="", player=sheet.player)
    guns = swade.damage_of(at(actor, "data"), None)  # whoever is aboard fires these before their own
    for one in aboard:
        one.damage[:0] = guns
    return replace(helm, name=sheet.name, vehicle=vehicle, unread=[*sheet.unread, *helm.unread])


def crew_of(system: str, actor: Json) -> list[str]:
    """The uuids of those aboard a vehicle, with whoever steers first."""
    if system != SWADE:
        return []
    members = _uuids(at(member, "uuid") for member in entries(at(actor, "data.system.crew.members")))
    return list(dict.fromkeys([*operators_of(actor), *members]))


def operators_of(actor: Json) -> list[str]:
    """Those whom a vehicle names to steer it. New crew are gunners, so there may be none."""
    data = at(actor, "data.system")
    members = (at(one, "uuid") for one in entries(at(data, "crew.members")) if at(one, "role") == "operator")
    return _uuids([at(data, "operator.uuid"), at(data, "operator"), *members, at(data, "driver.id")])


def _uuids(named: Iterable[Json]) -> list[str]:
    return [one if "." in one else f"Actor.{one}" for one in named if one and isinstance(one, str)]


def _character(system: str, actor: Json) -> Sheet:
    name = " ".join(str(at(actor, "name") or "").split())[:LONGEST_NAME]
    sheet = Sheet(name=name or "Runner", player=at(actor, "player"))
    if system in SYSTEMS:
        SYSTEMS[system].read(sheet, at(actor, "data"))
    return sheet
