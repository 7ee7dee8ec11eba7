"""What happened, for a board to play: the log says it in words, and cues say it in tokens, dice and cards."""

from dataclasses import dataclass
from typing import Literal

from pychase.engine.events import ShownDie, Tone
from pychase.engine.fields import Json, describe, from_plain
from pychase.engine.reading import read
from pychase.engine.seats import EVERYONE, Seat
from pychase.engine.state import Outcome


@dataclass(kw_only=True)
class Cue:
    """One thing that happened, for a board to play."""

    kind: str
    token: str | None = None  # a runner's id
    line: str | None = None  # the key of the event that tells it, if one does
    audience: str = EVERYONE
    unless: str | None = None  # this audience is left out, since it gets a fuller cue

    def is_for(self, seat: Seat) -> bool:
        return seat.knows(self.audience) and not (self.unless and seat.knows(self.unless))


@dataclass(kw_only=True)
class Moved(Cue):
    kind: Literal["moved"] = "moved"
    path: list[str]  # places, from where it stood to where it stands


@dataclass(kw_only=True)
class Rolled(Cue):
    kind: Literal["rolled"] = "rolled"
    dice: list[ShownDie]  # none if they are secret, or only the outcome was typed
    result: str
    tone: Tone


@dataclass(kw_only=True)
class Dealt(Cue):
    kind: Literal["dealt"] = "dealt"
    cards: list[str]


@dataclass(kw_only=True)
class Turned(Cue):
    """The card on a token, or at a place, is now this one."""

    kind: Literal["turned"] = "turned"
    card: str | None
    place: str | None = None


@dataclass(kw_only=True)
class Attacked(Cue):
    kind: Literal["attacked"] = "attacked"
    target: str
    hit: bool


@dataclass(kw_only=True)
class MetHazard(Cue):
    kind: Literal["hazard"] = "hazard"
    name: str


@dataclass(kw_only=True)
class Marked(Cue):
    """A condition is gained, changed or lost."""

    kind: Literal["condition"] = "condition"
    name: str
    tag: str | None  # None once it is lost
    tone: Tone


@dataclass(kw_only=True)
class Came(Cue):
    """It joins the chase, returns to it, or comes into sight."""

    kind: Literal["came"] = "came"
    place: str


@dataclass(kw_only=True)
class Gone(Cue):
    """It leaves the chase. One that has vanished, by removal or from sight, leaves the board too."""

    kind: Literal["gone"] = "gone"
    how: Literal["escaped", "caught", "out", "vanished"]


@dataclass(kw_only=True)
class Ended(Cue):
    kind: Literal["ended"] = "ended"
    outcome: Outcome | None  # None if the GM has brought the chase back to life


@dataclass(kw_only=True)
class Told(Cue):
    """Where a line of the log falls among the cues. It serves to cut beats, and is sent to nobody."""

    kind: Literal["told"] = "told"

    def is_for(self, seat: Seat) -> bool:
        return False


KINDS = {cue.kind: cue for cue in (Moved, Rolled, Dealt, Turned, Attacked, MetHazard, Marked, Came, Gone, Ended)}


def read_cues(saved: list[Json]) -> list[Cue]:
    kinds = KINDS | {Told.kind: Told}
    return [from_plain(read(describe(kinds[cue["kind"]]), cue, "save"), kinds[cue["kind"]]) for cue in saved]
