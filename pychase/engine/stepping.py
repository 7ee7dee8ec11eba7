"""Runs steps until one must wait."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from pychase.engine.errors import PychaseError
from pychase.engine.events import Event
from pychase.engine.fields import Json, from_plain, plain
from pychase.engine.live import LiveTable, Pilot, Waiting
from pychase.engine.questions import Ask
from pychase.engine.reel import Reel
from pychase.engine.rules import Rules, S

MOST_STEPS = 100_000


@dataclass(frozen=True)
class Moment:
    """Where a chase stands, as plain data that is never changed in place."""

    state: Json  # after the last finished step
    answers: dict[str, Json] = field(default_factory=dict)  # of the open step


@dataclass(frozen=True)
class Progress(Generic[S]):
    """What running on from a moment came to: where it stopped, what it asks, and what happened on the way."""

    moment: Moment
    working: S  # the open step's copy, which views show
    asks: list[Ask]
    finished: list[Event]  # of the steps that finished on the way
    open: list[Event]  # of the open step
    steps: int
    reached: list[str]  # the keys of the open step's questions, answered or not
    rolled: dict[str, Json]  # the dice and cards on the way, by key
    reel: Reel


def advance(
    rules: Rules[S],
    seed: str,
    moment: Moment,
    pilot: Pilot[S] | None = None,
    until: Callable[[S], bool] = lambda state: False,
) -> Progress[S]:
    """Run steps until one lacks an answer, the chase ends, or `until` holds. The moment given is not changed."""
    table = LiveTable(rules, from_plain(moment.state, rules.state), seed, pilot)
    table.answers = dict(moment.answers)
    journal: list[dict[str, Json]] = []
    told, reel = 0, Reel(rules.tokens, table.state)
    try:
        while table.state.outcome is None and not (journal and until(table.state)):
            table.step()
            journal.append(table.answers)
            reel.step_ends(table.state, table.events[told:], table.cues)
            table.answers, table.cues, told = table.kept(), [], len(table.events)
            if len(journal) > MOST_STEPS:
                raise PychaseError(f"The rules ran {MOST_STEPS:,} steps without a pause, and were stopped.")
        committed, table.reached = plain(table.state), []
    except Waiting:
        reel.step_waits(table.state, table.events[told:], table.cues)
        committed = _replayed(rules, seed, moment, journal)
    moment, events = Moment(committed, table.answers), (table.events[:told], table.events[told:])
    return Progress(moment, table.state, table.asks, *events, len(journal), table.reached, table.rolled, reel)


def _replayed(rules: Rules[S], seed: str, moment: Moment, journal: list[dict[str, Json]]) -> Json:
    """The state before the step that waits. Running the finished steps again is cheaper than a copy for each."""
    if not journal:
        return moment.state
    table = LiveTable(rules, from_plain(moment.state, rules.state), seed)
    for answers in journal:
        table.answers = answers
        table.step()
    return plain(table.state)
