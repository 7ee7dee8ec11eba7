"""What a Stages scenario holds, and what play adds to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pychase.plugin import MOST_RUNNERS, Actor, Deck, FieldError, Runner, State, TableOptions, as_id, quoted, setting
from pychase.rules.stages.properties import (
    SIMPLE,
    SIMPLE_TERRAIN,
    STANDARD,
    Property,
    Terrain,
    own_terrain,
    property_ids,
    standard_terrain,
)

Colour = Literal["green", "blue", "red"]

UNLISTED, NORMAL_RUN = 8, 4  # the score and the speed of one whose sheet gives none (T1)
HIGHEST_TOTAL = 999_999


@dataclass(kw_only=True)
class Options(TableOptions):
    stage_limit: Annotated[
        int | None, setting("Quarries still free after this stage escape. Try 3.", "our ruling", low=1)
    ] = None
    rounds_per_stage: Annotated[int, setting("Catches are settled after this many.", "base game", low=1, high=50)] = 5
    first_stage: Annotated[
        list[str],
        setting(
            "With none, it is simple.",
            "source",
            kind="text",
            choices={id: one.name for id, one in STANDARD.items()},
            among="properties",
            when="setup",
        ),
    ] = field(default_factory=list)
    reflex: Annotated[
        Literal["flip", "hands"], setting("Flip a card for each, or play from secret hands of five.", "our ruling")
    ] = "flip"
    half_speed: Annotated[Literal["up", "down"], setting("How a failure's half speed is rounded.", "our ruling")] = "up"
    blue_does_both: Annotated[bool, setting("Blue keeps its penalty when it fires an effect.", "our ruling")] = False
    occupied_by: Annotated[
        Literal["everyone", "quarries"], setting("Whose blue adds a pursuer on an occupied stage.", "our ruling")
    ] = "everyone"
    teeter_lasts: Annotated[bool, setting("Teetering lasts until the stage ends.", "our ruling")] = False
    properties_accumulate: Annotated[bool, setting("The pole's picks add to the old ones.", "our ruling")] = False
    max_properties: Annotated[
        int, setting("How many the leader, or pole, may pick for the next stage.", "our ruling", low=0, high=30)
    ] = 2
    one_captive_each: Annotated[bool, setting("Spare a quarry for whom no pursuer is left.", "our ruling")] = False
    skip_obvious: Annotated[
        bool, setting("A question with one sensible answer is not asked, unless a hand is up.", "our ruling")
    ] = True
    knockback: Annotated[
        int, setting("The total that a runner loses when an attack lands. With 0, none.", "our ruling", low=0, high=30)
    ] = 3
    goal: Annotated[
        int | None, setting("A countdown: the total that a quarry must reach.", "our ruling", low=1, high=HIGHEST_TOTAL)
    ] = None
    deadline: Annotated[
        int | None, setting("A countdown: the stage after which the disaster strikes.", "source", low=1)
    ] = None
    disaster: Annotated[str, setting("A countdown: what strikes, such as the flood.", "source")] = "the disaster"
    tile_rows: Annotated[
        int | None, setting("For a chase fought on tiles: only count down this many rows.", "source", low=1, high=100)
    ] = None


@dataclass(kw_only=True, eq=False)
class Character(Actor):
    attack: Annotated[int, setting("Roll this or less to hit.", low=0, high=30, secret=True)] = UNLISTED
    ranged: Annotated[bool, setting("It may attack a higher total, at a penalty.", secret=True)] = False
    fights: Annotated[bool, setting("Turn off, and it is never offered an attack.", secret=True, folded=True)] = True
    damage: Annotated[
        int, setting("The hits suggested to the GM when its attack lands.", low=0, secret=True, folded=True)
    ] = 1
    sense: Annotated[int, setting("Finds a quarry who slips away.", low=0, high=30, secret=True, folded=True)] = (
        UNLISTED
    )
    momentum: Annotated[bool, setting("Rolls a second effect die, once.", "our ruling")] = False
    hand: Annotated[list[str], setting(kind="card", when="never")] = field(
        default_factory=list
    )  # reflex cards not yet played
    effect: Colour | None = None  # of its last turn


@dataclass(kw_only=True, eq=False)
class Crewmate(Character):
    """One of a vehicle's crew, other than the helm."""

    cooperates: bool = False
    deed: str = ""  # what it did this round, for the panel


@dataclass(kw_only=True, eq=False)
class Mover(Runner):
    """How a runner covers ground. As a base class, it puts these first in forms."""

    speed: Annotated[int, setting("Added to the total on a success.", low=0, secret=True)] = NORMAL_RUN
    move: Annotated[int, setting("Roll this or less on 3d6, on foot.", low=0, high=30, secret=True)] = UNLISTED
    operate: Annotated[int, setting("The same, in a vehicle.", low=0, high=30, secret=True)] = UNLISTED
    total: Annotated[int, setting("Ground covered, or a head start.", low=0, high=HIGHEST_TOTAL, passing=True)] = 0
    vehicle: Annotated[bool, setting("Checks operate in place of move. So does anything with a crew.")] = False


@dataclass(kw_only=True, eq=False)
class Racer(Character, Mover):
    """Someone on foot, a vehicle with its helm's scores, or a mob."""

    dodge: Annotated[int, setting("Checked when it spends a guard.", low=0, high=30, secret=True, folded=True)] = (
        UNLISTED
    )
    always_dodges: Annotated[bool, setting("Spends its guards without being asked.", secret=True, folded=True)] = False
    sneak: Annotated[int, setting("Dodges or slips away, in cover.", low=0, high=30, secret=True, folded=True)] = (
        UNLISTED
    )
    members: Annotated[int, setting("How many are in this mob of pursuers. They roll as one.", low=1, folded=True)] = 1
    interference: Annotated[bool, setting("Fires the stage's effects on each turn.", "our ruling", passing=True)] = (
        False
    )
    grit: Annotated[int, setting("Strain. Only a tally.", when="play", low=0, high=HIGHEST_TOTAL)] = 0
    hits: Annotated[int, setting("Wounds. Only a tally.", when="play", low=0, high=HIGHEST_TOTAL)] = 0
    burn: Annotated[int, setting("Harm from fire. Only a tally.", when="play", low=0, high=HIGHEST_TOTAL)] = 0
    guards: Annotated[int, setting(when="play", low=0)] = 1
    teetering: Annotated[bool, setting(when="play")] = False
    locked: Annotated[bool, setting("It cannot dodge.", when="play")] = False
    held: Annotated[bool, setting("Its next move gains nothing.", when="play")] = False
    card: Annotated[str | None, setting("Its place in the order.", kind="card", when="play")] = None
    acted: Annotated[bool, setting("It has had its turn this round.", when="play")] = False
    crew: Annotated[list[Crewmate], setting("Everyone aboard but the helm.", noun="a crewmate", longest=50)] = field(
        default_factory=list
    )
    helpers: dict[str, bool] = field(default_factory=dict)  # by id: whether it helped from a lower total
    gain: int | None = None  # on its last turn
    struck: int = 0  # effect dice of damage taken
    # Its moves so far, which everyone saw.
    moves: int = 0
    failures: int = 0
    covered: int = 0

    def aboard(self) -> Sequence[Character]:
        return (self, *self.crew)

    @property
    def skill(self) -> str:
        return "operate" if self.vehicle or self.crew else "move"

    @property
    def score(self) -> int:
        return self.operate if self.vehicle or self.crew else self.move

    @property
    def failing_status(self) -> Literal["caught", "out"]:
        """A quarry that cannot go on is caught, and a pursuer is out (T18, T28)."""
        return "caught" if self.side == "quarry" else "out"


@dataclass(kw_only=True)
class Blow:
    """Something that landed, until the GM has entered its harm."""

    target: str
    cause: str
    hits: int = 0


@dataclass(kw_only=True, eq=False)
class Stages(State[Racer]):
    options: Annotated[Options, setting()] = field(default_factory=Options)
    runners: Annotated[list[Racer], setting(longest=MOST_RUNNERS)]
    properties: Annotated[
        list[Property],
        setting(
            "Kinds of ground that the pole may pick, beside the standard seven.",
            label="Your own stage properties",
            noun="a property",
            folded=True,
            longest=20,
        ),
    ] = field(default_factory=list)
    deck: Deck = field(default_factory=lambda: Deck(jokers=False))
    stage: int = 1
    played: int = 0  # rounds of this stage
    closing: bool = False  # the stage is at its end
    picking: bool = False  # the pole is choosing
    current: list[str] = field(default_factory=list)  # the ids of this stage's properties
    picked: list[str] | None = None  # those of the next stage, once the pole has chosen
    turn: str | None = None
    blows: list[Blow] = field(default_factory=list)
    arrivals: int = 0  # pursuers who enter next round
    mob: str | None = None  # the runner that arrivals form
    rows_lost: int = 0

    def known_properties(self) -> dict[str, Property]:
        return STANDARD | {as_id(one.name): one for one in self.properties}

    def properties_of(self, ids: Sequence[str]) -> list[Property]:
        known = self.known_properties() if self.properties and ids else STANDARD
        return [known[id] for id in ids]

    def coming(self) -> list[str]:
        """The next stage's properties, which are this one's until the pole picks."""
        return self.current if self.picked is None else self.picked

    def terrain(self) -> Terrain:
        return self.terrain_of(self.current) if self.current else SIMPLE_TERRAIN

    def terrain_of(self, ids: Sequence[str]) -> Terrain:
        if not self.properties:
            return standard_terrain(*ids)
        own = [(one.name, tuple(one.consequences), tuple(one.effects), one.cover) for one in self.properties]
        return own_terrain(tuple(ids), *own)

    def is_over(self) -> bool:
        """While a countdown runs, having no pursuers ends nothing (T33)."""
        if self.options.deadline or self.options.tile_rows:
            return not self.running("quarry")
        return super().is_over()

    def check_bookkeeping(self) -> None:
        if self.options.rounds_per_stage < 1:
            raise FieldError("this cannot be below 1.", "options", "rounds_per_stage")
        for index, racer in enumerate(self.runners):
            if any(who.damage < 0 for who in racer.aboard()):
                raise FieldError("this cannot be below 0.", "runners", index, "damage")
        for index, blow in enumerate(self.blows):
            if blow.hits < 0:
                raise FieldError("this cannot be below 0.", "blows", index, "hits")

    def check(self) -> None:
        super().check()
        if (self.options.goal is None) != (self.options.deadline is None):
            missing = "goal" if self.options.goal is None else "deadline"
            raise FieldError("a countdown needs both a goal and a deadline.", "options", missing)
        taken = {SIMPLE, *STANDARD}
        for index, own in enumerate(self.properties):
            if as_id(own.name) in taken:
                raise FieldError(f"there is already a property called {quoted(own.name)}.", "properties", index, "name")
            taken.add(as_id(own.name))
        property_ids([*self.current, *(self.picked or ())], self.known_properties(), "properties")
        for index, racer in enumerate(self.runners):
            if racer.card is not None and racer.card not in self.deck.cards:
                raise FieldError("the reflex deck has no Jokers.", "runners", index, "card")
