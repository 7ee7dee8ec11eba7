"""How near Quick chase lands to its aim, and how long the GM waits.

Arguments pick rule sets, and parts: accuracy, wait, or dial, which shows the chance at each notch.
"""

import sys
import time
from itertools import product
from statistics import median

from pychase import Scenario, forecast
from pychase.bridge.quick import rules_for
from pychase.engine.looks import SETTINGS
from pychase.files.quick import AIMS
from pychase.forecasting.results import escape_share
from pychase.rules import RULE_SETS, rule_set
from pychase.views.quick import Order
from tests.bench._figures import report
from tests.bench._pages import chromium, new_app, served
from tests.browser.conftest import SITE
from tests.browser.test_snapshot import wait_for_snapshot

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
SIDES = ("quarry", "pursuer")
CHECK_TRIALS = 1000
GO = """async (button) => {
  const began = performance.now();
  button.click();
  while (!document.querySelector("[data-pychase-token]")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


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


def wait(rules, app, choosing):
    """From Go to the board, for a party of four, on a page that has just loaded. The GM chooses for some seconds."""
    form, ruleset, waits = app.page.get_by_role("form", name="Quick chase"), rule_set(rules), []
    for side in SIDES:
        app.visit()
        form.get_by_label(ruleset.game or "Any game").check()
        form.locator(f"[name=setting][value={next(one for one in SETTINGS if suits(ruleset, one))}]").check()
        form.get_by_label("The party").fill(", ".join(NAMES[:4]))
        app.page.wait_for_timeout(choosing * 1000)
        waits.append(form.locator(f"button[value={side}]").evaluate(GO))
        app.settled().click("All chases")
    report(f"{rules}: from Go to the board after {choosing} s of choosing, slower side", max(waits), "ms", most=2000)


def suits(ruleset, setting):
    return setting in ruleset.quick.settings and rules_for(ruleset.game, setting) == ruleset.name


if __name__ == "__main__":
    chosen = [name for name in RULE_SETS if name in sys.argv] or RULE_SETS
    parts = [part for part in ("dial", "accuracy", "wait") if part in sys.argv] or ["accuracy", "wait"]
    for name in chosen if "dial" in parts else ():
        dial(name)
    for name in chosen if "accuracy" in parts else ():
        accuracy(name)
    if "wait" in parts:
        with served(SITE) as address, chromium() as browser:
            wait_for_snapshot(app := new_app(browser, address).visit())
            for choosing, name in product((3, 0), chosen):
                wait(name, app, choosing)
