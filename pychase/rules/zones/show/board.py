"""The zone track: one strip for each position, named by its range from the selected mover."""

from pychase.plugin import Badge, Frame, Item, Lane, Scene, Seat, Side, Spot, Token, Zone, has_turn, listed
from pychase.rules.zones.play.attacks import act
from pychase.rules.zones.play.ranges import (
    CLOSE,
    ESCAPE,
    between,
    gap,
    legal_moves,
    nearest,
    penalty_text,
    place_id,
    range_name,
)
from pychase.rules.zones.show.layout import TALL, WIDE, Layout
from pychase.rules.zones.show.tokens import HEAT, shown_card, tags
from pychase.rules.zones.state import Mover, Zones

MOST_STRIPS = 40  # past this, empty stretches between movers are left out
BENCH, TITLE = 120, 30
NOTES = {CLOSE: "melee, boarding", ESCAPE: "out of sight"}


def wide_board(state: Zones, seat: Seat) -> Scene:
    return _board(state, WIDE)


def tall_board(state: Zones, seat: Seat) -> Scene:
    return _board(state, TALL)


def _board(state: Zones, layout: Layout) -> Scene:
    present = [mover for mover in state.runners if mover.status == "running" or mover.last_round == state.round]
    present = present or state.runners
    positions = _positions(state, present)
    strips = {position: positions[0] + index for index, position in enumerate(positions)}
    items: list[Item] = []
    for position, step in strips.items():
        x, y, w, h = layout.box(step)
        items.append(Spot(id=place_id(position), x=x, y=y, w=w, h=h, place=True))
    tokens = [_token(state, mover, layout.room(strips[mover.position]), layout) for mover in present]
    (x1, y1, w, h), (x2, y2, _, _) = layout.box(strips[positions[0]]), layout.box(strips[positions[-1]])
    left, right, top, bottom = x1 - w / 2, x2 + w / 2, y2 - h / 2, y1 + h / 2
    overlays: dict[str, list[Item]] = {}
    for token, mover in zip(tokens, present, strict=True):
        token.overlay = "landings" if _is_to_move(state, mover) else place_id(mover.position)
        if token.overlay not in overlays:
            zones, words = _ruler(state, mover, present, strips, layout)
            overlays[token.overlay] = [*zones, Badge(id="ruler", x=(left + right) / 2, y=top - TITLE / 2, label=words)]
    if departed := [mover for mover in state.runners if mover not in present]:
        x, y, w, h = (left + right) / 2, bottom + 32 + BENCH / 2, right - left, BENCH
        items.append(Lane(id="departed", x=x, y=y, w=w, h=h, label="No longer in the chase"))
        tokens += [_token(state, mover, (x, y, w, h), TALL) for mover in departed]
        bottom = y + h / 2
    return Scene(items=items, tokens=tokens, overlays=overlays, focus=Frame(left, top - TITLE, right, bottom))


def _positions(state: Zones, present: list[Mover]) -> list[int]:
    """Everyone, every legal move, and Escape range as each side sees it."""
    shown = {mover.position for mover in present}
    quarries, pursuers = _places("quarry", present), _places("pursuer", present)
    ahead = min(pursuers) <= max(quarries)
    shown |= (
        {max(pursuers) + ESCAPE, min(quarries) - ESCAPE} if ahead else {min(pursuers) - ESCAPE, max(quarries) + ESCAPE}
    )
    if mover := state.still_running(state.turn):
        shown.update(mover.position + move for move in legal_moves(state, mover, mover.steps or mover.slips))
    if max(shown) - min(shown) < MOST_STRIPS:
        return list(range(min(shown), max(shown) + 1))
    return sorted({position + near for position in shown for near in (-1, 0, 1)})


def _places(side: Side, present: list[Mover]) -> list[int]:
    """Where a side stands: its running movers, or else those that have just left."""
    own = [mover for mover in present if mover.side == side]
    return [mover.position for mover in [one for one in own if one.status == "running"] or own or present]


def _is_to_move(state: Zones, mover: Mover) -> bool:
    return state.turn == mover.id and act(mover) in state.agenda and nearest(state, mover) is not None


def _ruler(
    state: Zones, mover: Mover, present: list[Mover], strips: dict[int, int], layout: Layout
) -> tuple[list[Item], str]:
    """Ranges from this mover. Until it has made its move, from its enemies: so a move lands on the range it names."""
    origins, words = (
        [mover.position],
        f"Ranges from {listed((one for one in present if one.position == mover.position), 3)}",
    )
    first, last = min(strips), max(strips)
    if _is_to_move(state, mover):
        origins, words = [enemy.position for enemy in state.enemies(mover)], f"The range that {mover} would move to"
        # Past the first enemy that it would meet, a range would be read as that of whoever stands there.
        first = max((at for at in origins if at < mover.position), default=first)
        last = min((at for at in origins if at > mover.position), default=last)
    zones: list[Item] = []
    for position, step in strips.items():
        x, y, w, h = layout.box(step)
        zone = Zone(id=f"range {position}", x=x, y=y, w=w, h=h, caption="left" if layout.upright else "top", faint=True)
        if first <= position <= last:
            distance = gap(position, origins)
            zone.label, zone.tone, zone.faint = range_name(distance), HEAT[min(distance, ESCAPE)], distance > ESCAPE
            zone.note = NOTES.get(min(distance, ESCAPE)) or penalty_text(distance)
        zones.append(zone)
    return zones, words


def _token(state: Zones, mover: Mover, room: tuple[float, float, float, float], layout: Layout) -> Token:
    enemy = nearest(state, mover) if mover.status == "running" else None
    x, y, w, h = room
    return Token(
        runner=mover,
        x=x,
        y=y,
        w=w,
        h=h,
        size=layout.token,
        where=f"{range_name(between(mover, enemy))} range from {enemy}" if enemy else "",
        card=shown_card(state, mover),
        tags=tags(state, mover),
        active=has_turn(state, mover),
    )
