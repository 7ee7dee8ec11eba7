"""Checks of a save's parts, each of which names the field at fault."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import signature
from typing import Any

from pychase.engine.cues import read_cues
from pychase.engine.errors import FieldError, PychaseError, quoted
from pychase.engine.events import Event
from pychase.engine.fields import Json, describe, from_plain
from pychase.engine.history import Action
from pychase.engine.live import PIN
from pychase.engine.patches import patched
from pychase.engine.reading import read
from pychase.engine.rules import Rules
from pychase.engine.state import State
from pychase.engine.stepping import Moment
from pychase.engine.table import BREATHER, ENDING, breather, ending


@dataclass(kw_only=True)
class SavedAction:
    """The part of one that the reader of fields can check."""

    label: str
    events: list[Event]


@contextmanager
def within(*path: str | int, otherwise: str = "this is not as pychase writes it.") -> Iterator[None]:
    """Whatever goes wrong inside is the fault of this field. Damaged data can break its reader in any way."""
    try:
        yield
    except Exception as error:
        cause = str(error) if isinstance(error, PychaseError) else otherwise
        fault = error if isinstance(error, FieldError) else FieldError(cause)
        for part in reversed(path):
            fault = fault.inside(part)
        raise fault from None


def read_history(entries: Json) -> list[Action]:
    if not isinstance(entries, list):
        raise FieldError(f"expected a list, not {quoted(entries)}.", "history")
    actions = []
    for index, entry in enumerate(entries):
        with within("history", index):
            given = {key: entry[key] for key in ("label", "events")}
            saved = from_plain(read(describe(SavedAction), given, "save"), SavedAction)
        with within("history", index, "changes"):
            changes = [[[*path], was, now, *start] for path, was, now, *start in entry["changes"]]
        with within("history", index, "cues"):
            cues = read_cues(entry.get("cues", []))
        actions.append(Action(saved.label, changes, saved.events, cues))
    return actions


def check_moment(rules: Rules[Any], moment: Moment) -> None:
    with within("state"):
        state = _read_state(rules, moment.state)
        _check_ids(state)
        _check_agenda(rules, state)
        state.check_bookkeeping()
        state.check()
    if not isinstance(moment.answers, dict):
        raise FieldError(f"expected a table, not {quoted(moment.answers)}.", "answers")
    for key, patch in moment.answers.items():
        if key.startswith(PIN):
            check_patch(rules, moment, patch, "answers", key)


def check_patch(rules: Rules[Any], moment: Moment, patch: Json, *path: str) -> None:
    with within(*path):
        if not isinstance(patch, list):
            raise FieldError(f"expected a list, not {quoted(patch)}.")
        _read_state(rules, patched(moment.state, patch))


def _read_state(rules: Rules[Any], saved: Json) -> State[Any]:
    _check_spelling(saved, read(describe(rules.state), saved, "save"))
    state: State[Any] = from_plain(saved, rules.state)
    return state


def _check_spelling(saved: Json, clean: Json, *path: str | int) -> None:
    """The reader forgives what the rules would not. Fields that were added since may be missing."""
    if isinstance(saved, dict) and saved.keys() <= clean.keys():
        for key, value in saved.items():
            _check_spelling(value, clean[key], *path, key)
    elif isinstance(saved, list):
        for index, value in enumerate(saved):
            _check_spelling(value, clean[index], *path, index)
    elif type(saved) is not type(clean) or saved != clean:
        raise FieldError("this was rewritten.", *path)


def _check_ids(state: State[Any]) -> None:
    for id, count in Counter(actor.id for actor in state.actors()).items():
        if count > 1 or not id:
            raise FieldError(f"each needs an id of its own, not {quoted(id)}.", "runners")


def _check_agenda(rules: Rules[Any], state: State[Any]) -> None:
    steps = {ENDING: ending, BREATHER: breather, **rules.steps}
    for index, step in enumerate(state.agenda):
        with within("agenda", index, otherwise="these rules have no such step."):
            signature(steps[step[0]]).bind(*step)  # the name stands in for the table
