"""A street with a lane for each runner. A foot is always the same length, so the camera follows the race along it."""

from collections.abc import Iterator
from typing import Any

from pychase.plugin import (
    Art,
    Badge,
    Fog,
    Frame,
    Item,
    Label,
    Material,
    Path,
    Scene,
    Seat,
    Shape,
    Spot,
    Token,
    Tone,
    has_turn,
    hashed,
    setting_of,
)
from pychase.rules.dash.play.running import feet, landing
from pychase.rules.dash.play.turns import spot
from pychase.rules.dash.play.wind import most_dashes
from pychase.rules.dash.show.tokens import tags
from pychase.rules.dash.state import REACH, Sprinter, Street

FOOT, LANE, MOST_LANES, MILESTONE = 7, 104, 5, 30
SHORTEST, LONGEST, BEHIND, AHEAD = 150, 420, 20, 25  # in feet: the stretch on show, and its margins
MET: dict[bool | None, Tone] = {None: "warn", True: "good", False: "bad"}
# The way, the land beside it, and what stands there.
LOOKS: dict[str, tuple[Material, Material, Material, tuple[str, ...]]] = {
    "city": ("cobbles", "stone", "roof", ("house", "shop", "village", "well", "temple", "barrel")),
    "wilds": ("dirt", "grass", "leaves", ("pine-tree", "oak", "beech", "birch-trees", "stone-pile")),
    "road": ("dirt", "sand", "wood", ("oak", "wooden-sign", "windmill", "wooden-fence", "barn")),
    "sea": ("wood", "water", "wood", ("sailboat", "galleon", "buoy", "schooner", "lighthouse")),
    "underground": ("stone", "void", "stone", ("stalactites", "crystal-cluster", "mushrooms", "ancient-columns")),
    "modern": ("road", "stone", "metal", ("towers", "bus-stop", "street-light", "shop", "factory")),
    "space": ("metal", "void", "metal", ("dome", "hatch", "crate", "radar-dish", "asteroid")),
}


class Layout:
    """It runs left to right, or upward. As the runners spread out the camera draws back, and `zoom` makes up for it."""

    def __init__(self, state: Street, upward: bool) -> None:
        self.upward, self.mover = upward, None if state.outcome else state.still_running(state.turn)
        shown = state.runners if state.outcome else state.running() or state.runners
        marks, mover = [runner.at for runner in shown], self.mover
        reach = range(most_dashes(state, mover) + 1) if mover else ()
        self.landings = {landing(mover, state.nearest(mover), feet(state, mover, n)) for n in reach if mover}
        first, last = min(marks) - BEHIND, max(*marks, *self.landings, 0) + AHEAD
        length = min(max(last - first, SHORTEST), LONGEST)
        centre = (mover or shown[0]).at
        self.first = max(first, min(centre - length // 2, last - length))
        self.last, self.zoom = self.first + length, length / SHORTEST
        quarries, pursuers = ([one for one in state.runners if one.side == side] for side in ("quarry", "pursuer"))
        order = [*pursuers[: len(pursuers) // 2], *quarries, *pursuers[len(pursuers) // 2 :]]
        lanes = min(len(order), MOST_LANES)
        self.lane = LANE * (1.1 if upward else 1)
        self.lanes = {one.id: (n % lanes - (lanes - 1) / 2) * self.lane for n, one in enumerate(order)}
        self.kerb = max(lanes, 2.5) * self.lane / 2 + 14

    def point(self, at: float, across: float) -> dict[str, Any]:
        along, across = at * FOOT, across * self.zoom
        return {"x": across, "y": -along} if self.upward else {"x": along, "y": across}

    def box(self, start: float, end: float, across: float, width: float) -> dict[str, Any]:
        long, wide = (end - start) * FOOT, width * self.zoom
        return self.point((start + end) / 2, across) | (
            {"w": wide, "h": long} if self.upward else {"w": long, "h": wide}
        )

    def line(self, start: tuple[float, float], end: tuple[float, float], width: float) -> dict[str, Any]:
        return self.point(*start) | {"points": [tuple(self.point(*end).values())], "width": width * self.zoom}

    def frame(self) -> Frame:
        before = 70 if self.upward else 150
        x, y, w, h = self.box(self.first, self.last, (60 - before) / 2, 2 * self.kerb + before + 60).values()
        return Frame(x - w / 2, y - h / 2, x + w / 2, y + h / 2)


def board(state: Street, seat: Seat, upward: bool = False) -> Scene:
    lay, (_, land, _, _) = Layout(state, upward), LOOKS[setting_of(state)]
    items, tokens = [*_street(state, lay), *_distances(state, lay)], []
    for runner in state.runners:
        across = lay.lanes[runner.id]
        items += _lane(lay, runner, across)
        room: dict[str, Any] = {"w": 124 * lay.zoom, "h": lay.lane * lay.zoom}
        tokens.append(
            Token(
                runner=runner,
                size=54 * lay.zoom,
                where=f"{state.gap(runner)} feet from {state.nearest(runner)}" * (runner.status == "running"),
                tags=tags(state, runner, seat),
                active=has_turn(state, runner),
                **lay.point(runner.at, across) | room,
            )
        )
    for at in range(max(0, lay.first // REACH * REACH), lay.last, REACH) if seat.is_gm else ():
        items.append(Spot(id=f"at {at}", place=True, **lay.box(at - REACH / 2, at + REACH / 2, 0, 2 * lay.kerb)))
    gap = min(map(state.gap, state.running("quarry")), default=0)
    pace = 0 if state.outcome else max(0.2, 1 - gap / 120)
    return Scene(items=items, tokens=tokens, focus=lay.frame(), ground=land, pace=pace)


def _street(state: Street, lay: Layout) -> Iterator[Item]:
    way, _, built, sights = LOOKS[setting_of(state)]
    start, end = (lay.first - 120) // MILESTONE * MILESTONE, lay.last + 120
    yield Shape(id="street", material=way, raised=True, **lay.box(start - 300, end + 300, 0, 2 * lay.kerb))
    for at in range(start, end, MILESTONE):
        luck = hashed(f"dash {at}")
        where = lay.point(at + luck % 13, -lay.kerb - (100 if lay.upward else 92))
        yield Art(id=f"sight {at}", icon=sights[luck % len(sights)], material=built, size=84 * lay.zoom, **where)
        if at >= 0:
            yield Path(id=f"mark {at}", dashed=True, **lay.line((at, -lay.kerb), (at, lay.kerb), 1.5))
            yield Badge(id=f"milestone {at}", label=f"{at} ft", size=14 * lay.zoom, **lay.point(at, lay.kerb + 28))


def _distances(state: Street, lay: Layout) -> Iterator[Item]:
    """The narrowest gap, and where the lead pursuer's sight ends."""
    quarry = min(state.running("quarry"), key=state.gap, default=None)
    hunter = state.nearest(quarry) if quarry and not state.outcome else None
    if not (quarry and hunter):
        return
    edge = max(one.at for one in state.running("pursuer")) + state.options.sight + 2
    if edge < lay.last + 100:
        yield Fog(id="unseen", opacity=0.45, **lay.box(edge, lay.last + 130, 0, 2 * lay.kerb))
        yield Path(id="sight", tone="good", dashed=True, **lay.line((edge, -lay.kerb), (edge, lay.kerb), 4))
        sign = lay.point(edge, lay.kerb - (70 if lay.upward else 4))
        yield Badge(id="sight sign", label="Out of sight", icon="eye", tone="good", size=15 * lay.zoom, **sign)
    gap, above = state.gap(quarry), -lay.kerb - 24
    tone: Tone = "bad" if gap <= 30 else "good" if gap > state.options.sight else "warn"
    yield Path(id="gap", tone=tone, arrow=gap > REACH, **lay.line((hunter.at, above), (quarry.at, above), 6))
    middle = lay.point((hunter.at + quarry.at) / 2, above)
    yield Badge(id="gap sign", label=f"{gap} ft", tone=tone, size=24 * lay.zoom, **middle)


def _lane(lay: Layout, runner: Sprinter, across: float) -> Iterator[Item]:
    """Its last complication, where it stands, and where it may land."""
    if (met := runner.met) and runner.status == "running":
        at, tone, ahead = met.at + 15 * lay.zoom, MET[met.passed], runner.at == met.at
        where = lay.point(at if ahead else min(at, runner.at - 15 * lay.zoom), across - 12 * (not lay.upward))
        yield Art(
            id=f"met {runner.id} {met.at}",
            icon=met.icon,
            tone=tone,
            size=60 * lay.zoom,
            halo=ahead,
            opacity=1 if ahead else 0.6,
            **where,
        )
        where["y"] += 44 * lay.zoom
        yield from [
            Label(id=f"met name {runner.id}", label=met.name, w=120 * lay.zoom, size=15 * lay.zoom, **where)
        ] * ahead
    for at in sorted({runner.at, *(lay.landings if runner is lay.mover else ())}):
        yield Spot(id=spot(runner, at), w=60 * lay.zoom, h=60 * lay.zoom, **lay.point(at, across))
