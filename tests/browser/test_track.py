from playwright.sync_api import expect

from tests.browser.app import centre
from tests.rules.track.helpers import chaser, enemy, hero


def click_at(app, x, y):
    app.page.mouse.click(x, y)
    return app.settled()


def choose_folded(app, id):
    if not app.page.locator(f'[data-pychase-choice="{id}"]').first.is_visible():
        app.page.locator("summary", has_text="More").first.click()
    return app.choose(id)


def test_a_chase_with_a_scout_a_hinder_a_combat_map_and_an_escape(app):
    runners = [hero(square=4, traits={"Flight": 10}), chaser()]
    options = {"length": 8, "initiative": "listed", "enemy_turns": False, "forewarning": 0}
    app.visit().open_file(
        {"rules": "track", "dice": "typed", "options": options, "runners": runners, "squares": [enemy(6)]}
    )

    # The top of a lit square still opens its form.
    lit = app.place("step 5")
    click_at(app, centre(lit)[0], lit.bounding_box()["y"] - 10)
    dialog = app.page.get_by_role("dialog")
    dialog.get_by_role("textbox").first.fill("Rubble")
    dialog.get_by_role("textbox").first.press("Enter")
    expect(dialog).to_have_count(0)

    app.settled().choose("scout").type("7").drag(app.token("Kit"), *centre(app.place("step 5")))
    choose_folded(app.choose("trait Flight").type("5").choose("forward"), "wait")
    app.choose("hinder").type("15").choose("forward")
    expect(app.token("Kit")).to_have_attribute("title", "Kit: quarry, column 1 of map 6")
    app.choose("run").choose("bonus").type("3")
    expect(app.token("Brute")).to_have_attribute("title", "Brute: pursuer, square 4, No move, ½")

    left, _ = centre(app.token("Kit"))
    click_at(app, *centre(app.place("map 6 3")))
    assert centre(app.token("Kit"))[0] > left
    assert choose_folded(app.choose("forward").choose("forward"), "wait").finish().outcome == "escaped"
    assert {
        "Kit sees ahead: square 5, Hazard; 6, Enemy.",
        "Kit, hazard check: d20 5, +10 Flight = 15 against DC 15: gets through (one degree of success)",
        "Square 4 now has a hazard of DC 25.",
        "Kit runs into Minions.",
        "Kit escapes, and is safe.",
    } <= set(app.story())
