"""Saves. One is a head and a list of actions, so that autosave can append."""

import json
from dataclasses import dataclass
from typing import Any

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.events import Event
from pychase.engine.fields import Json, built, describe, plain
from pychase.engine.game import Game
from pychase.engine.history import Action, applied
from pychase.engine.reading import read
from pychase.engine.stepping import Moment
from pychase.files.documents import MB, decoded, parse_json
from pychase.files.pictures import read_pictures
from pychase.rules import rule_set
from pychase.views.ruleset import RuleSet

FORMAT, VERSION = "pychase save", 1
LARGEST = 50 * MB


@dataclass(kw_only=True)
class Bookkeeping:
    rules_version: int
    seed: str
    predictable: bool
    done: int
    epoch: int
    revision: int
    retractable: dict[str, str]


def save_head(game: Game[Any]) -> dict[str, Json]:
    own = {field.name: getattr(game, field.name, None) for field in describe(Bookkeeping).fields}
    heading = {"format": FORMAT, "version": VERSION, "rules": game.rules.name}
    return heading | own | {"rules_version": game.rules.version} | vars(game.moment)


def write_save(game: Game[Any]) -> str:
    history = [plain(action) for action in game.history]
    pictures = {"pictures": game.pictures} if game.pictures else {}
    return json.dumps(save_head(game) | {"history": history} | pictures, ensure_ascii=False, separators=(",", ":"))


def read_save(content: str | bytes) -> tuple[RuleSet[Any], Game[Any]]:
    try:
        return _opened(parse_json(decoded(content, LARGEST)))
    except PychaseError as error:
        raise PychaseError(f"This save cannot be opened: {error}") from None


def _opened(data: Json) -> tuple[RuleSet[Any], Game[Any]]:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise PychaseError("it is not a pychase save.")
    _check_version("format", data.get("version"), VERSION)
    rules = rule_set(data.get("rules"))
    _check_version(f"{rules.title} rules", data.get("rules_version"), rules.version)
    keys = [field.name for field in describe(Bookkeeping).fields]
    for key in (*keys, "state", "answers", "history"):
        if key not in data:
            raise PychaseError(f'it is damaged: "{key}" is missing.')
    own = built(read(describe(Bookkeeping), {key: data[key] for key in keys}, "save"), Bookkeeping)
    try:
        moment = _checked(rules, Moment(data["state"], data["answers"]))
        history = [_action(entry) for entry in data["history"]]
        _check_history(rules, moment, history, own.done)
        game = Game(rules, own.seed, moment, own.predictable)
    except Exception as error:  # a damaged state can break the rules in any way
        raise PychaseError(f"it is damaged: {_cause(error)}") from None
    game.history, game.done, game.epoch, game.revision = history, own.done, own.epoch, own.revision
    game.retractable, game.pictures = own.retractable, read_pictures(data.get("pictures", {}))
    return rules, game


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, PychaseError) else f"its parts do not fit together ({error!r:.100})."


def _check_version(what: str, found: Json, known: int) -> None:
    if type(found) is not int or found < 1:
        raise PychaseError(f"it is damaged: {quoted(found)} is no version of the {what}.")
    if found > known:
        raise PychaseError(f"it comes from a newer pychase ({what} version {found}; this reads {known}). Update first.")


def _checked(rules: RuleSet[Any], moment: Moment) -> Moment:
    if not isinstance(moment.answers, dict):
        raise PychaseError("its answers are not a table.")
    if read(describe(rules.state), moment.state, "save") != moment.state:
        raise PychaseError("its state is incomplete, or was rewritten.")
    built(moment.state, rules.state).check()
    return moment


def _action(entry: Json) -> Action:
    events = [built(read(describe(Event), event, "save"), Event) for event in entry["events"]]
    return Action(label=str(entry["label"]), changes=list(entry["changes"]), events=events)


def _check_history(rules: RuleSet[Any], moment: Moment, history: list[Action], done: int) -> None:
    """Walk to both ends now, so that no undo or redo finds the damage later."""
    if not 1 <= done <= len(history):
        raise PychaseError("its history is cut short.")
    for actions, backward in ((history[:done][::-1], True), (history[done:], False)):
        data = vars(moment)
        for action in actions:
            data = applied(data, action.changes, backward)
        _checked(rules, Moment(**data))
