"""Keyboards, screen readers and small screens."""

from pathlib import Path

import pytest

from pychase.rules import RULE_SETS
from tests.contract.test_play import ENDING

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


@pytest.mark.parametrize(
    "options",
    [
        pytest.param({"color_scheme": "dark", "viewport": SMALL}, id="dark phone"),
        pytest.param({"color_scheme": "light"}, id="light desktop"),
        pytest.param({"color_scheme": "light", "viewport": SMALL}, id="light phone", marks=pytest.mark.full),
        pytest.param({"color_scheme": "dark"}, id="dark desktop", marks=pytest.mark.full),
    ],
)
def test_no_screen_has_an_axe_violation_or_scrolls_sideways(new_app, options):
    app, faults = new_app(**options).visit(), {}
    app.page.evaluate(AXE.read_text("utf-8"))

    def check(screen):
        if found := app.page.evaluate(FAULTS):
            faults[screen] = found

    def dialog(screen):
        app.page.get_by_role("dialog").wait_for()
        check(screen)
        app.page.keyboard.press("Escape")

    check("gallery")
    for rules in RULE_SETS:
        name = next(name for name in ENDING if name.startswith(f"{rules}/"))
        app.click(app.page.locator(f'[data-pychase-example="{name}"]')).click(app.next).click(app.next)
        check(rules)
        app.menu("Declare the ending").click("Apply")
        app.click("Dismiss")
        if rules == "zones":
            check("ending")
            app.menu("Rule options")
            dialog("options")
            app.click("Rules help").page.get_by_role("dialog").get_by_role("table").first.wait_for()
            dialog("help")
        app.click("All chases")
    check("library")
    app.click("Adapt A fat prize").page.locator(".pc-shares").wait_for()
    check("editor")
    assert faults == {}
    app.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert any(fault.startswith("button-name") for fault in app.page.evaluate(FAULTS)), "axe finds a planted fault"


def test_a_chase_in_every_rule_set_by_keyboard_alone(app):
    keyboard = app.visit().page.keyboard

    def tab_to(selector, key="Tab"):
        for _ in range(150):
            keyboard.press(key)
            if app.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {selector}")

    for rules in RULE_SETS:
        name = next(name for name in ENDING if name.startswith(f"{rules}/"))
        tab_to(f'[data-pychase-example="{name}"]')
        for _ in range(600):
            if app.settled().outcome:
                break
            keyboard.press("Space")
        assert app.outcome
        tab_to('[aria-label="All chases"]', "Shift+Tab")
        app.settled()
