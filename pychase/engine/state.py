"""The state of a chase: plain data, which each rule set extends."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Generic, Literal, TypeVar

from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.fields import setting
from pychase.engine.looks import BACKDROPS, COLOURS, RUNNER_ICONS, SUITED, icon_setting, suited_icons

Side = Literal["quarry", "pursuer"]
Status = Literal["running", "escaped", "caught", "out"]
Outcome = Literal["escaped", "caught", "split"]
DiceSource = Literal["software", "typed"]
WhoRolls = Literal["software", "players", "typed"]

GM, TABLE = "gm", "table"
MOST_RUNNERS = 200
DICE_SOURCES = {"typed": "real"}
WHO_ROLLS = {"software": "The software", "players": "The players", "typed": "Real dice for everything"}


@dataclass(kw_only=True, eq=False)
class Actor:
    """Anyone who rolls or decides: a runner, or one of its crew."""

    name: Annotated[str, setting()]
    player: Annotated[str | None, setting("Who plays it. Empty for an NPC.")] = None
    dice: Annotated[DiceSource, setting("Real dice and cards are typed in.", choices=DICE_SOURCES, folded=True)] = (
        "software"
    )
    autopilot: Annotated[bool, setting("The software makes its choices.", folded=True)] = False
    id: str = ""
    namesake: int = 0  # tells "Guard 2" from "Guard 3"
    alias: str = ""  # its player's entry in the state's `aliases`
    hand_up: bool = False  # play stops at its next turn, even where there is only one sensible thing to do

    def __str__(self) -> str:
        return f"{self.name} {self.namesake}" if self.namesake else self.name

    @property
    def seat(self) -> str:
        return self.player or GM


@dataclass(kw_only=True, eq=False)
class Runner(Actor):
    """One token on the board."""

    side: Annotated[Side, setting("A quarry flees; a pursuer chases.")]
    icon: Annotated[str, icon_setting((SUITED, *RUNNER_ICONS))] = SUITED
    colour: Annotated[str | None, setting(kind="colour", folded=True)] = None
    picture: Annotated[str | None, setting("Shown in place of the icon.", kind="picture", when="setup")] = None
    status: Annotated[Status, setting(when="play")] = "running"
    fate: str = ""  # how it left the chase, for the summary

    def aboard(self) -> Sequence[Actor]:
        """Itself and its crew."""
        return (self,)

    def leave(self, status: Status, fate: str) -> None:
        self.status, self.fate = status, fate


R = TypeVar("R", bound=Runner)
_LAST_FOUND: dict[str | None, int] = {}  # where to look for an id first, so that a crowd is not searched at every step


@dataclass(kw_only=True, eq=False)
class State(Generic[R]):
    """A rule set adds `options`, declares `runners` again with its own type, and adds what else it needs."""

    title: Annotated[str, setting()] = "A chase"
    blurb: Annotated[str, setting("A line that sets the scene.", longest=1000)] = ""
    backdrop: Annotated[str, setting(choices={name: name for name in BACKDROPS})] = "plains"
    picture: Annotated[str | None, setting("Shown in place of the backdrop.", kind="picture", when="setup")] = None
    dice: Annotated[
        WhoRolls,
        setting(
            "Players press Roll, or type real dice, while NPCs roll themselves.", label="Who rolls", choices=WHO_ROLLS
        ),
    ] = "software"
    odds: Annotated[bool, setting("Show exact odds beside questions.")] = True
    runners: list[R]
    round: int = 0
    outcome: Outcome | None = None
    agenda: list[list[str]] = field(default_factory=list)  # the steps left in this round: a name, then arguments
    counts: dict[str, int] = field(default_factory=dict)  # how often each key has come up this round
    enlisted: int = 0
    rerolls: int = 0  # how often the GM asked for fresh dice
    aliases: dict[str, str] = field(default_factory=dict)  # after a rename, whom a player's private lines are sent to

    def runner(self, id: str | None) -> R | None:
        runners, at = self.runners, _LAST_FOUND.get(id, 0)
        if at < len(runners) and runners[at].id == id:
            return runners[at]
        for at, runner in enumerate(runners):
            if runner.id == id:
                _LAST_FOUND[id] = at
                return runner
        return None

    def running(self, side: Side | None = None) -> list[R]:
        return [one for one in self.runners if one.status == "running" and (side is None or one.side == side)]

    def still_running(self, id: str | None) -> R | None:
        """A step's runner, unless the GM has taken it out meanwhile."""
        runner = self.runner(id)
        return runner if runner and runner.status == "running" else None

    def enemies(self, runner: Runner) -> list[R]:
        return [other for other in self.runners if other.side != runner.side and other.status == "running"]

    def carrier(self, actor: Actor) -> R:
        """The runner that this actor is, or rides with."""
        return next(runner for runner in self.runners if actor in runner.aboard())

    def actors(self) -> list[Actor]:
        return [actor for runner in self.runners for actor in runner.aboard()]

    def players(self) -> list[str]:
        return list(dict.fromkeys(actor.player for actor in self.actors() if actor.player))

    def played_sides(self) -> set[Side]:
        """The sides on which anyone, runner or crew, has a player."""
        return {runner.side for runner in self.runners for actor in runner.aboard() if actor.player}

    def player_called(self, name: object) -> str | None:
        """Whatever its case. An old save may seat both "Ana" and "ana", so the exact spelling comes first."""
        alike = [one for one in self.players() if isinstance(name, str) and one.casefold() == name.casefold()]
        return next((one for one in alike if one == name), alike[0] if alike else None)

    def merge_spellings(self, seated: Sequence[str] = ()) -> None:
        """Names that differ only in case are one player, unless both were seated already."""
        first: dict[str, str] = {}
        for player in sorted(self.players(), key=lambda player: player not in seated):
            first.setdefault(player.casefold(), player)
        for actor in self.actors():
            if actor.player and actor.player not in seated:
                actor.player = first[actor.player.casefold()]

    def stand_ins(self) -> Sequence[Side]:
        """The sides whose secrets the display shows while nobody plays."""
        return ()

    def is_over(self) -> bool:
        return len({runner.side for runner in self.runners if runner.status == "running"}) < 2

    def result(self) -> Outcome:
        """The outcome if the chase ended now. A quarry still running has escaped; one that is out is caught."""
        free = {runner.status in ("running", "escaped") for runner in self.runners if runner.side == "quarry"}
        return "split" if len(free) > 1 else "escaped" if True in free else "caught"

    def close(self) -> Outcome:
        for quarry in self.running("quarry"):
            quarry.leave("escaped", "")
        self.outcome = self.result()
        return self.outcome

    def find(self, called: object) -> R:
        """A runner by its id, or by a name that only it has."""
        named = [one for one in self.runners if called == one.id]
        named = named or [one for one in self.runners if called in (one.name, str(one))]
        if len(named) > 1:
            raise PychaseError(f"{len(named)} runners are called {quoted(called)}. {advice(None, map(str, named))}")
        if not named:
            raise PychaseError(f"No runner is called {quoted(called)}. {advice(called, map(str, self.runners))}")
        return named[0]

    def enlist(self) -> None:
        """Give every newcomer an id, a colour and an icon, and number those who share a name."""
        actors = self.actors()
        sharing, ids = Counter(actor.name for actor in actors), set()
        taken = set(sharing)  # a number must not give anyone another's name
        for actor in actors:
            if not actor.id or actor.id in ids:
                self.enlisted += 1
                actor.id, actor.namesake = f"r{self.enlisted}", 0
            ids.add(actor.id)
            actor.alias = self.aliases.get(actor.player or "", "")
            if str(actor) in taken or sharing[actor.name] == 1:
                actor.namesake = 0
            taken.add(str(actor))
        for actor in actors:
            if sharing[actor.name] > 1 and not actor.namesake:
                actor.namesake = next(n for n in count(1) if f"{actor.name} {n}" not in taken)
                taken.add(str(actor))
        for runner in self.runners:
            if runner.icon == SUITED:
                chosen = getattr(getattr(self, "options", None), "setting", None)
                suited = suited_icons(runner.side, chosen or self.backdrop, bool(runner.player))
                runner.icon = min(suited, key=[other.icon for other in self.runners].count)
            if runner.colour is None:
                runner.colour = min(COLOURS[runner.side], key=[other.colour for other in self.runners].count)

    def check(self) -> None:
        """Refuse a state that cannot exist."""
        if len(self.runners) > MOST_RUNNERS:
            raise FieldError(f"there are {len(self.runners)} runners; the limit is {MOST_RUNNERS}.", "runners")
        if not any(runner.side == "quarry" for runner in self.runners):
            raise FieldError("a chase needs at least one quarry.", "runners")
        for player in self.players():
            if player.casefold() in (GM, TABLE):
                raise FieldError(f"no player may be called {quoted(player)}; for an NPC, leave it empty.", "runners")

    def check_bookkeeping(self) -> None:
        """Refuse a save whose fields that nobody edits would break the rules later."""
