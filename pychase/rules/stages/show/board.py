"""The race: a lane for each runner, along one scale of totals."""

from pychase.plugin import (
    STANDINGS,
    Badge,
    Frame,
    Item,
    Label,
    Lane,
    Meter,
    Path,
    Scene,
    Seat,
    Side,
    Spot,
    Token,
    Tone,
    Zone,
    counted,
)
from pychase.rules.stages.play.standings import TILES, Cutoffs, cutoffs, last_stage, place_id, pole, rows_left
from pychase.rules.stages.show.lanes import lane
from pychase.rules.stages.show.layout import TALL, WIDE, Layout
from pychase.rules.stages.state import Stages

MOST_SPOTS, MOST_BADGES, SIGN_ROW = 100, 3, 30
EDIT_STAGE = ("stage", "")


def wide_board(state: Stages, seat: Seat) -> Scene:
    return _board(state, seat, WIDE)


def tall_board(state: Stages, seat: Seat) -> Scene:
    return _board(state, seat, TALL)


def _board(state: Stages, seat: Seat, layout: Layout) -> Scene:
    if state.options.tile_rows:
        return _tiles(state, layout)
    layout, cutoff = layout.fitted(state), cutoffs(state)
    leader = pole(state) if any(racer.total for racer in state.runners) and not state.outcome else None
    items, top = _banner(state, layout)
    tokens, y = [], top
    for side in ("quarry", "pursuer"):
        racers = [racer for racer in state.runners if racer.side == side]
        if not racers:
            continue
        first = y = y + SIGN_ROW
        above: list[Item] = []
        for racer in racers:
            ground, words, token, y = lane(state, racer, cutoff, racer is leader, layout, y)
            items.append(ground)
            above += words
            tokens.append(token)
        items += [*_lines(state, side, cutoff, layout, first, y), *above]
    ticks = range(0, layout.top + 1, layout.tick)
    items += [Label(id=f"tick {total}", x=layout.x(total), y=y + 14, w=70, label=str(total)) for total in ticks]
    items += _spots(layout, top, y) if seat.is_gm else []
    backdrops = [one.backdrop for one in state.properties_of(state.current) if one.backdrop]
    focus = Frame(0, 0, layout.width, y + 26)
    return Scene(items=items, tokens=tokens, focus=focus, backdrop=backdrops[0] if backdrops else None)


def _banner(state: Stages, layout: Layout) -> tuple[list[Item], float]:
    """The stage, its rounds and its properties, or those picked for the next; and how far down they reach."""
    last, rounds = last_stage(state), state.options.rounds_per_stage
    name = f"Stage {state.stage}" + (f" of {last}" if last else "")
    played = f"{name} · {counted(max(0, rounds - state.played), 'round')} left"
    w = layout.width if layout.upright else 270
    items: list[Item] = [
        Meter(id="stage", x=w / 2, y=18, w=w, h=34, value=state.played, most=rounds, tone="info", label=played)
    ]
    properties = state.properties_of(state.coming())
    badges = [(f"{one.name}: {one.meaning}", one.icon) for one in properties[:MOST_BADGES]]
    badges = badges or [("Simple: failure costs grit; blue is a penalty", "flag")]
    if len(properties) > MOST_BADGES:
        badges[-1] = (", ".join(one.name for one in properties[MOST_BADGES - 1 :]), "hazard")
    tone: Tone = "warn" if properties else "plain"
    ahead = "" if state.picked is None else "Next · "
    for index, (text, icon) in enumerate(badges):
        if layout.upright:
            x, y = w / 2, 54 + 30 * index
        else:
            x, y = w + (layout.width - w) * (index % 2 + 0.5) / min(2, len(badges)), 18 + 30 * (index // 2)
        items.append(Badge(id=f"property {index}", x=x, y=y, label=ahead + text, icon=icon, tone=tone, size=17))
    for item in items:
        item.edit = EDIT_STAGE
    return items, items[-1].y + 18


def _lines(state: Stages, side: Side, cutoff: Cutoffs, layout: Layout, top: float, bottom: float) -> list[Item]:
    """Behind one a quarry is caught, or a pursuer dropped. A countdown has its goal."""
    goal = state.options.goal
    drawn: list[tuple[str, int | None, str, Tone]] = (
        [("catch", cutoff.safe, f"Caught under {cutoff.safe}", "bad"), ("goal", goal, f"Goal {goal}", "good")]
        if side == "quarry"
        else [("drop", cutoff.stays, f"Dropped under {cutoff.stays}", "bad")]
    )
    items: list[Item] = []
    for id, total, label, tone in drawn:
        if total and (id == "goal" or not state.outcome):
            x = layout.x(total)
            items.append(
                Path(id=f"{id} line", x=x, y=top, points=[(x, bottom)], dashed=id != "goal", tone=tone, width=3)
            )
            items.append(Badge(id=f"{id} sign", x=max(x, 76), y=top - 13, label=label, tone=tone))
    return items


def _spots(layout: Layout, top: float, bottom: float) -> list[Item]:
    step = -(-layout.top // MOST_SPOTS)
    y, w, h = (top + bottom) / 2, layout.x(step) - layout.x(0), bottom - top
    totals = range(0, layout.top + 1, step)
    return [Spot(id=place_id(total), x=layout.x(total), y=y, w=w, h=h, place=True) for total in totals]


def _tiles(state: Stages, layout: Layout) -> Scene:
    """On tiles, only the rows are drawn. Where everyone stands is on the table's own map (T34)."""
    rows, width = state.options.tile_rows or 1, layout.width
    across = min(rows, 5 if layout.upright else 10)
    w, items = width / across, list[Item]()
    for row in range(rows):
        gone = row < rows - rows_left(state)
        tile = Zone(id=f"row {row}", x=w * (row % across + 0.5), y=110 * (row // across) + 52, w=w - 8, h=102)
        tile.label, tile.caption, tile.faint = "Gone" if gone else f"Row {row + 1}", "middle", gone
        tile.tone, tile.icon = ("bad", "rocks") if gone else ("plain", None)
        items.append(tile)
    y = items[-1].y + 190
    items.append(Lane(id=TILES, x=width / 2, y=y, w=width, h=200, label="On the tiles", place=True))
    tokens = [Token(runner=racer, x=width / 2, y=y, w=width, h=200, where="on the tiles") for racer in state.runners]
    for token in tokens:
        token.tags = [STANDINGS[token.runner.status]] if token.runner.status in STANDINGS else []
    return Scene(items=items, tokens=tokens, focus=Frame(0, 0, width, y + 100))
