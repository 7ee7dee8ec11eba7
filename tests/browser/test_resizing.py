"""A canvas is wiped whenever it is sized."""

from tests.browser.app import centre


def test_the_board_stays_painted_when_its_size_changes_by_less_than_a_pixel(app):
    board = app.visit("zones/gull").page.locator(".pc-board")
    painted = "(board) => board.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1).data[3] === 255"
    for width in ("600px", "600.2px"):
        board.evaluate("(board, width) => (board.style.width = width)", width)
        centre(board)
        centre(board)
        assert board.evaluate(painted)
