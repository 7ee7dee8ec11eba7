"""What happened, for the log."""

from dataclasses import dataclass, field
from typing import Literal

from pychase.engine.seats import EVERYONE

EventKind = Literal["note", "round", "roll", "edit", "ending", "story"]
Tone = Literal["plain", "good", "bad", "warn", "info"]


@dataclass(kw_only=True)
class ShownDie:
    sides: int
    faces: list[int]
    name: str
    colour: str | None = None  # "red", "green" or "blue", for dice that are read by colour


@dataclass(kw_only=True)
class Event:
    """A line of the log. Only seats in its audience are sent it."""

    key: str  # the same each time its step runs
    round: int
    text: str
    kind: EventKind = "note"
    tone: Tone = "plain"
    who: str | None = None
    audience: str = EVERYONE
    public: str | None = None  # if given, players get this in place of the text and the dice
    dice: list[ShownDie] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    lead: str = ""  # a roll's text again, in two parts: what came of it,
    working: str = ""  # and how
