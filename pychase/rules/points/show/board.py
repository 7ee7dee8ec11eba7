"""A road with a card beside each stop, and the two sides on it."""

from collections.abc import Iterator

from pychase import plugin as kit
from pychase.plugin import Art, Badge, Condition, Frame, Item, Path, Scene, Seat, Spot, Token, Tokens
from pychase.rules.points.play.overrides import place_id
from pychase.rules.points.show.cards import card
from pychase.rules.points.state import SIDES, Course, Member

ROADS = kit.read_data(__file__, "roads.toml")
ACROSS, DOWN, ROAD = 270, 205, 190  # from one stop to the next, and the road's width
IN_VIEW = 4
CONDITIONS = (
    Condition("Cannot act", "bad", lambda state, member: member.unable),
    Condition("Aided", "good", lambda state, member: member.aided, lambda _: "+2 aid"),
)
TOKENS = Tokens(place=lambda state, member: place_id(state.sides[member.side].at), conditions=CONDITIONS)


def is_up(state: Course, member: Member) -> bool:
    rolls = member.side == state.turn != state.steady()
    return rolls and not member.acted and member.status == "running" and state.outcome is None


def wide_board(state: Course, seat: Seat) -> Scene:
    """The camera holds both sides, and what comes next."""
    end = len(state.obstacles)
    stops = [(at * ACROSS, 0) for at in range(end + 1)]
    items = [_road(state, (-9 * ACROSS, 0), ((end + 9) * ACROSS, 0)), *_stops(stops, 0, 320, ACROSS, ROAD)]
    for at in range(end):
        items += card(state, seat, at, at * ACROSS, -ROAD / 2 - 170, ACROSS - 40, 300)
    items.append(_finish(state, end * ACROSS, -ROAD / 2 - 130, 170))
    first, last = _in_view(state, IN_VIEW)
    focus = Frame((first - 0.52) * ACROSS, -ROAD / 2 - 410, (last + 0.52) * ACROSS, ROAD / 2 + 15)
    items += _overview(state, (first + last) / 2 * ACROSS, focus.top + 42)
    return Scene(items=items, tokens=_tokens(state, stops, ACROSS, ROAD), focus=focus, pace=_pace(state))


def tall_board(state: Course, seat: Seat) -> Scene:
    """The road runs down the right. A phone has room for the party's stop and one more."""
    end, x = len(state.obstacles), 235
    stops = [(x, at * DOWN) for at in range(end + 1)]
    items = [_road(state, (x, -9 * DOWN), (x, (end + 9) * DOWN)), *_stops(stops, 265, 0, ROAD, DOWN)]
    for at in range(end):
        items += card(state, seat, at, 0, at * DOWN, 250, DOWN - 14)
    items.append(_finish(state, 0, end * DOWN - 12, 130))
    first = max(
        0, min(end - 1, state.sides[state.party_side()].at - (state.party_side() == "quarry" and state.gap() == 1))
    )
    focus = Frame(-132, (first - 0.5) * DOWN, x + ROAD / 2 + 5, (first + 1.5) * DOWN)
    return Scene(items=items, tokens=_tokens(state, stops, ROAD, DOWN), focus=focus, pace=_pace(state))


def _in_view(state: Course, least: int) -> tuple[int, int]:
    ats, end = [state.sides[runner.side].at for runner in state.runners], len(state.obstacles)
    last = min(end, max(max(ats) + 1, min(ats) + least - 1))
    return max(0, min(*ats, last - least + 1)), last


def _pace(state: Course) -> float:
    return 0.9 / max(1, state.rounds_left())


def _road(state: Course, start: tuple[float, float], end: tuple[float, float]) -> Item:
    return Path(id="road", x=start[0], y=start[1], points=[end], width=ROAD, material=ROADS[kit.setting_of(state)])


def _stops(stops: list[tuple[int, int]], wider: float, taller: float, w: float, h: float) -> Iterator[Item]:
    """Each takes in its card, which then turns over as a token arrives."""
    for at, (x, y) in enumerate(stops):
        yield Spot(id=place_id(at), x=x - wider / 2, y=y - taller / 2, w=w + wider, h=h + taller, place=True)


def _finish(state: Course, x: float, y: float, size: float) -> Item:
    label = "Finish" if state.options.race else "Escape"
    return Art(id="finish", x=x, y=y, icon="checkered-flag", size=size, tone="good", halo=True, label=label)


def _overview(state: Course, x: float, y: float) -> Iterator[Item]:
    """The whole course in small, since the camera shows only a part."""
    end = len(state.obstacles)
    gap = min(80, 800 / end)
    left = x - gap * end / 2
    yield Path(id="overview", x=left, y=y, points=[(left + gap * end, y)], pips=end - 1, width=5)
    yield Badge(id="overview end", x=left + gap * end, y=y, icon="checkered-flag", tone="good", size=16)
    for side in SIDES:
        if first := next((one for one in state.runners if one.side == side), None):
            aside = 0 if state.gap() else 14 if side == "quarry" else -14
            spot = left + gap * state.sides[side].at + aside
            yield Badge(id=f"overview {first.id}", x=spot, y=y, icon=first.icon, tone=side, size=22)


def _tokens(state: Course, stops: list[tuple[int, int]], w: float, h: float) -> list[Token]:
    tokens = []
    for member in state.runners:
        at, running = state.sides[member.side].at, member.status == "running"
        tags = kit.condition_tags(state, member, CONDITIONS)[:1] if running else [kit.STANDINGS[member.status]]
        where = "at the finish" if state.is_through(member.side) else f"at obstacle {at + 1}"
        (x, y), active = stops[at], is_up(state, member)
        tokens.append(Token(runner=member, x=x, y=y, w=w - 8, h=h - 4, size=76, where=where, tags=tags, active=active))
    return tokens
