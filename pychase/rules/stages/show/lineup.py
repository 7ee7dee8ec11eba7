"""Where each runner stands: to scale, in a clear place of its own; or, in a crowd, in ranks from last to first."""

from dataclasses import dataclass
from typing import NamedTuple

from pychase.rules.stages.play.standings import cutoffs, mark
from pychase.rules.stages.show.road import Road, disaster_mark, on_road
from pychase.rules.stages.state import Racer, Stages

MOST_APART, MOST_ROWS = 12, 7
CARD_ROOM = 26  # between a token and the words ahead of it


class Stand(NamedTuple):
    x: float
    y: float
    size: float
    edge: float  # where its words begin
    words: float  # how far they may run from there: below 0, to the left


@dataclass
class Lineup:
    stands: dict[Racer, Stand]
    line: float  # the x of the danger line
    to_scale: bool


def line_up(state: Stages, road: Road) -> Lineup:
    racers, safe = on_road(state), cutoffs(state).safe
    line = disaster_mark(state) if safe is None else safe
    for rows in range(2, MOST_ROWS + 1) if len(racers) <= MOST_APART else ():
        if (stands := _apart(racers, road, rows)) is not None:
            return Lineup(stands, road.x(line), to_scale=True)
    return _in_ranks(racers, road, line)


def _apart(racers: list[Racer], road: Road, rows: int) -> dict[Racer, Stand] | None:
    """Each keeps its own row, and pulls out to the nearest free one to pass. None, if these rows are too few."""
    stands, h = dict[Racer, Stand](), road.height / rows
    size = min(road.token, h * 0.9)
    taken: list[tuple[float, float, float]] = []  # a row, from left to right
    for racer in racers:
        side = [one for one in racers if one.side == racer.side]
        own, x = road.top + road.height * (side.index(racer) + 0.5) / len(side), road.x(mark(racer))
        # A quarry's words go ahead of it and a pursuer's behind, unless they would leave the view.
        ahead, behind = (x + size * 0.3 + CARD_ROOM + 6, road.words), (x - size * 0.6, -road.words)
        ways = [ahead, behind] if racer.side == "quarry" else [behind, ahead]
        edge, words = ways[not 0 <= sum(ways[0]) <= road.width]
        left, right = min(behind[0], edge + words), max(ahead[0], edge + words)
        busy = {y for y, start, end in taken if start < right and left < end}
        if not (free := {road.top + h * (row + 0.5) for row in range(rows)} - busy):
            return None
        y = min(sorted(free), key=lambda y: abs(y - own))
        stands[racer] = Stand(x, y, size, edge, words)
        taken.append((y, left, right))
    return stands


def _in_ranks(racers: list[Racer], road: Road, line: int) -> Lineup:
    """The danger line parts two columns, and so stays true."""
    order = sorted(racers, key=lambda racer: (mark(racer), racer.side == "quarry"))
    behind = sum(racer.side == "pursuer" or racer.total < line for racer in order)
    rows = max(MOST_ROWS, round((len(order) * road.height / road.width) ** 0.5))
    before, after = (-(-count // rows) for count in (behind, len(order) - behind))
    w, h, stands = road.width / (before + max(1, after)), road.height / rows, dict[Racer, Stand]()
    size = min(h * 0.84, w * 0.54)
    for index, racer in enumerate(order):
        # Those nearest the line fill their columns first.
        column, row = divmod(index - behind, rows)
        left = (before + column) * w + 6
        stands[racer] = Stand(left + size / 2, road.bottom - h * (row + 0.5), size, left + size + 4, w - size - 12)
    return Lineup(stands, before * w, to_scale=False)
