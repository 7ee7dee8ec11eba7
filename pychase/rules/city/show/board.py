"""The city as one seat knows it: cards in the brick pattern, dice on their edges, and paths between."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from pychase.plugin import JOKERS, Badge, Card, Die, Item, Label, Path, Scene, Seat, Spot, Token, has_turn, suit_of
from pychase.rules.city.grid import OFFSETS, Ground, area_id, exit_id, pip_id
from pychase.rules.city.play.routes import whereabouts
from pychase.rules.city.play.sight import map_for_seat, sees
from pychase.rules.city.show.layout import (
    CARD_H,
    CARD_W,
    CLOSE_VIEW,
    DIE,
    WIDE_VIEW,
    Room,
    centre,
    edge,
    frame_on,
    on_path,
    position,
    room_for,
)
from pychase.rules.city.show.tokens import tags
from pychase.rules.city.state import Area, City, Map, Sprinter
from pychase.rules.city.theme import hazard_dc, is_hazard, name_of, pips_text

NAMES_W, MOST_NAMES = 160, 5
SUIT_ICONS = {
    "fantasy": {"S": "house", "C": "village", "H": "fountain", "D": "temple"},
    "modern": {"S": "towers", "C": "shop", "H": "bench", "D": "factory"},
    "station": {"S": "hatch", "C": "bunks", "H": "dome", "D": "crate"},
    "own": {"S": "spades", "C": "clubs", "H": "hearts", "D": "diamonds"},
}


def board(state: City, seat: Seat) -> Scene:
    known = map_for_seat(state, seat)
    shown = [runner for runner in state.runners if sees(seat, runner)]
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
    focus, close_up = frame_on(state, shown, WIDE_VIEW), frame_on(state, shown, CLOSE_VIEW)
    return Scene(items=paths + cards + marks, tokens=tokens, focus=focus, close_up=close_up)


def _card(state: City, cell: str, area: Area, occupied: bool) -> Card:
    x, y = centre(cell)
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
            line, signs = _empty_path(cell, side, length, not state.map_alone)
            yield from line
            yield from _signs(cell, side, length, standing[cell, side]) if (cell, side) in standing else signs


@lru_cache(maxsize=1024)
def _empty_path(cell: str, side: int, length: int, with_pips: bool) -> tuple[list[Item], list[Item]]:
    """Every view holds the whole map, and most of that is paths that nobody is on."""
    x, y = on_path(cell, side, 0)
    line: list[Item] = [
        Path(id=f"path {cell} {side}", x=x, y=y, points=[on_path(cell, side, 1)], pips=length - 1, width=8)
    ]
    for along in range(1, length) if with_pips else ():
        x, y = on_path(cell, side, along / length)
        line.append(Spot(id=pip_id(cell, side, along), x=x, y=y, w=30, h=30, place=True))
    return line, list(_signs(cell, side, length, []))


def _signs(cell: str, side: int, length: int, tokens: list[Token]) -> Iterator[Item]:
    """A path's length, and who is on it in their order: there is no room for a name under each token."""
    x, y = on_path(cell, side, 0.5)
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
    for side in area.walls:
        x, y = edge(cell, side, DIE / 2 - 3)
        yield Badge(id=exit_id(cell, side), x=x, y=y, label="Wall")
    for side in area.exits:
        if not area.lengths[side]:
            x, y = edge(cell, side, DIE / 2 - 3)
            yield Die(id=exit_id(cell, side), x=x, y=y, face=side, size=DIE)
            if side == area.trail:
                x, y = edge(cell, side, DIE + (14 if OFFSETS[side][1] else 30))
                yield Badge(id=f"trail {cell}", x=x, y=y, label="Trail", tone="info")
        elif occupied:
            x, y = on_path(cell, side, 0.12)
            yield Spot(id=exit_id(cell, side), x=x, y=y, w=DIE, h=DIE)


def _last_seen(state: City, known: Map) -> Iterator[Item]:
    for cell in sorted({one.last_seen for one in state.running("quarry") if one.hidden and one.last_seen}):
        if cell in known:
            x, y = centre(cell)
            yield Badge(
                id=f"seen {cell}", x=x + 38, y=y - CARD_H / 2 + 20, label="Last sign", icon="eye", tone="quarry"
            )


def _tokens(state: City, shown: list[Sprinter]) -> list[Token]:
    spots = [(runner.ground, position(state, runner)) for runner in shown]
    abreast = Counter(spots)
    groups = Counter(ground for ground, _ in abreast)
    return [
        _token(state, runner, room_for(state, runner, abreast[spot], groups[runner.ground] > 1))
        for runner, spot in zip(shown, spots, strict=True)
    ]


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
        active=has_turn(state, runner),
    )
