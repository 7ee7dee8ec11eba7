"""The helm's check: the move, or an attack in its place."""

from pychase.plugin import Table, narrate, step
from pychase.rules.stages.play.attacks import attack_check, roll_attack
from pychase.rules.stages.play.checks import SkillCheck
from pychase.rules.stages.play.hazards import consequence_words, effects_fired, effects_on, suffer
from pychase.rules.stages.state import Colour, Racer, Stages

NOTABLE = 4  # a margin worth a line of story


@step("move")
def move(table: Table[Stages], racer: Racer) -> None:
    """A failed move brings the stage's consequence (T9). One who teeters, or is held, gains nothing (T21, T36)."""
    state = table.state
    stalled = racer.held or (racer.teetering and "teeter" in effects_fired(state, racer))
    margin = move_check(state, racer, racer.effect, stalled).roll(table)
    gain = 0 if stalled else ground_gained(state, racer.speed, margin)
    if not stalled:
        racer.moves, racer.covered = racer.moves + 1, racer.covered + gain
        racer.failures += margin < 0
        if table.telling and abs(margin) >= NOTABLE:
            _narrate(table, racer, margin)
    racer.held = False
    _record(table, racer, gain, margin)


def _narrate(table: Table[Stages], racer: Racer, margin: int) -> None:
    if margin > 0 or racer.effect != "blue":
        narrate(table, "gain" if margin > 0 else "stumble", racer)
    else:
        narrate(table, "hazard" if table.state.current else "complication", racer)


@step("no move")
def forgo_move(table: Table[Stages], racer: Racer) -> None:
    """An idea has taken the move's place (T36)."""
    racer.helpers = {}


def ground_gained(state: Stages, speed: int, margin: int) -> int:
    """A success adds speed plus the margin, and a failure half the speed (T9)."""
    return speed + margin if margin >= 0 else (speed + (state.options.half_speed == "up")) // 2


def move_check(state: Stages, racer: Racer, colour: Colour | None, stalled: bool = False) -> SkillCheck:
    def words(margin: int) -> str:
        gain = ground_gained(state, racer.speed, margin)
        went = "gains nothing" if stalled else f"stumbles, gains only {gain}" if margin < 0 else f"gains {gain}"
        return went + consequence_words(state, margin)

    skill = racer.skill
    return for_the_helm(state, racer, SkillCheck(racer, skill, skill, racer.score, words), colour)


@step("strike out")
def attack_instead(table: Table[Stages], racer: Racer, enemy: Racer | None) -> None:
    """On green an attack may replace the move. Failing it brings the consequence (T10)."""
    state, margin = table.state, 0
    if enemy is not None:
        check = attack_check(state, racer, racer, enemy, replaces_move=True)
        margin = roll_attack(table, racer, for_the_helm(state, racer, check, racer.effect), enemy)
    _record(table, racer, 0, margin)


def for_the_helm(state: Stages, racer: Racer, check: SkillCheck, colour: Colour | None) -> SkillCheck:
    """Blue aboard is one penalty. Each helper is a bonus, which helping from behind cancels (T11, T13, T15, T32)."""
    blue = colour == "blue" and (state.options.blue_does_both or not effects_on(state, racer))
    if blue or (racer.crew and any(mate.effect == "blue" for mate in racer.crew)):
        check.penalties += ("blue",)
    for helper in helpers(state, racer):
        check.bonuses += (f"from {helper}",)
        if racer.helpers[helper.id]:
            check.penalties += ("for help from behind",)
    for mate in racer.crew:
        if mate.cooperates:
            check.bonuses += (f"from {mate}",)
    return check


def helpers(state: Stages, racer: Racer) -> list[Racer]:
    return [helper for id in racer.helpers if (helper := state.still_running(id))] if racer.helpers else []


def _record(table: Table[Stages], racer: Racer, gain: int, margin: int) -> None:
    """The gain comes before the consequence (T18). Any help is used up."""
    before = racer.total
    racer.total += gain
    if margin < 0:
        suffer(table, racer, -margin)
    racer.gain, racer.helpers = racer.total - before, {}
