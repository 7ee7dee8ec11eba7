"""Character files: Foundry's exported actors, and Pathbuilder's JSON. Nothing that one names is ever fetched."""

import re
from typing import Any, NamedTuple

from pychase.characters.actors import SYSTEMS, read_actor
from pychase.characters.effects import apply_effects
from pychase.characters.loose import at
from pychase.characters.pathfinder import read_build
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json, describe
from pychase.engine.reading import read_some
from pychase.engine.sheets import Sheet
from pychase.engine.state import MOST_RUNNERS
from pychase.files.documents import MB, decoded, parse_json
from pychase.rules import rule_set
from pychase.views.ruleset import RuleSet

LARGEST = 10 * MB
READABLE = (
    "pychase reads Pathbuilder 2e's JSON, and actors exported from Foundry's dnd5e, swade and Mutants & Masterminds."
)
# What other programs' files are known by, in the order to try.
OTHER_KINDS = {
    "a PDF": rb"\A\s*%PDF-",
    "a Hero Lab character": rb'(?s)\APK.*herolab/|\A[^{]{0,400}signature="Hero Lab|"charId"\s*:',
    "a Savaged.us character": rb'(?i)savaged\.?us|"playerCharacter"\s*:',
    "a D&D Beyond character": rb'"baseHitPoints"\s*:',
    "a Roll20 character": rb'"attribs"\s*:',
    "a zip archive, or an office document": rb"\APK\x03\x04",
    "an XML file or a web page": rb"\A\W{0,3}<(\?xml|!(?i:doctype)|html)",
}
OURS = re.compile(rb'"(build|prototypeToken|systemId|exportSource|abilities|attributes|caracteristique)"\s*:\s*[{"]')
NAMES_OUR_RULES = re.compile(rb'(?im)^ *rules\s*=|"runners"\s*:|"pychase (save|library)"')


class Character(NamedTuple):
    sheet: Sheet
    game: str
    is_npc: bool


def read_character(content: str | bytes, rules: str) -> dict[str, Json]:
    """A character file as a runner's keys for that rule set. Give it a `side`, or put it in a quick chase's party."""
    wanted = rule_set(rules)
    try:
        first, *others = read_characters(content)
        if others:
            raise PychaseError(f"it holds {len(others) + 1} characters. Give one at a time.")
        return runner_keys(first.sheet, wanted)
    except PychaseError as error:
        raise PychaseError(f"This character cannot be read: {error}") from None


def runner_keys(sheet: Sheet, rules: RuleSet[Any]) -> dict[str, Json]:
    return read_some(describe(rules.runner), {"name": sheet.name} | rules.from_sheet(sheet), "setup")


def character_kind(content: str | bytes) -> str | None:
    """What to call a file that is no scenario, if it looks like somebody's character."""
    if NAMES_OUR_RULES.search(_bytes(content)):
        return None
    return _other_kind(content) or ("a character" if OURS.search(_bytes(content)) else None)


def read_characters(content: str | bytes) -> list[Character]:
    """One, or a list of them."""
    try:
        text = decoded(content, LARGEST)
        if not text.strip():
            raise PychaseError("it is empty.")
        data = parse_json(text)
        listed = data if isinstance(data, list) and data else [data]
        if len(listed) > MOST_RUNNERS:
            raise PychaseError(f"it holds {len(listed):,} entries; the limit is {MOST_RUNNERS}.")
        return [_character(one) for one in listed]
    except PychaseError:
        if kind := _other_kind(content):
            raise PychaseError(f"it is {kind}. {READABLE}") from None
        raise


def _bytes(content: object) -> bytes:
    found = content.encode(errors="replace") if isinstance(content, str) else content
    return found[:LARGEST] if isinstance(found, bytes) else b""


def _other_kind(content: str | bytes) -> str | None:
    start = _bytes(content)
    return next((kind for kind, sign in OTHER_KINDS.items() if re.search(sign, start)), None)


def _character(data: Json) -> Character:
    build = at(data, "build") or data
    if isinstance(at(build, "proficiencies"), dict) and isinstance(at(build, "abilities"), dict):
        sheet = read_actor("", build, {})
        read_build(sheet, build)
        return Character(sheet, SYSTEMS["pf2e"].game, is_npc=False)
    if at(data, "success") is False:
        raise PychaseError("Pathbuilder wrote that its export failed. Export the character again.")
    if isinstance(at(data, "data"), dict):  # as Foundry wrote it before version 10
        items = at(data, "items") if isinstance(at(data, "items"), list) else []
        data = data | {
            "system": data["data"],
            "items": [{"system": at(one, "data")} | one for one in items if at(one, "type")],
        }
    system = _system(data)
    unread = apply_effects(data)
    sheet = read_actor(system, {"name": at(data, "name"), "data": data}, {})
    if system == "pf2e" and at(data, "type") == "character":
        raise PychaseError("a pf2e hero's export holds no totals. Start from its token in Foundry, or use Pathbuilder.")
    if not (sheet.dice or sheet.bonuses or sheet.vehicle):
        raise PychaseError(f"it is from {system}, but {quoted(sheet.name)} has no statistics. Export a character.")
    sheet.unread += unread + ["its crew, who are actors of their own"] * bool(sheet.vehicle)
    return Character(sheet, SYSTEMS[system].game, is_npc=at(data, "type") == "npc")


def _system(data: Json) -> str:
    said = (
        at(data, "_stats.systemId") or at(data, "_stats.exportSource.systemId") or at(data, "flags.exportSource.system")
    )
    shaped = (name for name, system in SYSTEMS.items() if at(data, f"system.{system.sign}"))
    system = str(said or next(shaped, ""))
    if system not in SYSTEMS:
        what = f"from Foundry's system {quoted(system)}" if said else "not a character that pychase knows"
        raise PychaseError(f"it is {what}. {READABLE}")
    return system
