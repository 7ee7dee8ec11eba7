"""On a phone no text on the board is under 11 px, whatever a rule set asks for."""

import pytest

from pychase.rules import example_files, rule_set_names
from tests.browser.app import PHONE, centre

# The size on the glass of each piece of text that reaches a board's canvas, since that canvas was last wiped.
MEASURE = """{
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    this.canvas.written = [];
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const { c, d } = this.getTransform();
    this.canvas.written?.push([text, (/([\\d.]+)px/.exec(this.font)[1] * Math.hypot(c, d)) / devicePixelRatio]);
    fillText.call(this, text, ...place);
  };
}"""
SHELVES = [list(example_files(name)) for name in rule_set_names()]


def written(app):
    board = app.page.locator(".pc-board")
    centre(board)
    return board.evaluate("(board) => [...board.querySelectorAll('canvas')].flatMap((canvas) => canvas.written ?? [])")


def check(app, example):
    app.click(app.page.locator(f'[data-pychase-example="{example}"]'))
    for clicks in (0, 3):
        for _ in range(clicks):
            if not app.outcome:
                app.click(app.next)
        words = written(app)
        assert words, f"{example} shows no text to measure"
        assert [(text, size) for text, size in words if size < 10.99] == [], example
    app.page.mouse.move(*centre(app.page.locator(".pc-board")))
    app.page.mouse.wheel(0, 200)
    app.page.get_by_role("button", name="Follow the action").wait_for()
    assert [(text, size) for text, size in written(app) if size < 10.99] == [], f"{example}, zoomed out"
    app.click("All chases")


@pytest.fixture
def phone(new_app):
    app = new_app(viewport=PHONE, device_scale_factor=2)
    app.page.add_init_script(MEASURE)
    return app.visit()


def test_no_text_on_a_phones_board_is_too_small_in_any_rule_set(phone, full):
    for first, *_ in SHELVES if full else SHELVES[:2]:
        check(phone, first)


@pytest.mark.full
@pytest.mark.parametrize("viewport", [{"width": 320, "height": 640}, {"width": 800, "height": 390}])
def test_nor_in_any_example_on_a_small_phone_or_one_on_its_side(phone, viewport):
    phone.page.set_viewport_size(viewport)
    for shelf in SHELVES:
        for example in shelf:
            check(phone, example)
