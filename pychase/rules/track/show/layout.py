"""Where things stand: a road of squares, in one line or winding downward, with room under a row for its open maps."""

from dataclasses import dataclass

from pychase.plugin import Frame

LANE_H, ABOVE_LANE, BELOW_LANE = 140, 34, 40


@dataclass(frozen=True)
class Plan:
    """The measures of one way to draw the road."""

    per_row: int  # 0 for one line, seen from the side
    across: int  # from one square to the next
    road: int  # its breadth
    above: int  # the verge that holds a square's signs
    below: int  # the one that holds its number
    token: int
    giant: int

    @property
    def down(self) -> int:
        return self.above + self.road + self.below


WIDE = Plan(per_row=0, across=132, road=216, above=74, below=46, token=74, giant=360)
TALL = Plan(per_row=4, across=112, road=118, above=52, below=26, token=54, giant=190)
SKY = 240  # above a road that is seen from the side
FEWEST_SHOWN, MOST_SHOWN = 7, 10  # squares of a line
ROWS_SHOWN = 2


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
    def __init__(self, plan: Plan, squares: int, maps: dict[int, int]) -> None:
        """`maps` has the width of each open map, by its square."""
        self.plan, self.squares, self.per_row = plan, squares, plan.per_row or squares
        self.w = self.per_row * plan.across
        self.strips: dict[int, Strip] = {}
        self.tops: list[float] = [0]
        for row in range(self.row(squares) + 1):
            bottom = self.tops[row] + plan.down
            for at in sorted(at for at in maps if self.row(at) == row):
                column_w = min(1.3 * plan.across, (plan.per_row or MOST_SHOWN - 2) * plan.across / maps[at])
                w = column_w * maps[at]
                left = max(0, min(self.x(at) - w / 2, self.w - w))
                self.strips[at] = Strip(left, bottom + ABOVE_LANE + LANE_H / 2, maps[at], column_w)
                bottom += ABOVE_LANE + LANE_H + BELOW_LANE
            self.tops.append(bottom)

    @property
    def is_line(self) -> bool:
        return not self.plan.per_row

    def row(self, at: int) -> int:
        return (at - 1) // self.per_row

    def direction(self, at: int) -> int:
        """1 where the road runs to the right, and -1 to the left."""
        return -1 if self.row(at) % 2 else 1

    def x(self, at: int) -> float:
        row, along = divmod(at - 1, self.per_row)
        return ((self.per_row - 1 - along if row % 2 else along) + 0.5) * self.plan.across

    def y(self, at: int) -> float:
        return self.tops[self.row(at)] + self.plan.above + self.plan.road / 2

    def window(self, wanted: list[int], followed: int) -> range:
        """The squares that the camera shows: all that are wanted, or as many as fit with `followed` well inside."""
        unit, fewest, most = (1, FEWEST_SHOWN, MOST_SHOWN) if self.is_line else (self.per_row, ROWS_SHOWN, ROWS_SHOWN)
        first, last, centre, end = ((at - 1) // unit for at in (min(wanted), max(wanted), followed, self.squares))
        count = min(end + 1, max(fewest, min(last - first + 1, most)))
        first = max(0, min(max(first, min(centre - count // 2, last + 1 - count)), end + 1 - count))
        return range(first * unit + 1, min(self.squares, (first + count) * unit) + 1)

    def frame(self, shown: range, fight: int | None = None) -> Frame:
        """A phone has room only for the lane, during a turn on the map of square `fight`."""
        if not self.is_line and fight and fight in self.strips:
            y = self.strips[fight].y
            return Frame(0, y - LANE_H / 2 - ABOVE_LANE, self.w, y + LANE_H / 2 + BELOW_LANE)
        if not self.is_line:
            return Frame(0, self.tops[self.row(shown[0])], self.w, self.tops[self.row(shown[-1]) + 1])
        lanes = [strip.y + LANE_H / 2 + BELOW_LANE for at, strip in self.strips.items() if at in shown]
        top, bottom = -SKY / (2.4 if lanes else 1), max(lanes, default=self.plan.down + 20)
        return Frame((shown[0] - 1) * self.plan.across, top, shown[-1] * self.plan.across, bottom)
