from playwright.sync_api import expect

from tests.browser.app import centre
from tests.browser.library import field, fill, new_chase, unfold


def test_a_dealt_course_is_warned_of_mended_and_played(app):
    fill(new_chase(app.visit(), "points"), "runners.0.player", "Ana")
    fill(unfold(app, "Rule options"), "options.level", "3").click("Deal a short course")
    expect(field(app, "obstacles.5.name")).not_to_have_value("")
    warning = app.page.get_by_role("status").filter(has_text="harder than it looks")
    app.click(warning.get_by_role("button", name="Lower every DC"))
    expect(warning).to_have_count(0)
    app.click("Undo")
    expect(warning).to_be_visible()

    app.click("Redo").click("Start the chase")
    expect(app.token("Quarry")).to_have_attribute("title", "Quarry: quarry, at obstacle 2")
    app.choose("something_else").click(app.next)
    for chip in ("Clear the obstacle", "No roll"):
        app.page.get_by_text(chip, exact=True).click()
    app.click(app.next)
    expect(app.token("Quarry")).to_have_attribute("title", "Quarry: quarry, at obstacle 3")
    (x, y), size = centre(app.token("Quarry")), app.token("Quarry").bounding_box()["height"]
    app.page.mouse.click(x, y - 3 * size)  # on its card
    expect(app.page.get_by_role("dialog", name="Edit the obstacle")).to_be_visible()
