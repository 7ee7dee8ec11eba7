"""A character sheet from a host's game system, in terms that owe nothing to that system or to a rule set."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class StepDie:
    """A trait that is rolled on a die of its own size."""

    sides: int
    modifier: int = 0


@dataclass(kw_only=True)
class Sheet:
    """Names are English, in lower case. Whatever the system lacks stays empty, and a rule set takes what it can use."""

    name: str
    player: str | None = None
    dice: dict[str, StepDie] = field(default_factory=dict)  # skills and attributes
    bonuses: dict[str, int] = field(default_factory=dict)  # skills, abilities and defences that add to a d20
    talents: set[str] = field(default_factory=set)  # with underscores, as in "level_headed"
    speed: int | None = None  # in feet
    wild_card: bool = False
    rerolls: int = 0  # Bennies or hero points
    fatigue: int = 0
    wound_penalty: int = 0
    wounds: int = 0
    ignored_wounds: int = 0  # so many bring no penalty
    toughness: int | None = None
    damage: list[str] = field(default_factory=list)  # of each weapon, the ranged first, such as "2d6+1"
    vehicle: "Vehicle | None" = None  # if so, the rest describes whoever steers
    unread: list[str] = field(default_factory=list)  # what the reader saw, and could not work out


@dataclass(kw_only=True)
class Vehicle:
    skill: str  # the one that steers it
    handling: int = 0
    top_speed: int | None = None
    wounds: int = 0
    toughness: int | None = None
    crew: list[Sheet] = field(default_factory=list)  # everyone else aboard
