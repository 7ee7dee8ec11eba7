"""What a race is made of, and how a round goes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, NamedTuple

from pychase.plugin import (
    Choice,
    ChoiceQuestion,
    Dice,
    FieldError,
    PychaseError,
    Runner,
    State,
    Table,
    Wording,
    counted,
    end_if_over,
    setting,
    step,
)


class Pace(NamedTuple):
    harder: int
    gain: int
    loss: int


PACES = {"steady": Pace(harder=0, gain=1, loss=0), "reckless": Pace(harder=2, gain=3, loss=1)}
D6 = Dice((6,))


@dataclass(kw_only=True)
class Obstacle:
    name: Annotated[str, setting()]
    points: Annotated[int, setting("How many it takes to clear.", low=1, high=20)] = 4
    difficulty: Annotated[int, setting("What a d6 plus skill must reach.", low=1, high=9)] = 4


@dataclass(kw_only=True)
class Options:
    head_start: Annotated[int, setting("The quarries' first points.", "our ruling", low=1, high=20)] = 5


@dataclass(kw_only=True, eq=False)
class Racer(Runner):
    skill: Annotated[int, setting("Added to each roll.", low=0, high=5, secret=True)] = 1
    points: Annotated[int, setting(when="play", low=0)] = 0


@dataclass(kw_only=True, eq=False)
class Race(State[Racer]):
    runners: Annotated[list[Racer], setting()]
    course: Annotated[list[Obstacle], setting("From the start to safety.", when="setup", longest=12)] = field(
        default_factory=lambda: [Obstacle(name=name) for name in ("Crowd", "Fence", "Ditch")]
    )
    options: Annotated[Options, setting()] = field(default_factory=Options)

    def marks(self) -> list[int]:
        """The points at which each obstacle begins, then those that reach safety."""
        return [sum(one.points for one in self.course[:index]) for index in range(len(self.course) + 1)]

    def cleared(self, racer: Racer) -> int:
        return sum(racer.points >= mark for mark in self.marks()[1:])

    def needs(self, racer: Racer, pace: str) -> int:
        """A pursuer who has run the whole course stays at its last obstacle."""
        return self.course[min(self.cleared(racer), len(self.course) - 1)].difficulty + PACES[pace].harder

    def chance(self, racer: Racer, pace: str) -> Fraction:
        return Fraction(sum(face + racer.skill >= self.needs(racer, pace) for face in range(1, 7)), 6)


def begin(race: Race) -> None:
    if race.options.head_start >= race.marks()[-1]:
        raise FieldError("the course must be longer than the head start.", "course")
    for racer in race.runners:
        join(race, racer)


def join(race: Race, racer: Racer) -> None:
    racer.points = racer.points or (race.options.head_start if racer.side == "quarry" else 0)


def put(race: Race, racer: Racer, place: str) -> None:
    places = {f"leg{index}": mark for index, mark in enumerate(race.marks())}
    if place not in places:
        raise PychaseError("That is not a place on the course.")
    racer.points = places[place]


@step("round")
def new_round(table: Table[Race]) -> None:
    table.then(run(), judge(), end_if_over())


@dataclass
class PickPace(ChoiceQuestion[Race, str]):
    purpose, routine = "pace", True
    who: Racer

    def answers(self, race: Race) -> list[str]:
        return list(PACES)

    def smart(self, race: Race, answers: Sequence[str]) -> str:
        """The one that gains most, on average."""
        odds = {pace: race.chance(self.who, pace) for pace in answers}
        return max(answers, key=lambda pace: odds[pace] * PACES[pace].gain - (1 - odds[pace]) * PACES[pace].loss)

    def wording(self, race: Race, answers: Sequence[str]) -> Wording:
        hints = {pace: f"{race.needs(self.who, pace)} or more gains {PACES[pace].gain}" for pace in answers}
        return Wording(
            title=f"{self.who}: pick a pace",
            choices=[Choice(pace, pace.capitalize(), hints[pace]) for pace in answers],
            odds=lambda: [(pace.capitalize(), race.chance(self.who, pace)) for pace in answers],
        )


@step("run")
def run(table: Table[Race]) -> None:
    """Everyone picks a pace and rolls, in any order. Then all move at once."""
    race = table.state
    racers = race.running()
    paces = table.each(racers, lambda racer: PickPace(racer).ask(table), go="Run!")
    rolls = table.each(racers, lambda racer: table.roll(racer, "run", D6, f"Add {racer.skill}."))
    for racer, pace, roll in zip(racers, paces, rolls, strict=True):
        total, needed = roll.values[0] + racer.skill, race.needs(racer, pace)
        change = PACES[pace].gain if total >= needed else -min(PACES[pace].loss, racer.points)
        racer.points += change
        working = f"{pace}, {roll.values[0]} + {racer.skill} = {total} against {needed}"
        result = f"{'loses' if change < 0 else 'gains'} {counted(abs(change), 'point')}"
        table.tell_roll(racer, "run", D6, roll, working, result, "good" if change > 0 else "bad")


@step("judge")
def judge(table: Table[Race]) -> None:
    race = table.state
    leader = max(race.running("pursuer"), key=lambda racer: racer.points, default=None)
    for quarry in race.running("quarry"):
        if race.cleared(quarry) == len(race.course):
            if table.propose([f"{quarry} escapes."]):
                quarry.leave("escaped", "cleared the course")
                table.tell(quarry, f"{quarry} clears the course.", "good")
        elif leader and leader.points >= quarry.points and table.propose([f"{leader} catches {quarry}."]):
            quarry.leave("caught", f"caught by {leader}")
            table.tell(quarry, f"{leader} catches {quarry}.", "bad")
