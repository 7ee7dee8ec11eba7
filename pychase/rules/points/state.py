"""What a chase is made of: a course of obstacles, and how far each side has come."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal

from pychase import plugin as kit
from pychase.plugin import EVERYONE, FieldError, PychaseError, Side, Skilled, State, TableOptions, Ways, setting

MOST_OBSTACLES = 30
PACES = "1/2", "2/3", "1", "3/2"
SIDES: tuple[Side, Side] = "quarry", "pursuer"
Length = Literal["short", "medium", "long"]
Points = Annotated[int | None, setting("How many clear it. Empty to suit the party's size.", low=1, high=200)]


@cache
def read_pace(text: str) -> Fraction:
    try:
        pace = Fraction(text.replace(",", ".")) if len(text) < 8 and "e" not in text.lower() else Fraction(0)
    except (ValueError, ZeroDivisionError):
        pace = Fraction(0)
    if not Fraction(1, 10) <= pace <= 5:
        raise PychaseError(f"expected a number of obstacles from 0.1 to 5, such as 0.5 or 2/3, not {kit.quoted(text)}.")
    return pace


def _checked_pace(text: str) -> str:
    return str(read_pace(text.strip()))


@dataclass(kw_only=True)
class Path:
    """One way of getting past a place on the course (P4)."""

    name: Annotated[str, setting()]
    ways: Ways = field(default_factory=dict)
    points: Points = None
    line: Annotated[str, setting("To read aloud on arrival.", longest=500, folded=True)] = ""
    icon: Annotated[str, kit.icon_setting()] = "hazard"


@dataclass(kw_only=True)
class Obstacle(Path):
    or_: Annotated[
        list[Path],
        setting("A side picks one on arrival.", label="Other paths", noun="a path", longest=2, folded=True),
    ] = field(default_factory=list)
    taken: dict[str, int] = field(default_factory=dict)  # by side, the path that it picked

    def paths(self) -> list[Path]:
        return [self, *self.or_]


@dataclass(kw_only=True)
class Options(TableOptions):
    steady: Annotated[
        Literal["quarry", "pursuer", "none"] | None,
        setting("The side that never rolls. Empty for the one with no player.", "our ruling"),
    ] = None
    pace: Annotated[
        str,
        setting(
            "Obstacles that the steady side clears in a round.",
            "our ruling",
            choices={pace: pace for pace in PACES},
            read_other=_checked_pace,
        ),
    ] = "1"
    lead: Annotated[
        int, setting("Obstacles that the quarries start ahead.", "our ruling", low=0, high=20, when="setup")
    ] = 1
    escape_lead: Annotated[
        int | None, setting("Quarries this far ahead after a round escape. Usually 3.", "source", low=1, high=20)
    ] = None
    deadline: Annotated[
        int | None, setting("Quarries still running after this round are caught.", "source", low=1, high=99)
    ] = None
    race: Annotated[bool, setting("Nobody is caught: the first side through wins.", "our ruling")] = False
    show_dcs: Annotated[bool, setting("Players see DCs and odds.", "our ruling", label="Show DCs")] = False
    deal: Annotated[
        Length | None, setting("With no obstacles listed, deal a course of 6, 8 or 10.", "our ruling", when="setup")
    ] = None
    deal_seed: Annotated[int, setting("Another number deals other obstacles.", "our ruling", low=0, high=999_999)] = 0
    level: Annotated[
        int | None,
        setting("The party's, for dealt DCs. Empty to suit its modifiers.", "base game", low=0, high=25),
    ] = None


@dataclass(kw_only=True, eq=False)
class Member(Skilled):
    hero_points: Annotated[int, setting("Each rerolls a failed check.", low=0, high=9, secret=True)] = 0
    unable: Annotated[bool, setting("Each turn loses its side a point.", label="Cannot act", when="play")] = False
    aided: Annotated[bool, setting("+2 on its next check.", when="play", folded=True)] = False
    acted: bool = False
    flair: int = 0  # the degree of the check for this turn's idea
    earned: int = 0  # points that it has won, less those that it has lost


@dataclass(kw_only=True)
class Progress:
    """A side stands together at one obstacle, counted from 0. One past the last is the finish (P6)."""

    at: int = 0
    points: int = 0
    since: int = 0  # the round in which it arrived
    met: bool = False  # its obstacle has been announced
    winners: list[str] = field(default_factory=list)  # who won each point, so that its star lights with their roll
    carry: int = 0  # towards a steady side's next obstacle, in parts of WHOLE


@dataclass(kw_only=True, eq=False)
class Course(State[Member]):
    runners: Annotated[list[Member], setting()]
    obstacles: Annotated[
        list[Obstacle],
        setting("From the start to the finish.", noun="an obstacle", longest=MOST_OBSTACLES, when="setup"),
    ] = field(default_factory=list)
    options: Annotated[Options, setting()] = field(default_factory=Options)
    sides: dict[str, Progress] = field(default_factory=lambda: {side: Progress() for side in SIDES})
    turn: Side | None = None

    def steady(self) -> str:
        """Unless it is named, a side with no player, and the pursuers if neither has one (P14)."""
        if self.options.steady:
            return self.options.steady
        played = self.played_sides()
        return "pursuer" if "pursuer" not in played else "none" if "quarry" in played else "quarry"

    def party_side(self) -> Side:
        """The side that rolls; if both do, the quarries, unless only the pursuers have players."""
        if self.steady() == "none":
            return "pursuer" if self.played_sides() == {"pursuer"} else "quarry"
        return "pursuer" if self.steady() == "quarry" else "quarry"

    def usual_points(self, at: int) -> int:
        """One fewer than the party has members, then two fewer, by turns (P5)."""
        return max(1, len(self.running(self.party_side())) - 1 - at % 2)

    def path(self, side: str, at: int | None = None) -> Path:
        """The one that the side picked there, or else the first (P8)."""
        obstacle = self.obstacles[self.sides[side].at if at is None else at]
        taken = obstacle.taken.get(side, 0)
        return obstacle.or_[taken - 1] if 0 < taken <= len(obstacle.or_) else obstacle

    def needs(self, side: str) -> int:
        return self.path(side).points or self.usual_points(self.sides[side].at)

    def is_through(self, side: str) -> bool:
        return self.sides[side].at >= len(self.obstacles)

    def gap(self) -> int:
        return self.sides["quarry"].at - self.sides["pursuer"].at

    def rounds_left(self) -> int:
        """Roughly, with this one, if the party gets no further."""
        options, fleeing = self.options, self.party_side() == "quarry"
        rival = len(self.obstacles) - self.sides["pursuer" if fleeing else "quarry"].at
        left = self.gap() if fleeing and not options.race else rival
        clock = options.deadline - self.round + 1 if options.deadline else left
        return min(left, clock) if self.running("pursuer") else clock

    def audience(self, at: int) -> str:
        """Everyone knows the course as far as the quarries have come. Pursuers who pass them know more (P7)."""
        return EVERYONE if at <= self.sides["quarry"].at else "pursuer" if at <= self.sides["pursuer"].at else "gm"

    def knows_dcs(self, member: Member) -> bool:
        return self.options.show_dcs or not member.player

    def is_over(self) -> bool:
        """Against the clock, there need be no pursuer (P19)."""
        return not self.running("quarry") if self.options.deadline else super().is_over()

    def check(self) -> None:
        super().check()
        if not self.obstacles:
            raise FieldError("a course needs at least one obstacle. Add one, or deal a course.", "obstacles")
        for at, obstacle in enumerate(self.obstacles):
            for index, path in enumerate(obstacle.paths()):
                if not path.ways:
                    error = FieldError("give it a way through, such as Athletics with a DC of 15.", "ways")
                    error = error.inside(index - 1, path.name).inside("or_") if index else error
                    raise error.inside(at, obstacle.name).inside("obstacles")

    def check_bookkeeping(self) -> None:
        if self.sides.keys() != set(SIDES) or not all(
            0 <= one.at <= len(self.obstacles) for one in self.sides.values()
        ):
            raise FieldError("each side must be somewhere on the course.", "sides")
