"""From click to painted board, autosave included: in the examples, late in a long chase, and at a large table.

Arguments pick parts (clicks, scale) and rule sets.
"""

import gc
import statistics
import sys
import tracemalloc

from pychase import Chase, examples
from pychase.rules import RULE_SETS
from tests.bench._chases import USUAL_ACTIONS, Endless, board_items, crowd_into, sized, with_short_past
from tests.bench._figures import percentile, report
from tests.bench._pages import chromium, new_app, served
from tests.browser.conftest import SITE

CLICKS, WINDOW, ROUNDS = 20, 10, 2
# Presses the main button, or plays on past an ending. The clock stops after the frame that shows the new view.
PRESS = """async (clicks) => {
  const root = document.querySelector("[data-pychase-state]");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const shown = () => new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (root.dataset.pychaseState === "ready") done(watcher.disconnect());
    });
    watcher.observe(root, { attributeFilter: ["data-pychase-state"] });
  });
  const times = [];
  while (times.length < clicks && !root.dataset.pychaseOutcome) {
    await painted();
    await painted();
    const button = root.querySelector("[data-pychase-choice=play_on]") ?? root.querySelector("[data-pychase-next]");
    const [revision, start, answered] = [root.dataset.pychaseRevision, performance.now(), shown()];
    button.click();
    await answered;
    await painted();
    times.push(performance.now() - start);
    if (root.dataset.pychaseRevision === revision) throw new Error("A click changed nothing.");
  }
  return times;
}"""


def to_gallery(app):
    if app.page.get_by_role("button", name="All chases").count():
        app.click("All chases")
    return app


def in_examples(app, rules):
    times = []
    for name in (name for name in examples() if name.startswith(f"{rules}/")):
        to_gallery(app).click(app.page.locator(f'[data-pychase-example="{name}"]'))
        times += app.page.evaluate(PRESS, CLICKS)
    report(f"{rules}: click to painted board, median of {len(times)}", statistics.median(times), "ms", most=50)
    report(f"{rules}: 95th percentile", percentile(times, 0.95), "ms")


def window_cost(app):
    """The median of the next few actions, which are then undone."""
    times = app.page.evaluate(PRESS, WINDOW)
    for _ in times:
        app.page.get_by_role("button", name="Undo ").evaluate("(button) => button.click()")
        app.settled()
    return statistics.median(times)


def ratio(apps, *saves):
    for app, save in zip(apps, saves, strict=True):
        to_gallery(app).open_file(save)
    rounds = [[window_cost(app) for app in apps] for _ in range(ROUNDS)]
    one, other = map(statistics.median, zip(*rounds, strict=True))
    return other / one


def held(save):
    """Bytes of Python's memory in a chase opened from its save."""
    gc.collect()
    tracemalloc.start()
    chase = Chase.loads(save)
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del chase
    return size


def at_scale(apps, rules):
    early, usual, late = Endless(sized(rules, 1)).saves_after(10 - WINDOW // 2, USUAL_ACTIONS, 1000 - WINDOW // 2)
    crowded, large = Endless(sized(rules, 10)).saves_after(USUAL_ACTIONS, 10 * USUAL_ACTIONS)
    report(f"{rules}: the 1,000th action, over the 10th", ratio(apps, early, late), most=1.5)
    report(f"{rules}: an action at ten times the size, over the usual", ratio(apps, usual, large), most=10)
    if board_items(late) > 2 * board_items(usual):
        report("  board items at the 1,000th action, over the 10th", board_items(late) / board_items(early))
        report(
            "  the 1,000th action, over the 10th on that same board",
            ratio(apps, with_short_past(late, 10), late),
            most=1.5,
        )
        report("  board items at the 1,000th action, over the usual", board_items(late) / board_items(usual))
        large = crowd_into(late, rules)
        report("  an action on that board with ten times the runners", ratio(apps, usual, large), most=10)
    Chase.loads(usual)  # so that caches are not counted
    memory = held(usual)
    report(f"{rules}: memory at the usual size", memory / 1000, "kB")
    report("  at ten times the runners and ground, over that", held(crowded) / memory, most=10)
    report("  at ten times the actions, over that", held(late) / memory, most=10)
    report("  at ten times all three, over that", held(large) / memory, most=10)


def main():
    with served(SITE) as address, chromium() as browser:
        apps = [new_app(browser, address).visit() for _ in range(2)]
        parts = {"clicks", "scale"}.intersection(sys.argv) or {"clicks", "scale"}
        for rules in [name for name in RULE_SETS if name in sys.argv] or RULE_SETS:
            if "clicks" in parts:
                in_examples(apps[0], rules)
            if "scale" in parts:
                at_scale(apps, rules)


if __name__ == "__main__":
    main()
