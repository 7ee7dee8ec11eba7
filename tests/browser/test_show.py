"""Beats, with motion on and the page's clock in the test's hands. Other tests reduce motion, and so are instant."""

from playwright.sync_api import expect

from pychase import Chase, Scenario
from tests.browser.app import App
from tests.browser.parts import load

HEAR = "window.heard = []; addEventListener('pychase-beat', ({ detail }) => heard.push(detail))"


def staged(new_app, example):
    """The GM's screen and the display, with time stopped once both can play beats."""
    gm = new_app(reduced_motion="no-preference", color_scheme="light")
    gm.page.context.add_init_script(HEAR)
    gm.page.clock.install()
    display = App(gm.page.context.new_page(), gm.address)
    with gm.page.expect_request_finished(lambda request: "theatre" in request.url):
        gm.visit(example, seed=5)
    with display.page.expect_request_finished(lambda request: "theatre" in request.url):
        display.page.goto(f"{gm.address}?seat=table")
    gm.page.clock.pause_at(gm.page.evaluate("Date.now()") / 1000 + 1)
    return gm, display.settled()


def playing(app):
    return app.page.locator("[data-playing]")


def revision(app):
    return int(app.root.get_attribute("data-pychase-revision"))


def test_beats_hold_their_results_back_and_never_stand_in_the_way(new_app):
    gm, display = staged(new_app, "zones/gull")
    page, chase = gm.page, Chase(Scenario.example("zones/gull"), seed=5)
    told, panels = gm.story(), page.locator(".pc-panel").all_inner_texts()
    chase.follow(chase.view()["next"]["questions"], npcs=True)
    beat = next(beat for beat in chase.view()["beats"] if beat["throws"])
    gm.click(gm.next)
    while not page.locator(".pc-tray").count():
        page.clock.run_for(100)
        told = gm.story()

    # In the air, only a screen reader has the result.
    lines = [line["text"] for line in chase.view()["events"] if line["key"] in beat["lines"]]
    assert not set(lines) & set(gm.story())
    assert page.locator(".pc-panel").all_inner_texts() == panels
    expect(page.locator(".pc-result").first).to_have_css("opacity", "0")
    expect(page.get_by_role("log")).to_contain_text(lines[0])
    page.clock.run_for(int(beat["seconds"] * 750))
    assert gm.story() == told + lines
    faces = [str(face) for throw in beat["throws"] for die in throw["dice"] for face in die["faces"]]
    assert page.locator("[data-landed] [data-face]").evaluate_all("all => all.map(one => one.dataset.face)") == faces
    expect(page.locator(".pc-caption b")).to_have_text(beat["caption"])
    assert page.evaluate("heard.map(({ phase }) => phase)")[-2:] == ["throw", "land"]

    # Space skips and is taken. An undo and a reload jump.
    before = revision(gm)
    page.keyboard.press("Space")
    expect(gm.root).to_have_attribute("data-pychase-revision", str(before + 1))
    assert gm.story()[: len(chase.story())] == chase.story()
    expect(playing(gm)).to_have_count(1)
    page.keyboard.press("Control+z")
    for screen in (gm, display):
        expect(screen.root).to_have_attribute("data-pychase-revision", str(before + 2))
        assert not playing(screen).count()
    assert gm.story() == chase.story()
    gm.click(gm.next)
    expect(playing(display)).to_have_count(1)
    assert not playing(display.reload()).count()

    page.get_by_label("Menu").click()
    assert not playing(gm).count()
    page.get_by_label("Speed").select_option("instant")
    assert not playing(gm.click(gm.next)).count()

    # The log counts what comes while it is scrolled up.
    log = page.get_by_role("region", name="Log")
    log.evaluate("log => new Promise(done => { log.onscroll = done; log.scrollTo(0, -9999) })")
    read = len(gm.story())
    gm.play_until(lambda: len(gm.story()) > read + 1)
    expect(page.locator(".pc-unread")).to_contain_text(f"{len(gm.story()) - read} new lines")
    page.locator(".pc-unread").click()
    expect(page.locator(".pc-unread")).to_have_count(0)


def test_the_display_is_the_board_with_the_question_and_then_the_ending(new_app):
    gm, display = staged(new_app, "zones/gull")
    tv = display.page
    board = tv.get_by_role("group", name="Board").bounding_box()
    assert (board["width"], board["height"]) == tuple(tv.viewport_size.values())
    gm.page.clock.resume()
    gm.menu("Switch theme")
    expect(display.root).to_have_attribute("data-theme", "dark")

    gm.play_until(
        lambda: gm.page.locator(".pc-prompt .pc-odds").count() and gm.page.locator(".pc-prompt .pc-chip").count()
    )
    expect(display.root).to_have_attribute("data-pychase-revision", str(revision(gm)))
    tv.keyboard.press("Space")
    expect(tv.locator(".pc-aloud h2").first).to_have_text(gm.page.locator(".pc-prompt h2").first.text_content())
    expect(tv.locator(".pc-chance").first).to_contain_text(gm.page.locator(".pc-odds b").first.inner_text())
    assert not tv.locator(".pc-panel").count()
    tv.get_by_label("Tables and log").check()
    expect(tv.locator(".pc-panel").first).to_be_visible()

    gm.page.get_by_label("Menu").click()
    gm.page.get_by_role("button", name="Declare the ending").click()
    gm.page.get_by_role("dialog").get_by_role("button", name="Apply").click()
    for page in (gm.page, tv):
        expect(page.locator(".pc-curtain .pc-finale > p")).to_contain_text("Gull")
    gm.page.mouse.click(200, 200)
    expect(gm.page.locator(".pc-finale")).to_have_count(0)
    expect(display.reload().page.locator(".pc-finale")).to_be_visible()


def test_the_main_button_is_held_down_until_python_answers(new_app):
    gm = new_app().visit("zones/gull", seed=5)
    look = "(button) => getComputedStyle(button).backgroundColor"
    up = gm.next.evaluate(look)
    assert gm.next.evaluate(f"(button) => (button.click(), ({look})(button))") != up
    expect(gm.settled().next).to_have_css("background-color", up)


SLOW_MOVE = """async (layouts) => {
  window.ICON_PATHS = {};
  const element = document.body.appendChild(document.createElement("div"));
  element.style.cssText = "position: relative; width: 800px; height: 500px";
  const board = part.mountBoard(element, { picture: async () => ({}) });
  const frame = () => new Promise(requestAnimationFrame);
  const widths = () => [...element.querySelectorAll("canvas:not(.pc-scenery)")].map(({ width }) => width).join();
  board.update({ layouts, dark: false, still: false });
  board.zoom(2);
  // Tweens go by this clock, so a busy machine cannot skip the move.
  let now = Date.now();
  Date.now = () => now;
  board.follow();
  const seen = [];
  for (let count = 0; count < 14; count++) {
    await frame();
    now += 50;
    for (const until = performance.now() + 60; performance.now() < until; );
    if (widths() !== seen.at(-1)) seen.push(widths());
  }
  return seen;
}"""


def test_late_frames_blur_only_the_ground_and_only_while_the_camera_moves(new_app):
    page = load(new_app(reduced_motion="no-preference").page, "board/board.js")
    scene = Chase(Scenario.example("city/even"), seed=5).view()["scene"]
    assert page.evaluate(SLOW_MOVE, scene) == ["800,800", "400,800", "800,800"]
