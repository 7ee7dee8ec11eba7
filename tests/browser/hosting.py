"""File servers as unhelpful as real ones, and what `build.py dist` wrote for them."""

import contextlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import expect

from pychase import Scenario, examples
from pychase.rules import RULE_SETS
from pychase.server import SiteServer
from tests.browser.app import DESKTOP, PATIENCE_MS, App

ROOT = Path(__file__).parents[2]
STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


def dist(pattern):
    found = list((ROOT / "dist").glob(pattern))
    assert len(found) == 1, f"There is no dist/{pattern}. Run: python3 build.py dist"
    return found[0]


class Host(SimpleHTTPRequestHandler):
    """Python's stock server, under a sub-path, with no idea what .wasm, .mjs or .json files are."""

    extensions_map = dict.fromkeys((".wasm", ".mjs", ".json"), "application/octet-stream")

    def __init__(self, *request, sent, **options):
        self.sent = sent
        super().__init__(*request, **options)

    def translate_path(self, path):
        under = path.startswith("/games/chase/")
        return super().translate_path(path.removeprefix("/games/chase") if under else "/nowhere")

    def end_headers(self):
        for name, value in self.sent.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *line):
        pass


@contextlib.contextmanager
def hosted(folder, headers=None, name="127.0.0.1"):
    """Yields the site's address. Afterwards nothing answers there."""
    with SiteServer("127.0.0.1", 0, partial(Host, directory=folder, sent=headers or {})) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{name}:{server.server_port}/games/chase/"
        finally:
            server.shutdown()


@contextlib.contextmanager
def visitor(browser, address, **options):
    """A new profile, with service workers. Any script error, CSP refusal or outside request fails the test."""
    faults, ours = [], (address, "blob:", "data:")
    with browser.new_context(**{"viewport": DESKTOP, "reduced_motion": "reduce", **options}) as context:
        context.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield App(context.new_page(), address)
    assert faults == []


def read_help(app):
    app.click("Rules help")
    article = app.page.get_by_role("dialog").locator("article:not(.pc-glossary)")
    text = article.inner_text()
    app.page.keyboard.press("Escape")
    expect(article).to_have_count(0)
    return text


def tour(app, full=False):
    """From the gallery: start an example, make a move, and open its help. In `full`, every example."""
    for rules in RULE_SETS if full else ["dash"]:
        names = [name for name in examples() if name.startswith(f"{rules}/")]
        for name in names if full else names[:1]:
            if app.page.get_by_role("button", name="All chases").count():
                app.click("All chases")
            app.click(app.page.locator(f'[data-pychase-example="{name}"]'))
            expect(app.page.get_by_role("heading", level=1)).to_have_text(Scenario.example(name).title)
            expect(app.click(app.next).page.get_by_role("button", name="Undo ")).to_be_enabled()
        page = (ROOT / "docs" / "rules" / f"{rules}.md").read_text("utf-8")
        assert read_help(app).splitlines()[0] == page.splitlines()[0].removeprefix("# ")


def forecast(app):
    """It runs in a second Python, which fetches its files anew."""
    app.click("Forecast")
    expect(app.page.locator("[data-pychase-forecast] .pc-shares")).to_contain_text("%", timeout=PATIENCE_MS)
    app.click("Hide the forecast")
