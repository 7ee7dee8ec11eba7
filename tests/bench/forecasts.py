"""Forecasts: the cost of a trial, memory, agreement with the exact results, and smart against plain."""

import argparse
import os
import tracemalloc
from collections import Counter
from pathlib import Path

from playwright.sync_api import sync_playwright

from pychase import forecast
from tests.bench._figures import report
from tests.bench._smart_trials import report_smart_trials, rule_sets
from tests.bench._trial_cost import trial_cost
from tests.forecasting.contests import CONTESTS, contest
from tests.reference.exact import HERE, SOLVED, solved_scenario, standard_errors_off

ROOT = Path(__file__).parents[2]
EVEN = (HERE / "scenarios" / "zones-even.toml").read_text()
IN_PYODIDE = """async ([wheels, source, scenario]) => {
  const { loadPyodide } = await import("/web/node_modules/pyodide/pyodide.mjs");
  const pyodide = await loadPyodide();
  for (const wheel of wheels) pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "wheel");
  pyodide.runPython(source);
  return pyodide.globals.get("trial_cost")(scenario).toJs();
}"""


def trial_cost_in_the_browser():
    def from_disk(route):
        path = ROOT / route.request.url.removeprefix("http://127.0.0.1/")
        if path.is_file():
            route.fulfill(path=path, content_type="text/javascript" if path.suffix == ".mjs" else None)
        else:
            route.fulfill(body="", content_type="text/html")

    wheels = [f"/.build/wheels/{wheel.name}" for wheel in (ROOT / ".build" / "wheels").glob("*.whl")]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=os.environ.get("PYCHASE_CHROMIUM")).new_page()
        page.route("**", from_disk)
        page.goto("http://127.0.0.1/")
        return page.evaluate(IN_PYODIDE, [wheels, Path(__file__).with_name("_trial_cost.py").read_text(), EVEN])


def peak_memory(trials):
    tracemalloc.start()
    forecast(solved_scenario("zones-even"), trials)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report_the_rest():
    for where, (ratio, microseconds) in (("CPython", trial_cost(EVEN)), ("the browser", trial_cost_in_the_browser())):
        report(f"A trial of zones-even.toml in {where}", microseconds, "µs")
        report("  in bare loops", ratio, "×", most=15)
    report("Peak memory at 5,000 trials, against 500", peak_memory(5000) / peak_memory(500), "×", most=1.5)
    for name in SOLVED:
        result = forecast(solved_scenario(name), 20_000)
        rounds = Counter({length: round(share * 20_000) for length, share in result.rounds.items()})
        off = max(standard_errors_off(name, result.escaped * 20_000, rounds))
        report(f"{name}: {result.escaped:.4f} escape in {result.mean_rounds:.3f} rounds; off by", off, "SE", most=4)
    for rules, (name, side) in CONTESTS.items():
        plain, smart, gain = contest(rules, 5000)
        report(f"{name}: the {side} wins {plain:.1%} with plain, {smart:.1%} with smart", gain, "SE")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=rule_sets(), help="measure only these rule sets' smart trials")
    parser.add_argument("--turns", type=int, default=40, help="for each figure of a smart trial, at 0.1 s each")
    given = parser.parse_args()
    report_smart_trials(given.rules or rule_sets(), given.turns)
    if not given.rules:
        report_the_rest()
