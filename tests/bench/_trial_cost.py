"""What a trial costs, in bare loops. The same source runs in CPython and in the browser."""

import random
import statistics
import time

from pychase import Scenario, forecast


def bare_chase(rng):
    """The baseline: zones-even.toml as one loop, with no engine around it."""

    def ace(faces: int) -> int:
        total = 0
        while (face := rng.randint(1, faces)) == faces:
            total += face
        return total + face

    def steps() -> int:
        best = max(ace(8), ace(6))
        return -1 if best == 1 else best // 4

    gap = 2
    while True:
        moves = [steps(), -steps()]
        first, second = rng.sample(range(54), 2)
        for move in moves if first > second else reversed(moves):
            gap = max(0, min(5, gap + move))
        if gap in (0, 5):
            return gap == 5


def trial_cost(scenario_text):
    """The median ratio, and the median microseconds of a trial. The two sides take turns."""
    scenario, rng, pairs = Scenario.loads(scenario_text), random.Random(1), []
    for seed in range(21):
        start = time.perf_counter()
        forecast(scenario, trials=300, seed=seed)
        middle = time.perf_counter()
        for _ in range(4000):
            bare_chase(rng)
        pairs.append(((middle - start) / 300, (time.perf_counter() - middle) / 4000))
    return [
        statistics.median(trial / bare for trial, bare in pairs),
        statistics.median(trial for trial, _ in pairs) * 1e6,
    ]
