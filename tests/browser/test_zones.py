from playwright.sync_api import expect

from tests.browser.app import PHONE, centre
from tests.rules.zones.helpers import hand, pursuer, quarry


def test_a_chase_with_real_dice_and_cards_on_a_phone(new_app):
    app = new_app(viewport=PHONE, has_touch=True).visit()
    app.open_file({"rules": "zones", "options": {"start": "long"}, "runners": [quarry(), pursuer()]})
    app.rolled_by("typed").click(app.next).type("0 3")
    expect(app.notice).to_contain_text("A d8 has no 0")
    expect(app.page.locator("[data-pychase-typed]").first).to_have_value("0 3")
    app.type("8 1 3").type("1 1").type("QH").type("joker").choose("QH").choose("last")
    app.page.touchscreen.tap(*centre(app.place("at 5")))
    app.settled().click(app.next).click(app.next)
    assert app.outcome == "escaped"
    assert "Gull, chase roll: d8 8+1, wild 3 = 9: two steps" in app.story()
    assert app.page.evaluate("[...document.querySelectorAll('html, .pc-screen')].every((e) => e.scrollWidth <= 390)")


def test_a_name_that_looks_like_markup_stays_text(app):
    name = "<img src=x onerror=alert(1)>"
    runners = [quarry(name, player=name, crew=[hand(name + "<b>")]), pursuer()]
    app.visit().open_file({"rules": "zones", "title": name, "runners": runners}).finish()
    expect(app.page.locator("h1")).to_have_text(name)
    expect(app.page.locator("[data-pychase-summary]")).to_contain_text(f"{name}: ")
    assert any(line.startswith(f"{name}, ") for line in app.story())
    assert app.page.locator("img").count() == 0
    app.click("All chases").open_file({"rules": "zones", name: 1})
    expect(app.page.locator("[data-pychase-chase]")).to_contain_text(name)
    expect(app.notice).to_contain_text(name)
    assert app.page.locator("img").count() == 0
