"""How a runner rates a coming stage, from what it knows. These are estimates: forecasts give the real figures."""

from functools import cache, lru_cache
from math import erf, sqrt

from pychase.rules.stages.play import odds
from pychase.rules.stages.play.checks import success
from pychase.rules.stages.play.moves import ground_gained
from pychase.rules.stages.play.odds import Going, Pace
from pychase.rules.stages.play.standings import last_stage, searchers, slowest_first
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
# Of a crowd, only so many are weighed: quarries from all along the field, and the fastest pursuers.
MOST_QUARRIES, MOST_PURSUERS = 6, 3

# A total at the coming stage's end: its mean, its variance, and the chance that the runner has not fallen.
Guess = tuple[float, float, float]


def knows(state: Stages, judge: Racer, other: Character) -> bool:
    """Players' sheets are open. An NPC also knows the NPCs of its own side."""
    return other.player is not None or (judge.player is None and state.carrier(other).side == judge.side)


def pace(judge: Racer, racer: Racer) -> Pace:
    """Its own figures if they are known; otherwise those that best fit the moves seen so far."""
    if racer.player is not None or (judge.player is None and racer.side == judge.side):
        return Pace(racer.score, racer.speed)
    return _fitted(racer.moves, racer.failures, racer.covered) if racer.moves else Pace(UNLISTED, NORMAL_RUN)


def hiding_chance(state: Stages, judge: Racer, quarry: Racer) -> float:
    senses = (who.sense if knows(state, judge, who) else UNLISTED for who in searchers(state, quarry))
    sneak = quarry.sneak if knows(state, judge, quarry) else UNLISTED
    return float(odds.outsneaks(sneak, max(senses, default=UNLISTED)))


class Prospects:
    """The coming stage, as one runner sees it. All that does not depend on the ground is worked out once."""

    def __init__(self, state: Stages, judge: Racer, quarries: list[Racer]) -> None:
        self.state, self.judge = state, judge
        self.quarries = self._paced(slowest_first(quarries)[:: len(quarries) // (MOST_QUARRIES + 1) + 1])
        self.pursuers = self._paced(slowest_first(state.running("pursuer"))[-MOST_PURSUERS:])
        last = last_stage(state)
        self.stages_left = None if last is None else max(1, last - state.stage)
        self._hides: dict[Racer, float] = {}

    def worth(self, terrain: Terrain) -> float:
        """To the judge's side."""
        hope, harm = self.hope_and_harm(terrain)
        return hope + HARM * harm if self.judge.side == "quarry" else -(hope + HARM * harm)

    def hope_and_harm(self, terrain: Terrain) -> tuple[float, float]:
        """How many quarries may hope to escape if they run on, and how much more harm the pursuers take."""
        quarries, suffered = self._guesses(self.quarries, terrain)
        pursuers, dealt = self._guesses(self.pursuers, terrain)
        hope, crowded = 0.0, CROWDED if "pursuer" in terrain.effects else 1
        for (quarry, _, _), own in zip(self.quarries, quarries, strict=True):
            free = own[2] * crowded
            for pursuer in pursuers:
                free *= 1 - pursuer[2] * _doubles(pursuer, own)
            hope += free * self._onward(quarry, own, pursuers, terrain)
        return hope, dealt - suffered

    def _paced(self, racers: list[Racer]) -> list[tuple[Racer, Pace, int]]:
        paces = [(racer, pace(self.judge, racer)) for racer in racers]
        return [(racer, one, ground_gained(self.state, one.speed, margin=-1)) for racer, one in paces]

    def _guesses(self, paced: list[tuple[Racer, Pace, int]], terrain: Terrain) -> tuple[list[Guess], float]:
        """For some of one side, and the harm that they take in all."""
        if not paced:
            return [], 0
        going, guesses, harm = odds.going(self.state, paced[0][0], terrain), [], 0.0
        sting, strike_sting = _stings(terrain)
        for racer, its_pace, half in paced:
            gain, variance, margins, triggers, falls = _roughly(its_pace, half, racer.interference, going)
            guesses.append((racer.total + gain, variance, 1 - falls))
            harm += sting * margins + strike_sting * triggers
        return guesses, harm

    def _onward(self, quarry: Racer, own: Guess, pursuers: list[Guess], terrain: Terrain) -> float:
        """Its hope, if it is still free when the coming stage ends."""
        goal, left = self.state.options.goal, self.stages_left
        if goal is not None and left is not None:
            short = quarry.total + (own[0] - quarry.total) * left - goal + 0.5
            return (1 + erf(short / sqrt(2 * own[1] * left + 0.01))) / 2
        if left == 1:
            return 1
        shaken = float("pursuer" not in terrain.effects)
        for pursuer in pursuers:
            shaken *= 1 - pursuer[2] * (1 - _doubles(own, pursuer))
        if terrain.cover and quarry not in self._hides:
            self._hides[quarry] = hiding_chance(self.state, self.judge, quarry)
        return shaken + (1 - shaken) * max(STILL_RUNNING, self._hides[quarry] if terrain.cover else 0)


def _doubles(ahead: Guess, behind: Guess) -> float:
    """The chance that one total is over double the other, if each lies on a bell curve."""
    return (1 + erf((ahead[0] - 2 * behind[0] - 0.5) / sqrt(2 * ahead[1] + 8 * behind[1] + 0.01))) / 2


@cache
def _stings(terrain: Terrain) -> tuple[int, int]:
    return sum(STING[cost] for cost in terrain.consequences), STRIKE_STING * ("strike" in terrain.effects)


@lru_cache(maxsize=4096)
def _roughly(pace: Pace, half: int, interference: bool, going: Going) -> tuple[float, ...]:
    return tuple(map(float, odds.stage_at(pace, half, interference, going)))


@lru_cache(maxsize=4096)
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
