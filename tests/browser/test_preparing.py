"""What a GM does between chases, and must not lose work by."""

from playwright.sync_api import expect

from tests.browser.library import expect_titles, fill

GULL = "The Gull runs for it"


def test_back_leads_from_the_editor_to_the_library_and_then_away(app):
    editor = app.page.locator("[data-pychase-editor]")
    fill(app.visit().click(f"Adapt {GULL}"), "title", "Friday").reload().page.go_back()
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
