"""Players' own devices, over the real relay. To them the site is on plain http, and so an insecure origin."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.browser.app import DESKTOP, App
from tests.browser.chromium import launch
from tests.browser.party import Evening, Party, all_back, at_the_door, claim, invite, link_in, paths
from tests.browser.test_access import AXE, FAULTS, SMALL, tab_to
from tests.browser.test_table import REVISION, next_seat, press, shows
from tests.browser.warm import SITE, warm_site
from tests.joining.sharing import Shared

# Stand-ins for what a headless browser does not do. A hidden tab paints nothing, and its timers all but stop.
HIDDEN = """
const [interval, frame] = [setInterval, requestAnimationFrame];
window.setInterval = (work, ms) => interval(() => window.hiddenTab || work(), ms);
window.requestAnimationFrame = (work) => (window.hiddenTab ? 0 : frame(work));
"""
# A link that loses what `lose` names, once each. A dead one stays open, and carries nothing: so it is after a sleep.
FLAKY = """
window.lose = [];
window.sockets = [];
const lost = (text) => lose.some((mark, at) => text.includes(mark) && lose.splice(at, 1));
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    sockets.push(this);
    this.addEventListener("message", (event) => {
      const opening = String.fromCharCode(...new Uint8Array(event.data).slice(0, 99));
      if (this.dead || lost(opening)) event.stopImmediatePropagation();
    });
  }
  send(text) {
    if (!this.dead && !lost(text)) super.send(text);
  }
};
"""
# Sends each text on the page's own socket, and waits until the GM's page has dealt with them all.
SEND = """async (texts) => {
  const before = received.length;
  for (const text of [...texts, '{"lobby":{}}']) sockets.at(-1).send(text);
  while (!received.slice(before).includes('{"lobby":{}}')) await new Promise((done) => setTimeout(done, 20));
}"""


@pytest.fixture(scope="module")
def lan_browser(browser):
    with launch(browser.browser_type, "--host-resolver-rules=MAP *.test 127.0.0.1") as own:
        yield own


@pytest.fixture
def party(lan_browser):
    with Shared(warm_site()) as shared, Party(lan_browser, shared.address, on_lan(shared.address)) as party:
        party.server = shared
        yield party


def on_lan(address):
    return address.replace("127.0.0.1", "laptop.test")


def invitation(gm):
    link = on_lan(link_in(invite(gm)))
    gm.click("Done")
    return link


def faults(app):
    app.page.evaluate(AXE.read_text("utf-8"))
    return app.page.evaluate(FAULTS)


def test_phones_come_back_after_the_server_and_are_sent_no_secret(party):
    gm = party.device().visit()
    evening, link = Evening(gm), invitation(gm)
    evening.screens |= {seat: party.guest(link, seat) for seat in ("Ana", "Bo", "table")}
    asked = evening.play_to_a_player()
    party.server.stop()
    expect(asked.page.locator(".pc-link")).to_contain_text("cannot be reached")
    party.server.start()
    all_back(gm, evening.screens)
    evening.play_to_a_player(1)
    evening.check_secrecy()


@pytest.mark.full
def test_a_gm_two_phones_and_a_display_get_through_a_bad_evening(party):
    gm = party.device(script=HIDDEN).visit()
    evening = Evening(gm)
    screens = evening.screens
    assert [path for path in paths(party, gm) if "relay" in path or "webrtc" in path] == []
    link = invitation(gm)
    screens |= {seat: party.guest(link, seat, script=FLAKY, has_touch=True) for seat in ("Ana", "Bo")}
    expect(gm.notice).to_contain_text("Bo has joined")
    screens["table"] = party.guest(link, "table", DESKTOP)
    assert screens["Ana"].page.evaluate("isSecureContext") is False

    asked = evening.play_to_a_player()
    expect(asked.page.locator(".pc-mine")).to_contain_text("Your turn")
    shows(asked.reload(), evening.chase)
    shows(gm.reload(), evening.chase)
    all_back(gm, screens)

    asked = evening.play_to_a_player(1)
    party.server.stop()
    expect(asked.page.locator(".pc-link")).to_contain_text("cannot be reached")
    expect(gm.page.locator(".pc-link")).to_contain_text("The server has stopped")
    party.server.start()
    all_back(gm, screens)

    gm.page.evaluate("window.hiddenTab = true")
    asked.page.evaluate("""lose.push('"type":"command"', '"type":"reply"', "\\x1f\\x8b")""")
    asked.click(asked.next)
    press(evening.chase, next_seat(evening.chase))
    assert shows(asked, evening.chase).page.evaluate("lose") == []
    gm.page.evaluate("window.hiddenTab = false")

    asked = evening.play_to_a_player()
    sleeper = screens["Bo" if asked is screens["Ana"] else "Ana"]
    sleeper.page.evaluate("sockets.at(-1).dead = true")
    asked.click(asked.next)
    press(evening.chase, next_seat(evening.chase))
    shows(sleeper, evening.chase)

    evening.finish()
    evening.check_secrecy()
    assert sum(screens[seat].page.evaluate("buzzes") for seat in ("Ana", "Bo")) > 0

    gm.click("All chases").click(gm.page.locator('[data-pychase-example="zones/gull"]'))
    expect(screens["Ana"].page.locator(".pc-mine")).to_contain_text("Gull")
    assert invitation(gm) == link

    second = App(gm.page.context.new_page(), party.address).visit().click("Take over")
    expect(second.page.locator("[data-pychase-invite]")).to_contain_text("3 joined")
    expect(screens["Ana"].root).to_have_attribute(REVISION, second.click(second.next).root.get_attribute(REVISION))
    assert invitation(gm.visit("zones/riders")) == link
    expect(screens["Ana"].page.locator("h1")).to_have_text(gm.page.locator("h1").inner_text())


def test_the_lobby_and_those_who_should_not_get_in(party):
    gm = party.device().visit("zones/gull", seed=5)
    dialog = invite(gm)
    link = on_lan(link_in(dialog))
    ana, frames = party.device(SMALL), []
    ana.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    ana.page.goto(link)
    expect(ana.page.locator("[data-pychase-claim]").first).to_contain_text("Ana")
    assert faults(ana) == []
    claim(ana, "Ana")
    expect(dialog.locator('[data-pychase-guest="Ana"]')).to_contain_text("plays Gull")
    assert (faults(ana), faults(gm)) == ([], [])

    loaded = [SITE / (path[1:] or "index.html") for path in paths(party, ana) if "relay" not in path]
    assert sum(len(gzip.compress(file.read_bytes())) for file in loaded) < 160_000
    assert [file for file in loaded if file.suffix == ".js" and "Take over first" in file.read_text("utf-8")] == []
    view = max(frames, key=len)
    assert json.loads(gzip.decompress(view))["for"] == "Ana"

    other = party.guest(link, script=FLAKY)
    other.page.get_by_label("Not on the list?").fill("<Zoë>")
    other.page.keyboard.press("Enter")
    expect(other.page.locator(".pc-link")).to_contain_text("You are watching, <Zoë>")
    dialog.get_by_label("Show the code on the display").check()
    expect(other.page.locator(".pc-poster .pc-qr")).to_be_attached()
    dialog.get_by_label("Give <Zoë> a runner").select_option(label="Frigate")
    expect(other.page.locator(".pc-mine")).to_contain_text("Frigate")

    gm.click("Done").play_until(lambda: "Gull (Ana)" in gm.page.locator(".pc-status").inner_text())
    revision, question = gm.root.get_attribute(REVISION), ana.page.locator(".pc-prompt h2")
    expect(ana.root).to_have_attribute(REVISION, revision)
    real = json.loads(gzip.decompress([frame for frame in frames if frame[:1] == b"\x1f"][-1]))
    follow = json.dumps({"do": "follow", "questions": real["view"]["next"]["questions"]})
    order = {"pychase": 2, "type": "command", "screen": "s", "term": real["term"], "watch": False, "seat": "Ana"}
    forgeries = [
        order | {"id": 1, "command": follow},
        order | {"id": 2, "command": '{"do": "edit", "edit": "end"}', "seat": "gm"},
        real | {"revision": 10**6},
        {"pychase": 2, "type": "gone", "term": real["term"]},
        {"lobby": {"do": "lock", "on": True}},
        {"lobby": {"do": {"deep": []}}},
    ]
    other.page.evaluate(SEND, [json.dumps(one, separators=(",", ":")) for one in forgeries] + ["{", '{"lobby":', "[]"])
    other.page.wait_for_function("received.some((text) => text.includes('Only the GM'))")
    assert "not open for <Zoë>" in "".join(other.page.evaluate("received"))
    other.page.evaluate("for (let at = 0; at < 5000; at++) sockets.at(-1).send('{}')")
    expect(question).to_be_visible()
    ana.click(ana.next)
    expect(gm.root).to_have_attribute(REVISION, str(int(revision) + 1))
    other.page.wait_for_function("sockets.length > 1")
    expect(other.page.locator(".pc-link")).to_have_count(0)

    other.menu("Change seat").page.locator('[data-pychase-claim="Ana"]').click()
    expect(other.page.get_by_role("status")).to_contain_text("The GM has been asked")
    gm.click("Allow")
    expect(other.page.locator(".pc-mine")).to_contain_text("Gull")
    expect(ana.page.get_by_role("status")).to_contain_text("moved Ana's seat to another device")

    gm.click("Seats").click("Rename Ana").page.get_by_label("Name", exact=True).fill("Anna")
    gm.click("Save").click("Done")
    expect(other.reload().page.locator(".pc-title")).to_contain_text("You are Anna")

    ana.page.evaluate("() => { for (const kept of [localStorage, sessionStorage]) kept['pychase.seat'] += 'x' }")
    dialog = invite(gm)
    dialog.get_by_label("Lock the table").check()
    expect(at_the_door(ana.reload())).to_contain_text("no longer has a place")
    expect(at_the_door(ana.click("Try again"))).to_contain_text("locked the table")
    dialog.get_by_label("Lock the table").uncheck()
    claim(ana.click("Try again"), "Bo")
    gm.click("Put out Bo")
    expect(at_the_door(ana)).to_contain_text("taken this device off the table")

    gm.click("New link").click("Make a new link")
    expect(at_the_door(other)).to_contain_text("This link has ended")
    expect(at_the_door(other.reload())).to_contain_text("the link is wrong or has ended")
    other.page.goto(link[:-5])
    expect(at_the_door(other)).to_contain_text("cut short")
    expect(dialog.locator("[data-pychase-link]")).not_to_have_value(link.replace("laptop.test", "127.0.0.1"))
    other.page.goto(on_lan(link_in(dialog)))
    claim(other, "Anna")


def test_a_phone_types_its_dice_with_the_keyboard_up_in_a_page_that_embeds_the_lobby(party):
    """A keyboard is stood in for by the height that it leaves."""
    mount = """async (options) => {
      document.body.replaceChildren(Object.assign(document.createElement("div"), { style: "height: 100vh" }));
      return (await import("./embed.js")).mount(document.body.firstChild, options).ready;
    }"""
    gm, phone = party.device(), party.device(SMALL, has_touch=True)
    gm.page.goto(f"{party.address}frame.html")
    assert gm.page.evaluate(mount, {"example": "zones/gull", "seed": 5, "invite": True}) == {}
    phone.page.goto(f"{on_lan(party.address)}frame.html")
    assert phone.page.evaluate(mount, {"join": invitation(gm)}) == {}
    claim(phone, "Ana").page.get_by_label("Real dice and cards").check()
    expect(phone.page.locator(".pc-idle")).to_contain_text("Waiting for")
    gm.play_until(lambda: gm.page.locator("[data-pychase-typed]").count())
    field = phone.page.locator("[data-pychase-typed]").first
    field.tap()
    phone.page.set_viewport_size({"width": 360, "height": 380})
    for control in (phone.page.locator(".pc-prompt h2").first, field, phone.next):
        expect(control).to_be_in_viewport(ratio=1)
    assert min(control.bounding_box()["height"] for control in (field, phone.next)) >= 48
    phone.page.keyboard.type("=7\n")
    expect(gm.page.locator("[data-pychase-log]")).to_contain_text("7")
    expect(field).to_have_count(0)


@pytest.mark.full
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_from_quick_chase_to_an_idea_by_keyboard_alone_with_no_axe_violation(party, theme):
    gm, ana = party.device(SMALL, color_scheme=theme).visit(), party.device(SMALL, color_scheme=theme)
    tab_to(gm, "input:checked", then="ArrowRight")
    tab_to(gm, "textarea", then="End")
    gm.page.keyboard.type("Kestrel (Ana)")
    tab_to(gm, ".pc-primary")
    expect(gm.page.locator(".pc-title")).to_contain_text("Dash")
    tab_to(gm.settled(), "[data-pychase-invite]", "Shift+Tab")
    ana.page.goto(on_lan(link_in(gm.page.get_by_role("dialog"))))
    ana.page.locator("[data-pychase-claim]").wait_for()
    assert (faults(gm), faults(ana)) == ([], [])
    tab_to(ana, '[data-pychase-claim="Ana"]')
    ana.page.locator(".pc-primer").wait_for()
    assert (faults(gm), faults(ana)) == ([], [])
    tab_to(ana, ".pc-primer button")
    gm.page.keyboard.press("Escape")
    while not gm.settled().page.locator('.pc-prompt:has(.pc-chip) [data-pychase-choice="something_else"]').count():
        assert not gm.outcome
        gm.page.keyboard.press("Space")
    expect(ana.root).to_have_attribute(REVISION, gm.root.get_attribute(REVISION))
    tab_to(ana, '[data-pychase-choice="something_else"]')
    expect(ana.page.get_by_label("Your idea")).to_be_focused()
    ana.page.keyboard.type("I swing on the awning\n")
    expect(gm.next).to_contain_text("Let them try")
    assert (faults(gm), faults(ana)) == ([], [])
    gm.page.keyboard.press("Space")
    expect(ana.page.locator("[data-pychase-log]")).to_contain_text("I swing on the awning")


def test_a_copy_that_others_cannot_reach_says_what_to_do(app):
    dialog = invite(app.visit("zones/gull"))
    expect(dialog).to_contain_text("Other devices cannot reach this copy, so stop it and run pychase serve --share")
    expect(dialog.locator("[data-pychase-link]")).to_have_count(0)
