"""What an earlier version left in a browser, or exported from its library. The files are never rewritten."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.library import PINK, drop, expect_painted, expect_titles, field

FROZEN = Path(__file__).parents[1] / "saves"
FRIDAY = "Friday's chase"


def expect_the_library(app, full):
    expect_titles(app, "Your chases", FRIDAY)
    expect_titles(app, "Your scenarios", FRIDAY, "Unfinished")
    expect_titles(app, "Your parties", "Smugglers")
    app.click(app.page.locator("[data-pychase-scenario]", has_text="Unfinished"))
    expect(field(app, "runners.0.bonus")).to_have_value("lots")
    expect_painted(app.click("All chases").click(app.page.locator("[data-pychase-chase]")), PINK)
    story = app.story()
    assert story[0] == "Gull, Notice roll: d6 4, wild 5 = 5: success"
    assert app.finish().outcome if full else app.click(app.next).story() != story


def test_a_browsers_storage_opens_whole(new_app, site, full):
    stored = json.loads((FROZEN / "browser-1.json").read_text("utf-8")) | {"origin": site.rstrip("/")}
    app = new_app(storage_state={"cookies": [], "origins": [stored]}).visit()
    expect(app.root).to_have_attribute("data-theme", "dark")
    expect(app.page.get_by_role("heading", level=1)).to_have_text(FRIDAY)
    expect(app.click("All chases").page.get_by_text("Deleted (1)")).to_be_visible()
    expect_the_library(app, full)


def test_an_exported_library_opens_whole(app, full):
    expect_the_library(drop(app.visit(), ("library.pychase.json", (FROZEN / "library-1.json").read_bytes())), full)
