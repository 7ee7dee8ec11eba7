"""The kit's d20 check."""

from itertools import product
from types import SimpleNamespace

import pytest

from pychase.engine.dice import read_roll
from pychase.plugin import D20Test, net_advantage


def typed(check, text):
    """The result, and the working that is logged."""
    told = []
    table = SimpleNamespace(telling=True, state=None, tell_roll=lambda *line, **more: told.append(line[4]))
    table.roll = lambda who, purpose, dice, note: read_roll(dice, text)
    return check.roll(table), *told


@pytest.mark.parametrize(
    ("advantage", "text", "passed", "working"),
    [
        ("normal", "12", True, "d20 12, +3 Stealth = 15 against DC 15"),
        ("normal", "11", False, "d20 11, +3 Stealth = 14 against DC 15"),
        ("advantage", "4 12", True, "d20 12 (4 and 12, advantage), +3 Stealth = 15 against DC 15"),
        ("disadvantage", "4 12", False, "d20 4 (4 and 12, disadvantage), +3 Stealth = 7 against DC 15"),
        ("disadvantage", "=15", True, "typed total 15 against DC 15"),
        ("advantage", "failure", False, "typed"),
    ],
)
def test_faces_a_total_or_the_result(advantage, text, passed, working):
    assert typed(D20Test(None, "hiding", 15, [(3, "Stealth")], advantage), text) == (passed, working)


@pytest.mark.parametrize(("advantage", "dc"), list(product(("advantage", "disadvantage"), (2, 15, 23, 24))))
def test_the_odds_are_the_share_of_throws_that_pass(advantage, dc):
    check = D20Test(None, "hiding", dc, [(3, "Stealth")], advantage)
    assert check.odds() * 400 == sum(check.judge(None, 0, pair) for pair in product(range(1, 21), repeat=2))


def test_advantage_and_disadvantage_cancel():
    found = [net_advantage(*both) for both in product((True, False), repeat=2)]
    assert found == ["normal", "advantage", "disadvantage", "normal"]
