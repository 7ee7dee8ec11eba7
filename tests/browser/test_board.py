"""Pointers and keys on the canvas. Range zones supplies the board."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.app import centre
from tests.rules.zones.helpers import pursuer, quarry


def told(app):
    return app.story()[-1]


@pytest.fixture
def dense(new_app):
    """The Gull has two steps to spend; then three Guards have one each."""
    app = new_app(device_scale_factor=2)
    runners = [quarry(player="Ana"), *[pursuer("Guard")] * 3]
    options = {"start": "medium", "story": False}
    app.visit().open_file({"rules": "zones", "dice": "typed", "options": options, "runners": runners})
    app.click(app.next)
    for typed in ("=8", "=4", "=4", "=4", "AH", "3H", "KH", "2H"):
        app.type(typed)
    return app.click(app.next)


def test_moves_by_click_key_and_drag_on_a_dense_zoomed_and_scaled_canvas(dense):
    app, page = dense, dense.page
    assert page.evaluate(
        "[...document.querySelectorAll('.pc-board canvas:not(.pc-scenery)')].map((c) => c.width / c.clientWidth)"
    ) == [
        2,
        2,
    ]

    start = centre(app.token("Gull"))
    app.click(app.place("at 3"))
    assert told(app) == "Gull pulls ahead one range: Long range to Guard 1."
    expect(app.token("Gull")).to_have_attribute("title", "Gull: quarry, Long range from Guard 1, ace of hearts")

    page.keyboard.press("Control+z")
    app.settled().token("Gull").focus()
    assert centre(app.token("Gull")) == start
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert told(app.settled()) == "Gull pulls ahead two ranges: Extreme range to Guard 1."
    assert centre(app.token("Gull"))[0] > centre(app.token("Guard 1"))[0] + 400, "the track stays on its side"

    guards = [centre(app.token(f"Guard {n}")) for n in (1, 2, 3)]
    size = app.token("Guard 1").bounding_box()["width"]
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= size for a, b in itertools.combinations(guards, 2))

    page.evaluate("document.body.style.cssText = 'margin: 400px 0 400px 90px; transform: scale(0.8)'; scroll(0, 330)")
    page.mouse.move(*centre(app.token("Guard 2")))
    page.mouse.wheel(0, -120)
    expect(page.get_by_role("button", name="Follow the action")).to_be_visible()
    x, y = centre(app.place("at 1"))
    edge = x - app.place("at 1").bounding_box()["width"] / 2 + 8
    app.drag(app.token("Guard 2"), edge, y)
    assert told(app) == "Guard 2 closes one range: Long range to Gull."
    assert centre(app.token("Guard 1"))[0] == centre(app.token("Guard 3"))[0] < centre(app.token("Guard 2"))[0]

    app.drag(app.token("Gull"), *centre(app.token("Guard 2")))
    expect(app.notice).to_contain_text("Override: Gull: position 4 → 1")


def test_the_main_button_answers_once_and_the_gm_can_edit_anything(app):
    page = app.visit("zones/gull", seed=5).page
    assert "example" not in page.url
    app.next.dblclick()
    expect(app.settled().next).to_contain_text("Keep the roll")
    page.keyboard.press("Space")
    expect(app.settled().next).to_contain_text("Roll for everyone")

    app.token("Frigate").dblclick()
    bennies = page.get_by_role("dialog").locator("[name=bennies]")
    bennies.fill("lots")
    app.click("Apply")
    expect(bennies.locator("..")).to_contain_text('expected a whole number, not "lots"')
    bennies.fill("4")
    app.click("Apply")
    expect(app.notice).to_contain_text("Frigate: bennies 1 → 4")

    app.menu("Add a runner")
    page.locator("[name=name]").fill("Kraken")
    page.locator("[name=side]").select_option("pursuer")
    app.click("Apply").click(app.token("Kraken")).click("Remove")
    expect(app.token("Kraken")).to_have_count(0)
    app.menu("Declare the ending").click("Apply")
    assert app.outcome == "escaped"
    page.keyboard.press("Control+z")
    assert app.settled().outcome is None
