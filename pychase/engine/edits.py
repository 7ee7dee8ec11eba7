"""The GM's overrides. They may break the rules; only a state that cannot exist is refused."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pychase.engine.cards import card_face
from pychase.engine.errors import PychaseError, advice, quoted
from pychase.engine.fields import Field, Json, describe, from_plain, plain, setting
from pychase.engine.reading import read, read_some
from pychase.engine.rules import Override, Rules, S, is_running
from pychase.engine.state import Actor, DiceSource, Runner, State
from pychase.engine.table import ENDING, VERDICTS

REROLL, RENAME_SEAT = "reroll", "rename_seat"


@dataclass(kw_only=True)
class Place:
    at: Annotated[str, setting("The id of a place on the board.")]


@dataclass(kw_only=True)
class End:
    outcome: Annotated[Literal["escaped", "caught"], setting(label="Every quarry still running has")] = "escaped"


@dataclass(kw_only=True)
class PlayersDice:
    dice: Annotated[DiceSource, setting()]


@dataclass(kw_only=True)
class Hand:
    up: Annotated[bool, setting()]


@dataclass(kw_only=True)
class Player:
    player: Annotated[str | None, setting("Empty to hand it to the GM.")] = None


@dataclass(kw_only=True)
class NewName:
    player: Annotated[str, setting(label="New name")]


@dataclass(frozen=True)
class Form:
    """The values that an edit takes, and how they stand."""

    label: str
    group: Field
    values: dict[str, Json]


def overrides(rules: Rules[S]) -> dict[str, Override[S]]:
    """The edits that every chase has, and the rule set's own, in the order of the GM's menu."""

    def add(state: S, target: None, runner: Runner) -> str:
        state.runners.append(runner)
        state.enlist()
        rules.join(state, runner)
        return f"{runner} joins the chase"

    def place(state: S, runner: Runner, values: Place) -> str:
        before = plain(runner)
        return rules.put(state, runner, values.at) or _changes(runner, before, str(runner))

    return {
        "place": Override(label="Move", apply=place, values=Place, on_runner=True, listed=False),
        "dice": Override(label="A player's dice", apply=_players_dice, values=PlayersDice, listed=False),
        "hand": Override(label="A player's hand", apply=_players_hand, values=Hand, listed=False),
        "give": Override(label="Give to a player", apply=_give, values=Player, listed=False),
        RENAME_SEAT: Override(label="Rename a player", apply=_rename_seat, values=NewName, listed=False),
        **rules.overrides,
        "stop_for": Override(
            label="Stop at its next turn", apply=_stop_for, on_runner=True, offered=is_running, listed=rules.takes_ideas
        ),
        "remove": Override(label="Remove", apply=_remove, on_runner=True),
        "add": Override(label="Add a runner", apply=add, values=rules.runner),
        REROLL: Override(label="Fresh dice and cards", apply=_reroll),
        "end": Override(label="Declare the ending", apply=_end, values=End),
    }


def form_for(rules: Rules[S], state: S, name: str, target: object) -> Form:
    """An edit's fields, with the values that stand now. "change" edits the chase, its options or an actor."""
    if name == "change":
        edited, called = _edited(state, target)
        return Form(called, _editable(type(edited)), plain(edited))
    override = _override(rules, name)
    subject = state.find(target) if override.on_runner else target
    group = _editable(override.values) if override.values else Field(kind="group")
    choices = override.choices(state)
    group = replace(group, fields=tuple(_offering(field, choices.get(field.name)) for field in group.fields))
    current = plain(override.current(state, subject)) if override.current else {}
    return Form(override.label, group, {field.name: field.default for field in group.fields} | current)


def apply_edit(rules: Rules[S], state: S, name: str, target: object, values: dict[str, Json]) -> str:
    """Change a state that stands between two steps, and say what changed."""
    line = change_state(rules, state, name, target, values)
    settle(state)
    return line


def change_state(rules: Rules[S], state: S, name: str, target: object, values: dict[str, Json]) -> str:
    """Check the values, apply the edit, and say what changed. The state that results is checked too."""
    form = form_for(rules, state, name, target)
    given, seated = read_some(form.group, values, "play"), state.players()
    if name == "change":
        line = _change(*_edited(state, target), given)
    else:
        override = _override(rules, name)
        standing = {one.name: form.values[one.name] for one in form.group.fields if not one.required}
        standing |= form.values if override.current else {}
        whole = read(describe(override.values), standing | given, "save") if override.values else None
        subject = state.find(target) if override.on_runner else target
        line = override.apply(state, subject, from_plain(whole, override.values) if override.values else None)
    state.merge_spellings(seated)
    state.enlist()
    state.check()
    return line


def _override(rules: Rules[S], name: object) -> Override[S]:
    known = overrides(rules)
    if not isinstance(name, str) or name not in known:
        raise PychaseError(f"There is no edit called {quoted(name)}. {advice(name, ['change', *known])}")
    return known[name]


def _editable(cls: type) -> Field:
    group = describe(cls)
    fields = (one for one in group.fields if one.when in ("play", "always") and one.name not in ("runners", "options"))
    return replace(group, fields=tuple(fields))


def _offering(field: Field, choices: Mapping[str, str] | None) -> Field:
    if choices is None:
        return field
    if field.item:
        return replace(field, item=_offering(field.item, choices))
    return replace(field, kind="choice", choices=choices)


def _edited(state: Any, target: object) -> tuple[Any, str]:
    if target == "chase":
        return state, "The chase"
    if target == "options":
        return state.options, "Options"
    runner = state.find(target)
    return runner, str(runner)


def _change(edited: Any, called: str, given: dict[str, Json]) -> str:
    before = plain(edited)
    vars(edited).update(vars(from_plain(before | given, type(edited))))
    if isinstance(edited, Runner) and edited.status != before["status"]:
        edited.fate = ""
    return _changes(edited, before, called)


def _changes(edited: object, before: dict[str, Json], called: str) -> str:
    after, told = plain(edited), []
    for field in describe(type(edited)).fields:
        was, now = before[field.name], after[field.name]
        if was != now and field.when != "never":
            told.append(f"{field.title.lower()} {_shift(field, was, now)}")
    return f"{called}: {', '.join(told) or 'no change'}"


def _shift(field: Field, was: Json, now: Json) -> str:
    if field.kind in ("group", "list", "table"):
        return "changed"
    if was in (None, ""):
        return _worded(field, now)
    if now in (None, ""):
        return f"cleared (was {_worded(field, was)})"
    return f"{_worded(field, was)} → {_worded(field, now)}"


def _worded(field: Field, value: Json) -> str:
    """As its form shows it."""
    if field.choices and value in field.choices:
        return field.choices[value]
    return card_face(value) if field.kind == "card" and value else quoted(value)


def _remove(state: State[Any], runner: Runner, values: None) -> str:
    gone = {actor.id for actor in runner.aboard()}
    state.runners.remove(runner)
    state.agenda = [step for step in state.agenda if gone.isdisjoint(step[1:])]
    return f"{runner} is removed"


def _players_dice(state: State[Any], player: object, values: PlayersDice) -> str:
    kind = "real dice and cards" if values.dice == "typed" else "the software's dice and cards"
    for actor in played_by(state, player):
        actor.dice = values.dice
    return f"{player} uses {kind}"


def _players_hand(state: State[Any], player: object, values: Hand) -> str:
    for actor in played_by(state, player):
        actor.hand_up = values.up
    return f"{player} {'has an idea' if values.up else 'plays on as usual'}"


def _stop_for(state: State[Any], runner: Runner, values: None) -> str:
    for actor in runner.aboard():
        actor.hand_up = True
    return f"play stops at the next turn of {runner}"


def played_by(state: State[Any], name: object) -> list[Actor]:
    player = state.player_called(name)
    if player is None:
        raise PychaseError(f"No player is called {quoted(name)}.")
    return [actor for actor in state.actors() if actor.player == player]


def _rename_seat(state: State[Any], target: object, values: NewName) -> str:
    """The player keeps their private lines, and whoever takes the old name later gets none of them."""
    own, new = played_by(state, target), values.player
    old = own[0].seat
    if state.player_called(new) not in (None, old):
        raise PychaseError(f"Another player is called {quoted(new)} already.")
    if new != old:
        state.enlisted += 1
        state.aliases |= {new: state.aliases.get(old, old), old: f"{old}\n{state.enlisted}"}  # no name has two lines
    for actor in own:
        actor.player = new
    return f"{old} is now called {new}"


def _give(state: State[Any], target: object, values: Player) -> str:
    """The target is a runner, or the id of one of its crew."""
    actor = next((one for one in state.actors() if one.id == target), None) or state.find(target)
    actor.player = values.player or None
    return f"{actor} is played by {actor.player or 'the GM'}"


def _reroll(state: State[Any], target: None, values: None) -> str:
    state.rerolls += 1
    return "the open step starts again, with fresh dice and cards from here on"


def _end(state: State[Any], target: None, values: End) -> str:
    for quarry in state.running("quarry") or [runner for runner in state.runners if runner.side == "quarry"]:
        quarry.leave(values.outcome, "")
    return f"the chase is over: {VERDICTS[state.close()]}"


def settle(state: State[Any]) -> None:
    """An edit may end a chase, change its ending, or bring it back to life."""
    if state.outcome is not None:
        state.outcome = state.close() if state.is_over() else None
    elif state.is_over() and state.agenda[:1] != [[ENDING]]:
        state.agenda.insert(0, [ENDING])
