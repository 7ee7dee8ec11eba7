"""The road as a seat knows it: fog, hazards, combat maps and the runners on them."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from pychase.plugin import (
    Art,
    Badge,
    Fog,
    Item,
    Lane,
    Material,
    Path,
    Scene,
    Seat,
    Shape,
    Spot,
    Token,
    Tone,
    Zone,
    has_turn,
    listed,
)
from pychase.rules.track.play.knowledge import Sight, knowers, players_level, shown_to, sight
from pychase.rules.track.play.places import landing_id, place_id, where
from pychase.rules.track.show.layout import LANE_H, TALL, WIDE, Layout, Plan, Strip
from pychase.rules.track.show.scenery import Country, country_of, scenery
from pychase.rules.track.show.tokens import is_on_map, stands_on, tags
from pychase.rules.track.state import Character, Track

MARKS = {"nothing": "unseen", "kind": "scouted", "names": "DC hidden"}
NEAR = 24  # squares, either side of the camera, that are drawn in full
MOST_GIANTS = 3
LETTER = 0.53  # the width of an average one, for a size of 1
TIGHT, LOOSE = 1, 7  # the gaps at which the scenery streams fastest and slowest


def wide_board(state: Track, seat: Seat) -> Scene:
    return _board(state, seat, WIDE)


def tall_board(state: Track, seat: Seat) -> Scene:
    return _board(state, seat, TALL)


def _board(state: Track, seat: Seat, plan: Plan) -> Scene:
    safety, country = state.options.length + 1, country_of(state)
    layout = Layout(plan, safety, {one.at: state.width(one.at) for one in state.running() if one.column})
    mover = state.still_running(state.turn)
    shown = _window(state, layout)
    near = range(max(1, shown.start - NEAR), min(safety + 1, shown.stop + NEAR))
    land, giants = list(scenery(country, layout, near)), list(_giants(state, layout, shown))
    # Seen from the side, a giant rises from behind the land.
    items = [*giants, *land] if layout.is_line else [*land, *giants]
    items += [*_fog(state, seat, layout, near), *_squares(state, seat, layout, country), *_haven(country, layout)]
    for at, strip in layout.strips.items():
        items += _map(state, seat, layout, at, strip)
    items += [*_landings(state, layout), *_signposts(state, layout, shown)]
    return Scene(
        items=items,
        tokens=_tokens(state, layout),
        focus=layout.frame(shown, mover.at if mover and mover.column else None),
        ground=None if layout.is_line or state.picture else country.land,
        pace=_pace(state),
    )


def _window(state: Track, layout: Layout) -> range:
    running = state.running()
    shown = running if running and not state.outcome else state.runners
    followed = state.still_running(state.turn) or min(shown, key=lambda runner: (not runner.is_hero, runner.at))
    wanted = [min(layout.squares, stands_on(state, one) + ahead) for one in shown for ahead in (0, 2 * one.is_hero)]
    wanted += [max(1, one.at - 1) for one in shown if one.huge]
    return layout.window(wanted, min(layout.squares, stands_on(state, followed) + 2 * (not layout.is_line)))


def _pace(state: Track) -> float:
    heroes, chasers = state.running("quarry"), state.running("pursuer")
    if not heroes or not chasers:
        return 0
    gap = min(hero.at for hero in heroes) - max(chaser.at for chaser in chasers)
    return round(1 - 0.8 * (min(LOOSE, max(TIGHT, gap)) - TIGHT) / (LOOSE - TIGHT), 2) if gap else 0.1


def _on_road(layout: Layout, at: int, inset: float = 0) -> dict[str, Any]:
    plan = layout.plan
    return {"x": layout.x(at), "y": layout.y(at), "w": plan.across - inset, "h": plan.road - inset}


def _giants(state: Track, layout: Layout, shown: range) -> Iterator[Item]:
    sky = -layout.frame(shown).top
    size = min(layout.plan.giant, 1.5 * sky + 60) if layout.is_line else layout.plan.giant
    for runner in [one for one in state.runners if one.huge and one.status == "running"][:MOST_GIANTS]:
        at = runner.at
        x, y = layout.x(at), size / 2 - sky if layout.is_line else layout.y(at) - size / 8
        yield Art(
            id=f"giant {runner.id}",
            x=x,
            y=y,
            icon=runner.icon,
            size=size,
            tone=runner.side,
            halo=True,
            opacity=1 if layout.is_line else 0.6,
            flipped=layout.direction(at) < 0,
        )


def _haven(country: Country, layout: Layout) -> Iterator[Item]:
    at, plan = layout.squares, layout.plan
    x, y = layout.x(at), layout.y(at)
    yield Shape(id="haven", material="grass", tone="good", corner=18, **_on_road(layout, at, 10))
    size, rise = (170, plan.road / 2 + 100) if layout.is_line else (84, 0)
    yield Art(id="haven art", x=x, y=y - rise, icon=country.haven, size=size, tone="good", halo=True)
    yield Badge(id="haven sign", x=x, y=y - plan.road / 2 - 12, label="Safe", icon="flag", tone="good", size=19)
    yield Spot(id=place_id(at), label="Safe", **_on_road(layout, at))


def _fog(state: Track, seat: Seat, layout: Layout, near: range) -> Iterator[Item]:
    """Over what the players do not know, and thinly for the GM. Far from the camera, a stretch is one bank."""
    plan, rise = layout.plan, 40 * layout.is_line

    def bank(at: int) -> object:
        return players_level(state, seat, at) == "nothing" and (at in near and at, layout.row(at))

    for is_unknown, squares in groupby(range(1, layout.squares), bank):
        if is_unknown:
            first, *rest = squares
            left, right = sorted((layout.x(first), layout.x(rest[-1] if rest else first)))
            yield Fog(
                id=f"fog {first}",
                x=(left + right) / 2,
                y=layout.y(first) - rise / 2,
                w=right - left + plan.across + 24,
                h=plan.road + 10 + rise,
                opacity=0.5 if seat.is_gm else 0.95,
            )


def _squares(state: Track, seat: Seat, layout: Layout, country: Country) -> Iterator[Item]:
    plan, ours = layout.plan, knowers(state, seat)
    for at in range(1, layout.squares):
        square, known = state.square(at), players_level(state, seat, at)
        seen = sight(square, "everything" if seat.is_gm else known)
        if square and seen and (seen.hazard or seen.enemy):
            edge = state.options.forewarning * any(knower in square.warned for knower in ours)
            mark = MARKS[known] if sight(square, known) != seen else ""
            yield from _obstacle(layout, country, at, seen, mark, edge)
        # The verge above the road is left for the GM to click when a move has lit the square.
        x, y, h = layout.x(at), layout.y(at) - plan.above / 2, plan.road + plan.above
        label = f"Square {at}: {seen or 'unknown'}"
        yield Spot(id=place_id(at), x=x, y=y, w=plan.across, h=h, label=label, place=True, edit=("square", str(at)))


def _obstacle(layout: Layout, country: Country, at: int, seen: Sight, mark: str, edge: int) -> Iterator[Item]:
    """`mark` tells the GM how little the players know of it, and `edge` is what scouting adds there."""
    plan, x, y = layout.plan, layout.x(at), layout.y(at)
    tone: Tone = "bad" if seen.enemy else "info" if seen.hindered else "warn"
    opacity, size, kerb = 0.6 if mark == MARKS["nothing"] else 1, 17 if layout.is_line else 15, y - plan.road / 2
    box = _on_road(layout, at, 10)
    patch: Material = "stone" if country.road == "dirt" else "sand"  # whichever stands out
    yield Shape(id=f"ground {at}", material=patch, tone=tone, corner=18, opacity=0.8 * opacity, **box)
    icon = seen.icon if seen.hazard else "swords"
    yield Art(id=f"art {at}", x=x, y=y, icon=icon, size=plan.across * 0.78, tone=tone, opacity=opacity, halo=True)
    signs: list[tuple[str, Tone]] = [(seen.hazard or seen.enemy or "", tone)]
    dc = f"DC {seen.dc}" if seen.dc is not None else ""
    if note := " · ".join(filter(None, (dc, f"{edge:+}" if edge and seen.hazard else "", seen.hazard and seen.enemy))):
        signs.append((note, "plain"))
    for row, (text, colour) in enumerate(reversed(signs)):
        y = kerb - 6 - row * (size + 11)
        fitted = max(13, min(size, round(plan.across / (LETTER * len(text) + 1.4))))
        eye = "eye" if edge and colour == "plain" else None
        yield Badge(id=f"sign {at} {len(signs) - row}", x=x, y=y, label=text, tone=colour, size=fitted, icon=eye)
    if mark:
        yield Badge(id=f"mark {at}", x=x, y=kerb + plan.road - 14, label=mark, icon="eye", size=13)


def _landings(state: Track, layout: Layout) -> Iterator[Item]:
    if mover := state.still_running(state.turn):
        reach = 2 * mover.move
        for at in range(max(1, mover.at - reach), min(layout.squares, mover.at + reach + 1)):
            yield Spot(id=landing_id(at), **_on_road(layout, at, 8))


def _signposts(state: Track, layout: Layout, shown: range) -> Iterator[Item]:
    """What is out of the camera's sight, at either end of a line."""
    if not layout.is_line or state.outcome:
        return
    y = layout.frame(shown).top + 24
    if behind := [one for one in state.running() if one.at < shown.start]:
        yield Badge(id="behind", x=layout.x(shown.start + 1), y=y, label=f"← {listed(behind, 2)}", tone="bad", size=19)
    if layout.squares not in shown:
        label = f"Safety after {state.options.length} →"
        yield Badge(id="onward", x=layout.x(shown[-1]) - 30, y=y, label=label, tone="good", size=19)


def _map(state: Track, seat: Seat, layout: Layout, at: int, strip: Strip) -> Iterator[Item]:
    seen = shown_to(state, seat, at)
    foes = [
        *filter(None, [seen and seen.enemy]),
        *(one for one in state.running("pursuer") if one.at == at and one.column),
    ]
    top, x, kerb = strip.y - LANE_H / 2, layout.x(at) + 34, layout.y(at) + layout.plan.road / 2
    yield Path(id=f"stairs {at}", x=x, y=kerb, points=[(x, top - 4)], width=8, tone="bad", arrow=True)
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


def _tokens(state: Track, layout: Layout) -> list[Token]:
    places = {one: (stands_on(state, one), one.column * is_on_map(state, one)) for one in state.runners}
    crowds, tokens = Counter(places.values()), []
    for runner, (at, column) in places.items():
        box = _on_road(layout, at, 4)
        if column:
            strip = layout.strips[at]
            box = {"x": strip.x(column), "y": strip.y, "w": strip.column_w, "h": LANE_H - 8}
        tokens.append(_token(state, runner, box, layout.plan.token * _scale(runner, crowds[at, column])))
    return tokens


def _scale(runner: Character, crowd: int) -> float:
    """A token that lacks room shrinks with its name and tags. Starting smaller leaves those legible."""
    return 0.78 if crowd > 1 else 1.25 if runner.huge and not runner.column else 1


def _token(state: Track, runner: Character, box: dict[str, Any], size: float) -> Token:
    return Token(
        runner=runner,
        size=round(size),
        where=where(runner) if runner.status == "running" else "",
        tags=tags(state, runner),
        active=has_turn(state, runner),
        **box,
    )
