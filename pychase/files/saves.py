"""Saves. One is a head and a list of actions, so that autosave can append."""

import json
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pychase.engine.cues import read_cues
from pychase.engine.errors import FieldError, PychaseError, quoted
from pychase.engine.fields import Field, Json, describe, from_plain, plain
from pychase.engine.game import Game
from pychase.engine.history import Action, applied, differences, rewound
from pychase.engine.patches import patch_in_place
from pychase.engine.reading import read
from pychase.engine.seats import Clearances
from pychase.engine.stepping import Moment
from pychase.files.documents import MB, decoded, parse_json
from pychase.files.pictures import read_pictures
from pychase.files.soundness import check_moment, check_patch, read_history, within
from pychase.rules import package_of, rule_set, rule_set_names
from pychase.views.ruleset import RuleSet

FORMAT, VERSION = "pychase save", 1
LARGEST = 50 * MB
UNPLAYABLE = "the rules cannot play on from it."
SIDES_BY_SEAT = Field(kind="table", item=Field(kind="list", item=Field(kind="text")))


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
    if package := package_of(game.rules.name):
        heading["plug_in"] = package
    aside = {"preferences": game.preferences, "clearances": game.clearances.sides}
    aside |= {"cues": [plain(cue) for cue in game.cues]}
    return heading | own | {"rules_version": game.rules.version} | aside | vars(game.moment)


def write_save(game: Game[Any]) -> str:
    history = [action.saved() for action in game.history]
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
    if "plug_in" in data and data.get("rules") not in rule_set_names():
        raise PychaseError(f"it needs the plug-in {quoted(data['plug_in'])}, which is missing or switched off.")
    rules = rule_set(data.get("rules"))
    _check_version(f"{rules.title} rules", data.get("rules_version"), rules.version, package_of(rules.name))
    try:
        return rules, _game(rules, data)
    except FieldError as error:
        raise PychaseError(f"it is damaged: {error}") from None


def _game(rules: RuleSet[Any], data: Json) -> Game[Any]:
    keys = [field.name for field in describe(Bookkeeping).fields]
    for key in (*keys, "state", "answers", "history"):
        if key not in data:
            raise FieldError(f'"{key}" is missing.')
    own = from_plain(read(describe(Bookkeeping), {key: data[key] for key in keys}, "save"), Bookkeeping)
    moment, history = Moment(data["state"], data["answers"]), read_history(data["history"])
    if not 1 <= own.done <= len(history):
        raise FieldError("the history is cut short.", "done")
    if own.rules_version < rules.version:
        with within("state", otherwise="this cannot be brought up to the present rules."):
            moment, history = _upgraded(rules, own, moment, history)
    check_moment(rules, moment)
    _check_history(rules, moment, history, own.done)
    with within("state", otherwise=UNPLAYABLE):
        game = Game(rules, own.seed, moment, own.predictable)
    game.history, game.done, game.epoch, game.revision = history, own.done, own.epoch, own.revision
    game.retractable, game.pictures = own.retractable, read_pictures(data.get("pictures", {}))
    _put_aside(rules, game, data)
    return game


def _put_aside(rules: RuleSet[Any], game: Game[Any], data: Json) -> None:
    """What is kept outside the history. Older saves have none of it."""
    game.preferences = data.get("preferences", [])
    check_patch(rules, game.moment, game.preferences, "preferences")
    patch_in_place(game.state, game.preferences)
    with within("clearances"):
        game.clearances = Clearances(read(SIDES_BY_SEAT, data.get("clearances", {}), "save")).narrowed(game.state)
    with within("cues"):
        game.cued = game.revision, read_cues(data.get("cues", []))


def _check_version(what: str, found: Json, known: int, package: str | None = None) -> None:
    if type(found) is not int or found < 1:
        raise PychaseError(f"it is damaged: {quoted(found)} is no version of the {what}.")
    if found > known:
        versions = f"{what} version {quoted(found)}; this reads {known}"
        raise PychaseError(f"it comes from a newer {package or 'pychase'} ({versions}). Update first.")


def _upgraded(rules: RuleSet[Any], own: Bookkeeping, now: Moment, history: list[Action]) -> tuple[Moment, list[Action]]:
    """Every moment is upgraded, so that undo and replay reach the start as before."""

    def fitted(data: Json) -> Json:
        data = deepcopy(data)
        for version in range(own.rules_version, rules.version):
            if version in rules.upgrades:
                rules.upgrades[version](data)
        return data

    old = rewound(vars(now), history[: own.done])
    was, actions = fitted(old), []
    for action in history:
        old = applied(old, action.changes)
        new = fitted(old)
        actions.append(Action(action.label, list(differences(was, new)), action.events, action.cues))
        was = new
    return Moment(**fitted(vars(now))), actions


def _check_history(rules: RuleSet[Any], moment: Moment, history: list[Action], done: int) -> None:
    """Walk to both ends now, so that no undo or redo finds the damage later."""
    for indexes, backward in ((range(done)[::-1], True), (range(done, len(history)), False)):
        data = vars(moment)
        for index in indexes:
            with within("history", index):
                data = applied(data, history[index].changes, backward)
                if index == indexes[-1]:
                    check_moment(rules, Moment(**data))
