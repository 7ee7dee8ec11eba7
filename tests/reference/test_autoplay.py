from collections import Counter

import pytest

from pychase import Chase
from tests.reference.exact import SOLVED, solved_scenario, standard_errors_off


@pytest.mark.parametrize("name", SOLVED)
def test_autoplay_comes_within_four_standard_errors_of_the_exact_results(name, full):
    scenario, outcomes, rounds = solved_scenario(name), Counter(), Counter()
    for seed in range(20_000 if full else 2000):
        chase = Chase(scenario, seed=seed)
        chase.autoplay()
        outcomes[chase.outcome] += 1
        rounds[chase.round] += 1
    assert set(outcomes) == {"escaped", "caught"}
    assert max(standard_errors_off(name, outcomes["escaped"], rounds)) < 4
