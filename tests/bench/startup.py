"""How soon Python is ready, and how soon there is something to see."""

import gzip
import json
import shutil
import statistics
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from pychase import examples
from tests.bench._figures import report
from tests.bench._pages import chromium, new_app, served
from tests.browser.app import App
from tests.browser.conftest import SITE
from tests.browser.test_snapshot import wait_for_snapshot

ROUNDS = 5
PYODIDE = SITE.parents[1] / "web" / "node_modules" / "pyodide"
# Milliseconds from the start of navigation until each thing has been painted.
STOPWATCH = """
window.seen = {};
const things = {
  gallery: "[data-pychase-example]", board: "[data-pychase-token]", ready: "[data-pychase-state=ready]",
};
new MutationObserver(() => {
  for (const [name, selector] of Object.entries(things)) {
    if (!document.querySelector(selector)) continue;
    delete things[name];
    requestAnimationFrame(() => setTimeout(() => (seen[name] = performance.now())));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
FIRST_FIGURES = """async () => {
  const began = performance.now();
  document.querySelector("button[aria-label=Forecast]").click();
  while (!document.querySelector(".pc-shares")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def write_stock_site(folder):
    wheels = sorted((SITE.parent / "wheels").glob("*.whl"), key=lambda wheel: not wheel.name.startswith("micropip"))
    shutil.copytree(PYODIDE, folder)
    for file in (*wheels, Path(__file__).with_name("stock.js")):
        shutil.copy(file, folder)
    (folder / "index.html").write_text(f"""<!doctype html><body>Stock<script>
      const worker = new Worker("stock.js", {{ type: "module" }});
      worker.onmessage = () => (document.body.dataset.pychaseState = "ready");
      worker.postMessage({json.dumps([wheel.name for wheel in wheels])});</script>""")


def timed(app):
    app.page.wait_for_function("seen.ready", polling=250, timeout=0)
    return app.page.evaluate("seen")


def first_visit(browser, address):
    app = new_app(browser, address)
    app.page.add_init_script(STOPWATCH)
    app.page.goto(address)
    return app, timed(app)


def one_round(browser, stock, ours):
    app, theirs = first_visit(browser, stock)
    app.page.context.close()
    app, first = first_visit(browser, ours)
    app.click(app.page.locator(f'[data-pychase-example="{examples()[0]}"]')).click(app.next)
    wait_for_snapshot(app)
    app.page.reload()
    again = timed(app)
    figures = app.page.evaluate(FIRST_FIGURES)
    app.page.context.close()
    return theirs["ready"], first["ready"], first["gallery"], again["ready"], again["board"], figures


def players_download(browser, address):
    """Gzipped bytes of all that a player's window asks for, up to a board with its fonts."""
    gm = new_app(browser, address).visit(examples()[0])
    player, paths = App(gm.page.context.new_page(), address), {"icon.svg"}
    player.page.on("request", lambda request: paths.add(urlsplit(request.url).path[1:] or "index.html"))
    player.page.goto(f"{address}?seat=Ana")
    player.settled().page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    return sum(len(gzip.compress((SITE / path).read_bytes())) for path in paths)


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_stock_site(Path(folder, "stock"))
        with served(Path(folder, "stock")) as stock_site, served(SITE) as site:
            rounds = [one_round(browser, stock_site, site) for _ in range(ROUNDS)]
            download = players_download(browser, site)
    stock, ours, gallery, reloaded, board, figures = map(statistics.median, zip(*rounds, strict=True))
    report("Stock Pyodide is ready", stock, "ms")
    report("Our Python is ready", ours, "ms")
    report("  as a share of stock", ours / stock, most=0.6)
    report("The gallery is on screen", gallery, "ms")
    report("  as a share of Python's time", gallery / ours, most=0.2)
    report("On a reload, Python is ready", reloaded, "ms")
    report("  as a share of stock", reloaded / stock, most=0.3)
    report("The saved board is on screen", board, "ms")
    report("  as a share of a first visit's Python", board / ours, most=0.2)
    report("A forecast shows its first figures", figures, "ms")
    report("  as a share of stock", figures / stock, most=0.25)
    report("A player's page downloads, gzipped", download / 1000, "kB", most=160)


if __name__ == "__main__":
    main()
