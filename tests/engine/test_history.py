import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pychase.engine.history import applied, differences

KEYS = st.sampled_from("abc")
DATA = st.recursive(
    st.none() | st.integers(0, 3) | KEYS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner)
)


@given(DATA, DATA)
def test_differences_lead_there_and_back_and_touch_neither_side(was, now):
    before = json.dumps([was, now])
    changes = json.loads(json.dumps(list(differences(was, now))))
    assert applied(was, changes) == now
    assert applied(now, changes, backward=True) == was
    assert json.dumps([was, now]) == before


def test_a_key_that_comes_back_has_its_old_place():
    was, now = {"traits": {"a": 1, "b": 2, "c": 3}}, {"traits": {"a": 1, "c": 3}}
    assert json.dumps(applied(now, list(differences(was, now)), backward=True)) == json.dumps(was)


def test_a_change_that_does_not_fit_is_an_error():
    with pytest.raises(ValueError, match="does not fit"):
        applied({"a": 5}, list(differences({"a": 1}, {"a": 2})))


def test_taking_from_the_front_of_a_list_stores_only_what_was_taken():
    assert list(differences(list(range(99)), list(range(1, 99)))) == [[[], [0], [], 0]]
