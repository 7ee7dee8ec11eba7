"""Checks. Every d20 but initiative goes through `check`."""

from dataclasses import dataclass
from typing import NamedTuple

from pychase.engine.dice import Dice, Roll
from pychase.engine.events import Tone
from pychase.engine.seats import EVERYONE
from pychase.engine.table import Table
from pychase.rules.track.knowledge import learn
from pychase.rules.track.setup import Character, Track
from pychase.views.wording import counted

DEGREE = 5
TOTALS = range(-999, 1100)
# A typed result counts degrees.
RESULTS = {
    "success": 1,
    "2 successes": 2,
    "3 successes": 3,
    "failure": -1,
    "2 failures": -2,
    "3 failures": -3,
    "4 failures": -4,
}
MISS, HIT, CRITICAL_HIT = -1, 1, 2  # an attack's degrees
HITS = {"hit": HIT, "miss": MISS, "critical hit": CRITICAL_HIT}
CRITICAL_DAMAGE = 5
GRADED = Dice((20,), totals=TOTALS, results=tuple(RESULTS))
HIT_OR_MISS = Dice((20,), totals=TOTALS, results=tuple(HITS))
BY_TOTAL = Dice((20,), totals=TOTALS)
KEEP, SPEND = "keep", "spend"


class Way(NamedTuple):
    """K4: what a check is made with."""

    trait: str
    bonus: int


class Result(NamedTuple):
    """The greater of two is the better."""

    degrees: int  # below 0 for failure; 0 with no DC
    total: int
    bare: bool = False  # only the degrees were typed, so the total is not known


@dataclass(slots=True)
class Attempt:
    who: Character
    purpose: str
    way: Way
    dc: int | None  # a hinder has none
    audience: str = EVERYONE
    attack: bool = False  # its DC is the target's secret


def to_hit(total: int, dc: int, face: int) -> int:
    """A natural 1 always misses. A natural 20 always hits, critically if the total would have hit anyway (K2)."""
    if face == 20:
        return CRITICAL_HIT if total >= dc else HIT
    return HIT if total >= dc and face != 1 else MISS


def degrees(total: int, dc: int, face: int) -> int:
    """One for meeting or missing the DC, and one for every 5 beyond. A natural 20 is one better (K1, K2)."""
    margin = total - dc
    count = margin // DEGREE + (margin >= 0)
    return (count + 1 or 1) if face == 20 else count


def boosted(face: int) -> int:
    """K5: the die of a hero point's reroll."""
    return face + 10 if face <= 10 else face


def check(table: Table[Track], attempt: Attempt, at: int | None = None) -> Result:
    """K5: roll, and offer one reroll for a hero point. K26: a roll against the hazard `at` a square shows its DC."""
    who, result = attempt.who, _once(table, attempt, attempt.purpose, reroll=False)
    if at is not None:
        learn(table.state, who.side, at, "everything")
    offered = who.hero_points and (result.degrees < 0 or table.state.options.offer_hero_points == "all")
    if offered and table.choose(who, "hero point", (KEEP, SPEND), (attempt, result), routine=True) == SPEND:
        who.hero_points -= 1
        again = _once(table, attempt, f"{attempt.purpose}, for a hero point", reroll=True)
        if again > result:
            return again
        table.tell(who, f"{who}: the earlier roll stands.", audience=attempt.audience)
    return result


def grade(attempt: Attempt, result: Result) -> str:
    if attempt.dc is None:
        return f"DC {result.total}"
    if attempt.attack:
        return {MISS: "a miss", HIT: "a hit", CRITICAL_HIT: "a critical hit"}[result.degrees]
    return in_degrees(result.degrees)


def in_degrees(count: int) -> str:
    return f"{counted(abs(count), 'degree')} of {'success' if count > 0 else 'failure'}"


def _once(table: Table[Track], attempt: Attempt, purpose: str, reroll: bool) -> Result:
    who, dc, bonus = attempt.who, attempt.dc, attempt.way.bonus
    dice = BY_TOTAL if dc is None else HIT_OR_MISS if attempt.attack else GRADED
    note = f"{bonus:+} is added to the face{', and 10 more to a 1 to 10' * reroll}." if table.telling else ""
    roll = table.roll(who, purpose, dice, note)
    if roll.result is not None:
        result = Result((RESULTS | HITS)[roll.result], 0, bare=True)
    else:
        face = roll.values[0] if roll.values else 0
        die = boosted(face) if reroll else face
        total = die + bonus if roll.total is None else roll.total
        # A face that a hero point has raised is not natural.
        natural, judge = face if die == face else 0, to_hit if attempt.attack else degrees
        result = Result(0 if dc is None else judge(total, dc, natural), total)
    if table.telling:
        working = _working(attempt, roll, result, reroll)
        tone: Tone = "good" if result.degrees > 0 else "bad" if result.degrees else "plain"
        table.tell_roll(who, purpose, dice, roll, working, grade(attempt, result), tone, audience=attempt.audience)
    return result


def _working(attempt: Attempt, roll: Roll, result: Result, reroll: bool) -> str:
    against = "" if attempt.dc is None or attempt.attack else f" against DC {attempt.dc}"
    if not roll.values:
        return "typed" if roll.result else f"typed total {result.total}{against}"
    face = roll.values[0]
    parts = [f"natural {face}" if face == 20 else f"d20 {face}"]
    if reroll and boosted(face) > face:
        parts.append("+10 hero point")
    parts.append(f"{attempt.way.bonus:+} {attempt.way.trait}")
    return f"{', '.join(parts)} = {result.total}{against}"
