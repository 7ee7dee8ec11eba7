"""Checks, their four degrees, and hero points (P1 to P3)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal

from pychase.plugin import D20, Choice, LogTone, Reroll, Table, Way, Wording, counted
from pychase.rules.points.state import Course, Member

AID = 2
# A degree is the points that it gains (P10).
DEGREES = {2: "critical success", 1: "success", 0: "failure", -1: "critical failure"}
VERDICTS: dict[int, tuple[str, LogTone]] = {
    2: ("does it in style, for 2 points", "good"),
    1: ("succeeds, for 1 point", "good"),
    0: ("gets nowhere", "plain"),
    -1: ("blunders, which costs a point", "bad"),
}


def degree(margin: int, natural: int) -> int:
    """The DC succeeds, and 10 either side of it is critical. A natural 20 is a degree better, and a 1 worse (P1)."""
    plain = 2 if margin >= 10 else 1 if margin >= 0 else 0 if margin > -10 else -1
    return min(2, plain + 1) if natural == 20 else max(-1, plain - 1) if natural == 1 else plain


@cache
def chances(edge: int) -> dict[int, Fraction]:
    """Of each degree, where `edge` is the modifier less the DC."""
    faces = Counter(degree(face + edge, face) for face in range(1, 21))
    return {points: Fraction(faces[points], 20) for points in DEGREES}


def edge(member: Member, way: Way) -> int:
    return member.modifier(way.trait) + AID * member.aided - way.dc


def favourite(state: Course, member: Member, ways: dict[str, int]) -> Way:
    """The best way as far as it knows. With the DCs hidden, that is its highest modifier."""
    if state.knows_dcs(member):
        return member.best_way(ways)
    trait = max(ways, key=member.modifier)
    return Way(trait, ways[trait])


@dataclass
class Attempt(D20[Course, int]):
    dc_known: bool = True
    idea: bool = False  # what a success is worth is then the GM's ruling
    results = tuple(DEGREES.values())

    def grade(self, total: int, natural: int) -> int:
        return degree(total - self.dc, natural)

    def named(self, result: str) -> int:
        return next(points for points, name in DEGREES.items() if name == result)

    def verdict(self, state: Course, points: int) -> tuple[str, LogTone]:
        words, tone = VERDICTS[points]
        return words.partition(",")[0] if self.idea and points > 0 else words, tone

    def against(self) -> str:
        return super().against() if self.dc_known else ""


@dataclass
class HeroPoint(Reroll[Course, Attempt, int]):
    """It rerolls a check once, and the second result stands (P2)."""

    purpose = "hero point"

    def is_offered(self, state: Course) -> bool:
        return self.best < 1 and self.who.hero_points > 0 and not self.spent

    def pay(self, state: Course) -> None:
        self.who.hero_points -= 1

    def replaces(self, state: Course, again: int) -> bool:
        return True

    def smart(self, state: Course, answers: Sequence[str]) -> Literal["keep", "spend"]:
        """Spend it, unless the reroll would probably fail too, and there is time to find a better use."""
        long_shot = self.check.dc_known and self.check.dc - self.check.bonus() > 11
        return "keep" if long_shot and self.best == 0 and state.rounds_left() > 1 else "spend"

    def wording(self, state: Course, answers: Sequence[str]) -> Wording:
        left = counted(self.who.hero_points, "hero point").capitalize()
        odds = [(DEGREES[n].capitalize(), share) for n, share in chances(self.check.bonus() - self.check.dc).items()]
        return Wording(
            title=f"{self.who} {VERDICTS[self.best][0]}. Try again?",
            choices=[Choice("keep", "Let it stand"), Choice("spend", "Spend a hero point")],
            detail=f"The new roll stands, even if it is worse. {left} left.",
            odds=(lambda: odds) if self.check.dc_known else None,
        )


def roll_check(table: Table[Course], member: Member, way: Way, idea: bool = False) -> int:
    """The points that it comes to, after any hero point (P3)."""
    state = table.state
    modifiers = [(member.modifier(way.trait), "modifier"), *[(AID, "aid")] * member.aided]
    audience = state.audience(state.sides[member.side].at)
    check = Attempt(member, f"{way.trait} check", way.dc, modifiers, "normal", audience, state.knows_dcs(member), idea)
    points = check.roll(table)
    member.aided = False
    return HeroPoint(check, points).settle(table) if points < 1 and member.hero_points else points
