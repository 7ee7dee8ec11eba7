import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pychase import PychaseError
from pychase.engine.history import applied, differences

KEYS = st.sampled_from("abc")
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3) | KEYS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
)


@st.composite
def reordered(draw, data):
    """Equal to Python, but with its tables in any order. Two values drawn apart are hardly ever that."""
    if isinstance(data, dict):
        return {key: draw(reordered(data[key])) for key in draw(st.permutations(list(data)))}
    return [draw(reordered(entry)) for entry in data] if isinstance(data, list) else data


@given(st.tuples(DATA, DATA) | DATA.flatmap(lambda data: st.tuples(st.just(data), reordered(data))))
@example(([0, {"a": 1, "b": 2}], [{"b": 2, "a": 1}]))
@example(([1], [True]))
def test_any_two_values_lead_there_and_back_to_the_byte_and_neither_is_touched(pair):
    was, now = pair
    before = json.dumps([was, now])
    changes = json.loads(json.dumps(list(differences(was, now))))
    assert json.dumps([applied(now, changes, backward=True), applied(was, changes)]) == before
    assert json.dumps([was, now]) == before


def test_a_key_that_comes_back_has_its_old_place():
    was, now = {"traits": {"a": 1, "b": 2, "c": 3}}, {"traits": {"a": 1, "c": 3}}
    assert json.dumps(applied(now, list(differences(was, now)), backward=True)) == json.dumps(was)


def test_a_change_that_does_not_fit_is_an_error():
    with pytest.raises(PychaseError, match="a: this and the history do not fit"):
        applied({"a": 5}, list(differences({"a": 1}, {"a": 2})))


def test_taking_from_the_front_of_a_list_stores_only_what_was_taken():
    assert list(differences(list(range(99)), list(range(1, 99)))) == [[[], [0], [], 0]]
