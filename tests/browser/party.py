"""A GM and invited devices, each in a browser profile of its own."""

import contextlib
import json
from collections import defaultdict
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.app import DESKTOP, PHONE, App
from tests.browser.conftest import USUAL
from tests.browser.test_table import PLANTED, PLAYERS, REVISION, next_seat, play, seated, short_chase, shows

# Whichever carrier brought it, all that a guest is sent becomes text here. It also notes each buzz.
LISTENER = """
window.received = JSON.parse(sessionStorage.received ?? "[]");
addEventListener("pagehide", () => (sessionStorage.received = JSON.stringify(received)));
const decode = TextDecoder.prototype.decode;
TextDecoder.prototype.decode = function (...given) {
  received.push(decode.apply(this, given));
  return received.at(-1);
};
window.buzzes = 0;
navigator.vibrate = () => ++buzzes;
"""


class Party(contextlib.AbstractContextManager):
    """Any script error, or request to anywhere but `ours`, fails the test."""

    def __init__(self, browser, address, *ours):
        self.browser, self.address, self.ours = browser, address, (address, *ours, "blob:", "data:")
        self.contexts, self.faults, self.requests = [], [], defaultdict(list)

    def __exit__(self, failure, *rest):
        for context in self.contexts:
            context.close()
        asked = [url for urls in self.requests.values() for url in urls]
        assert failure or (self.faults, [url for url in asked if not url.startswith(self.ours)]) == ([], [])

    def device(self, viewport=DESKTOP, script="", **options):
        context = self.browser.new_context(**USUAL | {"viewport": viewport} | options)
        self.contexts.append(context)
        context.add_init_script(script)
        app = App(context.new_page(), self.address)
        context.on("request", lambda request: self.requests[app].append(request.url))
        app.page.on("websocket", lambda socket: self.requests[app].append(socket.url.replace("ws", "http", 1)))
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        return app

    def guest(self, link, seat=None, viewport=PHONE, script="", **options):
        guest = self.device(viewport, f"if (location.host) {{ {LISTENER} }}\n{script}", **options)
        guest.page.goto(link)
        return claim(guest, seat) if seat else guest


def claim(guest, seat):
    guest.page.locator("[data-pychase-watch]" if seat == "table" else f'[data-pychase-claim="{seat}"]').click()
    expect(guest.root).to_have_attribute("data-pychase-connection", "following")
    return guest.settled()


def invite(gm):
    gm.click(gm.page.locator("[data-pychase-invite]"))
    return gm.page.get_by_role("dialog", name="Invite players")


def link_in(dialog):
    return dialog.locator("[data-pychase-link]").get_attribute("data-pychase-link")


def all_back(gm, screens):
    expect(gm.page.locator("[data-pychase-invite]")).to_contain_text(f"{len(screens) - 1} joined")
    for screen in screens.values():
        expect(screen.page.locator(".pc-link")).to_have_count(0)


def at_the_door(guest):
    return guest.page.locator("[data-pychase-door]")


def paths(party, app):
    return {urlsplit(url).path for url in party.requests[app]}


class Evening:
    """A short chase with Ana and Bo on opposite sides, and its twin under CPython, which knows what each may see."""

    def __init__(self, gm):
        self.example, self.seed = short_chase("city")
        self.chase, self.screens, self.allowed = seated(self.example, self.seed)[0], {"gm": gm}, defaultdict(list)
        gm.open_file(self.chase.dumps())

    def play_until(self, done):
        for _ in play(self.screens, self.chase, done):
            for seat in (*PLAYERS, "table"):
                self.allowed[seat].append(json.loads(json.dumps(self.chase.view(seat))))

    def play_to_a_player(self, presses=0):
        """Returns the screen that is asked."""
        least = self.chase.view()["revision"] + presses
        self.play_until(lambda: self.chase.view()["revision"] >= least and next_seat(self.chase) != "gm")
        return shows(self.screens[next_seat(self.chase)], self.chase)

    def finish(self):
        self.play_until(lambda: self.chase.outcome)
        for screen in self.screens.values():
            assert shows(screen, self.chase).outcome == self.chase.outcome
        assert self.screens["gm"].story() == self.chase.story()
        assert self.screens["gm"].root.get_attribute(REVISION) == str(self.chase.view()["revision"])

    def check_secrecy(self):
        assert PLANTED in self.chase.dumps()
        for seat in (*PLAYERS, "table"):
            page = self.screens[seat].page
            received = page.evaluate("received")
            everything = "".join(received) + page.content()
            assert (everything.count(PLANTED), everything.count(str(self.seed))) == (0, 0)
            views = [json.loads(text) for text in received if text.startswith('{"pychase":2,"type":"view"')]
            assert {view["for"] for view in views} == {seat}
            assert all(view["view"] in self.allowed[seat] for view in views)
            assert page.workers == []
