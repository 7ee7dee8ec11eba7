"""What a Hazard track scenario holds, and what play adds to it."""

from bisect import bisect_right
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Literal, cast

from pychase.plugin import MOST_RUNNERS, FieldError, Runner, Side, State, TableOptions, icon_setting, setting

Difficulty = Literal["easy", "medium", "hard"]
Harm = Literal["staggered", "half_speed", "dazed", "no_move", "stopped"]
TraitName = Annotated[str | None, setting(among="traits")]

PICTURES = ("hazard", "rocks", "flame", "spikes", "chasm", "fog")
MOST_SQUARES = 1000
WIDEST_MAP = 12
LAST_SEED = 999_999_999
BY_NUMBER = attrgetter("at")


@dataclass(kw_only=True)
class Options(TableOptions):
    length: Annotated[
        int, setting("The number of the last square.", "our ruling", label="Track length", low=2, high=MOST_SQUARES)
    ] = 20
    generate: Annotated[
        Difficulty | None,
        setting("Adds hazards and enemies to your own squares.", "our ruling", label="Generate a track", when="setup"),
    ] = None
    track_seed: Annotated[
        int, setting("Another number generates another track.", "our ruling", when="setup", low=0, high=LAST_SEED)
    ] = 1
    initiative: Annotated[
        Literal["roll", "listed"],
        setting(
            "The order of play, for the whole chase.",
            "base game",
            when="setup",
            choices={"roll": "Roll once", "listed": "As listed"},
        ),
    ] = "roll"
    overrule: Annotated[
        Literal["improvised", "all", "none"],
        setting(
            "Which of a player's checks wait for your say.",
            "source",
            label="The GM approves",
            choices={"improvised": "“Another way”", "all": "Every trait", "none": "Nothing"},
        ),
    ] = "improvised"
    offer_hero_points: Annotated[
        Literal["failures", "all"],
        setting(
            "To a runner that has one.", "our ruling", choices={"failures": "After a failure", "all": "After any check"}
        ),
    ] = "failures"
    shared_scouting: Annotated[bool, setting("What one scouts, the whole side knows.", "our ruling")] = True
    hinder_trips_allies: Annotated[bool, setting("A hero's hazard is one for allies too.", "our ruling")] = True
    width: Annotated[
        int, setting("The columns of a combat map.", "our ruling", label="Map width", low=2, high=WIDEST_MAP)
    ] = 4
    catch_takes_party: Annotated[
        bool, setting("Otherwise, only the heroes on that square.", "our ruling", label="A catch takes the party")
    ] = True
    after_catch: Annotated[
        Literal["fight", "remove"],
        setting(
            "What becomes of the heroes.",
            "our ruling",
            label="After a catch",
            choices={"fight": "They fight on a map", "remove": "They are caught"},
        ),
    ] = "fight"
    aid: Annotated[bool, setting("A hero may add to a neighbour's next check.", "our ruling", label="Heroes aid")] = (
        True
    )
    carry: Annotated[bool, setting("A hero may carry another.", "our ruling", label="Heroes carry")] = True
    enemy_turns: Annotated[
        bool,
        setting("On a combat map they have a token, and block or attack.", "our ruling", label="Enemies take turns"),
    ] = True
    ranged_attacks: Annotated[bool, setting("A chaser with a reach may attack from afar.", "our ruling")] = True
    brisk: Annotated[
        bool,
        setting(
            "A hazard takes the usual trait, and a spare move goes forward.", "our ruling", label="Skip the obvious"
        ),
    ] = False
    forewarning: Annotated[int, setting("Added to a check against a scouted hazard.", "our ruling", low=0, high=20)] = 5


@dataclass(kw_only=True)
class Contents:
    hazard: Annotated[str | None, setting("Its name. Empty for no hazard.")] = None
    dc: Annotated[int, setting("Of the hazard.", label="DC")] = 15
    enemy: Annotated[str | None, setting("Who waits on its combat map. Empty for nobody.")] = None
    enemy_icon: Annotated[str, icon_setting(("guard", "hood", "wolf", "police"), "On the enemy's token.")] = "guard"
    rank: Annotated[
        int, setting("Its bonus, damage, defence and Toughness.", label="Enemy's rank", low=0, high=30, folded=True)
    ] = 4
    icon: Annotated[str, icon_setting(PICTURES, "The hazard's picture.")] = "hazard"
    width: Annotated[
        int | None, setting("In columns. Empty for the usual.", label="Map width", low=2, high=WIDEST_MAP, folded=True)
    ] = None


@dataclass(kw_only=True)
class Numbered:
    """A class of its own, so that forms ask for the number first."""

    at: Annotated[int, setting(label="Square", low=-99999, high=99999)]


@dataclass(kw_only=True)
class Square(Contents, Numbered):
    """Only squares that hold something are kept."""

    met: list[Side] = field(default_factory=list)  # the sides that know its names
    tried: list[Side] = field(default_factory=list)  # the sides that know its DC
    warned: list[str] = field(default_factory=list)  # the sides, or lone scouts, that have scouted its hazard
    hindered: bool = False  # a hero set the DC
    old_dc: int | None = None  # of the hazard that was there before
    entry: int | None = None  # its place in the scenario's list

    @property
    def is_empty(self) -> bool:
        return not (self.hazard or self.enemy or self.width)


@dataclass(kw_only=True)
class Status:
    kind: Annotated[Harm, setting()] = "no_move"
    round: Annotated[int, setting("It applies to the runner's turn in this round.", low=0, high=99999)] = 1
    lasting: Annotated[bool, setting("And to every turn after.")] = False
    dc: Annotated[int, setting("To recover from it.", label="DC")] = 15


@dataclass(kw_only=True)
class Preferences:
    hazard: TraitName = None
    scout: TraitName = None
    hinder: TraitName = None
    disable: TraitName = None
    attack: TraitName = None
    recover: TraitName = None
    aid: TraitName = None


@dataclass(kw_only=True, eq=False)
class Character(Runner):
    """A hero (a quarry), or a pursuer: a chaser, or the guard of a square."""

    square: Annotated[
        int | None, setting("Empty starts a chaser on 1, and a hero 3 ahead.", low=-99999, high=99999, passing=True)
    ] = None
    bonus: Annotated[int, setting("For a check that no trait covers.", secret=True)] = 0
    traits: Annotated[
        dict[str, int], setting("Skills, abilities and power ranks, by name.", noun="a trait", secret=True, longest=60)
    ] = field(default_factory=dict)
    hero_points: Annotated[int, setting(low=0, secret=True)] = 0
    move: Annotated[int, setting("Squares for one move.", low=1, high=10)] = 1
    ignores_hazards: Annotated[bool, setting("It flies over them, or smashes through.")] = False
    strong: Annotated[bool, setting("It carries a hero at its full pace.", folded=True)] = False
    huge: Annotated[bool, setting("It looms over the board. No rule changes.", folded=True)] = False
    prefers: Annotated[
        Preferences,
        setting(
            "The trait to offer for each. With none, its best.", label="Preferred traits", secret=True, folded=True
        ),
    ] = field(default_factory=Preferences)
    initiative: Annotated[int, setting(label="Initiative bonus", secret=True, folded=True)] = 0
    attack: Annotated[int, setting(label="Attack bonus", secret=True, folded=True)] = 0
    damage: Annotated[
        int | None, setting("The rank of its attack. Empty if it must improvise.", secret=True, folded=True)
    ] = None
    reach: Annotated[
        int, setting("In squares, of a chaser's ranged attack. 0 for none.", low=0, high=20, folded=True)
    ] = 0
    defence: Annotated[int, setting("A hit needs 10 plus this.", secret=True, folded=True)] = 0
    toughness: Annotated[int, setting(secret=True, folded=True)] = 0
    bruises: Annotated[int, setting("Each is -1 on Toughness checks.", when="play", low=0, folded=True)] = 0
    aided: Annotated[int, setting("Added to its next check.", label="Aid", when="play", low=0, folded=True)] = 0
    statuses: Annotated[list[Status], setting(noun="a status", when="play", longest=20)] = field(default_factory=list)
    column: Annotated[
        int, setting("On its square's combat map. 0 is on the track.", when="play", low=0, folded=True)
    ] = 0
    order: Annotated[int | None, setting("The highest acts first. Empty to roll.", label="Initiative", when="play")] = (
        None
    )
    acted: Annotated[bool, setting("It has had its turn this round.", when="play", folded=True)] = False
    used_move: Annotated[bool, setting(label="Move action used", when="play", folded=True)] = False
    used_standard: Annotated[bool, setting(label="Standard action used", when="play", folded=True)] = False
    half: int = 0  # a half square in hand: 1 forward, -1 back
    held: int = 0  # the round in which a chaser may not leave its map
    hidden: bool = False  # until its next turn
    carries: str | None = None
    carried_by: str | None = None
    guard: bool = False  # it is its square's enemy, and chases nobody
    blocker: str | None = None
    block_dc: int = 0

    # Its square, which is never None once it has been placed. A forecast reads this too often for a method.
    at = cast("int", property(attrgetter("square")))

    @property
    def is_hero(self) -> bool:
        return self.side == "quarry"


@dataclass(kw_only=True, eq=False)
class Track(State[Character]):
    options: Annotated[Options, setting()] = field(default_factory=Options)
    runners: Annotated[list[Character], setting(longest=MOST_RUNNERS)]
    squares: Annotated[
        list[Square],
        setting(
            "Those with a hazard or an enemy. “Rule options” can generate more.",
            noun="a square",
            when="setup",
            longest=MOST_SQUARES,
        ),
    ] = field(default_factory=list)
    seen: dict[str, list[int]] = field(default_factory=dict)  # by a side, or by the id of a lone scout
    turn: str | None = None

    @property
    def foremost(self) -> int:
        return max((runner.at for runner in self.running()), default=1)

    def running(self, side: Side | None = None) -> list[Character]:
        """Guards have turns, but are not in the running."""
        return [
            one
            for one in self.runners
            if (side is None or one.side == side) and one.status == "running" and not one.guard
        ]

    def enemies(self, runner: Runner) -> list[Character]:
        side = runner.side
        return [one for one in self.runners if one.side != side and one.status == "running" and not one.guard]

    def guards(self, at: int | None = None) -> list[Character]:
        return [one for one in self.runners if one.guard and one.status == "running" and at in (None, one.square)]

    def is_over(self) -> bool:
        return len({runner.side for runner in self.running()}) < 2

    def stand_ins(self) -> list[Side]:
        return ["quarry"]

    def square(self, at: int) -> Square | None:
        squares = self.squares
        index = bisect_right(squares, at, key=BY_NUMBER)
        return squares[index - 1] if index and squares[index - 1].at == at else None

    def set_square(self, square: Square) -> None:
        """Put a square on the track, in place of what was there."""
        others = [other for other in self.squares if other.at != square.at]
        self.squares = others if square.is_empty else sorted([*others, square], key=BY_NUMBER)

    def width(self, at: int) -> int:
        square = self.square(at)
        return square.width if square and square.width else self.options.width

    def check_square(self, at: int, what: str, *path: str | int) -> None:
        if not 1 <= at <= self.options.length:
            raise FieldError(
                f"{what} is off the track: it is at {at}, and squares run from 1 to {self.options.length}.", *path
            )

    def check_bookkeeping(self) -> None:
        for index, runner in enumerate(self.runners):
            if abs(runner.half) > 1:
                raise FieldError(f"expected -1, 0 or 1, not {runner.half}.", "runners", index, "half")

    def check(self) -> None:
        super().check()
        for index, square in enumerate(self.squares):
            self.check_square(square.at, square.hazard or square.enemy or "a map", "squares", index, "at")
        for index, runner in enumerate(self.runners):
            if runner.guard and runner.is_hero:
                raise FieldError(f"{runner} guards a square, and cannot flee. Add a hero.", "runners", index, "side")
            if runner.square is None:
                raise FieldError(f"{runner} must stand on a square.", "runners", index, "square")
            self.check_square(runner.square, str(runner), "runners", index, "square")
            if runner.column >= (width := self.width(runner.at)):
                cause = f"{runner} cannot stand in column {runner.column} of a map whose exit is column {width}."
                raise FieldError(cause, "runners", index, "column")
