"""A whole rule set: its rules, and how it shows itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pychase.engine.fields import Json
from pychase.engine.questions import Ask
from pychase.engine.rules import Rules, S
from pychase.engine.seats import Seat
from pychase.engine.sheets import Sheet
from pychase.views.offers import Offer
from pychase.views.panels import Panel
from pychase.views.quick import Quick
from pychase.views.scene import Scene
from pychase.views.wording import Wording


@dataclass(frozen=True, kw_only=True)
class RuleSet(Rules[S]):
    """Whatever takes a seat builds its result from nothing, out of what that seat may know."""

    title: str
    credit: str
    about: str = ""  # a line to choose it by, for a new chase
    game: str = ""  # the game whose characters it takes; with none, it suits any
    quick: Quick | None = None
    help: str = ""  # a plug-in's rules help, as paragraphs of plain text; our own have pages in the manual
    primer: Sequence[str] = ()  # about five lines for someone who has never played it, shown once
    terms: Mapping[str, str] = field(default_factory=dict)  # the game's own words, and what each means
    prompts: Mapping[str, Callable[[S, Ask], Wording]]  # by purpose, for every choice and form
    board: Callable[[S, Seat], Scene]
    tall_board: Callable[[S, Seat], Scene] | None = None  # for upright screens
    panels: Callable[[S, Seat], list[Panel]]
    outlook: Callable[[S, Seat], list[str]]  # how near the end is
    condition: Callable[[S, Any, Seat], str]  # a runner's state, for the summary
    # Whether the display (the seat given) may show this question of a player's. Its wording must hold no secret.
    asks_aloud: Callable[[S, Ask, Seat], bool] = lambda state, ask, display: False
    # By the version that it starts from: each changes a saved moment, {"state": …, "answers": …}, to fit the next.
    upgrades: Mapping[int, Callable[[Json], None]] = field(default_factory=dict)
    # The scenario keys that a new chase in the editor starts with.
    fresh: Mapping[str, Json] = field(default_factory=dict)
    # For the editor. It gets the first state or, if `begin` refuses, the scenario as it was read.
    offers: Callable[[S], Iterable[Offer]] = lambda state: ()
    from_sheet: Callable[[Sheet], dict[str, Json]] = lambda sheet: {}  # a runner's settings, from a host's actor
