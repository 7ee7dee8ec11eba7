"""The city as one seat knows it: cards in the brick pattern, dice on their edges, and paths between."""

from collections import Counter
from collections.abc import Iterator

from pychase.engine.cards import JOKERS, SUITS, suit_of
from pychase.engine.seats import Seat
from pychase.rules.city.grid import OFFSETS, Ground, area_id, beyond, column_and_row, exit_id, opposite, path_of, pip_id
from pychase.rules.city.routes import pips_from
from pychase.rules.city.setup import Area, City, Map, Sprinter
from pychase.rules.city.sight import map_for, shows
from pychase.rules.city.tags import tags
from pychase.rules.city.theme import hazard_dc, is_hazard, name_of, pips_text
from pychase.rules.city.turns import whereabouts
from pychase.views.scene import Badge, Card, Die, Frame, Item, Label, Path, Scene, Spot, Token

Point = tuple[float, float]
Room = tuple[float, float, float, float]  # a centre, a width and a height

CARD_W, CARD_H = 210, 156
COLUMN, ROW = 190, 290
DIE = 42
NAMES_W, MOST_NAMES = 160, 5
LEAST_VIEW, CLOSE_VIEW, WIDE_VIEW = (520, 540), (700, 840), (1650, 840)
SUIT_ICONS = {
    "fantasy": {"S": "house", "C": "village", "H": "fountain", "D": "temple"},
    "modern": {"S": "towers", "C": "shop", "H": "bench", "D": "factory"},
    "station": {"S": "hatch", "C": "bunks", "H": "dome", "D": "crate"},
    "own": SUITS,
}


def board(state: City, seat: Seat) -> Scene:
    known = map_for(state, seat)
    shown = [runner for runner in state.runners if shows(seat, runner)]
    tokens = _tokens(state, shown)
    standing: dict[Ground, list[Token]] = {}
    for runner, token in zip(shown, tokens, strict=True):
        standing.setdefault(runner.ground, []).append(token)
    paths: list[Item] = []
    cards: list[Item] = []
    marks: list[Item] = []
    for cell in sorted(known):
        paths += _paths(state, cell, known[cell], standing)
        cards.append(_card(state, cell, known[cell], cell in standing))
        marks += _exits(cell, known[cell], cell in standing)
    marks += _last_seen(state, known)
    focus, close_up = _focus(state, shown, WIDE_VIEW), _focus(state, shown, CLOSE_VIEW)
    return Scene(items=paths + cards + marks, tokens=tokens, focus=focus, close_up=close_up)


def _centre(cell: str) -> Point:
    column, row = column_and_row(cell)
    return column * COLUMN, row * ROW


def _edge(cell: str, side: int, out: float = 0) -> Point:
    """Where an exit leaves its card."""
    (x, y), (across, down) = _centre(cell), OFFSETS[side]
    return (
        (x + across * CARD_W / 4, y + down * (CARD_H / 2 + out)) if down else (x + across / 2 * (CARD_W / 2 + out), y)
    )


def _along(cell: str, side: int, share: float) -> Point:
    (x1, y1), (x2, y2) = _edge(cell, side), _edge(beyond(cell, side), opposite(side))
    return round(x1 + (x2 - x1) * share, 1), round(y1 + (y2 - y1) * share, 1)


def _card(state: City, cell: str, area: Area, occupied: bool) -> Card:
    x, y = _centre(cell)
    card = Card(id=area_id(cell), x=x, y=y, w=CARD_W, h=CARD_H, card=area.card, place=True, edit=("area", cell))
    card.label, notes = name_of(state, area), []
    icon = SUIT_ICONS[state.options.theme].get(suit_of(area.card) or "") if area.card else None
    if dc := hazard_dc(area):
        card.tone, icon = ("heat5", "flame") if area.card in JOKERS else ("bad", "hazard")
        notes.append("Hazard" if state.map_alone else f"Hazard, DC {dc}")
    elif is_hazard(area.card):
        notes.append("Cleared")
    if not state.map_alone and cell not in state.chart:
        notes.append("unseen by pursuers")
    card.icon, card.note = None if occupied else icon, " · ".join(notes)
    return card


def _paths(state: City, cell: str, area: Area, standing: dict[Ground, list[Token]]) -> Iterator[Item]:
    for side in (1, 2, 3):
        if length := area.lengths[side]:
            x, y = _along(cell, side, 0)
            yield Path(id=f"path {cell} {side}", x=x, y=y, points=[_along(cell, side, 1)], pips=length - 1, width=8)
            yield from _signs(cell, side, length, standing.get((cell, side), []))
            for along in () if state.map_alone else range(1, length):
                x, y = _along(cell, side, along / length)
                yield Spot(id=pip_id(cell, side, along), x=x, y=y, w=30, h=30, place=True)


def _signs(cell: str, side: int, length: int, tokens: list[Token]) -> Iterator[Item]:
    """A path's length, and who is on it in their order: there is no room for a name under each token."""
    x, y = _along(cell, side, 0.5)
    names = [str(token.runner) for token in sorted(tokens, key=lambda token: token.x if side == 2 else token.y)]
    if len(names) > MOST_NAMES:
        names[MOST_NAMES - 1 :] = [f"and {len(names) - MOST_NAMES + 1} others"]
    half = 10 * len(names)  # of the names' height
    if side == 2:
        top = min([y - 10, *(token.y - token.h / 2 for token in tokens)])
        bottom = max([y, *(token.y + token.h / 2 for token in tokens)])
        badge, label = (x, top - 20), (x, bottom + 8 + half)
    else:
        right = max([x + 22, *(token.x + token.w / 2 for token in tokens)]) + 6
        badge, label = (right + 30, y - half), (right + NAMES_W / 2, y + 14)
    yield Badge(id=f"length {cell} {side}", x=badge[0], y=badge[1], label=pips_text(length))
    if names:
        listing = Label(id=f"names {cell} {side}", x=label[0], y=label[1], w=NAMES_W, size=17, label="\n".join(names))
        listing.align = "center" if side == 2 else "left"
        yield listing


def _exits(cell: str, area: Area, occupied: bool) -> Iterator[Item]:
    """A die marks an exit until it is taken. After that, the path's mouth is what lights."""
    for side in area.exits:
        if not area.lengths[side]:
            x, y = _edge(cell, side, DIE / 2 - 3)
            yield Die(id=exit_id(cell, side), x=x, y=y, face=side, size=DIE)
            if side == area.trail:
                x, y = _edge(cell, side, DIE + (14 if OFFSETS[side][1] else 30))
                yield Badge(id=f"trail {cell}", x=x, y=y, label="Trail", tone="info")
        elif occupied:
            x, y = _along(cell, side, 0.12)
            yield Spot(id=exit_id(cell, side), x=x, y=y, w=DIE, h=DIE)


def _last_seen(state: City, known: Map) -> Iterator[Item]:
    for cell in sorted({one.last_seen for one in state.running("quarry") if one.hidden and one.last_seen}):
        if cell in known:
            x, y = _centre(cell)
            yield Badge(
                id=f"seen {cell}", x=x + 38, y=y - CARD_H / 2 + 20, label="Last sign", icon="eye", tone="quarry"
            )


def _position(state: City, runner: Sprinter) -> Point:
    if not runner.heading:
        return _centre(runner.at)
    return _along(runner.at, runner.heading, runner.along / state.areas[runner.at].lengths[runner.heading])


def _tokens(state: City, shown: list[Sprinter]) -> list[Token]:
    spots = [(runner.ground, _position(state, runner)) for runner in shown]
    abreast = Counter(spots)
    groups = Counter(ground for ground, _ in abreast)
    return [
        _token(state, runner, _room(state, runner, abreast[spot], groups[runner.ground] > 1))
        for runner, spot in zip(shown, spots, strict=True)
    ]


def _room(state: City, runner: Sprinter, abreast: int, crowded: bool) -> Room:
    """Pips are closer than tokens are wide, so on a crowded path they stand to either side in turn."""
    x, y = _position(state, runner)
    if not runner.heading:
        return x + 12, y - 24, CARD_W - 46, CARD_H - 56
    cell, side = path_of(runner.at, runner.heading)
    across = 52 if abreast == 1 else 92
    aside = crowded * across / (2 if pips_from(state, runner, cell) % 2 else -2)
    return (x, y + aside, 56, across) if side == 2 else (x + aside, y, across, 56)


def _token(state: City, runner: Sprinter, room: Room) -> Token:
    x, y, w, h = room
    return Token(
        runner=runner,
        x=x,
        y=y,
        w=w,
        h=h,
        size=46 if runner.heading else 60,
        bare=bool(runner.heading),
        where=whereabouts(state, runner),
        tags=tags(state, runner),
        active=state.turn == runner.id and runner.status == "running" and state.outcome is None,
    )


def _focus(state: City, shown: list[Sprinter], most: Point) -> Frame:
    """The runner whose turn it is, with its exits, and as many of the others as fit."""
    running = [runner for runner in shown if runner.status in ("running", "caught")] or shown
    running.sort(key=lambda runner: (runner.id != state.turn, runner.status != "running", runner.side != "quarry"))
    points: list[Point] = []
    for runner in running:
        more = [*points, _centre(runner.at), _centre(runner.bound_for)]
        frame = _frame(more)
        if frame.right - frame.left <= most[0] and frame.bottom - frame.top <= most[1]:
            points = more
    return _frame(points or [(0, 0)])


def _frame(centres: list[Point]) -> Frame:
    xs, ys = [x for x, _ in centres], [y for _, y in centres]
    across = max(CARD_W / 2 + DIE + 10, (LEAST_VIEW[0] - max(xs) + min(xs)) / 2)
    down = max(CARD_H / 2 + DIE + 6, (LEAST_VIEW[1] - max(ys) + min(ys)) / 2)
    return Frame(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)
