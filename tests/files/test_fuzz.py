"""Whatever the readers are given, only a PychaseError may come out."""

import contextlib
import copy
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pychase import Chase, PychaseError, Scenario, examples
from pychase.bridge.plugins import read_wheel
from pychase.engine.dice import Dice, read_roll
from pychase.rules import RULE_SETS, example_files
from pychase.views.replay import Replay
from tests.tabletop import press_main_button

WORDS = ["", " ", "none", "d8", "8", "+2", "yes", "QC", "joker", "quarry", "caught", "r1", "round", "gm", "\ud800", "²"]
SCALARS = st.none() | st.booleans() | st.integers(-3, 30) | st.integers() | st.floats() | st.sampled_from(WORDS)
VALUES = st.recursive(
    SCALARS | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*WORDS, "name"]), inner, max_size=3),
    max_leaves=4,
)
SPLICES = st.binary(max_size=4) | st.sampled_from([bytes([mark]) for mark in b"\"'[]{},.=#\\\n\0\xff"])
TYPED = st.text() | st.lists(st.sampled_from([*WORDS, *"0123456789=-+,; ", "total", "raise", "of", "♠"])).map("".join)


def refusable():
    return contextlib.suppress(PychaseError)


def examples_of(rules):
    return st.sampled_from([name for name in examples() if name.startswith(f"{rules}/")])


def slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


def damage(draw, data):
    """Drop one value, or put another in its place: any at all, or one from elsewhere in the data."""
    every = list(slots(data))
    rng = draw(st.randoms(use_true_random=True))
    (parent, key), (other, other_key) = rng.choice(every), rng.choice(every)
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = draw(VALUES) if rng.random() < 0.7 else copy.deepcopy(other[other_key])


def spliced(draw, content):
    at = draw(st.integers(0, len(content)))
    return content[:at] + draw(SPLICES) + content[at + draw(st.integers(0, 8)) :]


def play_on(chase):
    for _ in range(3):
        for seat in ("gm", "table"):
            json.dumps(chase.view(seat), allow_nan=False)
        if chase.outcome is None:
            press_main_button(chase)


@cache
def save_of(name):
    chase = Chase(Scenario.example(name), seed=3)
    for _ in range(5):
        if chase.outcome is None:
            press_main_button(chase)
    chase.undo()
    return chase.dumps()


@given(st.binary() | st.text() | VALUES.map(json.dumps))
def test_noise(content):
    for reader in (Scenario.loads, Chase.loads):
        with pytest.raises(PychaseError):
            reader(content)


@given(st.binary().map(b"PK\3\4".__add__))
def test_noise_for_a_wheel(content):
    with pytest.raises(PychaseError):
        read_wheel(content)


@pytest.mark.parametrize("rules", RULE_SETS)
@given(st.data())
def test_a_scenario_with_other_bytes(rules, data):
    content = spliced(data.draw, example_files(rules)[data.draw(examples_of(rules))].read_bytes())
    with refusable():
        Scenario.loads(content)


@pytest.mark.parametrize("rules", RULE_SETS)
@given(st.data())
def test_a_scenario_with_other_values_is_refused_or_plays(rules, data):
    scenario = Scenario.example(data.draw(examples_of(rules))).to_dict()
    damage(data.draw, scenario)
    try:
        accepted = Scenario.loads(json.dumps(scenario))
    except PychaseError:
        return
    play_on(Chase(accepted, seed=1))


@pytest.mark.parametrize("rules", RULE_SETS)
@given(st.data())
def test_a_save_with_other_values(rules, data):
    save = json.loads(save_of(data.draw(examples_of(rules))))
    damage(data.draw, save)
    with refusable():
        chase = Chase.loads(json.dumps(save))
        chase.redo()
        chase.recap()
        Replay(chase._rules, chase._game).frame(0, "gm")
        while chase.view()["controls"]["undo"]:
            chase.undo()


@given(st.data())
def test_a_save_with_other_bytes(data):
    with refusable():
        Chase.loads(spliced(data.draw, save_of(data.draw(st.sampled_from(examples()))).encode()))


@given(
    TYPED,
    st.builds(
        Dice,
        sides=st.lists(st.sampled_from([4, 6, 8, 20]), min_size=1, max_size=3).map(tuple),
        aces=st.booleans(),
        summed=st.booleans(),
        totals=st.sampled_from([None, range(-5, 40)]),
        results=st.sampled_from([(), ("raise", "success", "failure")]),
    ),
)
def test_typed_dice_are_refused_or_could_have_been_rolled(typed, dice):
    with refusable():
        roll = read_roll(dice, typed)
        assert roll.result in dice.results or roll.total in (dice.totals or ()) or len(roll.values) == len(dice.sides)
        assert all(1 <= face <= dice.sides[n] for n, value in enumerate(roll.values) for face in dice.faces(n, value))


@cache
def asking_for_chance(rules):
    """Saves that each wait for another kind of typed roll or card."""
    found = {}
    for name in (name for name in examples() if name.startswith(f"{rules}/")):
        chase = Chase(Scenario(Scenario.example(name).to_dict() | {"dice": "typed"}), seed=1)
        for _ in range(12):
            for ask in (ask for ask in chase._game.now.asks if ask.is_chance and ask.purpose not in found):
                found[ask.purpose] = chase.dumps(), chase._game.question_id(ask)
            if chase.outcome is None:
                press_main_button(chase)
    return list(found.values())


@pytest.mark.parametrize("rules", RULE_SETS)
@given(data=st.data(), typed=TYPED | VALUES)
def test_a_refused_roll_or_card_changes_nothing(rules, data, typed):
    save, question = data.draw(st.randoms()).choice(asking_for_chance(rules))
    chase = Chase.loads(save)
    try:
        chase.answer(question, typed)
    except PychaseError:
        assert chase.dumps() == save
