"""An obstacle as a card: its picture, its ways, and a star for each point that it needs."""

from collections.abc import Iterator
from typing import Any

from pychase.plugin import Art, Badge, Item, Meter, Seat, Side, Spot, Tone, Zone
from pychase.rules.points.state import SIDES, Course

HEADING, LINE, STAR = 46, 27, 36
MOST_WAYS, MOST_STARS = 4, 6


def card(state: Course, seat: Seat, at: int, x: float, y: float, w: float, h: float) -> Iterator[Item]:
    """A card that is wider than it is high has its picture beside its ways."""
    zone = Zone(id=f"card {at + 1}", x=x, y=y, w=w, h=h, caption="floor", edit=("obstacle", str(at + 1)))
    yield zone
    if not seat.knows(state.audience(at)):
        zone.face_down, zone.mark = True, str(at + 1)
        return
    party = state.party_side()
    facing = [side for side in SIDES if side != state.steady() and state.sides[side].at == at and state.running(side)]
    viewer = party if party in facing or not facing else facing[0]
    path, obstacle, passed = state.path(viewer, at), state.obstacles[at], state.sides[party].at > at
    tone: Tone = "warn" if facing else "good" if passed else "plain"
    zone.label, zone.tone, zone.faint = path.name, tone, state.audience(at) == "gm"
    if obstacle.or_ and viewer not in obstacle.taken:
        zone.note = f"or {' or '.join(other.name for other in obstacle.or_)}"
    if seat.is_gm and all(one.at < at for one in state.sides.values()):
        corner: dict[str, Any] = {"x": x + w / 2 - 24, "y": y - h / 2 + HEADING + 22}
        yield Badge(id=f"redeal {at + 1}", icon="card-exchange", size=16, **corner)
        yield Spot(id=f"redeal spot {at + 1}", w=44, h=40, edit=("redeal", str(at + 1)), **corner)
    ways = [f"{trait} {dc}" if seat.is_gm or state.options.show_dcs else trait for trait, dc in path.ways.items()]
    if len(ways) > MOST_WAYS:
        ways[MOST_WAYS - 1 :] = [f"and {len(ways) - MOST_WAYS + 1} more"]
    top, foot, ways_h = y - h / 2 + HEADING, y + h / 2 - STAR - 10, LINE * len(ways)
    if w > h:
        art, size, ways_x, ways_y = (x - w / 2 + 48, (top + foot) / 2), 70.0, x + 42, (top + foot - ways_h) / 2
    else:
        art, size, ways_x, ways_y = (x, (top + foot - ways_h) / 2), min(110, foot - top - ways_h - 12), x, foot - ways_h
    yield Art(id=f"art {at + 1}", x=art[0], y=art[1], icon=path.icon, size=size, tone=tone, halo=bool(facing))
    for index, way in enumerate(ways):
        spot = ways_y + LINE * (index + 0.5)
        yield Badge(
            id=f"way {at + 1} {index}", x=ways_x, y=spot, label=way, size=15, tone="info" if facing else "plain"
        )
    sides: list[Side] = facing or [party]
    shade: Tone
    for index, side in enumerate(sides):
        needs, room = state.path(side, at).points or state.usual_points(at), (w - 20) / len(sides)
        has, winners = (state.sides[side].points, state.sides[side].winners) if facing else (needs * passed, [])
        middle, shade = x + room * (index - (len(sides) - 1) / 2), side if sides[1:] else "good"
        row, name, size = foot + STAR / 2 + 4, f"points {side} {at + 1}", min(STAR * 1.35, room / needs)
        if needs > MOST_STARS:
            told = f"{has} of {needs}"
            yield Meter(id=name, x=middle, y=row, w=room - 8, h=22, value=has, most=needs, label=told, tone=shade)
        for star in range(needs if needs <= MOST_STARS else 0):
            spot = middle + size * (star - (needs - 1) / 2)
            yield Art(id=f"{name} {star}", x=spot, y=row, icon="round-star", size=size * 0.6, opacity=0.3)
            if star < has:
                id = f"{name} {star} won {''.join(winners[star : star + 1])}"
                yield Badge(id=id, x=spot, y=row, icon="round-star", size=size * 0.5, tone=shade)
