"""A world in the stand-in, with a browser profile for each user, driven as people would."""

import contextlib
import json
import math

from playwright.sync_api import expect

from pychase.foundry.drawings import lay_out
from tests.browser.app import DESKTOP, PATIENCE_MS, App
from tests.browser.hosting import dist
from tests.foundry.standin.server import serving
from tests.foundry.standin.world import World
from tests.foundry.worlds import AREA, USERS, documents

API = "game.modules.get('pychase').api"
HOOKS = """() => {
  window.heard = [];
  for (const name of ["start", "round", "end"])
    Hooks.on(`pychase.${name}`, (first) => heard.push(name === "round" ? first : name));
}"""
SIZE = {"width": 100, "height": 100}


class Client(App):
    def __init__(self, page, address):
        super().__init__(page, address)
        self.warnings = page.locator("#notifications > div")
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))

    def enter(self):
        self.page.goto(self.address)
        self.page.wait_for_function("() => window.standIn?.ready")
        self.page.evaluate(HOOKS)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def api(self, call, given=None):
        return self.page.evaluate(f"(given) => {API}.{call}", given)

    def set(self, key, value):
        self.page.evaluate("([key, value]) => game.settings.set('pychase', key, value)", [key, value])

    def drag_to(self, token, x, y):
        """By the token's centre."""
        script = "([id, x, y]) => game.scenes.active.tokens.get(id).move({x, y}, {method: 'dragging'})"
        self.page.evaluate(script, [token, round(x - 50), round(y - 50)])

    def fill(self, values):
        """Type into the open form, and apply it."""
        dialog = self.page.locator("dialog.pc-dialog")
        for name, value in values.items():
            field = dialog.locator(f'[name="{name}"]')
            tag = field.evaluate(
                "(field) => { for (let up = field; (up = up.parentElement.closest('details')); ) up.open = true;"
                "return field.type }"
            )
            if tag == "checkbox":
                field.set_checked(value)
            else:
                (field.select_option if tag.startswith("select") else field.fill)(str(value))
        dialog.get_by_role("button", name="Apply").click()

    def start_from_tokens(self, sides, numbers):
        self.page.evaluate("() => (standIn.selected = ['hers', 'foe'])")
        self.press("Start a chase from the selected tokens")
        expect(self.page.get_by_role("dialog", name="Who runs from whom?")).to_be_visible(timeout=PATIENCE_MS)
        self.fill(sides)
        expect(self.page.get_by_role("dialog", name="check the numbers")).to_be_visible()
        self.fill(numbers)
        expect(self.page.get_by_role("heading", level=1)).to_have_text(numbers["title"])
        return self.settled()

    def quick_chase(self, selected, wishes):
        self.page.evaluate("(ids) => (standIn.selected = ids)", selected)
        self.press("Quick chase with the selected tokens")
        expect(self.page.get_by_role("dialog", name="Quick chase")).to_be_visible(timeout=PATIENCE_MS)
        self.fill(wishes)
        expect(self.warnings.last).to_contain_text("the party's chance is about", timeout=PATIENCE_MS)
        return self.settled()

    def numbers_of(self, runner):
        return self.api("send({do: 'form', edit: 'change', target: given})", runner)["form"]["values"]

    def has_python(self):
        return bool(self.page.workers) or any("pyodide" in address or "worker" in address for address in self.requests)


class Game:
    def __init__(self, browser, world, address):
        self.browser, self.world, self.address = browser, world, address
        self.contexts, self.faults = [], []

    def join(self, user, *switches):
        context = self.browser.new_context(viewport=DESKTOP, reduced_motion="reduce")
        self.contexts.append(context)
        ours = ("http://foundry.test:", "http://cdn.test:", "blob:", "data:")
        context.on("request", lambda request: request.url.startswith(ours) or self.faults.append(request.url))
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        return Client(context.new_page(), "&".join([f"{self.address}?user={user}", *switches])).enter()

    @property
    def table(self):
        return json.loads(self.world.settings.get("pychase.table") or "{}")

    @property
    def board(self):
        return json.loads(self.source("docks").get("flags", {}).get("pychase", {}).get("board", "{}"))

    def source(self, id):
        return self.world.documents[id]["source"]

    def place(self, token):
        return self.source(token)["x"], self.source(token)["y"]

    def on_scene(self, item):
        fit = self.board["fit"]
        return fit["x"] + item["x"] * fit["scale"], fit["y"] + item["y"] * fit["scale"]

    def drawings(self):
        return {one["flags"]["pychase"]["item"]: one for one in self.world.every("Drawing") if one["flags"]}

    def is_drawn(self):
        """Whether the scene shows the stored view, and nothing else."""
        board = self.board
        if "fit" not in board or board["chase"] != self.table["chase"]:
            return False
        linked = {runner: id for runner, id in board["tokens"].items() if id in self.world.documents}
        wanted = lay_out(self.table["view"], AREA, dict.fromkeys(linked, SIZE), board["fit"])
        drawn, stands = self.drawings(), wanted["stands"]
        return (
            drawn.keys() == wanted["drawings"].keys()
            and all(data.items() <= drawn[item].items() for item, data in wanted["drawings"].items())
            and all(stand.items() <= self.source(linked[runner]).items() for runner, stand in stands.items())
            and all(self.source(id)["hidden"] == (runner not in stands) for runner, id in linked.items())
        )

    def caught_up(self, gm, *players, drawn=True):
        """Wait until the world, the scene and these players have what the GM's window shows."""
        revision = gm.settled().root.get_attribute("data-pychase-revision")
        title = gm.page.get_by_role("heading", level=1).text_content()

        def stored():
            view = self.table.get("view", {})
            return (str(view.get("revision")), view.get("title")) == (revision, title)

        self.world.until(lambda: stored() and (not drawn or self.is_drawn()))
        for player in players:
            expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
            expect(player.settled().root).to_have_attribute("data-pychase-revision", revision)

    def play_until(self, done, gm, player, drawn=True):
        """The player answers whatever is theirs. Returns how often they did."""
        answers = 0
        for _ in range(300):
            self.caught_up(gm, player, drawn=drawn)
            if done():
                return answers
            before = gm.root.get_attribute("data-pychase-revision")
            theirs = player.next.count() and player.next.is_enabled()
            answers += bool(theirs)
            (player if theirs else gm).next.click()
            expect(gm.root).not_to_have_attribute("data-pychase-revision", before)
        raise AssertionError("The chase did not get there")

    def drag_if_possible(self, player):
        """If the player may move, drag their token on the scene to the furthest legal place, which must answer."""
        lit = player.page.locator("[data-pychase-place]").evaluate_all(
            "(all) => all.map((one) => one.dataset.pychasePlace)"
        )
        view, middle = self.table["view"], [corner + 50 for corner in self.place("hers")]
        places = [self.on_scene(item) for item in view["scene"]["wide"]["items"] if item["id"] in lit]
        furthest = max(places, key=lambda place: math.dist(place, middle), default=middle)
        if math.dist(furthest, middle) < 1:
            return False
        player.drag_to("hers", *furthest)
        self.world.until(lambda: self.table["view"]["revision"] > view["revision"])
        return True

    def seen_by(self, user):
        with self.world.changed:
            return "\n".join(self.world.received[user])


@contextlib.contextmanager
def playing(browser, version, system, cdn=False):
    """Any script error, outside request, refused write or call that is not modelled fails the test."""
    world = World(version, system, USERS, documents(system))
    with serving(world, dist("pychase-foundry.zip"), cdn) as address:
        game = Game(browser, world, address)
        try:
            yield game
        finally:
            for context in game.contexts:
                context.close()
            assert game.faults == [], game.faults[:3]
    assert world.refusals == [], world.refusals
