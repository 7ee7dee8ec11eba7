"""How a runner rates a coming stage, from what it knows. These are estimates: forecasts give the real figures."""

from functools import cache
from math import erf, prod, sqrt
from typing import NamedTuple

from pychase.rules.stages.play import odds
from pychase.rules.stages.play.checks import success
from pychase.rules.stages.play.odds import Pace
from pychase.rules.stages.play.standings import last_stage, searchers
from pychase.rules.stages.properties import Terrain
from pychase.rules.stages.state import NORMAL_RUN, UNLISTED, Character, Racer, Stages

# A chase that goes on is worth this much of an escape, since most do end in one.
STILL_RUNNING = 0.8
# New pursuers start slow, but they take the place of those who leave with a captive.
CROWDED = 0.95
# One point of harm against a whole escape: it only settles near ties.
HARM = 0.0005
STING = {"grit": 1, "hits": 3, "burn": 2, "total": 0}
STRIKE_STING = 8


class Guess(NamedTuple):
    """A total at the coming stage's end."""

    mean: float
    variance: float
    stands: float  # the chance that it has not fallen
    harm: float


def knows(state: Stages, judge: Racer, other: Character) -> bool:
    """Players' sheets are open. An NPC also knows the NPCs of its own side."""
    return other.player is not None or (judge.player is None and state.carrier(other).side == judge.side)


def pace(state: Stages, judge: Racer, racer: Racer) -> Pace:
    """Its own figures if they are known; otherwise those that best fit the moves seen so far."""
    if knows(state, judge, racer):
        return Pace(racer.score, racer.speed)
    return _fitted(racer.moves, racer.failures, racer.covered) if racer.moves else Pace(UNLISTED, NORMAL_RUN)


def hopes(state: Stages, judge: Racer, terrain: Terrain) -> dict[Racer, float]:
    """Each quarry's hope of escape, if the next stage is this one and it runs on."""
    return _hopes(state, judge, terrain, _guesses(state, judge, terrain))


def hiding_chance(state: Stages, judge: Racer, quarry: Racer) -> float:
    senses = (who.sense if knows(state, judge, who) else UNLISTED for who in searchers(state, quarry))
    sneak = quarry.sneak if knows(state, judge, quarry) else UNLISTED
    return float(odds.outsneaks(sneak, max(senses, default=UNLISTED)))


def worth(state: Stages, judge: Racer, terrain: Terrain) -> float:
    """Of the next stage to the judge's side."""
    guesses = _guesses(state, judge, terrain)
    harm = sum(guess.harm if racer.side == "pursuer" else -guess.harm for racer, guess in guesses.items())
    value = sum(_hopes(state, judge, terrain, guesses).values()) + HARM * harm
    return value if judge.side == "quarry" else -value


def _guesses(state: Stages, judge: Racer, terrain: Terrain) -> dict[Racer, Guess]:
    guesses, sting = {}, sum(STING[cost] for cost in terrain.consequences)
    for racer in state.running():
        stage = odds.expected_stage(state, racer, pace(state, judge, racer), terrain)
        harm = sting * float(stage.margins) + STRIKE_STING * float(stage.triggers) * ("strike" in terrain.effects)
        guesses[racer] = Guess(racer.total + float(stage.gain), float(stage.variance), 1 - float(stage.falls), harm)
    return guesses


def _hopes(state: Stages, judge: Racer, terrain: Terrain, guesses: dict[Racer, Guess]) -> dict[Racer, float]:
    pursuers = [guess for racer, guess in guesses.items() if racer.side == "pursuer"]
    last, goal = last_stage(state), state.options.goal
    left = None if last is None else max(1, last - state.stage)
    hope = {}
    for quarry in state.running("quarry"):
        own = guesses[quarry]
        free = own.stands * prod(1 - one.stands * _doubles(one, own) for one in pursuers)
        free *= CROWDED if "pursuer" in terrain.effects else 1
        if goal is not None and left is not None:
            onward = _above(quarry.total + (own.mean - quarry.total) * left - goal + 0.5, own.variance * left)
        elif left == 1:
            onward = 1
        else:
            shaken = prod(1 - one.stands * (1 - _doubles(own, one)) for one in pursuers)
            shaken *= "pursuer" not in terrain.effects
            hides = hiding_chance(state, judge, quarry) if terrain.cover else 0
            onward = shaken + (1 - shaken) * max(STILL_RUNNING, hides)
        hope[quarry] = free * onward
    return hope


def _doubles(ahead: Guess, behind: Guess) -> float:
    return _above(ahead.mean - 2 * behind.mean - 0.5, ahead.variance + 4 * behind.variance)


def _above(mean: float, variance: float) -> float:
    """The chance that a bell curve's value is above 0."""
    return (1 + erf(mean / sqrt(2 * variance + 0.01))) / 2


def _fitted(moves: int, failures: int, covered: int) -> Pace:
    seen = (moves - failures + 1) / (moves + 2)
    score = min(range(5, 17), key=lambda score: abs(_usual(score)[0] - seen))
    succeeds, margin = _usual(score)
    return Pace(score, max(1, round((covered / moves - margin) * 2 / (1 + succeeds))))


@cache
def _usual(score: int) -> tuple[float, float]:
    """The chance of success, and the mean margin that a check adds."""
    margin = sum(share * max(0, score - total) for total, share in odds.sums().items())
    return float(success(score)), float(margin)
