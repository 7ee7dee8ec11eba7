import itertools

import pytest

from pychase import Chase, Scenario
from pychase.plugin import Order
from pychase.rules.stages.quick import GROUNDS, QUICK


@pytest.mark.parametrize("setting", QUICK.settings)
def test_every_ground_makes_a_chase_of_six_rounds_at_most_at_either_end_of_the_dial(setting):
    grounds = set()
    for seed, (side, notch) in enumerate([*itertools.product(("quarry", "pursuer"), (0, QUICK.notches - 1))] * 2):
        keys = QUICK.keys(Order([{"name": "Ana", "side": side, "move": 14}], side, setting, seed), notch)
        chase = Chase(Scenario({"rules": "stages", **keys}), seed=seed)
        chase.autoplay()
        assert (bool(chase.outcome), keys["runners"][0]["move"]) == (True, 14)
        assert chase.round <= 6
        grounds.update(keys["options"]["first_stage"])
    assert grounds == {name for name, _, _ in GROUNDS[setting]}
