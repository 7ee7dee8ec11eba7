"""What a Dash scenario holds, and what play adds to it."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pychase.plugin import MOST_RUNNERS, FieldError, Skilled, State, TableOptions, Ways, icon_setting, quoted, setting

Setback = Literal["slowed", "prone", "held"]

REACH, FARTHEST, SPENT = 5, 999_999, 6
DAMAGE = re.compile(r"(?:([1-9][0-9]?)? ?d(4|6|8|10|12|20)(?: ?([+-]) ?(?=[0-9])|$))?([0-9]{1,3})?", re.IGNORECASE)
COVERS = {"some": "Some", "much": "Much: advantage", "none": "None: disadvantage"}
ORDERS = {"sides": "Quarries first", "roll": "Rolled once"}
EVEN = "All run at 30 feet and Dash once a turn. Being faster helps at complications instead."


@dataclass(kw_only=True)
class Options(TableOptions):
    edition: Annotated[Literal["2024", "2014"], setting("Decides how wind and exhaustion work.", "source")] = "2024"
    lead: Annotated[int, setting("The quarries' head start, in feet.", "our ruling", when="setup", low=0)] = 60
    sight: Annotated[int, setting("A quarry farther ahead than this may hide.", "our ruling", low=0)] = 60
    cover: Annotated[Literal["some", "much", "none"], setting("To hide in.", "source", choices=COVERS)] = "some"
    complications_on: Annotated[
        int, setting("A d20 of this or less brings a complication.", "source", low=0, high=20)
    ] = 10
    initiative: Annotated[Literal["sides", "roll"], setting("The order of play.", "our ruling", choices=ORDERS)] = (
        "sides"
    )
    even_speeds: Annotated[bool, setting(EVEN, "our ruling")] = False
    round_limit: Annotated[
        int | None, setting("Quarries still free after this round escape.", "our ruling", low=1, high=200)
    ] = None


@dataclass(kw_only=True)
class Complication:
    name: Annotated[str, setting()]
    line: Annotated[str, setting("To read aloud.", longest=1000)] = ""
    ways: Ways
    slow: Annotated[int, setting("Feet lost on a failure.", low=0)] = 0
    prone: Annotated[bool, setting("A failure knocks the runner down.")] = False
    damage: Annotated[str, setting("Taken on a failure, such as 1d6 or 3.")] = ""
    icon: Annotated[str, icon_setting()] = "hazard"


Complications = Annotated[
    list[Complication], setting("With none of your own, the setting's are used.", noun="a complication", longest=100)
]


@dataclass(kw_only=True)
class Trick:
    name: Annotated[str, setting()]
    effect: Annotated[Literal["slowed", "prone", "held", "jump"], setting("On an enemy; a jump is its own.")] = "slowed"
    feet: Annotated[int, setting("Its range, or the length of a jump.", low=5)] = 30
    resisted_by: Annotated[str, setting("What the enemy rolls.")] = "Dexterity save"
    dc: Annotated[int, setting(label="DC", low=0, high=99)] = 13
    uses: Annotated[int, setting(low=0, high=99)] = 1


@dataclass(kw_only=True)
class Met:
    """A complication, as it stands in the street."""

    name: str
    icon: str
    at: int
    passed: bool | None = None


Mark = Annotated[bool, setting("For its next move.", when="play", folded=True)]


@dataclass(kw_only=True, eq=False)
class Sprinter(Skilled):
    speed: Annotated[int, setting("In feet.", low=0)] = 30
    con: Annotated[int, setting("Each point is a free Dash.", label="Con modifier", low=-5, high=20, secret=True)] = 0
    con_save: Annotated[int | None, setting("If not its modifier.", low=-20, high=60, secret=True, folded=True)] = None
    passive: Annotated[int, setting(label="Passive Perception", low=0, high=99, secret=True)] = 10
    initiative: Annotated[int, setting(low=-20, high=60, secret=True, folded=True)] = 0
    bonus_dash: Annotated[bool, setting("It may Dash as a bonus action too, like a rogue.")] = False
    inspiration: Annotated[bool, setting("Spent to ignore a complication.", secret=True)] = False
    tricks: Annotated[
        list[Trick], setting("Spells and gear that the software resolves.", noun="a trick", secret=True, longest=8)
    ] = field(default_factory=list)
    start: Annotated[
        int | None, setting("In feet, if not with its side.", when="setup", low=0, folded=True, passing=True)
    ] = None
    at: Annotated[int, setting(label="Position, in feet", when="play", low=0, high=FARTHEST)] = 0
    exhaustion: Annotated[int, setting(low=0, high=SPENT, folded=True, passing=True)] = 0
    dashes: Annotated[int, setting(label="Dashes made", when="play", low=0, high=FARTHEST, folded=True)] = 0
    damage: Annotated[int, setting(label="Damage taken", when="play", low=0, high=FARTHEST, folded=True)] = 0
    slowed: Mark = False
    prone: Mark = False
    held: Mark = False
    order: Annotated[int | None, setting(label="Initiative rolled", when="play", folded=True)] = None
    acted: bool = False
    arrived_with: int = 0  # levels of exhaustion
    winded: bool = False  # all have seen it roll for wind
    lost: int = 0  # feet, off this turn's move
    helped: bool = False
    ahead: Literal["", "blocked", "clear"] = ""  # what somebody has made of its next stretch
    seen: bool | None = None  # this round, whatever the distance
    met: Met | None = None


@dataclass(kw_only=True, eq=False)
class Street(State[Sprinter]):
    options: Annotated[Options, setting()] = field(default_factory=Options)
    runners: Annotated[list[Sprinter], setting(longest=MOST_RUNNERS)]
    complications: Complications = field(default_factory=list)
    turn: str | None = None

    def nearest(self, runner: Sprinter) -> Sprinter | None:
        """Of its enemies; the first listed on a tie."""
        found, least, at, side = None, FARTHEST * 2, runner.at, runner.side
        for other in self.runners:
            if other.side != side and -least < other.at - at < least and other.status == "running":
                found, least = other, abs(other.at - at)
        return found

    def gap(self, runner: Sprinter) -> int:
        """In feet, to its nearest enemy."""
        enemy = self.nearest(runner)
        return abs(enemy.at - runner.at) if enemy else 0

    def is_unseen(self, quarry: Sprinter) -> bool:
        """Out of sight is farther than `sight` from the nearest pursuer, unless the GM says otherwise (D15)."""
        return self.gap(quarry) > self.options.sight if quarry.seen is None else not quarry.seen

    def check(self) -> None:
        super().check()
        for index, one in enumerate(self.complications):
            if not one.ways:
                cause = f"{one.name} needs a way through, such as Athletics = 12."
                raise FieldError(cause, "complications", index, "ways")
            if not DAMAGE.fullmatch(one.damage):
                cause = f"write damage as 1d6, 2d4+1 or 3, not {quoted(one.damage)}."
                raise FieldError(cause, "complications", index, "damage")
