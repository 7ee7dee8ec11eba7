"""Where cards, exits and runners lie on the board, and what the camera holds."""

from math import ceil, floor

from pychase.plugin import Frame
from pychase.rules.city.grid import OFFSETS, beyond, column_and_row, opposite, path_of, read_place
from pychase.rules.city.play.routes import pips_from
from pychase.rules.city.state import City, Sprinter

Point = tuple[float, float]
Room = tuple[float, float, float, float]  # a centre, a width and a height

CARD_W, CARD_H = 210, 156
COLUMN, ROW = 190, 290
DIE, STREET = 46, 52
LEAST_VIEW, CLOSE_VIEW, WIDE_VIEW = (480, 380), (780, 580), (2500, 1300)


def centre(cell: str) -> Point:
    column, row = column_and_row(cell)
    return column * COLUMN, row * ROW


def edge(cell: str, side: int, out: float = 0) -> Point:
    """Where an exit leaves its card."""
    (x, y), (across, down) = centre(cell), OFFSETS[side]
    return (
        (x + across * CARD_W / 4, y + down * (CARD_H / 2 + out)) if down else (x + across / 2 * (CARD_W / 2 + out), y)
    )


def on_path(cell: str, side: int, share: float) -> Point:
    (x1, y1), (x2, y2) = edge(cell, side), edge(beyond(cell, side), opposite(side))
    return round(x1 + (x2 - x1) * share, 1), round(y1 + (y2 - y1) * share, 1)


def position(state: City, runner: Sprinter) -> Point:
    if not runner.heading:
        return centre(runner.at)
    return on_path(runner.at, runner.heading, runner.along / state.areas[runner.at].lengths[runner.heading])


def place_point(state: City, place: str) -> Point:
    cell, side, along = read_place(place)
    return on_path(cell, side, along / state.areas[cell].lengths[side]) if side else centre(cell)


def room_for(state: City, runner: Sprinter, abreast: int, crowded: bool, size: float) -> Room:
    """Pips are closer than tokens are wide, so on a crowded path they stand to either side in turn."""
    x, y = position(state, runner)
    if not runner.heading:
        return x + 14, y - 24, CARD_W - 36, CARD_H - 46
    cell, side = path_of(runner.at, runner.heading)
    along, across = size * (1.1 if abreast < 3 else 1.8), size * (1.1 if abreast == 1 else 1.8)
    aside = crowded * across / (2 if pips_from(state, runner, cell) % 2 else -2)
    return (x, y + aside, along, across) if side == 2 else (x + aside, y, across, along)


def frame_on(state: City, shown: list[Sprinter], most: Point) -> Frame:
    """The runner whose turn it is, with its exits, and as many of the others as fit."""
    running = [runner for runner in shown if runner.status in ("running", "caught")] or shown
    running.sort(key=lambda runner: (runner.id != state.turn, runner.status != "running", runner.side != "quarry"))
    points: list[Point] = []
    for runner in running:
        more = list({*points, position(state, runner), centre(runner.bound_for)})
        frame = _frame(more)
        if frame.right - frame.left <= most[0] and frame.bottom - frame.top <= most[1]:
            points = more
    return _frame(points or [(0, 0)])


def _frame(centres: list[Point]) -> Frame:
    xs, ys = [x for x, _ in centres], [y for _, y in centres]
    across = max(CARD_W / 2 + DIE + 16, (LEAST_VIEW[0] - max(xs) + min(xs)) / 2)
    down = max(CARD_H / 2 + DIE + 10, (LEAST_VIEW[1] - max(ys) + min(ys)) / 2)
    return Frame(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)


def holds(frame: Frame, point: Point) -> bool:
    return frame.left < point[0] < frame.right and frame.top < point[1] < frame.bottom


def cells_on_screen(frame: Frame, widest: float, tallest: float) -> list[str]:
    """Those that show round this frame on any screen between two shapes, each a width over a height."""
    w, h = frame.right - frame.left, frame.bottom - frame.top
    x, y = (frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2
    across, down = max(w, h * widest) / 2 + COLUMN, max(h, w / tallest) / 2 + ROW / 2
    return [
        f"{column},{row}"
        for row in range(ceil((y - down) / ROW), floor((y + down) / ROW) + 1)
        for column in range(ceil((x - across) / COLUMN), floor((x + across) / COLUMN) + 1)
        if (column + row) % 2 == 0
    ]
