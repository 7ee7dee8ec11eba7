"""A stand-in for a virtual tabletop: a page of its own, and a relay that vouches for each sender's seat.

The relay records all that it delivers. It repeats and reorders messages, and drops those that a test names.
"""

import contextlib
import json
import queue
import random
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from pychase.server import SiteServer
from tests.browser.app import PATIENCE_MS, App
from tests.browser.conftest import USUAL
from tests.browser.hosting import hosted
from tests.browser.warm import warm_site

PAGE = """<!doctype html><title>A tabletop</title><link rel="icon" href="data:,"><h1>Its own heading</h1>
<button>Its own button</button><div id="one" style="height:560px"></div><div id="two" style="height:560px"></div>
<script type="module" src="/host.js"></script>"""


class Relay:
    def __init__(self):
        self.address = self.pychase = ""
        self.private, self.limit = True, None
        self.screens = []  # the seat and the inbox of each open page
        self.received = defaultdict(list)
        self.to_drop = []  # a message that holds all of one entry's texts is dropped, once
        self._lock, self._luck = threading.Lock(), random.Random(1)

    def carry(self, sender, text, to=None, own=None):
        with self._lock:
            for marks in self.to_drop:
                if all(mark in text for mark in marks):
                    self.to_drop.remove(marks)
                    return
            for seat, inbox in self.screens:
                if inbox is not own and (to in (None, seat) or not self.private):
                    self.received[seat].append(text)
                    # Each copy is held for some milliseconds, so later messages overtake it.
                    for _ in range(self._luck.choice((1, 1, 2))):
                        inbox.put({"from": sender, "text": text, "late": self._luck.choice((0, 0, 10, 60))})

    def messages(self, seat, kind):
        """What a seat has read of one kind, on a private relay with no limit."""
        return [json.loads(text) for text in list(self.received[seat]) if f'"type":"{kind}"' in text[:40]]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        if path == "/listen":
            return self.stream()
        script = path == "/host.js"
        self.begin("text/javascript" if script else "text/html")
        self.wfile.write(Path(__file__).with_name("relay_host.js").read_bytes() if script else PAGE.encode())
        return None

    def do_POST(self):
        asked, relay = self.asked(), self.server.relay
        text = self.rfile.read(int(self.headers["Content-Length"])).decode()
        relay.carry(asked["seat"], text, asked.get("to"), self.server.inboxes.get(asked["page"]))
        self.begin("text/plain")

    def stream(self):
        asked, inbox = self.asked(), queue.SimpleQueue()
        self.server.inboxes[asked["page"]] = inbox
        self.server.relay.screens.append((asked["seat"], inbox))
        self.begin("text/event-stream")
        try:
            while message := inbox.get():
                self.wfile.write(f"data: {json.dumps(message)}\n\n".encode())
        finally:
            with self.server.relay._lock:
                self.server.relay.screens.remove((asked["seat"], inbox))

    def asked(self):
        return dict(parse_qsl(urlsplit(self.path).query))

    def begin(self, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()

    def log_message(self, *line):
        pass


class Tabletop:
    """Opens the stand-in's page, each time in a profile of its own. pychase comes from a second origin."""

    def __init__(self, browser, relay):
        self.browser, self.relay = browser, relay
        self.contexts, self.faults = [], []
        self.requests = defaultdict(list)

    def page(self, seat="", before="", **options):
        """With a seat, the page mounts the app over the relay, as `chase`."""
        context = self.browser.new_context(**USUAL | {"viewport": {"width": 900, "height": 700}})
        self.contexts.append(context)
        context.add_init_script(before)
        context.on("request", lambda request: self.requests[seat].append(request.url))
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        relay = self.relay
        transport = {"private": relay.private} | ({"limit": relay.limit} if relay.limit else {})
        asked = {"pychase": relay.pychase, "seat": seat, "transport": json.dumps(transport)}
        app = App(context.new_page(), f"{relay.address}?{urlencode(asked | options)}")
        app.page.goto(app.address)
        app.page.wait_for_function("window.loaded", timeout=PATIENCE_MS)
        return app


@contextlib.contextmanager
def tabletop(browser):
    relay, shared = Relay(), {"Access-Control-Allow-Origin": "*"}
    with SiteServer("127.0.0.1", 0, Handler) as server, hosted(warm_site(), shared) as site:
        server.relay, server.inboxes = relay, {}
        relay.address, relay.pychase = f"http://localhost:{server.server_port}/", site
        threading.Thread(target=server.serve_forever, daemon=True).start()
        table = Tabletop(browser, relay)
        try:
            yield table
        finally:
            for context in table.contexts:
                context.close()
            for inbox in server.inboxes.values():
                inbox.put(None)
            server.shutdown()
    ours = (relay.address, site, "blob:", "data:")
    assert [url for urls in table.requests.values() for url in urls if not url.startswith(ours)] == []
    assert table.faults == [], table.faults[:3]
