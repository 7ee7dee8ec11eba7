import pytest
from playwright.sync_api import expect


@pytest.mark.full
def test_a_reload_another_chase_and_a_broken_file_lose_nothing(app):
    app.visit("zones/gull", seed=5)
    for _ in range(3):
        app.click(app.next)
    story, question = app.story(), app.page.locator(".pc-dock").inner_text()
    assert (app.reload().story(), app.page.locator(".pc-dock").inner_text()) == (story, question)

    app.click("All chases").click(app.page.locator('[data-pychase-example="zones/riders"]')).click(app.next)
    app.click("All chases").open_file("rules = zones", "broken.toml")
    expect(app.notice).to_contain_text("broken.toml")
    expect(app.notice).to_contain_text("not valid TOML")
    expect(app.page.locator("[data-pychase-chase]")).to_have_count(2)
    app.click(app.page.locator("[data-pychase-chase]", has_text="The Gull runs for it"))
    assert app.story() == story
    app.page.keyboard.press("Control+z")
    expect(app.settled().next).to_contain_text("Roll for everyone")
