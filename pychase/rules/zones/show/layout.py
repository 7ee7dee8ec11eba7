"""The board's measures: six zones that hold still, and a margin for those who trail."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pychase.plugin import Frame
from pychase.rules.zones.play.ranges import CLOSE, ESCAPE

BEHIND = -1  # the margin, as a zone before Close


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float


@dataclass(frozen=True)
class Layout:
    """Quarries flee to the right, or upward. Across a zone come its heading, its tokens, then a move's sign."""

    upright: bool
    zone: float  # its size in the direction of flight
    close: float  # that of Close, where the whole pursuit may stand
    margin: float
    across: float
    caption: float
    sign: float
    token: float

    def along(self, zone: int) -> float:
        return -self.margin / 2 if zone == BEHIND else self.close + zone * self.zone - self.length(zone) / 2

    def length(self, zone: int) -> float:
        return {BEHIND: self.margin, CLOSE: self.close}.get(zone, self.zone)

    def point(self, along: float, across: float) -> tuple[float, float]:
        return (across, -along) if self.upright else (along, across)

    def box(self, zone: int, start: float, end: float) -> Box:
        """A zone, from here to there across it."""
        length = self.length(zone) - 4
        w, h = (end - start, length) if self.upright else (length, end - start)
        return Box(*self.point(self.along(zone), (start + end) / 2), w, h)

    def heading(self, zone: int) -> Box:
        return self.box(zone, 0, self.across if self.upright else self.caption)

    def share(self, zone: int, index: int, count: int, signed: bool = False) -> Box:
        """One of several equal parts of a zone, clear of its heading. `signed` leaves room for a sign."""
        size = (self.across - self.caption - 4) / count
        start = self.caption + 4 + index * size
        return self.box(zone, start, start + size - (min(self.sign, size / 4) if signed else 0))

    def without_margin(self) -> "Layout":
        """The zones share its room."""
        more = self.margin / (ESCAPE + 1)
        return replace(self, zone=self.zone + more, close=self.close + more, margin=0)

    def frame(self, rear: int, fore: int) -> Frame:
        """These two zones, and those between."""
        first, last = self.along(rear) - self.length(rear) / 2, self.along(fore) + self.length(fore) / 2
        return Frame(0, -last, self.across, -first) if self.upright else Frame(first, 0, last, self.across)


WIDE = Layout(upright=False, zone=155, close=175, margin=130, across=500, caption=116, sign=36, token=104)
TALL = Layout(upright=True, zone=58, close=112, margin=58, across=440, caption=118, sign=50, token=50)
