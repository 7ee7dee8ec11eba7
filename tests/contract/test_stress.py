"""A quick slice of the stress run."""

import pytest

from pychase.rules import rule_set_names
from tests.contract.stress import play


@pytest.mark.parametrize("rules", rule_set_names())
def test_chases_with_random_numbers_hold_up(rules, full):
    for number in range(100 if full else 4):
        play(rules, number)
