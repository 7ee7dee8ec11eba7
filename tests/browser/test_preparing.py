"""What a GM does between chases, and must not lose work by."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.library import downloaded, drop, expect_titles, field, fill, name_it, unfold

GULL = "The Gull runs for it"
COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => Boolean(++window.asked)"


@pytest.mark.full
def test_undo_keeps_the_keyboard_and_back_leads_to_the_library_and_then_away(app):
    editor = app.page.locator("[data-pychase-editor]")
    fill(app.visit().click(f"Adapt {GULL}"), "title", "Friday").click("Add a pursuer")
    fill(unfold(app, "Wren"), "runners.0.crew.1.name", "Lark")
    app.page.keyboard.press("Control+z")
    expect(field(app, "runners.0.crew.1.name")).to_have_value("Wren")
    expect(field(app, "runners.0.crew.1.name")).to_be_focused()
    app.page.get_by_role("button", name="Remove Pursuer").focus()
    for _ in range(2):
        app.page.keyboard.press("Control+z")
    expect(field(app, "title")).to_have_value(GULL)
    app.page.keyboard.press("Control+y")
    app.settled().reload().page.go_back()
    expect_titles(app, "Your scenarios", "Friday")

    link = app.click(app.page.locator("[data-pychase-scenario]")).click("Share a link").page.get_by_label("Link").last
    address = link.input_value()
    app.click("Done").click("All chases")
    assert app.page.evaluate("history.state") is None
    app.page.goto(address)
    expect(editor).to_be_visible()
    app.settled().page.go_back()
    expect(editor).to_have_count(0)
    assert "#" not in app.page.url
    app.settled().click(f"Adapt {GULL}").click("Start the chase")
    for _ in range(2):
        app.page.go_back()
    assert app.page.url == "about:blank"


@pytest.mark.full
def test_the_library_keeps_dates_makes_no_duplicates_and_warns_of_a_running_chase(new_app):
    app = new_app()
    app.page.add_init_script(COUNT_REQUESTS)
    app.visit().click(f"Adapt {GULL}").click("Start the chase").click(app.next)
    assert app.page.evaluate("asked") == 1
    save = downloaded(app, lambda: app.menu("Export this chase"))
    expect(drop(app.click("All chases"), save).notice).to_contain_text("You have this chase already")
    expect_titles(app.click("All chases"), "Your chases", GULL)
    expect_titles(app, "Your scenarios")

    fill(app.click(f"Adapt {GULL}"), "runners.1.bennies", "+2")
    scenario = downloaded(app, lambda: app.click("Export this scenario"))
    name_it(
        app.click("All chases").click(app.page.get_by_label(f"Copy {GULL}").first).click(f"Rename {GULL} (copy)"), "Old"
    )
    name, content = downloaded(app, lambda: app.click("Export the whole library"))
    drop(app, (name, content), scenario, save)
    expect_titles(app, "Your scenarios", GULL)
    expect_titles(app, "Your chases", GULL, "Old")

    library = json.loads(content)
    assert [chase["title"] for chase in library["chases"] if chase["updated"]] == ["Old", GULL]
    library["chases"][0]["updated"] = 1_000_000_000_000
    commented = "// Tonight\n" + json.dumps(library["entries"][0]["draft"] | {"title": "Café"}, ensure_ascii=False)
    drop(app.click("Delete Old"), (name, json.dumps(library).encode()), ("a.json", commented.encode("cp1252")))
    expect_titles(app, "Your scenarios", GULL, "Café")
    expect(app.page.get_by_role("region", name="Your chases").locator("li")).to_contain_text([GULL, "2001"])

    other = new_app(beside=app).visit()
    other.click(other.page.locator("[data-pychase-chase]").first)
    app.click(app.page.get_by_label(f"Delete {GULL}").first).click(app.page.get_by_text("Deleted (2)"))
    warning = app.click("Delete all for good").page.get_by_role("dialog").locator(".pc-warning")
    expect(warning).to_contain_text([f"{GULL} is running in another tab"])
