"""What a Range zones scenario holds, and what play adds to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, get_args

from pychase.plugin import MOST_RUNNERS, Actor, Deck, FieldError, Runner, State, TableOptions, setting
from pychase.rules.zones.traits import USUAL_DAMAGE, Damage, Trait, read_damage, trait_setting

LAST: Final = "last"  # what a Joker waits for, to act after everyone
MOST_WOUNDS, MOST_TOUGHNESS = 4, 99

Edge = Literal["quick", "level_headed", "improved_level_headed", "scout", "elan", "hesitant"]
Duty = Literal["act", "help"]
Rank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
Start = Literal["notice", "hunt", "close", "short", "medium", "long", "extreme"]

EDITIONS = {"deluxe": "Deluxe", "swade": "SWADE"}
STARTS = {"notice": "Roll Notice", "hunt": "Roll stealth (a hunt)"} | {
    name: f"At {name.capitalize()}" for name in get_args(Start)[2:]
}
OFFERS = {"deciding": "On deciding rolls", "all": "On every roll"}
EDGES = {edge: edge.replace("_", " ").title() for edge in get_args(Edge)}
EFFECTS = {"out": "Out of the chase", "damage": "Collision or Fatigue", "no_attack": "No attack", "none": "None"}


@dataclass(kw_only=True)
class Options(TableOptions):
    edition: Annotated[
        Literal["deluxe", "swade"], setting("Which base game's rolls to use.", "base game", choices=EDITIONS)
    ] = "deluxe"
    start: Annotated[
        Start, setting("Roll for the starting range, or name it.", "source", when="setup", choices=STARTS)
    ] = "notice"
    complications: Annotated[bool, setting("A kept club brings a complication.", "source")] = True
    harm: Annotated[bool, setting("Hits and collisions do harm. Without it they are only counted.", "base game")] = True
    collision_damage: Annotated[
        Damage | None,
        setting("Such as 3d6. If empty, the GM rules.", "our ruling", choices=USUAL_DAMAGE, read_other=read_damage),
    ] = None
    joker_bennies: Annotated[
        bool, setting("In SWADE a player's Joker gives every player a Benny.", "base game", label="Joker's Bennies")
    ] = True
    skip_obvious: Annotated[
        bool, setting("A question with one sensible answer is not asked, unless a hand is up.", "our ruling")
    ] = True
    difficult_terrain: Annotated[bool, setting("-2 on every chase roll.", "base game")] = False
    speed_bonus: Annotated[bool, setting("+2 for the higher top speed, +4 for double.", "base game")] = True
    round_limit: Annotated[int | None, setting("Quarries still free after this round escape.", "our ruling", low=1)] = (
        None
    )
    offer_bennies: Annotated[
        Literal["deciding", "all"],
        setting(
            "Help, attacks and rolls that cannot get better are not deciding.",
            "our ruling",
            label="Offer Bennies",
            choices=OFFERS,
        ),
    ] = "deciding"
    joker_boosts_chase_roll: Annotated[
        bool, setting("A Joker adds its +2 to the chase roll already made.", "our ruling")
    ] = False
    any_critical_counts: Annotated[
        bool, setting("One critical Notice roll counts for the group, if nobody succeeds.", "our ruling", when="setup")
    ] = False
    allow_passing: Annotated[bool, setting("A move may go past an enemy.", "our ruling")] = False
    clamp_at_escape: Annotated[
        bool, setting("Nobody moves beyond Escape range.", "our ruling", label="Stop at Escape")
    ] = True
    catch_on_contact: Annotated[bool, setting("Reaching Close catches at once.", "our ruling")] = False


@dataclass(kw_only=True)
class Complication:
    name: Annotated[str, setting()]
    ranks: Annotated[list[Rank], setting("The clubs that bring it.")]
    roll: Annotated[int | None, setting("The modifier of the roll that avoids it. Empty for no roll.")] = None
    effect: Annotated[Literal["out", "damage", "no_attack", "none"], setting(choices=EFFECTS)] = "none"


def standard_complications() -> list[Complication]:
    return [
        Complication(name="Disaster", ranks=["2"], roll=-4, effect="out"),
        Complication(name="Big obstacle", ranks=["3", "4", "5", "6", "7", "8", "9", "10"], roll=-2, effect="damage"),
        Complication(name="Small obstacle", ranks=["J", "Q"], roll=0, effect="damage"),
        Complication(name="Distraction", ranks=["K", "A"], effect="no_attack"),
    ]


@dataclass(kw_only=True, eq=False)
class Character(Actor):
    die: Annotated[Trait, trait_setting("Boating, Driving, Riding or Agility: d8, d12+1.", label="Chase die")] = (
        "unskilled"
    )
    notice: Annotated[Trait, trait_setting("For the starting range.")] = "unskilled"
    shooting: Annotated[Trait | None, trait_setting("Empty if it has no ranged weapon.")] = None
    damage: Annotated[
        Damage | None,
        setting("Such as 2d6+1. If empty, the GM rules.", choices=USUAL_DAMAGE, read_other=read_damage, secret=True),
    ] = None
    bennies: Annotated[int, setting(low=0, secret=True)] = 0
    wild_card: Annotated[bool, setting("Tick it for player characters.", label="Wild Card", secret=True)] = False
    edges: Annotated[list[Edge], setting(choices=EDGES, secret=True)] = field(default_factory=list)
    bonus: Annotated[int, setting("Added to every roll of the chase die.", secret=True, folded=True)] = 0
    fighting: Annotated[Trait, trait_setting(folded=True)] = "unskilled"
    fatigue: Annotated[int, setting("Each level is -1 on trait rolls.", low=0, folded=True, passing=True)] = 0
    wounds: Annotated[
        int, setting("Each is -1 on rolls, to -3.", low=0, high=MOST_WOUNDS, folded=True, passing=True)
    ] = 0
    ignored_wounds: Annotated[
        int, setting("So many Wounds cost it nothing on rolls.", low=0, high=3, secret=True, folded=True)
    ] = 0
    wild_die: Annotated[Literal["d6", "d8", "d10", "d12"], setting("A Wild Card's.", secret=True, folded=True)] = "d6"


@dataclass(kw_only=True, eq=False)
class Passenger(Character):
    helps: Annotated[bool, setting("Suggest helping the chase roll, rather than keeping the action.")] = True
    duty: Duty | None = None  # this round's, once chosen
    gave: int | None = None  # this round's help, once rolled

    def is_helping(self) -> bool:
        return self.duty == "help" if self.duty else self.helps


@dataclass(kw_only=True, eq=False)
class Mover(Character, Runner):
    """A ship, rider or runner. Its traits are those of whoever steers."""

    travel: Annotated[Literal["vehicle", "riding", "foot"], setting()] = "vehicle"
    toughness: Annotated[
        int | None, setting("If empty, the GM rules on each hit.", low=1, high=MOST_TOUGHNESS, secret=True)
    ] = None
    handling: Annotated[int, setting("Added to the chase roll.", secret=True)] = 0
    top_speed: Annotated[int | None, setting("In any unit, the same for all.", low=1, high=99999, secret=True)] = None
    parry: Annotated[int | None, setting("Empty for 2 plus half Fighting.", low=0, secret=True, folded=True)] = None
    starts_at: Annotated[
        int | None, setting("Its own starting position. Pursuers start at 0.", when="setup", folded=True, passing=True)
    ] = None
    position: Annotated[int, setting("One apart is one range.", when="play", low=-99999, high=99999)] = 0
    steps: Annotated[int | None, setting("Left to spend. Empty until it has rolled.", when="play", low=0)] = None
    slips: Annotated[bool, setting("It failed critically, and slips instead of moving.", when="play")] = False
    card: Annotated[str | None, setting("Its place in the order.", kind="card", when="play")] = None
    acted: Annotated[bool, setting("It has had its turn this round.", when="play")] = False
    shaken: Annotated[bool, setting("It loses its next action.", when="play", folded=True)] = False
    boost: Annotated[int, setting("Added to its next chase roll.", when="play", low=-9, high=9, folded=True)] = 0
    stopped: Annotated[bool, setting("It loses its next move.", when="play", folded=True)] = False
    hidden: Annotated[bool, setting("It cannot be attacked until its next turn.", when="play", folded=True)] = False
    pilot_wounds: Annotated[
        int, setting("In a vehicle, those of whoever steers.", low=0, high=MOST_WOUNDS, folded=True, passing=True)
    ] = 0
    collisions: Annotated[int, setting("Counted while harm is off.", when="play", low=0, folded=True)] = 0
    hits: Annotated[int, setting("Counted while harm is off.", when="play", low=0, folded=True)] = 0
    crew: Annotated[list[Passenger], setting("Everyone else aboard.", noun="a crewmate", longest=50)] = field(
        default_factory=list
    )
    total: int = 0  # of the chase roll
    hand: Annotated[list[str], setting(kind="card", when="never")] = field(default_factory=list)  # until one is kept
    drawn: int = 0  # cards this round, bought ones aside
    bought: bool = False
    troubled: bool = False  # it has met this round's complication
    distracted: bool = False
    spent: bool = False  # it used its action before its move
    waits_for: str | None = None  # with a Joker: the id of the mover to act after, or LAST
    last_round: int = 0  # the last that it began in the chase

    def aboard(self) -> Sequence[Character]:
        return (self, *self.crew)


@dataclass(kw_only=True, eq=False)
class Zones(State[Mover]):
    options: Annotated[Options, setting()] = field(default_factory=Options)
    runners: Annotated[list[Mover], setting(longest=MOST_RUNNERS)]
    complications: Annotated[
        list[Complication], setting("What each club brings.", noun="a complication", folded=True, longest=13)
    ] = field(default_factory=standard_complications)
    deck: Deck = field(default_factory=Deck)
    joker_drawn: bool = False
    started: bool = False  # the starting range is settled
    turn: str | None = None

    def is_over(self) -> bool:
        """The chase also ends when the players have nobody left (Z33)."""
        played = [mover for mover in self.runners if mover.player or any(one.player for one in mover.crew)]
        return super().is_over() or (bool(played) and all(mover.status != "running" for mover in played))

    def check(self) -> None:
        super().check()
        ranks = [rank for complication in self.complications for rank in complication.ranks]
        for rank in ranks:
            if ranks.count(rank) > 1:
                raise FieldError(f"the {rank} of clubs is listed twice.", "complications")
