"""A player's own idea, in place of the move or of red's action (T36)."""

from collections.abc import Mapping, Sequence
from functools import partial

from pychase.plugin import Effect, Stunts, Table
from pychase.rules.stages.play.checks import SkillCheck
from pychase.rules.stages.play.moves import for_the_helm
from pychase.rules.stages.play.standings import slowest_first, stage_name
from pychase.rules.stages.state import Character, Racer, Stages

SHORT_CUT, SETBACK, LEG_UP = 10, 6, 6
HAZARD = "treacherous"


class RaceStunts(Stunts[Stages, Character]):
    def traits(self, state: Stages, who: Character) -> Sequence[str]:
        own = (who.skill, "attack", "dodge", "sneak", "sense") if isinstance(who, Racer) else ("attack", "sense")
        return [trait.capitalize() for trait in own]

    def difficulties(self, state: Stages, who: Character) -> Mapping[str, int]:
        return {"Easy (a bonus)": 1, "Ordinary": 0, "Hard (a penalty)": -1}

    def succeeds(self, table: Table[Stages], who: Character, trait: str, difficulty: int) -> bool:
        """In place of the move, it gets the move's bonuses and penalties too."""
        skill = trait.lower()
        check = SkillCheck(who, skill, skill, getattr(who, skill), _words, needs_margin=False)
        check.bonuses, check.penalties = ("easy",) * (difficulty > 0), ("hard",) * (difficulty < 0)
        if isinstance(who, Racer) and who.effect != "red":
            for_the_helm(table.state, who, check, who.effect)
        return check.roll(table) >= 0

    def effects(self, state: Stages, who: Character) -> Sequence[Effect]:
        racer = state.carrier(who)
        enemies = slowest_first(state.enemies(racer))[:: -1 if racer.side == "quarry" else 1]
        allies = slowest_first(one for one in state.running(racer.side) if one is not racer)
        hazards = zip(state.current, state.properties_of(state.current), strict=True)
        effects = [
            Effect("gain", f"Gain {SHORT_CUT} ground", partial(_shift, racer, SHORT_CUT)),
            *(Effect(f"slow {one.id}", f"{one} loses {SETBACK}", partial(_shift, one, -SETBACK)) for one in enemies),
            *(Effect(f"stop {one.id}", f"{one} misses a move", partial(_hold, one)) for one in enemies),
            *(Effect(f"help {one.id}", f"{one} gains {LEG_UP}", partial(_shift, one, LEG_UP)) for one in allies),
            *(Effect(f"clear {id}", f"Clear the hazard: {one.name}", partial(_toggle, id)) for id, one in hazards),
        ]
        if HAZARD not in state.current:
            effects.append(Effect("hazard", f"Make the stage {HAZARD}", partial(_toggle, HAZARD)))
        if racer.side == "quarry" and enemies:
            effects.append(Effect("hide", "Hide, and escape", partial(_hide, racer)))
        return effects


STUNTS = RaceStunts()


def _words(margin: int) -> str:
    return "cannot pull it off" if margin < 0 else "pulls it off"


def _shift(racer: Racer, ground: int, table: Table[Stages]) -> None:
    ground = max(ground, -racer.total)
    racer.total += ground
    table.tell(
        racer, f"{racer} {'gains' if ground > 0 else 'loses'} {abs(ground)} ground.", "good" if ground > 0 else "bad"
    )


def _hold(racer: Racer, table: Table[Stages]) -> None:
    racer.held = True
    table.tell(racer, f"{racer} is held, and will gain nothing from the next move.", "bad")


def _toggle(id: str, table: Table[Stages]) -> None:
    state = table.state
    state.current = [one for one in state.current if one != id] if id in state.current else [*state.current, id]
    table.tell(None, f"For everyone, this stage is now: {stage_name(state, state.current)}.", "info")


def _hide(racer: Racer, table: Table[Stages]) -> None:
    racer.leave("escaped", f"slipped away unseen in stage {table.state.stage}")
    table.tell(racer, f"{racer} slips away, and escapes.", "good")
