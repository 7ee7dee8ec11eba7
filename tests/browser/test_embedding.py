"""embed.js and iframe.js in a page on another origin, and the demo."""

import threading

import pytest
from playwright.sync_api import expect

from pychase.server import site_server
from tests.browser.app import centre
from tests.browser.relay import tabletop
from tests.browser.warm import warm_site
from tests.manual import DOCS, blocks

# Keeps count of what could outlive an app, and takes stock of the page.
LEDGER = """
const ledger = (window.ledger = { listeners: new Set(), timers: new Set(), channels: new Set() });
const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
EventTarget.prototype.addEventListener = function (type, listener, options) {
  const target = this ?? window;
  if (target === window || target === document || target instanceof MediaQueryList) {
    const entry = { type, listener };
    if (new Error().stack.includes("/games/chase/")) ledger.listeners.add(entry);
    if (options?.signal) add.call(options.signal, "abort", () => ledger.listeners.delete(entry));
  }
  add.call(target, type, listener, options);
};
EventTarget.prototype.removeEventListener = function (type, listener, options) {
  for (const entry of ledger.listeners)
    if (entry.type === type && entry.listener === listener) ledger.listeners.delete(entry);
  remove.call(this ?? window, type, listener, options);
};
const [set, clear] = [setInterval, clearInterval];
window.setInterval = (...args) => { const id = set(...args); ledger.timers.add(id); return id; };
window.clearInterval = (id) => { ledger.timers.delete(id); clear(id); };
window.BroadcastChannel = class extends BroadcastChannel {
  constructor(name) { super(name); ledger.channels.add(this); }
  close() { ledger.channels.delete(this); super.close(); }
};
window.looks = () => [...document.querySelectorAll("html, body, body > h1, body > button")].map((element) => {
  const style = getComputedStyle(element);
  return [...style].map((name) => style.getPropertyValue(name)).join();
});
window.stock = () => ({
  listeners: [...ledger.listeners].map(({ type }) => type), timers: ledger.timers.size, channels: ledger.channels.size,
  sheets: document.styleSheets.length, elements: document.querySelectorAll("*").length,
});
"""

# A host's own storage, as docs/embedding.md describes it.
STORAGE = """{
  list: async () => [],
  load: async (id) => kept.get(id),
  async save(id, seen, stamp, { head, kept: count, actions }, view) {
    if (kept.get(id)?.stamp !== seen) return false;
    kept.set(id, { head, stamp, view, actions: [...(kept.get(id)?.actions ?? []).slice(0, count), ...actions] });
    return true;
  },
}"""
# Konva adds these once to a window, however many boards it has.
KONVAS = ["mouseup", "touchend", "touchcancel", "mousemove", "touchmove"]
KONVAS += [*KONVAS[:3], "visibilitychange"]
NEXT = "{do: 'follow', questions: one.view().next.questions}"


@pytest.fixture
def table(browser):
    with tabletop(browser) as table:
        yield table


def test_two_apps_share_a_page_and_leave_nothing_behind(table):
    page = table.page(before=LEDGER).page
    names = set(page.evaluate("Object.keys(window)"))
    page.evaluate("load('embed.js').then(({mount}) => (ledger.mount = mount))")
    before, looks = page.evaluate("stock()"), page.evaluate("looks()")
    page.evaluate(
        """async () => {
          const [first, second] = document.querySelectorAll("#one, #two");
          ledger.one = ledger.mount(first, { example: "zones/gull", seed: 5, theme: "dark" });
          ledger.two = ledger.mount(second, { name: "other", example: "zones/riders", seed: 5 });
          ledger.ana = ledger.mount(document.createElement("div"), { seat: "Ana" });
          ledger.tv = ledger.mount(document.createElement("div"), { display: true });
          ledger.deputy = ledger.mount(document.createElement("div"), { follow: true });
          await Promise.all([ledger.one.ready, ledger.two.ready]);
        }"""
    )
    one, two = page.locator("#one .pc-app"), page.locator("#two .pc-app")
    expect(one).to_have_css("color-scheme", "dark")
    assert page.evaluate("looks()") == looks
    assert {name for name in page.evaluate("Object.keys(window)") if "playwright" not in name} - names == {
        "litHtmlVersions"
    }

    page.get_by_role("button", name="Its own button").press("Space")
    two.locator(".pc-status").click()
    page.keyboard.press("Space")
    expect(two).to_have_attribute("data-pychase-revision", "2")
    assert page.evaluate("ledger.one.send({do: 'log'}).then(() => ledger.one.view().revision)") == 1
    for name, seat in {"ana": "Ana", "tv": "table", "deputy": "gm"}.items():
        page.wait_for_function(f"ledger.{name}.view()?.title === ledger.one.view().title")
        assert page.evaluate(f"ledger.{name}.view().seat") == seat
    assert "Only the GM" in page.evaluate("ledger.tv.send({do: 'redo'})")["error"]
    assert "nothing to redo" in page.evaluate("ledger.deputy.send({do: 'redo'})")["error"]
    assert "no rule set called 1" in page.evaluate("ledger.one.start({scenario: 'rules = 1'})")["error"]
    expect(one.locator("h1")).to_have_text("The Gull runs for it")

    assert page.evaluate("stock()") != before
    closed = []
    for worker in page.workers:
        worker.on("close", closed.append)
    with page.expect_event("worker") as starting:
        page.evaluate("() => { ledger.early = ledger.mount(document.body, { name: 'early' }); }")
    with starting.value.expect_event("close"):
        replies = page.evaluate(
            """() => {
              const cutShort = [ledger.one.send({ do: "undo" }), ledger.early.start({ example: "zones/gull" })];
              for (const name of ["one", "two", "ana", "tv", "deputy", "early", "one"]) ledger[name].destroy();
              return Promise.all([...cutShort, ledger.two.send({ do: "log" })]);
            }"""
        )
    assert replies == [{"error": "This pychase app was destroyed."}] * 3
    assert page.evaluate("stock()") == before | {"listeners": KONVAS}
    for worker in page.workers:
        worker.wait_for_event("close")
    assert len(closed) == 2


def test_a_mistaken_option_is_named_and_a_hosts_own_konva_is_kept(table):
    page = table.page(before="window.Konva = 'its own'").page
    attempt = """async (options) => {
      try { (await load("embed.js")).mount(document.body, options); } catch (error) { return String(error); }
    }"""
    for options, cause in (
        ({"seet": "Ana"}, 'no option "seet"'),
        ({"theme": "pink"}, '"theme" must be "light" or "dark"'),
        ({"transport": {}}, "send and listen"),
        ({"seed": 1.5}, "a whole number"),
    ):
        assert cause in page.evaluate(attempt, options)
    expect(page.locator(".pc-app")).to_have_count(0)
    assert page.evaluate("Konva") == "its own"


def test_a_frame_obeys_only_its_own_page_and_uses_the_hosts_storage(table):
    page = table.page(before=LEDGER).page
    before = page.evaluate("stock()")
    ready = page.evaluate(
        f"""async () => {{
          Object.assign(window, {{ kept: new Map(), heard: {{ moves: [], table: [], status: [] }} }});
          const options = {{ example: "zones/gull", seed: 5, storage: {STORAGE} }};
          options.menu = [{{ label: "Ring the bell", press: () => (window.rung = true) }}];
          window.one = (await load("iframe.js")).mountFrame(document.getElementById("one"), options);
          for (const name of ["moves", "table", "status"]) one.on(name, (value) => heard[name].push(value));
          return one.ready;
        }}"""
    )
    assert ready == {}
    assert page.evaluate(f"one.send({NEXT})") == {}
    assert page.evaluate("[...kept.values()].map(({actions}) => actions.length)") == [2]
    assert page.evaluate("one.drop('r1', {x: 1e6, y: 0})") == {"error": "Gull cannot go there."}
    assert "Override" in page.evaluate("one.drop('r1', 'at 1')")["warnings"][0]
    gull = page.evaluate("heard.moves.at(-1).find(({token}) => token.id === 'r1')")
    assert gull["from"] != gull["to"]
    page.wait_for_function("heard.table.at(-1)?.revision === 3 && heard.table.every(({seat}) => seat === 'table')")
    page.evaluate("one.setTheme('dark')")
    root = page.frame_locator("#one iframe").locator(".pc-app")
    expect(root).to_have_css("color-scheme", "dark")
    root.get_by_text("Ring the bell").dispatch_event("click")
    page.wait_for_function("window.rung")
    running = {"state": "ready", "chase": page.evaluate("[...kept.keys()][0]"), "running": True}
    assert page.evaluate("[heard.status[0].state, heard.status.at(-1), one.status()]") == ["loading", running, running]
    assert page.evaluate("one.consult('foundry', {for: 'crews', tokens: []})") == {"uuids": []}
    assert page.evaluate("one.consult('export', {})") == {"error": 'pychase has no adapter "export".'}
    assert page.evaluate("one.resume(one.status().chase)") == {}

    # The page's origin is not the one that this second frame allows; and the second is not the first one's page.
    address = f"{table.relay.pychase}frame.html?origin="
    add = """(src) => new Promise((onload) => {
      document.getElementById("two").replaceChildren(Object.assign(document.createElement("iframe"), { src, onload }));
    }).then(() => {})"""
    page.evaluate(add, address + table.relay.pychase.removesuffix("/games/chase/"))
    stranger = page.locator("#two iframe").element_handle().content_frame()
    stranger.evaluate("() => { window.got = new Promise((done) => addEventListener('message', () => done())); }")
    page.evaluate("frames[1].postMessage({pychase: 1, call: 'mount', args: [{seat: 'Ana'}]}, '*')")
    stranger.evaluate("got")
    expect(stranger.locator(".pc-app")).to_have_count(0)
    stranger.evaluate("parent.frames[0].postMessage({pychase: 1, call: 'send', args: [{do: 'undo'}]}, '*')")
    stranger.evaluate("parent.postMessage({pychase: 1, call: 'view', args: [null]}, '*')")
    page.evaluate(add, address + "*")
    expect(page.frame_locator("#two iframe").locator("body")).to_contain_text("exact origin")
    assert page.evaluate("one.send({do: 'log'}).then(() => one.view().revision)") == 3

    while not (movers := page.evaluate("one.view().scene.wide.tokens.filter(({moves}) => moves.length > 1)")):
        assert page.evaluate(f"one.send({NEXT})") == {}
    places = {item["id"]: item for item in page.evaluate("one.view().scene.wide.items")}
    place = next(places[move["place"]] for move in movers[0]["moves"] if places[move["place"]]["x"] != movers[0]["x"])
    assert page.evaluate("([id, {x, y}]) => one.drop(id, {x, y})", [movers[0]["id"], place]) == {}
    assert "override" not in page.evaluate("one.view().controls.undo")
    assert place["x"] == page.evaluate(
        "(id) => one.view().scene.wide.tokens.find((each) => each.id === id).x", movers[0]["id"]
    )

    page.evaluate("() => { one.destroy(); document.getElementById('two').replaceChildren(); }")
    assert page.evaluate("stock()") == before


def test_the_manuals_page_plays_to_its_outcome_from_a_server_that_allows_its_origin(table):
    page, (example,) = table.page().page, blocks(DOCS / "embedding.md", "html")
    logged = []
    page.on("console", lambda line: logged.append(line.text))
    with site_server(warm_site(), 0, origins=[table.relay.address.rstrip("/")]) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/"
        page.set_content(example.replace("/pychase/", site).replace("{ scenario }", "{ scenario, seed: 1 }"))
        root = page.locator(".pc-app[data-pychase-revision][data-pychase-state=ready]")
        while not root.get_attribute("data-pychase-outcome"):
            expect(page.locator("#news")).to_have_text("The chase is on.")
            root.locator(".pc-next").press("Enter")
        expect(page.locator("#news")).to_contain_text(f"The pickpocket: {root.get_attribute('data-pychase-outcome')}. ")
        page.keyboard.press("Control+z")
        expect(page.locator("#news")).to_have_text("The chase is on.")
        server.shutdown()
    assert any(line.startswith("Watchman is at ") for line in logged)
    table.requests[""] = [url for url in table.requests[""] if not url.startswith(site)]


def test_a_missing_frame_is_reported_at_once(table):
    page = table.page().page
    page.evaluate(
        """async (src) => {
          window.one = (await load("iframe.js")).mountFrame(document.getElementById("one"), { src });
          one.ready.then((reply) => (window.reply = reply));
        }""",
        table.relay.pychase + "farme.html",
    )
    error = page.wait_for_function("window.reply?.error", timeout=20_000).json_value()
    assert "farme.html" in error
    assert "it is missing" in error
    assert page.evaluate("one.status().state") == "failed"


@pytest.mark.full
def test_a_host_hears_cues_drops_by_a_released_id_and_outlives_its_silent_storage(table):
    page = table.page().page
    page.evaluate(
        f"""async () => {{
          Object.assign(window, {{ kept: new Map(), heard: {{ moves: [], cues: [] }} }});
          window.storage = {STORAGE};
          const options = {{ example: "stages/band", seed: 5, storage }};
          window.one = (await load("iframe.js")).mountFrame(document.getElementById("one"), options);
          for (const name in heard) one.on(name, (value) => heard[name].push(value));
          await one.ready;
          await one.start({{ example: "stages/band", seed: 5 }});
        }}"""
    )
    first, again = page.evaluate("heard.moves")
    assert again == [move | {"from": move["to"], "to": None} for move in first] + first
    assert "error" not in page.evaluate("one.drop('r1', 'total 13')")
    ((moved,),) = page.evaluate("heard.cues")
    assert (moved["kind"], moved["token"], moved["path"][-1]) == ("moved", "r1", "mark 13")
    assert "cannot go there. There is no place" in page.evaluate("one.drop('r1', 'moon')")["error"]

    page.evaluate("() => { window.save = storage.save; storage.save = () => new Promise(() => {}); }")
    assert page.evaluate(f"one.send({NEXT})") == {}
    warning = page.frame_locator("iframe").locator("[data-pychase-unsaved]")
    expect(warning).to_contain_text("has not answered")
    assert page.evaluate(f"(storage.save = save, one.send({NEXT}))") == {}
    expect(warning).to_have_count(0)
    assert page.evaluate("kept.get(one.status().chase).actions.length") == 4


def test_the_demos_counters_follow_the_chase_and_their_drags_move_ours(app):
    page = app.page
    page.goto(f"{app.address}demo.html?example=zones/gull")
    counter = page.locator('[data-counter="r1"] circle')
    expect(counter).to_be_attached(timeout=180_000)

    def is_on(place):
        x, _ = centre(counter)
        box = page.locator(f'[data-ground="{place}"]').bounding_box()
        return box["x"] < x < box["x"] + box["width"]

    ours = app.settled().token("Gull").get_attribute("title")
    assert not is_on("at 1")
    app.drag(counter, *centre(page.locator('[data-ground="at 1"]')))
    expect(page.locator("#said")).to_contain_text("Override: Gull")
    assert is_on("at 1")
    assert app.token("Gull").get_attribute("title") != ours
    app.click(page.get_by_role("button", name="Undo "))
    assert not is_on("at 1")

    home = centre(counter)
    app.drag(counter, 30, 30)
    expect(page.locator("#said")).to_have_text("Gull cannot go there.")
    assert centre(counter) == home
