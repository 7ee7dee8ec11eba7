"""Where things stand: rows of squares that wind downward, with room under a row for its open maps."""

from dataclasses import dataclass

from pychase.plugin import Frame

SQUARE_W, SQUARE_H = 126, 148
HEADING, TAB = 46, 24  # the top of a square that has a name, and of one that has only its number
ACROSS, DOWN = 148, 178  # from one square to the next
LANE_H, ABOVE_LANE, BELOW_LANE = 130, 14, 34
# The height that the camera shows of a long track, and the most that it grows to hold everyone.
WINDOW, TALLEST_WINDOW = 3 * DOWN, 4 * DOWN


@dataclass(frozen=True)
class Strip:
    """A combat map's lane."""

    left: float
    y: float
    columns: int
    column_w: float

    @property
    def w(self) -> float:
        return self.columns * self.column_w

    def x(self, column: int) -> float:
        return self.left + (column - 0.5) * self.column_w


class Layout:
    def __init__(self, squares: int, per_row: int, maps: dict[int, int]) -> None:
        """`maps` has the width of each open map, by its square."""
        self.per_row, self.w = per_row, min(per_row, squares) * ACROSS
        self.strips: dict[int, Strip] = {}
        self.tops: list[float] = [0]
        for row in range(self.row(squares) + 1):
            bottom = self.tops[row] + DOWN
            for at in sorted(at for at in maps if self.row(at) == row):
                span = per_row * ACROSS - (ACROSS - SQUARE_W)
                column_w = min(1.5 * ACROSS, span / maps[at])
                w, edge = column_w * maps[at], (ACROSS - SQUARE_W) / 2
                left = max(edge, min(self.x(at) - w / 2, edge + span - w))
                self.strips[at] = Strip(left, bottom + ABOVE_LANE + LANE_H / 2, maps[at], column_w)
                self.w = per_row * ACROSS
                bottom += ABOVE_LANE + LANE_H + BELOW_LANE
            self.tops.append(bottom)

    def row(self, at: int) -> int:
        return (at - 1) // self.per_row

    def x(self, at: int) -> float:
        row, along = divmod(at - 1, self.per_row)
        return ((self.per_row - 1 - along if row % 2 else along) + 0.5) * ACROSS

    def y(self, at: int) -> float:
        return self.tops[self.row(at)] + DOWN / 2

    def focus(self, squares: list[int], centre: float) -> Frame:
        """A window on these squares, or as much of them as fits with `centre` well inside it."""
        top, bottom = self.tops[self.row(min(squares))], self.tops[self.row(max(squares)) + 1]
        height = min(self.tops[-1], bottom - top if WINDOW < bottom - top <= TALLEST_WINDOW else WINDOW)
        top = min(max(top, min(centre - height / 2, bottom - height)), self.tops[-1] - height)
        return Frame(0, top, self.w, top + height)
