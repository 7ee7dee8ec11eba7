"""How the tokens stand. The engine looks after every step and edit, and cues what has changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pychase.engine.events import Tone
from pychase.engine.seats import EVERYONE
from pychase.engine.state import Outcome, Runner, State, Status


@dataclass(frozen=True)
class Condition:
    """Something that a runner has for a while. Whoever sees the token sees this."""

    name: str
    tone: Tone
    level: Callable[[Any, Any], object]  # from the state and the runner; false if it has none
    worded: Callable[[Any], str] | None = None  # its tag at that level, if not its name

    def tag(self, state: State[Any], runner: Runner) -> str:
        level = self.level(state, runner)
        return "" if not level else self.worded(level) if self.worded else self.name


@dataclass(frozen=True, kw_only=True)
class Tokens:
    """Each function gets the state and a runner."""

    place: Callable[[Any, Any], str] = lambda state, runner: ""  # the id of the board item that it stands on
    card: Callable[[Any, Any], str | None] = lambda state, runner: None
    audience: Callable[[Any, Any], str] = lambda state, runner: EVERYONE  # who sees it
    conditions: Sequence[Condition] = ()


class Stance(NamedTuple):
    status: Status
    place: str
    card: str | None
    audience: str
    tags: dict[tuple[str, Tone], str]  # by the condition's name and tone


# By runner; the outcome is under None.
Board = dict[str | None, Stance | Outcome | None]


def board_of(tokens: Tokens, state: State[Any]) -> Board:
    board: Board = {}
    for runner in state.runners:
        conditions = tokens.conditions if runner.status == "running" else ()
        tags = {(one.name, one.tone): one.tag(state, runner) for one in conditions if one.level(state, runner)}
        place, card = tokens.place(state, runner), tokens.card(state, runner)
        board[runner.id] = Stance(runner.status, place, card, tokens.audience(state, runner), tags)
    return board | {None: state.outcome}
