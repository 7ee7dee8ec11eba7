from collections import Counter

import pytest

from pychase import Chase
from tests.matrix import usually
from tests.reference.exact import SOLVED, solved_scenario, standard_errors_off


# The forecast's tests hold the same rules to every one of these results, at a fraction of the cost.
@pytest.mark.parametrize("name", usually(SOLVED, "zones-faster-extra"))
def test_autoplay_comes_within_four_standard_errors_of_the_exact_results(name, full):
    scenario, outcomes, rounds = solved_scenario(name), Counter(), Counter()
    for seed in range(20_000 if full else 2000):
        chase = Chase(scenario, seed=seed)
        chase.autoplay()
        outcomes[chase.outcome] += 1
        rounds[chase.round] += 1
    assert set(outcomes) == {"escaped", "caught"}
    assert max(standard_errors_off(name, outcomes["escaped"], rounds)) < 4
