import random

import pytest

from pychase import Chase, Scenario
from tests.contract.random_play import answer_at_random
from tests.contract.test_play import ENDING
from tests.contract.test_secrecy import disguise_sheets
from tests.forecasting.contests import CONTESTS, contest
from tests.matrix import one_example_each, usually


@pytest.mark.parametrize("rules", usually(CONTESTS, "zones", "points"))
def test_a_side_does_significantly_better_with_smart(rules, full):
    # Card city's gain is the smallest, and shows only in the full run's trials.
    assert contest(rules, 5000 if full else 800)[2] > 4


@pytest.mark.parametrize("name", one_example_each(0, ENDING))
def test_smart_knows_nothing_of_the_other_sides_statistics(name):
    rng, chase, compared = random.Random(name), Chase(Scenario.example(name), seed=1), 0
    while chase.outcome is None and compared < 25:
        for index, ask in enumerate(chase._game.now.asks):
            if ask.who is not None and not ask.is_chance:
                other = Chase.loads(chase.dumps())._game
                side = chase._game.state.carrier(ask.who).side
                hidden = [one for runner in other.state.runners if runner.side != side for one in runner.aboard()]
                # Players' sheets lie open on the table, so only an NPC's are secret.
                disguise_sheets([one for one in hidden if not one.player], rng)
                assert other.suggestion(other.now.asks[index]) == chase._game.suggestion(ask)
                compared += 1
        answer_at_random(chase, rng)
    assert compared
