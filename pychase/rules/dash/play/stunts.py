"""“Something else…”: what an idea may do in a foot race (D20)."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal

from pychase.plugin import Effect, Stunts, Table, listed
from pychase.rules.dash.play.attacks import jump, set_back
from pychase.rules.dash.play.wind import trait_check
from pychase.rules.dash.state import Setback, Sprinter, Street

USUAL_TRAITS = ("Athletics", "Acrobatics", "Stealth", "Deception", "Persuasion", "Arcana")
VERBS: dict[Setback, str] = {"held": "Hold", "slowed": "Slow", "prone": "Trip"}
MOST_TRAITS, MOST_ENEMIES, MOST_ALLIES = 6, 3, 5


class StreetStunts(Stunts[Street, Sprinter]):
    def traits(self, state: Street, who: Sprinter) -> Sequence[str]:
        """Its best skills first."""
        skills = (name for name in who.traits if not name.endswith("save"))
        own = sorted(skills, key=who.modifier, reverse=True)[:MOST_TRAITS]
        return own + [name for name in USUAL_TRAITS if name.casefold() not in map(str.casefold, own)]

    def difficulties(self, state: Street, who: Sprinter) -> Mapping[str, int]:
        return {"Easy (DC 10)": 10, "Medium (DC 15)": 15, "Hard (DC 20)": 20}

    def succeeds(self, table: Table[Street], who: Sprinter, trait: str, difficulty: int) -> bool:
        check, who.helped = trait_check(table.state, who, "idea's check", trait, difficulty, who.helped), False
        check.on_success, check.on_failure = "pulls it off", "cannot pull it off"
        return check.roll(table)

    def effects(self, state: Street, who: Sprinter) -> Sequence[Effect]:
        near = sorted(state.running(), key=lambda one: abs(one.at - who.at))
        enemies, side = ([one for one in near if (one.side != who.side) == foe] for foe in (True, False))
        allies = [one for one in side if one is not who][:MOST_ALLIES]
        found = [Effect(f"gain {far}", f"Gain {far} feet", partial(jump, runner=who, far=far)) for far in (60, 30)]
        for enemy in enemies[:MOST_ENEMIES]:
            for setback in VERBS if enemy is enemies[0] else list(VERBS)[:1]:
                apply = partial(set_back, runner=enemy, setback=setback)
                found.append(Effect(f"{setback} {enemy.id}", f"{VERBS[setback]} {enemy}", apply))
        found.append(Effect("block", "Block the enemy's way", partial(_reshape, runners=enemies, ahead="blocked")))
        found.append(Effect("clear", "Clear the way", partial(_reshape, runners=side, ahead="clear")))
        found += [Effect(f"help {ally.id}", f"Help {ally}", partial(_help, ally=ally)) for ally in allies]
        return found + [Effect("hide", "Get out of sight", partial(_duck, quarry=who))] * (who.side == "quarry")


def _reshape(table: Table[Street], runners: list[Sprinter], ahead: Literal["blocked", "clear"]) -> None:
    for runner in runners:
        runner.ahead = ahead
    told = "A complication is waiting" if ahead == "blocked" else "The next stretch is clear"
    table.tell(None, f"{told} for {listed(runners)}.", "info")


def _help(table: Table[Street], ally: Sprinter) -> None:
    ally.helped = True
    table.tell(ally, f"{ally} has advantage on its next roll to get through, hide or try an idea.", "good")


def _duck(table: Table[Street], quarry: Sprinter) -> None:
    quarry.seen = False
    table.tell(quarry, f"{quarry} is out of sight, and can try to hide when the round ends.", "good")


STUNTS = StreetStunts()
