"""Exact odds of hiding, and what a stage would cost a runner who only moves."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from pychase.rules.stages.play.checks import BONUS, SUMS, success
from pychase.rules.stages.play.hazards import effects_on
from pychase.rules.stages.play.moves import ground_gained
from pychase.rules.stages.properties import STRIKE_DICE, Effect, Property, Terrain
from pychase.rules.stages.state import Racer, Stages

BLUE = Fraction(1, 3)
THROWS = 6**3


class Pace(NamedTuple):
    score: int
    speed: int


# What a stage asks of one side: how often a failure's margin is lost, blue's penalty, whether blue makes one teeter,
# the number of rounds, and whether teetering lasts.
Going = tuple[int, int, bool, int, bool]


class ExpectedStage(NamedTuple):
    """A stage's worth, with no help, momentum or crew. All but `falls` suppose that it runs the whole stage."""

    gain: Fraction  # expected
    variance: Fraction
    margins: Fraction  # the expected sum of failures' margins
    triggers: Fraction  # how often it is expected to fire the stage's effects
    falls: Fraction  # the chance


@cache
def sums() -> dict[int, Fraction]:
    """The chance of each sum of 3d6."""
    return {total: success(total) - success(total - 1) for total in SUMS}


@cache
def outsneaks(sneak: int, sense: int) -> Fraction:
    """The chance that sneak has the better margin (T19)."""
    return sum((share * success(sneak - sense + total - 1) for total, share in sums().items()), Fraction())


def risks(state: Stages, racer: Racer, added: Property, terrain: Terrain) -> dict[str, Fraction]:
    """The chance of each mishap that one property of a stage brings: a failure on a turn, the rest in a whole stage."""
    effects, rounds = effects_on(state, racer, terrain), state.options.rounds_per_stage
    trigger, found = Fraction(1) if racer.interference else BLUE, {}
    if added.consequences:
        on_blue = success(racer.score - _blue_penalty(state, effects))
        found["a failed check"] = 1 - (1 - BLUE) * success(racer.score) - BLUE * on_blue
    if "teeter" in added.effects:
        found["a fall"] = expected_stage(state, racer, Pace(racer.score, racer.speed), terrain).falls
    if "strike" in added.effects:
        struck = trigger * (1 - success(max(racer.dodge, racer.sneak) if terrain.cover else racer.dodge))
        found[f"{STRIKE_DICE}dE"] = 1 - (1 - (trigger if racer.locked else struck)) * (1 - struck) ** (rounds - 1)
    if "pursuer" in added.effects and "pursuer" in effects:
        found["a new pursuer"] = 1 - (1 - trigger) ** rounds
    return found


def _blue_penalty(state: Stages, effects: frozenset[Effect]) -> int:
    return BONUS if state.options.blue_does_both or not effects else 0


def going(state: Stages, racer: Racer, terrain: Terrain) -> Going:
    options, effects = state.options, effects_on(state, racer, terrain)
    slips, penalty = terrain.consequences.count("total"), _blue_penalty(state, effects)
    return slips, penalty, "teeter" in effects, options.rounds_per_stage, options.teeter_lasts


def expected_stage(state: Stages, racer: Racer, pace: Pace, terrain: Terrain) -> ExpectedStage:
    half = ground_gained(state, pace.speed, margin=-1)
    return stage_at(pace, half, racer.interference, going(state, racer, terrain))


@lru_cache(maxsize=4096)
def stage_at(pace: Pace, half: int, interference: bool, going: Going) -> ExpectedStage:
    slips, penalty, teeters, rounds, lasts = going
    gains = squares = shortfalls = 0  # over every throw of the effect die and the check, since fractions are slow
    for blue, faces in ((False, 4), (True, 2)):
        for total, ways in _ways().items():
            margin = pace.score - penalty * blue - total
            gain = 0 if teeters and (blue or interference) else half if margin < 0 else pace.speed + margin
            gain += slips * min(margin, 0)
            gains, squares = gains + faces * ways * gain, squares + faces * ways * gain**2
            shortfalls -= faces * ways * min(margin, 0)
    mean, square, margins = (Fraction(one, 6 * THROWS) for one in (gains, squares, shortfalls))
    trigger = Fraction(1) if interference else BLUE
    falls = _falls(trigger, rounds, lasts) if teeters else Fraction()
    return ExpectedStage(mean * rounds, (square - mean**2) * rounds, margins * rounds, trigger * rounds, falls)


@cache
def _ways() -> dict[int, int]:
    return {total: int(share * THROWS) for total, share in sums().items()}


@cache
def _falls(trigger: Fraction, rounds: int, lasts: bool) -> Fraction:
    steady, teetering = Fraction(1), Fraction()
    for _ in range(rounds):
        calm = teetering * (1 - trigger)
        steady, teetering = steady * (1 - trigger) + calm * (not lasts), steady * trigger + calm * lasts
    return 1 - steady - teetering
