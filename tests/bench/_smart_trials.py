"""What a `smart` trial costs in every rule set: each shipped example, and a crowd against a handful."""

import itertools
import statistics
import time
from random import Random

from pychase import Scenario, examples, forecast
from pychase.forecasting.trials import Trials
from pychase.planning import start_of
from tests.bench._chases import USUAL_RUNNERS, first_example
from tests.bench._figures import report
from tests.bench._trial_cost import bare_chase

TURN = 0.05  # seconds of processor time that a side gets before the next has its turn


def rule_sets():
    return list(dict.fromkeys(name.partition("/")[0] for name in examples()))


def examples_that_end(rules):
    """An example that only the GM can end, such as a map with nobody in pursuit, has nothing to forecast."""
    own = [name for name in examples() if name.startswith(f"{rules}/")]
    return [name for name in own if forecast(Scenario.example(name), trials=5, seed=1).unresolved < 1]


def one_trial(scenario):
    """The first trials are left out, since they fill the caches."""
    start = start_of(scenario)
    trials = Trials(start, 1, start.rules.policy("smart"))
    trials.play(3)
    return lambda: trials.play(1)


def cost_ratio(work, baseline, turns):
    """Processor time for one call of each, over all their turns. Trials differ in length, so this is no median."""
    spent, calls = [0.0, 0.0], [0, 0]
    for _, (side, call) in itertools.product(range(turns), enumerate((work, baseline))):
        start = time.process_time()
        while (took := time.process_time() - start) < TURN:
            call()
            calls[side] += 1
        spent[side] += took
    return spent[0] / calls[0] / (spent[1] / calls[1])


def in_bare_loops(scenario, turns):
    rng, loops = Random(1), 100  # in batches, so that reading the clock does not count
    return loops * cost_ratio(one_trial(scenario), lambda: [bare_chase(rng) for _ in range(loops)], turns)


def with_runners(rules, count):
    """The rule set's first example, with its cast made up to six and then repeated."""
    data = Scenario.example(first_example(rules)).to_dict()
    usual = itertools.islice(itertools.cycle(data["runners"]), USUAL_RUNNERS)
    return Scenario(data | {"runners": list(itertools.islice(itertools.cycle(usual), count))})


def report_smart_trials(chosen, turns):
    costs = []
    for rules in chosen:
        for name in examples_that_end(rules):
            costs.append(in_bare_loops(Scenario.example(name), turns))
            report(f"A smart trial of {name}, in bare loops", costs[-1], "×", most=100)
        crowd, handful = (one_trial(with_runners(rules, count)) for count in (10 * USUAL_RUNNERS, USUAL_RUNNERS))
        report(f"  {first_example(rules)} with 60 runners, over 6", cost_ratio(crowd, handful, turns), "×", most=12)
    report("The median example, in bare loops", statistics.median(costs), "×", most=50)
