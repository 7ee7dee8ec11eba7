"""The parts of the kit that Range zones does not use, in a rule set of a few lines."""

import sys
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Annotated

import pytest

from pychase.engine.game import Game
from pychase.engine.rules import Rules
from pychase.plugin import (
    EVERYONE,
    Field,
    FormQuestion,
    PychaseError,
    Rulebook,
    Runner,
    State,
    Table,
    Tokens,
    setting,
    step,
)
from pychase.views.cues import cues_json


@dataclass(kw_only=True, eq=False)
class Walker(Runner):
    at: Annotated[int, setting()] = 0


@dataclass(kw_only=True, eq=False)
class Walk(State[Walker]):
    runners: Annotated[list[Walker], setting()]
    followed: list[str] = field(default_factory=list)


@dataclass
class HowFar(FormQuestion):
    purpose = "far"
    who: Walker

    def fields(self, state):
        return [Field(name="far", kind="number", default=1)]

    def check(self, state, values):
        if values["far"] < 0:
            raise PychaseError("Nobody walks backward.")

    def smart(self, state, fields):
        return {"far": 2}


@step("round")
def new_round(table: Table):
    table.then(walk(*table.state.runners[:2]))


@step("walk")
def walk(table: Table, quarry: Walker, pursuer: Walker | None):
    table.then(*[stride(quarry, 1)] * HowFar(quarry).ask(table)["far"])
    table.state.followed.append(str(pursuer))


@step("stride")
def stride(table: Table, walker: Walker, by: int):
    walker.at += by


def walking():
    """The quarry is out of the pursuers' sight on squares 3 and 4."""
    book = Rulebook(sys.modules[__name__])
    tokens = Tokens(
        place=lambda _, one: str(one.at), audience=lambda _, one: "quarry" if one.at in (3, 4) else EVERYONE
    )
    parts = {
        "steps": book.steps,
        "plain": book.plain,
        "smart": book.smart,
        "begin": None,
        "join": lambda *_: None,
        "put": None,
    }
    rules = Rules(name="walk", version=1, state=Walk, runner=Walker, tokens=tokens, **parts)
    state = Walk(
        runners=[Walker(name="Fox", side="quarry", player="Ana"), Walker(name="Dog", side="pursuer", player="Bo")]
    )
    state.enlist()
    return Game.start(rules, state, "1", predictable=True)


def go(game, far):
    game.answer([(game.now.asks[0], {"far": far})], "gm")


def told(game, seat):
    cues = cues_json(game.cues, game.seat(seat))
    return [(cue["kind"], cue.get("path") or cue.get("how") or cue["place"]) for cue in cues]


def test_a_form_has_its_policy_and_its_check():
    game = walking()
    assert game.suggestion(game.now.asks[0]) == {"far": 2}
    with pytest.raises(PychaseError, match="backward"):
        go(game, -1)


def test_a_step_goes_on_without_a_runner_that_may_be_none():
    game = walking()
    go(game, 1)
    game.edit("add", None, {"name": "Hound", "side": "pursuer"})
    game.edit("change", "Dog", {"status": "out"})
    go(game, 1)
    assert game.state.followed == ["Dog", "None"]


def test_moves_in_a_row_are_one_path_but_for_those_who_lose_sight_of_them():
    game = walking()
    go(game, 6)
    assert told(game, "gm") == told(game, "Ana") == [("moved", list("0123456"))]
    assert told(game, "Bo") == [("moved", list("012")), ("gone", "vanished"), ("came", "5"), ("moved", list("56"))]


def test_the_gms_move_of_a_hidden_runner_is_hidden_too():
    game = walking()
    go(game, 3)
    game.edit("change", "Fox", {"at": 4})
    assert (told(game, "Ana"), told(game, "Bo")) == ([("moved", ["3", "4"])], [])


def test_two_steps_may_not_share_a_name():
    chapter = type(sys)("chapter")
    chapter.other = step("walk")(lambda table: None)
    with pytest.raises(PychaseError, match='called "walk"'):
        Rulebook(sys.modules[__name__], chapter)


def test_a_starred_argument_takes_any_number_of_runners():
    met = []

    @step("meet")
    def meet(table: Table, *walkers: Walker):
        met.append(walkers)

    state = Walk(runners=[Walker(name=name, side="quarry") for name in "ABC"])
    state.enlist()
    groups = [tuple(state.runners[:count]) for count in range(4)]
    for group in groups:
        meet.run(SimpleNamespace(state=state), *meet(*group)[1:])
    assert met == groups
