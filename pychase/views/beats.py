"""An action cut into beats: one thing to watch at a time, with its caption.

Beats are made only of the lines and cues that the seat is sent, so their number and length betray nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pychase.engine.cues import Cue, Told
from pychase.engine.events import Event
from pychase.engine.game import Game
from pychase.engine.seats import Seat
from pychase.engine.state import State
from pychase.views import shapes
from pychase.views.cues import cues_json, is_one_run
from pychase.views.log import event_json

THROWN = ("rolled", "dealt")
SLIGHT = ("turned", "condition")  # not worth a beat of their own
MOST_THROWS = 6  # side by side
MOST_CUES = 600  # nobody would sit through more, so the board goes straight to the present
# In seconds, at the usual speed.
ROUND, THROW, EACH_THROW, ACTION, THROW_AND_ACTION, GLIMPSE = 0.6, 0.85, 0.12, 0.75, 0.95, 0.3
DRAMA = 0.4  # more, for a shot to fly or a hazard to burst
READING, LONGEST = 0.028, 2.6  # for each letter of a line to read aloud
AT_A_GLANCE = 90  # letters
WHOLE, BRISKEST = 14, 0.45  # a long action's beats shrink to fit this, but only to that share


@dataclass
class Part:
    """A line of the log with the cues that it tells, or one cue that no line tells."""

    line: shapes.LogLine | None
    token: str | None
    cues: dict[int, shapes.Cue] = field(default_factory=dict)  # by their place among the seat's

    @property
    def kind(self) -> str:
        return self.line["kind"] if self.line else ""

    def has(self, *kinds: str) -> bool:
        return any(cue["kind"] in kinds for cue in self.cues.values())

    def has_only(self, *kinds: str) -> bool:
        return all(cue["kind"] in kinds for cue in self.cues.values())

    @property
    def is_bare_throw(self) -> bool:
        """Dice or cards, from which nothing follows yet."""
        on_the_map = any(cue.get("place") for cue in self.cues.values())
        return self.token is not None and self.has(*THROWN) and self.has_only(*THROWN, *SLIGHT) and not on_the_map


def latest_beats(game: Game[Any], seat: Seat) -> list[shapes.Beat]:
    told = {cue.line for cue in game.cues if isinstance(cue, Told)}
    lines = list(islice((event for event in game.events() if event.key in told), len(told)))
    return beats_json(game.cues, lines[::-1], game.state, seat)


def beats_json(cues: Sequence[Cue], events: Sequence[Event], state: State[Any], seat: Seat) -> list[shapes.Beat]:
    """Every cue of the seat's is in one beat, in order, and so is each of its lines but the GM's overrides."""
    if sum(cue.is_for(seat) for cue in cues) > MOST_CUES:
        return []
    groups: list[list[Part]] = []
    for part in _parts(cues, events, state, seat):
        if groups and _joins(part, groups[-1]):
            groups[-1].append(part)
        else:
            groups.append([part])
    names = {actor.id: str(actor) for actor in state.actors()}
    beats = [_beat(group, names) for group in groups]
    share = max(BRISKEST, min(1, WHOLE / (sum(beat["seconds"] for beat in beats) or 1)))
    for beat in beats:
        beat["seconds"] = round(beat["seconds"] * share, 2)
    return beats


def _parts(cues: Sequence[Cue], events: Sequence[Event], state: State[Any], seat: Seat) -> Iterator[Part]:
    carriers = {actor.id: runner.id for runner in state.runners for actor in runner.aboard()}
    places = {event.key: n for n, event in enumerate(events)}
    lines = [
        Part(event_json(event, seat), carriers.get(event.who or ""))
        if seat.knows(event.audience) and event.kind != "edit"
        else None
        for event in events
    ]
    told, last = 0, None
    for index, (cue, due) in enumerate(zip(cues_json(cues, seat), _lines_due(cues, places, seat), strict=True)):
        for line in filter(None, lines[told:due]):
            yield from [last] if last else []
            last = line
        told = due
        if not (last and last.line and last.line["key"] == cue["line"]):
            yield from [last] if last else []
            last = Part(None, cue["token"])
        last.cues[index] = cue
    yield from filter(None, (last, *lines[told:]))


def _lines_due(cues: Sequence[Cue], places: dict[str, int], seat: Seat) -> list[int]:
    """For each cue that the seat is sent, how many lines have been written by then."""
    due: list[int] = []
    written, last = 0, None
    for cue in cues:
        written = max(written, places.get(cue.line or "", -1) + 1)
        if cue.is_for(seat):
            due[len(due) - is_one_run(last, cue) :] = [written]
            last = cue
    return due


def _joins(part: Part, group: list[Part]) -> bool:
    kinds = {one.kind for one in group}
    if {part.kind, *kinds} & {"round", "ending"} or part.has("ended"):
        return part.has("ended") and "ending" in kinds
    if part.kind == "story":
        return "story" not in kinds and (part.token is None or {one.token for one in group} <= {part.token, None})
    if not part.line and part.has_only(*SLIGHT):
        return True
    if part.has(*THROWN):
        # Everyone's rolls at once, as at a table. A runner's second roll follows from its first, so it waits.
        throws = [one for one in group if one.line]
        alike = all(one.is_bare_throw and one.has("dealt") == part.has("dealt") for one in (*throws, part))
        again = any(one.line and part.line and one.line["who"] == part.line["who"] for one in throws)
        return bool(throws) and alike and not again and len(throws) < MOST_THROWS and _is_slight(group)
    tokens = {one.token for one in group if one.line or not one.has_only(*SLIGHT)}
    moves_again = part.has("moved") and any(one.has("moved") for one in group)
    return tokens == {part.token} and not moves_again and not (part.line and any(kinds))


def _is_slight(group: list[Part]) -> bool:
    return all(one.line or one.has_only(*SLIGHT) for one in group)


def _beat(group: list[Part], names: dict[str, str]) -> shapes.Beat:
    lines = [part.line for part in group if part.line]
    story = next((part.line for part in group if part.kind == "story"), None)
    facts = [line for line in lines if line is not story]
    throws = [_throw(part, cue, names) for part in group for cue in part.cues.values() if cue["kind"] in THROWN]
    acts = any(not part.has_only(*THROWN, *SLIGHT) for part in group)
    actors = {part.token for part in group if part.line or not part.has_only(*SLIGHT)} - {None}
    beat: shapes.Beat = {
        "kind": "throw" if throws else "action",
        "token": actors.pop() if len(actors) == 1 else None,
        "caption": "",
        "detail": "",
        "tone": "plain",
        "throws": throws,
        "lines": [line["key"] for line in lines],
        "cues": [index for part in group for index in part.cues],
        "seconds": ACTION if acts or lines else GLIMPSE,
    }
    if len(facts) > 1:
        beat["caption"] = " · ".join(_told(throw, line) for throw, line in zip(throws, facts, strict=False))
    elif facts:
        beat["caption"], beat["detail"] = facts[0].get("lead", facts[0]["text"]), facts[0].get("working", "")
        beat["tone"] = facts[0]["tone"]
    if throws:
        # Each roll has a result to read, while a row of cards is taken in at a glance.
        more = sum(not throw["cards"] for throw in throws[1:])
        beat["seconds"] = THROW_AND_ACTION if acts else THROW + EACH_THROW * more
    if any(part.has("attacked", "hazard") for part in group):
        beat["seconds"] += DRAMA
    if story:
        beat["caption"], beat["detail"] = story["text"], beat["caption"]
    if story or (len(facts) == 1 and len(beat["caption"]) > AT_A_GLANCE):
        beat["seconds"] = min(LONGEST, beat["seconds"] + READING * len(beat["caption"]))
    if group[0].kind == "round":
        beat["kind"], beat["seconds"] = "round", ROUND
    if any(cue.get("outcome") for part in group for cue in part.cues.values()):
        beat["kind"], beat["seconds"] = "ending", GLIMPSE
    return beat


def _told(throw: shapes.Throw, line: shapes.LogLine) -> str:
    return f"{throw['name']}: {throw['result']}" if throw["result"] else line["text"].removesuffix(".")


def _throw(part: Part, cue: shapes.Cue, names: dict[str, str]) -> shapes.Throw:
    return {
        "token": cue["token"],
        "name": names.get((part.line and part.line["who"]) or "", ""),
        "dice": cue.get("dice", []),
        "cards": cue.get("cards", []),
        "result": cue.get("result", ""),
        "tone": cue.get("tone", "plain"),
    }
