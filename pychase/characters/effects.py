"""An exported actor's active effects. Foundry has applied a live actor's already."""

import re

from pychase.characters.loose import at, entries
from pychase.engine.errors import quoted
from pychase.engine.fields import Json

# By Foundry's number for each, or its later name.
ADD, RAISE, SET = (2, "add"), (4, "upgrade"), (5, "override")
OF_A_SKILL = re.compile(r"@Skill\{(.+)\}\[(.+)\]")
BEARS_ON_A_CHASE = re.compile(
    r"@Skill|system\.(abilities|skills|bonuses\.abilities|attributes\.(?!ac|hp|senses|spell))"
)


def apply_effects(actor: Json) -> list[str]:
    """Those that change a number by a number. Returns the others that might matter, by name."""
    items = [item for item in entries(at(actor, "items")) if at(item, "system.equipped") is not False]
    lent = [one for item in items for one in entries(at(item, "effects")) if at(one, "transfer") is True]
    # An older actor holds copies of its items' effects.
    own = entries(at(actor, "effects"))
    copied = [_name(one) for one in own]
    unread = []
    for effect in [*own, *(one for one in lent if _name(one) not in copied)]:
        changes = (
            [] if at(effect, "disabled") is True else entries(at(effect, "changes") or at(effect, "system.changes"))
        )
        for change in changes:
            if BEARS_ON_A_CHASE.match(str(at(change, "key"))) and not _applied(actor, change):
                unread.append(f"the effect {_name(effect)}")
    return unread


def _name(effect: Json) -> str:
    return quoted(at(effect, "name") or at(effect, "label"))


def _applied(actor: Json, change: Json) -> bool:
    owner, path = actor, str(at(change, "key"))
    if skill := OF_A_SKILL.fullmatch(path):
        owner, path = next((one for one in entries(at(actor, "items")) if at(one, "name") == skill[1]), None), skill[2]
    parent, _, key = path.rpartition(".")
    holder, how = at(owner, parent), at(change, "mode") or at(change, "type")
    numbers = str(at(change, "value")), str(at(holder, key)) or "0"
    if how not in (*ADD, *RAISE, *SET) or not all(re.fullmatch(r"[+-]?\d{1,4}", text.strip()) for text in numbers):
        return False
    amount, was = map(int, numbers)
    holder[key] = was + amount if how in ADD else max(was, amount) if how in RAISE else amount
    return True
