"""Records what a run of steps did to the board, and turns that into cues."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple

from pychase.engine.cues import Came, Cue, Ended, Gone, Marked, Moved, Told, Turned
from pychase.engine.events import Event
from pychase.engine.seats import EVERYONE
from pychase.engine.state import State
from pychase.engine.tokens import Board, Stance, Tokens, board_of


class Update(NamedTuple):
    """One entry of a board, before and after a step or an edit."""

    token: str | None
    was: Any
    now: Any
    line: str | None


Happening = Cue | Update


class Reel:
    """It looks only where a step ends or waits. Half way through one, a rule may not yet have hidden a runner."""

    def __init__(self, tokens: Tokens, state: State[Any]) -> None:
        self._tokens = tokens
        self.first = self.committed = self.working = board_of(tokens, state)
        self.finished: list[Happening] = []
        self.open: list[Happening] = []  # of the step that waits

    def step_waits(self, state: State[Any], lines: Sequence[Event], cues: Sequence[Cue]) -> None:
        """All goes in the order of the step's lines. What no line tells comes after them, and the ending last."""
        self.working = board_of(self._tokens, state)
        places: dict[str | None, int] = {line.key: n for n, line in enumerate(lines) if line.kind != "ending"}
        self.open = [*(Told(line=line.key) for line in lines), *cues, *_updates(self.committed, self.working, lines)]
        self.open.sort(key=lambda one: places.get(one.line, len(lines)))

    def step_ends(self, state: State[Any], lines: Sequence[Event], cues: Sequence[Cue]) -> None:
        self.step_waits(state, lines, cues)
        self.finished += self.open
        self.committed, self.open = self.working, []

    def for_replay(self, before: "Reel | None") -> list[Cue]:
        """From the last finished step before this action to the last in it.

        An action keeps its lines, so only those are marked that a cue with no line of its own must wait for.
        """
        cues = cues_of([*self._edited(before), *self.finished])
        pairs = zip_longest(cues, cues[1:])
        return [cue for cue, after in pairs if not isinstance(cue, Told) or (after and after.line is None)]

    def for_play(self, before: "Reel | None") -> list[Cue]:
        """From the board that was on show to the one that is now. A step that has run again repeats nothing."""
        board, seen = (dict(before.working), list(before.open)) if before else (dict(self.first), [])
        fresh: list[Happening] = []
        for one in (*self._edited(before), *self.finished, *self.open):
            if one in seen:
                seen.remove(one)
            elif isinstance(one, Update):
                fresh.append(one._replace(was=board.get(one.token)))
                board[one.token] = one.now
            else:
                fresh.append(one)
        return cues_of([*fresh, *_updates(board, self.working)])

    def _edited(self, before: "Reel | None") -> list[Update]:
        return _updates(before.committed, self.first) if before else []


def cues_of(happenings: Iterable[Happening]) -> list[Cue]:
    return [cue for one in happenings for cue in (_cues(one) if isinstance(one, Update) else [one])]


def _updates(was: Board, now: Board, lines: Sequence[Event] = ()) -> list[Update]:
    """Each goes with the last public line about it."""
    if was == now:
        return []
    last = {line.who: line.key for line in lines if line.audience == EVERYONE and (line.who or line.kind == "ending")}
    tokens = sorted(was | now, key=lambda token: token is None)
    return [Update(one, was.get(one), now.get(one), last.get(one)) for one in tokens if was.get(one) != now.get(one)]


def _cues(update: Update) -> Iterator[Cue]:
    token, was, now, line = update
    if token is None:
        yield from [Ended(outcome=now, line=line)] if was != now else []
        return
    before, after = was and was.audience, now and now.audience
    # Those who saw it and still do; those who lose sight of it; those who gain it.
    told: list[tuple[Iterable[Cue], str, str | None]] = []
    if was and now and (before == after or EVERYONE in (before, after)):
        told.append((_differences(was, now), after if before == EVERYONE else before, None))
    if was and after not in (before, EVERYONE):
        told.append(([Gone(how="vanished")], before, after if before == EVERYONE else None))
    if now and before not in (after, EVERYONE):
        told.append((_differences(None, now), after, before if after == EVERYONE else None))
    for cues, audience, unless in told:
        yield from (replace(cue, token=token, line=line, audience=audience, unless=unless) for cue in cues)


def _differences(was: Stance | None, now: Stance) -> Iterator[Cue]:
    if was is None or (was.status != "running" and now.status == "running"):
        yield Came(place=now.place)
    elif was.place != now.place:
        yield Moved(path=[was.place, now.place])
    was = was or Stance("running", now.place, None, now.audience, {})
    if was.card != now.card:
        yield Turned(card=now.card)
    for name, tone in was.tags | now.tags:
        if was.tags.get((name, tone)) != (tag := now.tags.get((name, tone))):
            yield Marked(name=name, tag=tag, tone=tone)
    if now.status != "running" and now.status != was.status:
        yield Gone(how=now.status)
