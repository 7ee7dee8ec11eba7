"""How near Quick chase lands to its aim, and what it costs. Arguments: rule sets, and `dial` to see the notches."""

import sys
import time
from itertools import product
from statistics import median

from pychase import Scenario, forecast
from pychase.files.quick import AIMS
from pychase.forecasting.results import escape_share
from pychase.rules import RULE_SETS, rule_set
from pychase.views.quick import Order

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
SIDES = ("quarry", "pursuer")
CHECK_TRIALS = 1000


def party_chance(scenario, side, trials=CHECK_TRIALS):
    share = escape_share(forecast(scenario, trials, seed=99, policy="smart"))
    return share if side == "quarry" else 1 - share


def dial(rules):
    quick = rule_set(rules).quick
    for size, side in product((1, 4), SIDES):
        order = Order([{"name": name, "side": side} for name in NAMES[:size]], side, quick.settings[0], 1)
        notches = range(0, quick.notches, max(1, quick.notches // 12))
        made = (Scenario({"rules": rules, **quick.keys(order, notch)}) for notch in notches)
        shares = (f"{notch}:{party_chance(one, 'quarry', 100):.0%}" for notch, one in zip(notches, made, strict=True))
        print(f"{rules}, {size} as {side}, escapes by notch:", *shares, flush=True)


def accuracy(rules):
    settings, misses, costs = rule_set(rules).quick.settings, {}, []
    for seed, (size, side, difficulty) in enumerate(product(range(1, 7), SIDES, AIMS)):
        began = time.process_time()
        scenario = Scenario.quick(rules, NAMES[:size], side, difficulty, seed, setting=settings[seed % len(settings)])
        made = time.process_time()
        misses[size, side, difficulty] = abs(party_chance(scenario, side) - AIMS[difficulty]) * 100
        costs.append((made - began) / (time.process_time() - made))
    worst = max(misses, key=misses.get)
    print(
        f"{rules}: off by a median of {median(misses.values()):.1f} points, at worst {misses[worst]:.1f} {worst};"
        f" costs a median of {median(costs):.2f} of a {CHECK_TRIALS:,}-trial forecast, at worst {max(costs):.2f}",
        flush=True,
    )


if __name__ == "__main__":
    for name in [name for name in sys.argv[1:] if name != "dial"] or RULE_SETS:
        (dial if "dial" in sys.argv else accuracy)(name)
