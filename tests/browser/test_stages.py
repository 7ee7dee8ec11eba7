import re

from playwright.sync_api import expect

from tests.browser.app import centre

RUNNER = {"speed": 0, "move": 10, "fights": False}
SCENARIO = {
    "rules": "stages",
    "dice": "typed",
    "options": {"rounds_per_stage": 1, "stage_limit": 2},
    "runners": [
        {"name": "Ash", "side": "quarry", "player": "Ana", "total": 30, **RUNNER},
        {"name": "Bo", "side": "quarry", "player": "Bo", "total": 10, **RUNNER},
        {"name": "Hound", "side": "pursuer", "total": 21, **RUNNER},
        {"name": "Captain", "side": "pursuer", "total": 24, **RUNNER},
    ],
}


def test_a_chase_runs_through_changed_pairs_and_the_poles_pick_to_its_end(app):
    page = app.visit().open_file(SCENARIO).page
    expect(page.get_by_text("Bo needs 12 to be safe.")).to_be_visible()

    app.click(app.next)
    for typed in ("AS", "KS", "QS", "JS", *("green", "3 3 4") * 4):
        app.type(typed)
    page.get_by_label("Bo (10) is caught by").select_option(label="Captain (24)")
    app.click(app.next)
    expect(page.get_by_text("Bo is caught by Captain, 10 against 24.").first).to_be_visible()
    app.choose("confirm")

    page.get_by_role("checkbox", name="Flaming").set_checked(True)
    for name in ("Dangerous", "Treacherous", "Obscured", "Occupied", "Chasm", "Attacking"):
        page.get_by_role("checkbox", name=name).set_checked(False)
    app.click(app.next).choose("continue")
    assert "Stage 2 begins: Flaming." in app.story()

    app.drag(app.token("Ash"), *centre(app.token("Hound")))
    expect(app.token("Ash")).to_have_attribute("title", re.compile("^Ash: quarry, total 11, "))
    app.click(app.next)
    for typed in ("2S", "3S", "green", "10", "green", "13"):
        app.type(typed)
    app.finish()
    assert app.outcome == "split"
    expect(page.get_by_text("Ash: escaped by outlasting the pursuit; total 11, 3 burn.")).to_be_visible()
