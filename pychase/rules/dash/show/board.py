"""A street with lanes. A foot is always the same length, so the camera follows the race along it."""

import math
from collections.abc import Iterator
from typing import Any

from pychase import plugin as kit
from pychase.plugin import Art, Badge, Fog, Frame, Item, Path, Scene, Seat, Shape, Spot, Token, Tone
from pychase.rules.dash.play.running import landing, spot
from pychase.rules.dash.play.wind import feet, most_dashes
from pychase.rules.dash.show.tokens import tags
from pychase.rules.dash.state import REACH, Sprinter, Street

FOOT, LANE, MOST_LANES, MILESTONE = 7, 112, 4, 30
SHORTEST, LONGEST, MARGIN = 150, 420, 20  # in feet, of the stretch on show
MET: dict[bool | None, Tone] = {None: "warn", True: "good", False: "bad"}
STREETS = kit.read_data(__file__, "streets.toml")


class Layout:
    """As the runners spread out the camera draws back, and `zoom` enlarges all but distances to make up for it."""

    def __init__(self, state: Street, small: bool) -> None:
        self.mover = mover = None if state.outcome else state.still_running(state.turn)
        shown = state.runners if state.outcome else state.running() or state.runners
        reach = range(most_dashes(state, mover) + 1) if mover else ()
        self.landings = {landing(mover, state.nearest(mover), feet(state, mover, n)) for n in reach if mover}
        marks = [*(runner.at for runner in shown), *self.landings]
        first, last = min(marks) - MARGIN, max(marks) + MARGIN
        length = min(max(last - first, SHORTEST), LONGEST)
        self.first = max(first, min((mover or shown[0]).at - length // 2, last - length))
        self.last, self.zoom = self.first + length, length / SHORTEST * (1.4 if small else 1)
        quarries, pursuers = ([one for one in state.runners if one.side == side] for side in ("quarry", "pursuer"))
        # A few have a lane each. In a crowd, each side has the whole street.
        teams = [quarries, pursuers] if len(state.runners) > MOST_LANES else [quarries + pursuers]
        self.lanes: dict[str, float] = {}
        for team in teams:
            count = min(len(team), MOST_LANES)
            self.lanes |= {one.id: (n % count - (count - 1) / 2) * LANE for n, one in enumerate(team)}
        self.kerb = max(*self.lanes.values(), LANE * 0.7) + LANE / 2 + 6

    def point(self, at: float, across: float) -> dict[str, Any]:
        return {"x": at * FOOT, "y": across * self.zoom}

    def stretch(self, start: float, end: float) -> dict[str, Any]:
        return self.point((start + end) / 2, 0) | {"w": (end - start) * FOOT, "h": 2 * self.kerb * self.zoom}

    def line(self, start: tuple[float, float], end: tuple[float, float], width: float) -> dict[str, Any]:
        return self.point(*start) | {"points": [tuple(self.point(*end).values())], "width": width * self.zoom}


def board(state: Street, seat: Seat, small: bool = False) -> Scene:
    lay = Layout(state, small)
    items, tokens, zoom = [*_street(state, lay), *_distances(state, lay)], [], lay.zoom
    for runner in state.runners:
        items += _lane(lay, runner)
        where = f"{state.gap(runner)} feet from {state.nearest(runner)}" * (runner.status == "running")
        room = lay.point(runner.at, lay.lanes[runner.id]) | dict[str, Any](w=170 * zoom, h=LANE * zoom)
        worn, active = tags(state, runner, seat, small), kit.has_turn(state, runner)
        tokens.append(Token(runner=runner, size=60 * zoom, where=where, tags=worn, active=active, **room))
    for at in range(max(0, lay.first // REACH * REACH), lay.last, REACH) if seat.is_gm else ():
        items.append(Spot(id=f"at {at}", place=True, **lay.stretch(at - REACH / 2, at + REACH / 2)))
    sky = 70 if small else 120
    focus = Frame(lay.first * FOOT, -(lay.kerb + sky) * zoom, lay.last * FOOT, (lay.kerb + 26) * zoom)
    gap = min(map(state.gap, state.running("quarry")), default=0)
    return Scene(items=items, tokens=tokens, focus=focus, pace=max(0.2, 1 - gap / 120))


def _street(state: Street, lay: Layout) -> Iterator[Item]:
    look, whole = STREETS[kit.setting_of(state)], lay.stretch(lay.first - 600, lay.last + 600)
    below = {"y": 276 * lay.zoom, "h": whole["h"] + 600 * lay.zoom}
    yield Shape(id="verge", material=look["verge"], **whole | below)
    yield Shape(id="street", material=look["way"], raised=True, **whole)
    icons, apart = look["sights"], MILESTONE * math.ceil(lay.zoom / 1.8)
    for at in range((lay.first // apart - 3) * apart, lay.last + 4 * apart, apart):
        luck, size = kit.hashed(f"sight {at}"), 96 * lay.zoom
        where = lay.point(at + luck % 11, -lay.kerb - 56)
        yield Art(id=f"sight {at}", icon=icons[luck % len(icons)], material=look["tint"], size=size, **where)
        if at >= 0:
            yield Path(id=f"mark {at}", dashed=True, **lay.line((at, -lay.kerb), (at, lay.kerb), 1.5))
            yield Badge(id=f"milestone {at}", label=f"{at} ft", size=15 * lay.zoom, **lay.point(at, lay.kerb + 8))


def _distances(state: Street, lay: Layout) -> Iterator[Item]:
    """The narrowest gap, and where the lead pursuer's sight ends."""
    quarry = min(state.running("quarry"), key=state.gap, default=None)
    hunter = state.nearest(quarry) if quarry and not state.outcome else None
    if not (quarry and hunter):
        return
    edge, gap, above = max(one.at for one in state.running("pursuer")) + state.options.sight + 2, state.gap(quarry), -34
    yield Fog(id="unseen", opacity=0.45, **lay.stretch(edge, max(edge, lay.last) + 150))
    yield Path(id="sight", tone="good", dashed=True, **lay.line((edge, -lay.kerb), (edge, lay.kerb), 4))
    sign = lay.point(edge, 6 - lay.kerb)
    yield Badge(id="sight sign", label="Out of sight", icon="eye", tone="good", size=16 * lay.zoom, **sign)
    tone: Tone = "bad" if gap <= 30 else "good" if gap > state.options.sight else "warn"
    above -= int(lay.kerb)
    yield Path(id="gap", tone=tone, arrow=gap > REACH, **lay.line((hunter.at, above), (quarry.at, above), 7))
    middle = lay.point((hunter.at + quarry.at) / 2, above)
    yield Badge(id="gap sign", label=f"{gap} ft", tone=tone, size=26 * lay.zoom, **middle)


def _lane(lay: Layout, runner: Sprinter) -> Iterator[Item]:
    """Where it stands and may land, and its last complication: named until it is settled."""
    across, size = lay.lanes[runner.id] - 16, 64 * lay.zoom
    if (met := runner.met) and runner.status == "running":
        ahead, room = runner.at == met.at, 16 * lay.zoom
        where = lay.point(met.at + room if ahead else min(met.at + room, runner.at - room), across)
        look: dict[str, Any] = {"label": met.name, "halo": True} if met.passed is None else {"opacity": 0.7}
        yield Art(id=f"met {runner.id} {met.at}", icon=met.icon, tone=MET[met.passed], size=size, **where, **look)
    for at in sorted({runner.at, *(lay.landings if runner is lay.mover else ())}):
        yield Spot(id=spot(runner, at), w=size, h=size, **lay.point(at, across + 16))
