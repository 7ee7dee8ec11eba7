"""What a Card city scenario holds, and what play adds to it."""

import re
from bisect import insort
from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pychase.plugin import (
    BACKDROPS,
    FULL_DECK,
    JOKERS,
    MOST_RUNNERS,
    SUITED,
    Advantage,
    Deck,
    FieldError,
    Skilled,
    State,
    TableOptions,
    Ways,
    listed,
    setting,
)
from pychase.rules.city.grid import SIDES, START, Ground, beyond, opposite, path_of, read_place

LONGEST_PATH = 6
MOST_AREAS = 2000
LONGEST_LINE = 600
TRAITS = (
    "Athletics",
    "Acrobatics",
    "Stealth",
    "Perception",
    "Investigation",
    "Survival",
    "Persuasion",
    "Deception",
    "Intimidation",
)
PURSUITS = {"pips": "Run it in pips", "map": "The map alone"}
THEMES = {"fantasy": "A fantasy city", "modern": "A modern city", "station": "A space station", "own": "Your own"}


@dataclass(kw_only=True)
class Options(TableOptions):
    pursuit: Annotated[
        Literal["pips", "map"],
        setting("With the map alone, your own game does the running.", "our ruling", choices=PURSUITS, when="setup"),
    ] = "pips"
    theme: Annotated[
        Literal["fantasy", "modern", "station", "own"],
        setting("What each card stands for. With your own, list every card.", "our ruling", choices=THEMES),
    ] = "fantasy"
    jokers: Annotated[bool, setting("Two Jokers, each something big.", "source")] = True
    seconds_per_pip: Annotated[int, setting("How long a pip takes to run: 10 to 20 on foot.", "source", low=1)] = 15
    reroll_dead_ends: Annotated[bool, setting("Roll an area’s exits again if none leads on.", "our ruling")] = False
    join_loops: Annotated[
        bool, setting("An exit that faces a card joins it. Otherwise it is a wall.", "our ruling")
    ] = True
    head_start: Annotated[int, setting("Pips that the quarries run before round 1.", "our ruling", low=0, high=60)] = 3
    speed: Annotated[int, setting("Pips a round, give or take one.", "our ruling", low=1, high=30)] = 3
    typed_pips: Annotated[bool, setting("No run check: the GM types the pips of each move.", "our ruling")] = False
    detour: Annotated[int, setting("Pips lost in going round a hazard.", "our ruling", low=0, high=30)] = 2
    spot_dc: Annotated[int, setting("For a pursuer to find the trail at a fork.", "our ruling", label="Spot DC")] = 10
    shake_off: Annotated[int, setting("A pursuer this many pips behind is lost.", "our ruling", low=1)] = 10
    round_limit: Annotated[int | None, setting("Quarries still free after this round escape.", "our ruling", low=1)] = (
        20
    )
    together: Annotated[
        bool, setting("Players on one side run as a party, until one splits off.", "our ruling", label="Stay together")
    ] = True
    ways: Annotated[
        bool, setting("A hazard has three ways through, each with its trait.", "our ruling", label="Ways through")
    ] = True
    tricks: Annotated[bool, setting("Hide, block the way, help a companion or try a short cut.", "our ruling")] = True
    ask_every_way: Annotated[
        bool, setting("Ask “on or back?” in mid-street, and for an exit even when it is obvious.", "our ruling")
    ] = False


@dataclass(kw_only=True)
class Entry:
    """What one card stands for (C10)."""

    card: Annotated[str, setting("Such as 9D, QC, joker1 or joker2.", kind="card")]
    name: Annotated[str, setting()]
    line: Annotated[str, setting("To read aloud.", longest=LONGEST_LINE)]
    ways: Ways = field(default_factory=dict)


@dataclass(kw_only=True)
class Area:
    card: Annotated[str | None, setting(kind="card", when="never")] = None  # the first area's stays face down
    dice: list[int] = field(default_factory=list)  # the exits that are its own
    exits: list[int] = field(default_factory=list)  # in order: those, the way in, and other cards' that join it
    walls: list[int] = field(default_factory=list)  # exits no longer, for facing a card
    lengths: list[int] = field(default_factory=lambda: [0] * 7)  # by side, so the first is unused; 0 until rolled
    cleared: bool = False
    trail: int = 0  # on the pursuers' chart: the way that a quarry is known to have gone

    def check(self, *path: str) -> None:
        for key in ("dice", "exits", "walls"):
            _check_sides(getattr(self, key), *path, key)
        _check_sides([self.trail or 1], *path, "trail")
        if len(self.lengths) != len(SIDES) + 1 or not all(0 <= length <= LONGEST_PATH for length in self.lengths):
            raise FieldError(f"expected {len(SIDES) + 1} lengths, each from 0 to {LONGEST_PATH}.", *path, "lengths")

    def open(self, side: int) -> None:
        if side not in self.exits:
            insort(self.exits, side)
        if side in self.walls:
            self.walls.remove(side)

    def wall_up(self, side: int) -> None:
        if side in self.exits:
            self.exits.remove(side)
            insort(self.walls, side)


def _check_sides(sides: list[int], *path: str | int) -> None:
    for side in sides:
        if side not in SIDES:
            raise FieldError(f"{side} is no side of a card.", *path)


Map = dict[str, Area]  # by cell


@dataclass(kw_only=True, eq=False)
class Sprinter(Skilled):
    bonus: Annotated[int, setting("Added to a check for which it has no trait.", secret=True)] = 0
    speed: Annotated[int | None, setting("Pips a round. Empty for the usual.", low=1, high=30, secret=True)] = None
    advantage: Annotated[
        Advantage, setting("On every check, it rolls two d20 and keeps the better or the worse.", folded=True)
    ] = "normal"
    pips: Annotated[
        int | None, setting("Left to run this round. Empty until it has rolled.", when="play", low=0, high=99)
    ] = None
    acted: Annotated[bool, setting("It has had its turn this round.", when="play")] = False
    facing: Annotated[bool, setting("It has yet to pass the hazard here.", when="play", folded=True)] = False
    owes: Annotated[int, setting("Pips of a detour still to run.", when="play", low=0, high=99, folded=True)] = 0
    hiding: int | None = None  # the DC to find it
    helped: bool = False  # it has advantage until its move ends
    cutting: bool = False  # on a short cut, so no hazard stops it this move
    apart: bool = False  # it has split off from its party, and has yet to make its own move
    at: str = START  # the area that it is in, or last left
    heading: int = 0  # the side that it left by; 0 in an area
    along: int = 0  # pips from `at`
    came_by: int = 0
    ran: int = 0
    head_start: int | None = None  # the pips that it was given before round 1
    seen: bool = True  # by any pursuer
    last_seen: str | None = None  # the area that it was in or making for, until a pursuer has looked there

    @property
    def bound_for(self) -> str:
        """The area at the end of its path, or else the one that it is in."""
        return beyond(self.at, self.heading) if self.heading else self.at

    @property
    def ground(self) -> Ground:
        """Its area or its path."""
        return path_of(self.at, self.heading) if self.heading else self.at

    def end_move(self) -> None:
        self.pips, self.acted, self.apart, self.helped, self.cutting = 0, True, False, False, False

    @property
    def hidden(self) -> bool:
        return not self.seen and self.side == "quarry"


@dataclass(kw_only=True, eq=False)
class City(State[Sprinter]):
    options: Annotated[Options, setting()] = field(default_factory=Options)
    runners: Annotated[list[Sprinter], setting(longest=MOST_RUNNERS)]
    backdrop: Annotated[str, setting(choices={name: name for name in BACKDROPS})] = "town"
    first_area: Annotated[str, setting("The name of the place where the chase begins.")] = "The start"
    first_line: Annotated[str, setting("To read aloud there.", longest=LONGEST_LINE)] = ""
    cards: Annotated[
        list[Entry],
        setting("Places and hazards of your own, by card.", noun="a card", folded=True, longest=len(FULL_DECK)),
    ] = field(default_factory=list)
    deck: Deck = field(default_factory=Deck)
    areas: Map = field(default_factory=dict)
    chart: Map = field(default_factory=dict)  # the map as the pursuers know it (C20)
    barricades: dict[str, bool] = field(default_factory=dict)  # by place: whether the pursuers have seen it (C24)
    turn: str | None = None  # with the map alone, who last took an exit
    next_move: str | None = None  # with the map alone, the answer that ended a round and opens the next

    @property
    def map_alone(self) -> bool:
        return self.options.pursuit == "map"

    def has_place(self, place: str) -> bool:
        """Whether this is the id of an area, or of a pip between two."""
        if not re.fullmatch(r"area \S+|pip \S+ [1-6] [1-5]", place):
            return False
        cell, side, along = read_place(place)
        return cell in self.areas and (not side or along < self.areas[cell].lengths[side])

    def check(self) -> None:
        super().check()
        self._check_cards()
        if len(self.areas) > MOST_AREAS:
            raise FieldError(f"there are {len(self.areas):,} areas; the limit is {MOST_AREAS:,}.", "areas")
        for cell, area in self.areas.items():
            for side in (side for side in SIDES if area.lengths[side]):
                far = self.areas.get(beyond(cell, side))
                if far is None or far.lengths[opposite(side)] != area.lengths[side]:
                    raise FieldError(f"a path from {cell} does not join the card beyond it.", "areas")
        for runner in self.runners:
            here = self.areas.get(runner.at)
            if here is None or (runner.heading and not 0 < runner.along < here.lengths[runner.heading]):
                raise FieldError(f"{runner} is off the map.", "runners")

    def check_bookkeeping(self) -> None:
        for name, known in (("areas", self.areas), ("chart", self.chart)):
            for cell, area in known.items():
                if cell not in self.areas or not re.fullmatch(r"-?[0-9]+,-?[0-9]+", cell):
                    raise FieldError("this is no place on the map.", name, cell)
                area.check(name, cell)
                if any(area.lengths[side] and beyond(cell, side) not in known for side in SIDES):
                    raise FieldError("a path does not join a card beyond it.", name, cell, "lengths")
        if START not in self.chart:
            raise FieldError("the first area is missing.", "chart")
        for place in self.barricades:
            if not self.has_place(place):
                raise FieldError("this is no place on the map.", "barricades", place)
        for index, runner in enumerate(self.runners):
            for key in ("heading", "came_by"):
                _check_sides([getattr(runner, key) or 1], "runners", index, key)
            if runner.last_seen not in (None, *self.areas):
                raise FieldError("this is no place on the map.", "runners", index, "last_seen")

    def _check_cards(self) -> None:
        given = Counter(entry.card for entry in self.cards)
        for card, times in given.items():
            if times > 1:
                jokers = " The Jokers are joker1 and joker2." if card in JOKERS else ""
                raise FieldError(f"{card} is listed twice.{jokers}", "cards")
        if self.options.theme == "own":
            missing = [card for card in (FULL_DECK if self.options.jokers else SUITED) if card not in given]
            if missing:
                cause = f"a theme of your own needs every card, and lacks {listed(missing, 8)}."
                raise FieldError(cause, "cards")
