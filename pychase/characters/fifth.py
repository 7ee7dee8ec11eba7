"""Fifth edition, as Foundry's `dnd5e` keeps it."""

import re

from pychase.characters.loose import at, entries, given, number, slug
from pychase.engine.fields import Json
from pychase.engine.sheets import Sheet

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
# By that system's key: the skill, and the ability that it usually rests on.
SKILLS = {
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
DICE = re.compile(r"\bd\d|\dd\d")  # no total holds these
PLAIN = re.compile(r"\s*([+-]?\s*\d+)?\s*")
FEET_IN_A_METRE = 5 / 1.5  # as that game rounds it
LIVE = (
    *(f"system.abilities.*.{key}" for key in ("value", "mod", "save", "save.value")),
    *(f"system.skills.*.{key}" for key in ("total", "passive")),
    *(f"system.attributes.{key}" for key in ("prof", "init.total", "movement.walk", "movement.units", "exhaustion")),
)


def read(sheet: Sheet, actor: Json) -> None:
    """A live actor has its totals. An exported one has only scores and proficiencies, so those are added up."""
    data, items, bonuses = at(actor, "system"), entries(at(actor, "items")), sheet.bonuses
    if not number(data, "abilities.con.value"):
        return
    level = sum(number(item, "system.levels") for item in items if at(item, "type") == "class")
    proficiency = given(data, "attributes.prof", 2 + max(0, (level or number(data, "details.cr")) - 1) // 4)
    dabbling = proficiency // 2 if at(actor, "flags.dnd5e.jackOfAllTrades") is True else 0

    live = at(data, "skills.prc.total") is not None

    def added(what: str, *paths: str) -> int:
        """Bonuses are formulas, and only plain numbers among them can be worked out here."""
        odd = [text for path in paths if isinstance(text := at(data, path), str) and not PLAIN.fullmatch(text)]
        sheet.unread += [f"the bonus of {text:.40} to {what}" for text in odd if not live or DICE.search(text)]
        return sum(number(data, path) for path in paths)

    to_checks, to_skills, to_saves = (
        added(f"{kind}s", f"bonuses.abilities.{kind}") for kind in ("check", "skill", "save")
    )
    checks = {}
    for name in ABILITIES:
        path = f"abilities.{name[:3]}"
        bonuses[name] = given(data, f"{path}.mod", given(data, f"{path}.value", 10) // 2 - 5)
        checks[name[:3]] = bonuses[name] + to_checks + added(name, f"{path}.bonuses.check")
        save = bonuses[name] + proficiency * number(data, f"{path}.proficient")
        save += to_saves + added(f"{name} saves", f"{path}.bonuses.save")
        bonuses[f"{name} save"] = given(data, f"{path}.save.value", given(data, f"{path}.save", save))
    for key, (name, usual) in SKILLS.items():
        path = f"skills.{key}"
        trained = number(data, f"{path}.value", proficiency * 2) // 2 or dabbling  # half, once or twice
        total = checks.get(str(at(data, f"{path}.ability")), checks[usual]) + trained
        bonuses[name] = given(data, f"{path}.total", total + to_skills + added(name, f"{path}.bonuses.check"))
    watchful = 10 + bonuses["perception"] + added("passive perception", "skills.prc.bonuses.passive")
    bonuses["passive perception"] = given(data, "skills.prc.passive", watchful)
    quick = checks["dex"] + added("initiative", "attributes.init.bonus")
    bonuses["initiative"] = given(data, "attributes.init.total", quick)
    # A character's own speed may be blank, and its species' then counts.
    species = [at(item, "system.movement") for item in items if at(item, "type") == "race"]
    for moves in (*species, at(data, "attributes.movement")):
        sheet.speed = max(0, number(moves, "walk", FEET_IN_A_METRE if at(moves, "units") == "m" else 1)) or sheet.speed
    sheet.fatigue = max(0, number(data, "attributes.exhaustion"))
    if sheet.fatigue and live:
        sheet.unread.append("its speed when rested: the one shown may already allow for exhaustion")
    sheet.rerolls = int(at(data, "attributes.inspiration") is True)
    feats = (item for item in items if at(item, "type") == "feat")
    sheet.talents.update(filter(None, (slug(at(feat, key)) for feat in feats for key in ("name", "system.identifier"))))
