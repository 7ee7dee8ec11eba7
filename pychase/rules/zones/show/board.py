"""The board: six zones from Close to Escape, with the ranges from whichever mover is picked."""

from collections.abc import Iterator

from pychase.plugin import Art, Badge, Frame, Item, Path, Scene, Seat, Spot, Token, Zone, has_turn, listed, setting_of
from pychase.rules.zones.play.ranges import (
    CLOSE,
    ESCAPE,
    RANGES,
    between,
    gap,
    nearest,
    penalty_text,
    place_id,
    range_name,
)
from pychase.rules.zones.show.layout import BEHIND, TALL, WIDE, Box, Layout
from pychase.rules.zones.show.placing import Placing
from pychase.rules.zones.show.tokens import HEAT, shown_card, tags
from pychase.rules.zones.state import Mover, Zones

NOTES = {CLOSE: "caught here", ESCAPE: "gets away"}
HAVENS = {
    "sea": "island",
    "city": "medieval-gate",
    "wilds": "forest",
    "road": "mountain-road",
    "underground": "cave-entrance",
    "modern": "modern-city",
    "space": "vortex",
}
MOST_LINES, MOST_ABREAST = 2, 2
ARROW, ARROW_GAP = 73, 28
STREAKS = ((0.34, 0.4), (0.16, 0.65), (-0.02, 0.5))  # how high and how long, in tokens
OVERRUN = 4  # positions past Escape that a token may run to before the view has caught up


def wide_board(state: Zones, seat: Seat) -> Scene:
    return _board(state, seat, WIDE)


def tall_board(state: Zones, seat: Seat) -> Scene:
    return _board(state, seat, TALL)


def _board(state: Zones, seat: Seat, layout: Layout) -> Scene:
    placing = Placing(state)
    layout = layout if placing.has_margin else layout.without_margin()
    zones = {zone: at for zone, at in placing.zones().items() if zone != BEHIND or placing.has_margin}
    spots: dict[int, Box] = {}
    tokens: dict[Mover, Token] = {}
    for zone, positions in zones.items():
        rows = [[one for one in state.running() if one.position == position] for position in positions]
        if gone := [one for one in state.runners if one.status != "running" and _resting(one, placing) == zone]:
            rows = [rows[0] + gone] if len(rows) == 1 else [*rows, gone]
        spots |= {position: layout.share(zone, index, len(rows)) for index, position in enumerate(positions)}
        if len(rows) == 1 and len(rows[0]) <= MOST_ABREAST and not layout.upright:
            rows = [[one] for one in rows[0]]  # so that each has a wake of its own
        for index, row in enumerate(rows):
            room = layout.share(zone, index, len(rows), signed=True)
            tokens |= {one: _token(state, one, zone, room, layout) for one in row}
    beyond = (placing.out_front(ESCAPE + more + 1) for more in range(OVERRUN))
    picked = {token.overlay: mover for mover, token in tokens.items() if token.overlay}
    return Scene(
        items=[
            *(item for zone in zones for item in _zone(state, zone, layout)),
            *(() if layout.upright else _wakes(state, tokens)),
            *(Spot(id=place_id(at), **box._asdict(), place=True) for at, box in spots.items()),
            *(Spot(id=place_id(at), **layout.share(ESCAPE, 0, 1)._asdict()) for at in beyond if at not in spots),
        ],
        tokens=[tokens[mover] for mover in state.runners],
        overlays={id: list(_ranges_from(state, mover, placing, layout)) for id, mover in picked.items()},
        focus=layout.frame(BEHIND, ESCAPE),
        close_up=_around_own_turn(state, seat, placing, layout) if layout.upright else None,
        pace=_pace(state, placing),
    )


def _around_own_turn(state: Zones, seat: Seat, placing: Placing, layout: Layout) -> Frame | None:
    """A player's question leaves a phone's board too low for every zone, so it shows those that bear on the move."""
    mover = state.still_running(state.turn)
    if not (mover and any(one.player == seat.name for one in mover.aboard()) and (enemy := nearest(state, mover))):
        return None
    zones = [placing.zone_of(at) for at in (mover.position, enemy.position, *placing.landings)]
    return layout.frame(min(zones), max(zones))


def _zone(state: Zones, zone: int, layout: Layout) -> Iterator[Item]:
    """On a wide board the headings are a ruler across the sky, and leave the scenery open below."""
    heading = Zone(id=f"zone {zone}", **layout.heading(zone)._asdict(), caption="left" if layout.upright else "top")
    if zone == BEHIND:
        heading.label, heading.note = "Behind", "trailing"
    else:
        heading.label, heading.note, heading.tone = RANGES[zone], NOTES.get(zone) or penalty_text(zone), HEAT[zone]
    yield heading
    x, y, w, h = layout.share(zone, 0, 1)
    if zone == ESCAPE:
        size = min(w, h) * 0.85
        horizon = y if layout.upright else layout.caption + size * 0.4
        yield Art(id="haven", x=x, y=horizon, icon=HAVENS[setting_of(state)], size=size, tone="heat5", opacity=0.75)
    if zone != BEHIND and not layout.upright:
        x -= layout.length(zone) / 2
        yield Path(id=f"edge {zone}", x=x, y=y - h / 2, points=[(x, y + h / 2)], width=2, dashed=True, tone=HEAT[zone])


def _wakes(state: Zones, tokens: dict[Mover, Token]) -> Iterator[Item]:
    """Streaks behind each token or group that is under way."""
    running = {(token.x, token.y): token for mover, token in tokens.items() if mover.status == "running"}
    for (x, y), token in running.items() if state.started and not state.outcome else ():
        for index, (rise, length) in enumerate(STREAKS):
            start, up, side = x - token.size * 0.4, y - token.size * rise, token.runner.side
            tail = (start - token.size * length, up)
            yield Path(id=f"wake {token.runner.id} {index}", x=start, y=up, points=[tail], width=3, tone=side)


def _resting(mover: Mover, placing: Placing) -> int:
    """Where a mover that has left is shown. Captors and their catch stay in Close until the round is out."""
    if mover.status == "escaped":
        return ESCAPE
    if mover in placing.present and (zone := placing.zone_of(mover.position)) != BEHIND:
        return zone
    return BEHIND if placing.has_margin else CLOSE


def _token(state: Zones, mover: Mover, zone: int, room: Box, layout: Layout) -> Token:
    enemy = nearest(state, mover) if mover.status == "running" else None
    return Token(
        runner=mover,
        **room._asdict(),
        size=layout.token,
        where=f"{range_name(between(mover, enemy))} range from {enemy}" if enemy else "",
        card=shown_card(state, mover),
        tags=tags(state, mover, enemy if zone == BEHIND else None),
        active=has_turn(state, mover),
        overlay=f"{mover.side} {place_id(mover.position)}" if enemy and state.started else None,
    )


def _ranges_from(state: Zones, mover: Mover, placing: Placing, layout: Layout) -> Iterator[Item]:
    """An arrow to each of the nearest groups of enemies, with its range. The Ranges panel has the rest."""
    groups: dict[int, list[Mover]] = {}
    for enemy in sorted(state.enemies(mover), key=lambda enemy: between(mover, enemy)):
        groups.setdefault(enemy.position, []).append(enemy)
    for index, (position, enemies) in enumerate(list(groups.items())[:MOST_LINES]):
        distance = between(mover, enemies[0])
        start, end = (layout.along(placing.zone_of(at)) for at in (mover.position, position))
        name, tone = range_name(distance), HEAT[min(distance, ESCAPE)]
        if layout.upright:  # an arrow would cross the tokens
            x, y = layout.point(end + layout.length(placing.zone_of(position)) / 2, layout.across * 0.75)
            yield Badge(id=f"range {index}", x=x, y=y, label=f"{name} range from {mover}", tone=tone, size=13)
            continue
        y, words = ARROW + index * ARROW_GAP, f"{name} range to {listed(enemies, 2)}"
        if start != end:
            yield Path(id=f"arrow {index}", x=start, y=y, points=[(end, y)], tone=tone, arrow=True)
        yield Badge(id=f"range {index}", x=(start + end) / 2, y=y, label=words, tone=tone, size=16)


def _pace(state: Zones, placing: Placing) -> float:
    """The nearer the pursuit, the faster the scenery."""
    if not state.started:
        return 0.2
    return max(0.25, 1 - 0.15 * min(gap(quarry, placing.pursuers) for quarry in placing.quarries))
