import pytest
from playwright.sync_api import expect

from tests.browser.app import PHONE, centre
from tests.rules.city.helpers import pursuer, quarry


def click_place(app, id):
    app.page.mouse.click(*centre(app.place(id)))
    return app.settled()


def in_view(app, name):
    (x, y), board = centre(app.token(name)), app.page.locator(".pc-board").bounding_box()
    return board["x"] < x < board["x"] + board["width"] and board["y"] < y < board["y"] + board["height"]


def test_the_map_alone_is_dealt_by_clicking_exits_and_the_view_follows(app):
    scenario = {"rules": "city", "dice": "typed", "options": {"pursuit": "map"}, "runners": [quarry(), pursuer()]}
    app.visit().open_file(scenario).type("2 2 5")
    for column, card in ((0, "9d"), (2, "qc"), (4, "3h"), (6, "joker")):
        click_place(app, f"exit {column},0 2").type("4").type(card).type("2 2 2")
        assert in_view(app, "Thief")
    assert in_view(app, "Guard")
    expect(app.page.locator('[data-pychase-panel="readings"]')).to_contain_text("Trumpets!")

    app.page.locator('[data-pychase-panel="runners"]').get_by_text("Guard").click()
    expect(app.page.locator('[data-pychase-choice^="r1 "]')).to_have_count(0)
    app.choose("r2 5").type("1").type("2c").type("2 2 2")
    expect(app.token("Guard")).to_have_attribute("title", "Guard: pursuer, at Rat’s Elbow")
    assert in_view(app, "Guard")

    board = app.page.locator(".pc-board").bounding_box()
    app.page.mouse.move(board["x"] + 20, board["y"] + 20)
    app.page.mouse.down()
    app.page.mouse.move(board["x"] + 120, board["y"] + 60, steps=3)
    app.page.mouse.up()
    panned_to = centre(app.token("Thief"))
    app.choose("r2 2")
    assert centre(app.token("Thief")) == panned_to

    app.choose("escaped").click(app.next)
    assert app.outcome == "escaped"


@pytest.mark.full
def test_a_pip_pursuit_with_real_dice_and_cards_on_a_phone(new_app):
    app = new_app(viewport=PHONE, has_touch=True).visit()
    app.open_file(
        {"rules": "city", "dice": "typed", "options": {"tricks": False}, "runners": [quarry(), pursuer()]}
    ).type("2 3 3")
    app.page.touchscreen.tap(*centre(app.place("exit 0,0 3")))
    app.settled().type("7")
    expect(app.notice).to_contain_text("A d6 has no 7")
    app.type("4").type("KH").type("1 2 3").click(app.next).type("12")
    expect(app.page.locator("[data-pychase-prompt]")).to_contain_text("Slip by while it looks away 25%")
    app.choose("through").type("3").type("20")
    app.click(app.next)
    assert app.outcome == "caught"
    expect(app.page.locator("[data-pychase-summary]")).to_contain_text("caught by Guard; at The Dancing Bear")
    assert app.page.evaluate("[...document.querySelectorAll('html, .pc-screen')].every((e) => e.scrollWidth <= 390)")
