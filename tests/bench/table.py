"""A table of 6 and of 60 screens, and the size of a player's view as a chase goes on."""

import json
import statistics

from pychase import Scenario
from tests.bench._chases import Endless
from tests.bench._figures import interleaved, report
from tests.bench._pages import chromium
from tests.browser.relay import tabletop

EXAMPLE, SEATS = "zones/gull", ["Ana", "Bo", "Cy", "Di", "table", "table"]
ROUNDS = 15

# Counts what the GM's page asks of Python, and what it sends.
METER = """
window.meter = { views: 0, ms: 0, messages: 0 };
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  const start = performance.now();
  if (request.call === "handle") this.addEventListener("message", ({ data }) => {
    meter.ms += performance.now() - start;
    const { view, views = {} } = JSON.parse(data.result);
    meter.views += Object.keys(views).length + Boolean(view);
  }, { once: true, capture: true });
  post.call(this, request);
};
const broadcast = BroadcastChannel.prototype.postMessage;
BroadcastChannel.prototype.postMessage = function (message) {
  meter.messages += message.text.includes('"type":"view"');
  broadcast.call(this, message);
};
"""


def table_of(table, screens):
    """Returns a function that makes one action reach every screen, and says what it cost the GM."""
    gm = table.page(before=METER)
    guests = gm.page.context.new_page()
    guests.goto(gm.address)
    guests.wait_for_function("window.loaded")
    gm.page.evaluate(
        "async (example) => (window.chase = (await load('embed.js')).mount(one, { example, seed: 5 })).ready", EXAMPLE
    )
    guests.evaluate(
        """async (seats) => {
          const { mount } = await load("embed.js");
          window.screens = seats.map((seat) => mount(document.createElement("div"), { seat }));
          window.revisions = [];
          screens.forEach((screen, at) => screen.on("view", (view) => (revisions[at] = view.revision)));
          await Promise.all(screens.map(({ ready }) => ready));
        }""",
        [SEATS[at % len(SEATS)] for at in range(screens)],
    )

    def action():
        revision = gm.page.evaluate(
            """async () => {
              Object.assign(meter, { views: 0, ms: 0, messages: 0 });
              const { next } = chase.view();
              await chase.send(next ? { do: "follow", questions: next.questions } : { do: "undo" });
              return chase.view().revision;
            }"""
        )
        guests.wait_for_function("(now) => screens.every((_, at) => revisions[at] === now)", arg=revision, polling=20)
        return gm.page.evaluate("meter")

    return action


def screens(browser):
    with tabletop(browser) as table:
        actions, costs = {size: table_of(table, size) for size in (6, 60)}, {6: [], 60: []}

        def timed(size):
            costs[size].append(actions[size]())
            return costs[size][-1]["ms"]

        times = interleaved(ROUNDS, small=lambda: timed(6), large=lambda: timed(60))
    seats = len({"gm", *SEATS})
    for size, own in costs.items():
        report(f"Views built for one action, {size} screens", max(cost["views"] for cost in own), most=seats)
        sent = statistics.median(cost["messages"] for cost in own)
        report(f"Views sent for one action, {size} screens", sent, most=seats - 1)
    report("The GM's Python for one action, 6 screens", times["small"], "ms")
    report("The GM's Python for one action, 60 screens over 6", times["large"] / times["small"], "times")


def lengths():
    endless, sizes = Endless(Scenario.example(EXAMPLE)), []
    while len(sizes) < 1000:
        endless.act()
        sizes.append(len(json.dumps(endless.chase.view("Ana"), ensure_ascii=False, separators=(",", ":")).encode()))
    early, late = statistics.median(sizes[100:200]), statistics.median(sizes[900:])
    report("A player's view, actions 101 to 200", early / 1000, "kB")
    report("A player's view, actions 901 to 1,000 over 101 to 200", late / early, "times", most=1.1)


if __name__ == "__main__":
    with chromium() as browser:
        screens(browser)
    lengths()
