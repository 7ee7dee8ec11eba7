"""A whole rule set: its rules, and how it shows itself. This interface is provisional."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pychase.engine.fields import Json
from pychase.engine.questions import Ask
from pychase.engine.rules import Rules, S
from pychase.engine.seats import Seat
from pychase.engine.sheets import Sheet
from pychase.views.panels import Panel
from pychase.views.scene import Scene
from pychase.views.wording import Wording


@dataclass(frozen=True, kw_only=True)
class RuleSet(Rules[S]):
    """Whatever takes a seat builds its result from nothing, out of what that seat may know."""

    title: str
    credit: str
    prompts: Mapping[str, Callable[[S, Ask], Wording]]  # by purpose, for every choice and form
    board: Callable[[S, Seat], Scene]
    tall_board: Callable[[S, Seat], Scene] | None = None  # for upright screens
    panels: Callable[[S, Seat], list[Panel]]
    outlook: Callable[[S, Seat], list[str]]  # how near the end is
    condition: Callable[[S, Any, Seat], str]  # a runner's state, for the summary
    clock: Callable[[S], str] = lambda state: f"Round {state.round}" if state.round else "The start"
    from_sheet: Callable[[Sheet], dict[str, Json]] = lambda sheet: {}  # a runner's settings, from a host's actor
