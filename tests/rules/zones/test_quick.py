"""A chase made on the spot."""

import pytest

from pychase import Scenario, forecast
from pychase.plugin import Order
from pychase.rules.zones.quick import NOTCHES, keys


@pytest.mark.parametrize("side", ["quarry", "pursuer"])
def test_the_dial_runs_from_a_catch_to_an_escape_and_leaves_the_party_as_given(side):
    order = Order([{"name": "Ana", "side": side, "die": "d12+2"}], side, "sea", 1)
    made = [keys(order, notch) for notch in (0, NOTCHES - 1)]
    least, most = (forecast(Scenario({"rules": "zones", **one}), 100, seed=1, policy="smart").escaped for one in made)
    assert least < 0.2 < 0.8 < most
    assert [one["runners"][0]["die"] for one in made] == ["d12+2"] * 2
