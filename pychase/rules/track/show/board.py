"""The winding track, its combat maps and the runners on them."""

from collections.abc import Iterator
from typing import Any

from pychase.plugin import Badge, Item, Lane, Path, Scene, Seat, Spot, Token, Zone, has_turn, listed
from pychase.rules.track.play.knowledge import Sight, players_level, shown_to, sight
from pychase.rules.track.play.places import landing_id, place_id, where
from pychase.rules.track.show.layout import DOWN, HEADING, LANE_H, SQUARE_H, SQUARE_W, TAB, Layout, Strip
from pychase.rules.track.show.tokens import is_on_map, stands_on, tags
from pychase.rules.track.state import Character, Track

WIDE_ROW, TALL_ROW = 7, 4
MARKS = {"kind": "scouted", "names": "DC hidden"}
# A token that lacks room shrinks with its name and tag. The smaller size leaves them legible.
TOKEN, SMALL_TOKEN = 58, 45


def wide_board(state: Track, seat: Seat) -> Scene:
    # One more to a row, where safety would have a row to itself.
    return _board(state, seat, WIDE_ROW + (state.options.length % WIDE_ROW == 0))


def tall_board(state: Track, seat: Seat) -> Scene:
    return _board(state, seat, TALL_ROW)


def _board(state: Track, seat: Seat, per_row: int) -> Scene:
    safety = state.options.length + 1
    running = state.running()
    maps = {runner.at: state.width(runner.at) for runner in running if runner.column}
    layout = Layout(safety, per_row, maps)
    items = [*_arrows(layout, safety), *_squares(state, seat, layout)]
    items.append(
        Zone(id=place_id(safety), label="Safe", caption="floor", icon="flag", tone="good", **_box(layout, safety))
    )
    for at, strip in layout.strips.items():
        items += _map(state, seat, layout, at, strip)
    mover = state.still_running(state.turn)
    if mover:
        reach = 2 * mover.move
        near = range(max(1, mover.at - reach), min(safety, mover.at + reach + 1))
        items += [
            Spot(id=landing_id(at), **_box(layout, at, _heading(state, seat, at) or TAB * seat.is_gm)) for at in near
        ]
    tokens = [_token(state, seat, runner, layout) for runner in state.runners]
    shown = running if running and not state.outcome else state.runners
    followed = mover or min(shown, key=lambda runner: (not runner.is_hero, runner.at))
    squares = [min(safety, stands_on(state, runner) + ahead) for runner in shown for ahead in (0, 2)]
    return Scene(items=items, tokens=tokens, focus=layout.focus(squares, tokens[state.runners.index(followed)].y))


def _box(layout: Layout, at: int, top: float = 0) -> dict[str, Any]:
    """The square, less this much of its top."""
    return {"x": layout.x(at), "y": layout.y(at) + top / 2, "w": SQUARE_W, "h": SQUARE_H - top}


def _heading(state: Track, seat: Seat, at: int) -> int:
    seen = shown_to(state, seat, at)
    return HEADING if at > state.options.length or (seen and (seen.hazard or seen.enemy)) else 0


def _arrows(layout: Layout, last: int) -> Iterator[Item]:
    """From each square to the next."""
    for at in range(1, last):
        x, y, next_x, next_y = layout.x(at), layout.y(at), layout.x(at + 1), layout.y(at + 1)
        if y == next_y:
            way = 1 if next_x > x else -1
            x, end = x + way * (SQUARE_W / 2 + 3), (next_x - way * (SQUARE_W / 2 + 5), y)
        else:  # beside the next square's tab, and below any map
            x, y = x + SQUARE_W / 2 - 14, next_y - DOWN + SQUARE_H / 2 + 3
            end = x, next_y - SQUARE_H / 2 - 5
        yield Path(id=f"arrow {at}", x=x, y=y, points=[end], width=4, arrow=True)


def _squares(state: Track, seat: Seat, layout: Layout) -> Iterator[Item]:
    for at in range(1, state.options.length + 1):
        square, known = state.square(at), players_level(state, seat, at)
        zone = Zone(
            id=place_id(at), caption="floor", mark=str(at), place=True, edit=("square", str(at)), **_box(layout, at)
        )
        seen = sight(square, "everything" if seat.is_gm else known)
        if seen is None:
            zone.face_down = True
        else:
            _face(zone, seen)
        if seat.is_gm and known == "nothing":
            zone.faint = True
        elif seat.is_gm and sight(square, known) != seen:
            zone.mark += f" · {MARKS[known]}"
        yield zone


def _face(zone: Zone, seen: Sight) -> None:
    dc = "DC ?" if seen.dc is None else f"DC {seen.dc}"
    if seen.hazard:
        zone.label, zone.icon, zone.tone = seen.hazard, seen.icon, "info" if seen.hindered else "warn"
        zone.note = f"{dc}, {seen.enemy}" if seen.enemy else dc
    if seen.enemy:
        zone.label, zone.icon, zone.tone = zone.label or seen.enemy, "swords", "bad"
        zone.note = zone.note or "combat map"


def _map(state: Track, seat: Seat, layout: Layout, at: int, strip: Strip) -> Iterator[Item]:
    seen = shown_to(state, seat, at)
    foes = [
        *filter(None, [seen and seen.enemy]),
        *(one for one in state.running("pursuer") if one.at == at and one.column),
    ]
    top, x = strip.y - LANE_H / 2, layout.x(at)
    yield Path(id=f"stairs {at}", x=x, y=layout.y(at) + SQUARE_H / 2 + 4, points=[(x, top - 4)], width=8, tone="bad")
    yield Lane(
        id=f"map {at}",
        x=strip.left + strip.w / 2,
        y=strip.y,
        w=strip.w,
        h=LANE_H,
        columns=strip.columns,
        tone="bad",
        label=f"Square {at}: {listed(foes, 2) or 'combat map'}",
    )
    for column in range(1, strip.columns):
        yield Spot(id=place_id(at, column), x=strip.x(column), y=strip.y, w=strip.column_w, h=LANE_H, place=True)
    way_out = "Escape" if at == state.options.length else f"To {at + 1}"
    x, w = strip.x(strip.columns), strip.column_w - 8
    yield Zone(
        id=place_id(at, strip.columns),
        x=x,
        y=strip.y,
        w=w,
        h=LANE_H - 8,
        caption="floor",
        label=way_out,
        icon="exit",
        tone="good",
    )
    if seat.is_gm and seen and seen.enemy:
        x, y = strip.left + strip.w / 2, strip.y + LANE_H / 2 + 17
        yield Badge(id=f"beaten {at}", x=x, y=y, label="Clear the square", size=14, tone="good")
        yield Spot(id=f"clear {at}", x=x, y=y, w=130, h=20, edit=("clear", str(at)))


def _token(state: Track, seat: Seat, runner: Character, layout: Layout) -> Token:
    at = stands_on(state, runner)
    heading = _heading(state, seat, at)
    box = _box(layout, at, heading or TAB)
    here = [one for one in state.runners if (stands_on(state, one), one.column) == (at, runner.column)]
    cramped = len(here) > 1 or (heading and not runner.column and tags(state, runner))
    if is_on_map(state, runner):
        strip = layout.strips[runner.at]
        box = {"x": strip.x(runner.column), "y": strip.y, "w": strip.column_w, "h": LANE_H - 8}
    return Token(
        runner=runner,
        size=SMALL_TOKEN if cramped else TOKEN,
        where=where(runner) if runner.status == "running" else "",
        tags=tags(state, runner),
        active=has_turn(state, runner),
        **box,
    )
