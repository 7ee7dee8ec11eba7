"""Keyboards, screen readers and small screens."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pychase import Chase, Scenario
from pychase.rules import RULE_SETS
from pychase.views.log import PAGE
from tests.browser.library import new_chase
from tests.contract.test_play import ENDING
from tests.matrix import usually
from tests.tabletop import press_main_button

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SMALL = {"width": 360, "height": 740}
FAULTS = """async () => {
  const { violations } = await axe.run(document, { resultTypes: ["violations"] });
  const frames = [...document.querySelectorAll("html, .pc-screen, .pc-home, .pc-editor, .pc-editor > *, dialog")];
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    ...frames.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => `sideways: ${one.className}`),
  ];
}"""

# A stand-in: it notes each element that is added to a live region.
SCREEN_READER = """() => {
  window.spoken = [];
  const live = (node) => node.closest?.("[role=log], [role=status], [role=alert], [aria-live]");
  const note = ({ addedNodes }) => spoken.push(...[...addedNodes].filter(live).map((node) => node.textContent));
  new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { childList: true, subtree: true });
}"""


def tool(app, name):
    """On a phone, the bar's tools are in the menu."""
    return app.click(name) if app.page.get_by_role("button", name=name, exact=True).count() else app.menu(name)


@pytest.mark.parametrize(
    "options",
    [
        pytest.param({"color_scheme": "dark", "viewport": SMALL}, id="dark phone"),
        pytest.param({"color_scheme": "light"}, id="light desktop", marks=pytest.mark.full),
        pytest.param({"color_scheme": "light", "viewport": SMALL}, id="light phone", marks=pytest.mark.full),
        pytest.param({"color_scheme": "dark"}, id="dark desktop", marks=pytest.mark.full),
    ],
)
def test_no_screen_has_an_axe_violation_or_scrolls_sideways(new_app, options, full):
    rule_sets = list(RULE_SETS) if full else ["zones"]
    app, faults = new_app(**options).visit(), {}
    app.page.evaluate(AXE.read_text("utf-8"))

    def check(screen, tab=app):
        if found := tab.page.evaluate(FAULTS):
            faults[screen] = found

    def dialog(screen):
        app.page.get_by_role("dialog").wait_for()
        check(screen)
        app.page.keyboard.press("Escape")

    def guest(seat, screen, showing="h1"):
        other = new_app(beside=app)
        other.page.goto(f"{app.address}?seat={seat}")
        other.settled().page.locator(showing).first.wait_for()
        other.page.evaluate(AXE.read_text("utf-8"))
        check(screen, other)
        other.page.close()

    expect(app.page.get_by_role("form", name="Quick chase")).to_be_visible()
    app.click("Go: they flee").page.get_by_text("Who is in the party?").wait_for()
    check("first screen")
    guest("Ana", "waiting room", "text=Waiting for the GM")
    for button in ("New chase", "Plug-ins"):
        app.click(button)
        dialog(button)
    for rules in rule_sets:
        name = next(name for name in ENDING if name.startswith(f"{rules}/"))
        app.click(app.page.locator(f'[data-pychase-example="{name}"]')).rolled_by("typed")
        app.play_until(app.page.locator("[data-pychase-typed]").count)
        check(f"{rules} with real dice")
        app.rolled_by("software").click(app.next)
        check(rules)
        guest("Ana", f"{rules} for a player, with the primer", "[aria-label='How it works']")
        guest("table", f"{rules} on the display")
        app.click("Edit")
        dialog(f"{rules} runner")
        if rules == "zones":
            for entry in ("Rule options", "Replay and recap"):
                app.menu(entry)
                dialog(entry)
            tool(app, "Seats")
            dialog("seats")
            tool(app, "Forecast").page.locator(".pc-shares").wait_for()
            check("forecast")
            tool(app, "Hide the forecast").click("Rules help").page.get_by_role("dialog").get_by_role(
                "table"
            ).first.wait_for()
            app.page.get_by_role("dialog").get_by_role("link", name="harm", exact=True).click()
            expect(app.page.get_by_role("heading", name="Harm and Edges")).to_be_in_viewport()
            dialog("help")
            app.page.get_by_label("Menu").click()
            check("menu")
            app.page.keyboard.press("Escape")
            app.menu("Declare the ending").click("Apply")
            check("ending")
        app.click("All chases")
    app.open_file(Chase(Scenario.example("points/cutpurse"), seed=2).dumps())
    app.play_until(app.page.locator("[data-pychase-choice=something_else]").count).choose("something_else")
    app.play_until(app.page.get_by_label("Your idea").count)
    check("an idea")
    app.play_until(lambda: "Let them try" in app.next.inner_text(), most=10)
    check("the ruling on an idea")
    app.click("All chases")
    check("library")
    for rules in rule_sets:
        new_chase(app, rules).page.locator(".pc-shares").wait_for()
        app.page.locator("main details").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")
        check(f"{rules} editor")
        app.click(app.page.get_by_title("Change the token").first)
        dialog("token")
        app.click("All chases")
    assert faults == {}
    app.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert any(fault.startswith("button-name") for fault in app.page.evaluate(FAULTS)), "axe finds a planted fault"


def tab_to(app, selector, key="Tab", then="Enter"):
    for _ in range(150):
        app.page.keyboard.press(key)
        if app.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return app.page.keyboard.press(then)
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_chase_in_every_rule_set_by_keyboard_alone(app, full):
    keyboard = app.visit().page.keyboard
    for rules in RULE_SETS if full else ["points"]:
        name = next(name for name in ENDING if name.startswith(f"{rules}/"))
        tab_to(app, f'[data-pychase-example="{name}"]')
        for _ in range(600):
            if app.settled().outcome:
                break
            keyboard.press("Space")
        assert app.outcome
        tab_to(app, '[aria-label="All chases"]', "Shift+Tab")
        app.settled()


@pytest.mark.parametrize("rules", usually(RULE_SETS, "track"))
def test_a_screen_reader_is_told_where_everyone_is_and_what_just_happened(app, rules):
    name = next(name for name in ENDING if name.startswith(f"{rules}/"))
    chase, announced = Chase(Scenario.example(name), seed=1), app.visit(name).page.get_by_role("log").locator("p")
    expect(announced).to_have_count(0)
    for _ in range(4):
        before = len(chase.story())
        press_main_button(chase)
        app.click(app.next)
        expect(announced).to_have_text(chase.story()[before:][-PAGE:])
        twins = app.page.get_by_role("group", name="Board").locator("[data-pychase-token]")
        expect(twins).to_have_text([token["description"] for token in chase.view()["scene"]["wide"]["tokens"]])


@pytest.mark.parametrize("seat", usually(["gm", "table"], "gm"))
def test_what_the_captions_tell_is_announced_once(new_app, seat):
    screen = gm = new_app(reduced_motion="no-preference").visit("zones/gull")
    if seat == "table":
        screen = new_app(beside=gm)
        screen.page.goto(f"{gm.address}?seat=table")
    screen.settled().page.locator(".pc-board canvas").first.wait_for()
    screen.page.evaluate(SCREEN_READER)
    gm.click(gm.next)
    screen.page.locator(".pc-caption").first.wait_for(state="attached")
    expect(screen.page.locator("[data-playing]")).to_have_count(0)
    chase = Chase(Scenario.example("zones/gull"), seed=1)
    press_main_button(chase)
    spoken, lines = screen.page.evaluate("spoken"), chase.story(seat)
    assert lines
    assert [text for text in spoken if text in lines] == lines
    assert screen.page.locator(".pc-caption:not([aria-hidden=true])").count() == 0


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_nothing_glides_or_tumbles_for_those_who_ask_for_less_motion(new_app, motion):
    app = new_app(reduced_motion=motion).visit("zones/gull")
    app.page.clock.install()
    app.page.evaluate("() => addEventListener('animationstart', () => (window.animated = true))")
    skip = app.page.keyboard.press
    app.click(app.next).play_until(lambda: skip("Escape") or app.page.locator("[data-pychase-place]").count())
    app.page.clock.pause_at(app.page.evaluate("Date.now()") / 1000 + 10)
    app.click(app.page.locator("[data-pychase-choice][data-suggested=true]"))
    places = set()
    for _ in range(5):
        app.page.clock.run_for(100)
        places.add(
            str(app.page.locator("[data-pychase-token]").evaluate_all("(all) => all.map((one) => one.style.translate)"))
        )
    moving = motion != "reduce"
    assert (len(places) > 1, app.page.evaluate("Boolean(window.animated)")) == (moving, moving)
