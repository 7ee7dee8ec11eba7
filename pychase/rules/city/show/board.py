"""The city as one seat knows it: cards on a street plan, with dice at their exits and runners on the streets."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import dist

from pychase.plugin import (
    JOKERS,
    Art,
    Badge,
    Card,
    Die,
    Frame,
    Item,
    Label,
    Scene,
    Seat,
    Shape,
    Spot,
    Token,
    Tone,
    has_turn,
    listed,
    suit_of,
)
from pychase.rules.city.grid import OFFSETS, Ground, area_id, beyond, exit_id, pip_id, read_place
from pychase.rules.city.play.routes import whereabouts
from pychase.rules.city.play.sight import map_for_seat, sees
from pychase.rules.city.show.layout import (
    CARD_H,
    CARD_W,
    CLOSE_VIEW,
    DIE,
    STREET,
    WIDE_VIEW,
    cells_on_screen,
    centre,
    edge,
    frame_on,
    holds,
    on_path,
    place_point,
    position,
    room_for,
)
from pychase.rules.city.show.streets import TOWNS, block, square, street
from pychase.rules.city.show.tokens import tags
from pychase.rules.city.state import Area, City, Map, Sprinter
from pychase.rules.city.theme import hazard_dc, is_hazard, name_of, pips_text, written_for

NAMES_W, NAMES_SIZE, MOST_NAMES = 190, 21, 5
MOST_DRAWN = 12  # areas of a pip pursuit, besides those on screen; and the most on screen that all get scenery
SUIT_ICONS = {
    "fantasy": {"S": "house", "C": "village", "H": "fountain", "D": "temple"},
    "modern": {"S": "towers", "C": "shop", "H": "bench", "D": "factory"},
    "station": {"S": "hatch", "C": "bunks", "H": "dome", "D": "crate"},
    "own": {"S": "spades", "C": "clubs", "H": "hearts", "D": "diamonds"},
}


def board(state: City, seat: Seat) -> Scene:
    shown = [runner for runner in state.runners if sees(seat, runner)]
    focus = frame_on(state, shown, WIDE_VIEW)
    return _scene(state, seat, shown, focus, cells_on_screen(focus, 2.3, 1.5), signed=True)


def tall_board(state: City, seat: Seat) -> Scene:
    shown = [runner for runner in state.runners if sees(seat, runner)]
    focus = frame_on(state, shown, CLOSE_VIEW)
    return _scene(state, seat, shown, focus, cells_on_screen(focus, 1.7, 0.9), signed=False)


def _scene(state: City, seat: Seat, shown: list[Sprinter], focus: Frame, on_screen: list[str], signed: bool) -> Scene:
    """A phone has no room for the signs beside each street."""
    known, town = map_for_seat(state, seat), TOWNS[state.options.theme]
    tokens = _tokens(state, shown, focus)
    standing: dict[Ground, list[Token]] = {}
    for runner, token in zip(shown, tokens, strict=True):
        standing.setdefault(runner.ground, []).append(token)
    land = [item for cell in on_screen if cell not in known for item in block(town, cell)]
    streets: list[Item] = []
    cards: list[Item] = []
    marks: list[Item] = []
    signs: list[Item] = []
    drawn = _cells_drawn(state, known, shown, focus, on_screen)
    adorned = set(on_screen) & drawn
    if len(adorned) > MOST_DRAWN:
        adorned = {cell for one in shown for cell in (one.at, one.bound_for)}
    for cell in sorted(drawn):
        area = known[cell]
        if cell in adorned:
            land += square(town, cell, tuple(area.exits))
            streets += [street(town, cell, side, 0) for side in area.exits if not area.lengths[side]]
        for side in (side for side in (1, 2, 3) if area.lengths[side] and beyond(cell, side) in drawn):
            length = area.lengths[side]
            streets += [street(town, cell, side, length), *(() if state.map_alone else _pips(cell, side, length))]
            if signed and (cell in adorned or beyond(cell, side) in adorned):
                signs += _signs(cell, side, length, standing.get((cell, side), []))
        cards += _card(state, cell, area, cell in standing)
        marks += _exits(cell, area, cell in standing)
    marks += [
        *_barricades(state, seat, drawn),
        *signs,
        *_last_seen(state, known),
        *_plights(tokens),
        *_pointers(tokens, focus),
    ]
    return Scene(
        items=land + streets + cards + marks, tokens=tokens, focus=focus, ground=town.ground, pace=_pace(tokens)
    )


def _cells_drawn(state: City, known: Map, shown: list[Sprinter], focus: Frame, on_screen: list[str]) -> set[str]:
    """A long pursuit leaves its far streets off the board, so that it stays as quick as a short one."""
    if state.map_alone or len(known) <= MOST_DRAWN:
        return set(known)
    middle = (focus.left + focus.right) / 2, (focus.top + focus.bottom) / 2
    nearest = sorted(known, key=lambda cell: (dist(centre(cell), middle), cell))[:MOST_DRAWN]
    return {*nearest, *on_screen, *(cell for one in shown for cell in (one.at, one.bound_for))} & known.keys()


def _pace(tokens: list[Token]) -> float:
    """How tight it is, from how near two enemies stand on this seat's board."""
    quarries, pursuers = (
        {(one.x, one.y) for one in tokens if (one.runner.side, one.runner.status) == (side, "running")}
        for side in ("quarry", "pursuer")
    )
    return max(0.2, 1 - min((dist(one, other) for one in quarries for other in pursuers), default=900) / 900)


def _card(state: City, cell: str, area: Area, occupied: bool) -> Iterator[Item]:
    x, y = centre(cell)
    card = Card(id=area_id(cell), x=x, y=y, w=CARD_W, h=CARD_H, card=area.card, place=True, edit=("area", cell))
    card.label, notes, dc = name_of(state, area), [], hazard_dc(area)
    if dc:
        card.tone = "heat5" if area.card in JOKERS else "bad"
        notes.append("Hazard" if state.map_alone else f"Hazard, DC {dc}")
    elif is_hazard(area.card):
        notes.append("Cleared")
    if not state.map_alone and cell not in state.chart:
        notes.append("unseen" if notes else "unseen by pursuers")
    card.note = " · ".join(notes)
    if area.card and not occupied:
        card.icon = _art(state, area.card) if dc else SUIT_ICONS[state.options.theme].get(suit_of(area.card) or "")
    yield card
    if area.card and dc and occupied:  # it makes way for the tokens, and looms over them
        x, y = x + CARD_W / 2 + 22, y - CARD_H / 2 - 4
        yield from _medal(f"hazard {cell}", x, y, _art(state, area.card), 104, card.tone)


def _medal(
    id: str, x: float, y: float, icon: str, size: float, tone: Tone, edit: tuple[str, str] | None = None
) -> list[Item]:
    """A picture on a disc, which sets it off from the roofs."""
    return [
        Shape(id=f"{id} disc", x=x, y=y, w=size, h=size, material="ice", curved=True, raised=True),
        Art(id=id, x=x, y=y, icon=icon, size=size * 0.74, tone=tone, edit=edit),
    ]


def _art(state: City, card: str) -> str:
    written = written_for(state, card)
    return str(written["art"]) if written else "flame" if card in JOKERS else "hazard"


@lru_cache(maxsize=1024)
def _pips(cell: str, side: int, length: int) -> list[Item]:
    points = {along: on_path(cell, side, along / length) for along in range(1, length)}
    return [Spot(id=pip_id(cell, side, along), x=x, y=y, w=30, h=30, place=True) for along, (x, y) in points.items()]


def _signs(cell: str, side: int, length: int, tokens: list[Token]) -> Iterator[Item]:
    """A path's length, and who is on it in their order: there is no room for a name under each token."""
    x, y = on_path(cell, side, 0.5)
    names = [str(token.runner) for token in sorted(tokens, key=lambda token: token.x if side == 2 else token.y)]
    if len(names) > MOST_NAMES:
        names[MOST_NAMES - 1 :] = [f"and {len(names) - MOST_NAMES + 1} others"]
    half = 0.6 * NAMES_SIZE * len(names)  # of the names' height
    if side == 2:
        top = min([y - STREET / 2, *(token.y - token.h / 2 for token in tokens)])
        bottom = max([y + STREET / 2, *(token.y + token.h / 2 for token in tokens)])
        badge, label = (x, top - 20), (x, bottom + 8 + half)
    else:
        right = max([x + STREET * 0.7, *(token.x + token.w / 2 for token in tokens)]) + 6
        badge, label = (right + 34, y - half), (right + NAMES_W / 2, y + 16)
    yield Badge(id=f"length {cell} {side}", x=badge[0], y=badge[1], label=pips_text(length), size=17)
    if names:
        listing = Label(
            id=f"names {cell} {side}", x=label[0], y=label[1], w=NAMES_W, size=NAMES_SIZE, label="\n".join(names)
        )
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
                x, y = edge(cell, side, DIE + (16 if OFFSETS[side][1] else 36))
                yield Badge(id=f"trail {cell}", x=x, y=y, label="Trail", tone="info", size=19)
        elif occupied:
            x, y = on_path(cell, side, 0.12)
            yield Spot(id=exit_id(cell, side), x=x, y=y, w=DIE, h=DIE)


def _barricades(state: City, seat: Seat, drawn: set[str]) -> Iterator[Item]:
    for place, seen in sorted(state.barricades.items()):
        if (seen or seat.knows("quarry")) and read_place(place)[0] in drawn:
            x, y = place_point(state, place)
            x, y = (x - CARD_W / 2 - 4, y + CARD_H / 2 - 10) if place.startswith("area") else (x, y)
            yield from _medal(
                f"barricade {place}", x, y, TOWNS[state.options.theme].barricade, 76, "warn", ("barricade", place)
            )


def _plights(tokens: list[Token]) -> Iterator[Item]:
    """What holds up a group whose tokens have no room for tags."""
    for token in {(one.x, one.y): one for one in tokens if one.bare}.values():
        for tag in [tag for tag in token.tags if tag.text.startswith(("Hiding", "Detour"))][:1]:
            y = token.y + token.h / 2 + 8
            yield Badge(id=f"plight {token.runner.id}", x=token.x, y=y, label=tag.text, tone=tag.tone, size=19)


def _last_seen(state: City, known: Map) -> Iterator[Item]:
    for cell in sorted({one.last_seen for one in state.running("quarry") if one.hidden and one.last_seen}):
        if cell in known:
            x, y = centre(cell)
            yield Badge(
                id=f"seen {cell}",
                x=x + 24,
                y=y - CARD_H / 2 + 20,
                label="Last sign",
                icon="eye",
                tone="quarry",
                size=19,
            )


def _pointers(tokens: list[Token], focus: Frame) -> Iterator[Item]:
    """Whoever is too far off to be framed is named at the frame's edge."""
    beyond_it: dict[tuple[int, int], list[Token]] = {}
    for token in tokens:
        if token.runner.status == "running" and not holds(focus, (token.x, token.y)):
            way = (token.x >= focus.right) - (token.x <= focus.left), (token.y >= focus.bottom) - (token.y <= focus.top)
            beyond_it.setdefault(way, []).append(token)
    size = (focus.right - focus.left) / 30 if focus.right - focus.left <= CLOSE_VIEW[0] else 28
    for (across, down), far in beyond_it.items():
        label = f"{'↖↑↗← →↙↓↘'[3 * down + across + 4]} {listed((token.runner for token in far), 2)}"
        half = len(label) * size * 0.3 + size
        x = min(max(far[0].x, focus.left + half), focus.right - half)
        y = min(max(far[0].y, focus.top + size), focus.bottom - size)
        yield Badge(id=f"far {across} {down}", x=x, y=y, label=label, tone=far[0].runner.side, size=size)


def _tokens(state: City, shown: list[Sprinter], focus: Frame) -> list[Token]:
    spots = [(runner.ground, position(state, runner)) for runner in shown]
    abreast = Counter(spots)
    groups = Counter(ground for ground, _ in abreast)
    # They grow as the camera draws back.
    size = 62 if focus.bottom - focus.top < 800 and focus.right - focus.left < 1600 else 78
    tokens = []
    for runner, spot in zip(shown, spots, strict=True):
        x, y, w, h = room_for(state, runner, abreast[spot], groups[runner.ground] > 1, size)
        token = Token(runner=runner, x=x, y=y, w=w, h=h, size=size, where=whereabouts(state, runner))
        token.bare = bool(runner.heading) or abreast[spot] > 2
        token.tags, token.active = tags(state, runner), has_turn(state, runner)
        tokens.append(token)
    return tokens
