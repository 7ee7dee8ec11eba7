"""The board's measures: where the strip for each position lies."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Layout:
    """Quarries flee to the right, or upward."""

    upright: bool
    along: float  # one strip's size in the direction of flight
    across: float
    caption: float  # the part of a strip that its name takes
    sign: float  # the part at its other end that a move's sign takes
    token: float

    def box(self, step: float, head: float = 0, foot: float = 0) -> tuple[float, float, float, float]:
        """x, y, w and h of a strip, less an inset at each end."""
        if self.upright:
            return (head - foot) / 2, -step * self.along, self.across - head - foot, self.along - 4
        return step * self.along, (head - foot) / 2, self.along - 6, self.across - head - foot

    def room(self, step: float) -> tuple[float, float, float, float]:
        return self.box(step, self.caption, self.sign)


WIDE = Layout(upright=False, along=140, across=520, caption=62, sign=34, token=80)
TALL = Layout(upright=True, along=56, across=530, caption=130, sign=58, token=46)
