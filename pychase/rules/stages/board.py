"""The race: a lane for each runner, along one scale of totals."""

from dataclasses import dataclass, replace

from pychase.engine.seats import Seat
from pychase.engine.state import Side
from pychase.rules.stages.setup import Racer, Stages
from pychase.rules.stages.standings import Lines, last_stage, lines, need, pole, rows_left
from pychase.rules.stages.start import place_id
from pychase.rules.stages.tags import COLOUR_TONES, STANDINGS, harms, statuses, tallies
from pychase.views.scene import Badge, Frame, Item, Label, Lane, Meter, Path, Scene, Spot, Tag, Token, Tone, Zone

TICKS = (5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000, 500_000)
MOST_TICKS, MOST_SPOTS, MOST_BADGES, MOST_CREW = 8, 100, 3, 4
DEPARTED_LANE, CREW_ROW, SIGN_ROW = 42, 28, 30
EDIT_STAGE = ("stage", "")


@dataclass(frozen=True)
class Layout:
    """Lanes run from x = 0 to `width`, and totals from `start` to `end`."""

    upright: bool  # the words stand above a lane's track, not beside it
    width: float
    start: float
    end: float
    lane: float
    token: float

    def roomier(self, lanes: int) -> "Layout":
        """Few runners get taller lanes and larger tokens."""
        more = max(0, 5 - lanes) * (4 if self.upright else 11)
        return replace(self, lane=self.lane + more, token=self.token + more * 0.7)

    def height(self, state: Stages, racer: Racer) -> float:
        return self.lane + (CREW_ROW if racer.crew else 0) if _on_track(state, racer) else DEPARTED_LANE


WIDE = Layout(upright=False, width=1120, start=305, end=880, lane=68, token=52)
TALL = Layout(upright=True, width=540, start=34, end=500, lane=76, token=40)


@dataclass(frozen=True)
class Scale:
    layout: Layout
    tick: int
    top: int

    def x(self, total: float) -> float:
        return self.layout.start + (self.layout.end - self.layout.start) * total / self.top


def wide_board(state: Stages, seat: Seat) -> Scene:
    return _board(state, seat, WIDE)


def tall_board(state: Stages, seat: Seat) -> Scene:
    return _board(state, seat, TALL)


def _board(state: Stages, seat: Seat, layout: Layout) -> Scene:
    if state.options.tile_rows:
        return _tiles(state, layout)
    layout = layout.roomier(len(state.runners))
    scale, marks = _scale(state, layout), lines(state)
    leader = pole(state) if any(racer.total for racer in state.runners) and not state.outcome else None
    items, top = _banner(state, layout)
    tokens, y = [], top
    for side in ("quarry", "pursuer"):
        racers = [racer for racer in state.runners if racer.side == side]
        first, lanes, above = y + SIGN_ROW, list[Item](), list[Item]()
        y = first if racers else y
        for racer in racers:
            h = layout.height(state, racer)
            lanes.append(_lane(racer, layout, y, h))
            if _on_track(state, racer):
                middle = y + layout.lane / 2
                track = middle + 13 * layout.upright
                above += [*_captions(state, racer, marks, layout, middle), *_crew(racer, layout, y + layout.lane)]
                above += _trail(racer, racer is leader, scale, track)
            else:
                track = y + DEPARTED_LANE / 2
                above += _epitaph(racer, layout, track)
            tokens.append(_token(state, racer, racer is leader, marks, scale, track))
            y += h
        items += [*lanes, *(_lines(state, side, marks, scale, first, y) if racers else ()), *above]
    ticks = range(0, scale.top + 1, scale.tick)
    items += [Label(id=f"tick {total}", x=scale.x(total), y=y + 14, w=70, label=str(total)) for total in ticks]
    items += _spots(state, scale, top, y) if seat.is_gm else []
    backdrops = [one.backdrop for one in state.named(state.current) if one.backdrop]
    focus = Frame(0, 0, layout.width, y + 26)
    return Scene(items=items, tokens=tokens, focus=focus, backdrop=backdrops[0] if backdrops else None)


def _on_track(state: Stages, racer: Racer) -> bool:
    """Those who have left make room, until the finish shows where everyone stopped."""
    return racer.status == "running" or state.outcome is not None


def _standing(state: Stages, racer: Racer, marks: Lines) -> Tag:
    if racer.status != "running":
        return STANDINGS[racer.status]
    wants = need(state, racer, marks)
    return Tag("Still in pursuit") if state.outcome else Tag(wants.words(), wants.tone)


def _scale(state: Stages, layout: Layout) -> Scale:
    """It grows in jumps, so that tokens seldom seem to slide back."""
    furthest = max(30, state.options.goal or 0, *(racer.total for racer in state.runners))
    tick = next((tick for tick in TICKS if tick * MOST_TICKS > furthest), furthest)
    return Scale(layout, tick, (furthest // (tick * 2) + 1) * tick * 2)


def _banner(state: Stages, layout: Layout) -> tuple[list[Item], float]:
    """The stage, its rounds and its properties; and how far down they reach."""
    last, rounds = last_stage(state), state.options.rounds_per_stage
    name = f"Stage {state.stage}" + (f" of {last}" if last else "")
    played = f"{name} · {state.played}/{rounds} rounds"
    w = layout.width if layout.upright else 270
    items: list[Item] = [
        Meter(id="stage", x=w / 2, y=18, w=w, h=34, value=state.played, most=rounds, tone="info", label=played)
    ]
    properties = state.named(state.current)
    badges = [(f"{one.name}: {one.meaning}", one.icon) for one in properties[:MOST_BADGES]]
    badges = badges or [("Simple: failure costs grit; blue is a penalty", "flag")]
    if len(properties) > MOST_BADGES:
        badges[-1] = (", ".join(one.name for one in properties[MOST_BADGES - 1 :]), "hazard")
    tone: Tone = "warn" if properties else "plain"
    for index, (text, icon) in enumerate(badges):
        if layout.upright:
            x, y = w / 2, 54 + 30 * index
        else:
            x, y = w + (layout.width - w) * (index % 2 + 0.5) / min(2, len(badges)), 18 + 30 * (index // 2)
        items.append(Badge(id=f"property {index}", x=x, y=y, label=text, icon=icon, tone=tone, size=17))
    for item in items:
        item.edit = EDIT_STAGE
    return items, items[-1].y + 18


def _lane(racer: Racer, layout: Layout, top: float, h: float) -> Item:
    tone: Tone = racer.side if racer.status == "running" else "plain"
    return Lane(id=f"lane {racer.id}", x=layout.width / 2, y=top + h / 2, w=layout.width, h=h - 4, tone=tone)


def _lines(state: Stages, side: Side, marks: Lines, scale: Scale, top: float, bottom: float) -> list[Item]:
    """Behind one a quarry is caught, or a pursuer dropped. A countdown has its goal."""
    goal = state.options.goal
    drawn: list[tuple[str, int | None, str, Tone]] = (
        [("catch", marks.safe, f"Caught under {marks.safe}", "bad"), ("goal", goal, f"Goal {goal}", "good")]
        if side == "quarry"
        else [("drop", marks.stays, f"Dropped under {marks.stays}", "bad")]
    )
    items: list[Item] = []
    for id, total, label, tone in drawn:
        if total and (id == "goal" or not state.outcome):
            x = scale.x(total)
            items.append(
                Path(id=f"{id} line", x=x, y=top, points=[(x, bottom)], dashed=id != "goal", tone=tone, width=3)
            )
            items.append(Badge(id=f"{id} sign", x=max(x, 76), y=top - 13, label=label, tone=tone))
    return items


def _captions(state: Stages, racer: Racer, marks: Lines, layout: Layout, y: float) -> list[Item]:
    id, wants, marked = racer.id, _standing(state, racer, marks), statuses(state, racer)
    notes = " · ".join([*(tag.text for tag in marked), *tallies(racer)])
    tone = marked[0].tone if marked else "plain"
    if layout.upright:
        y -= layout.lane / 2 - 17
        return [
            Label(id=f"name {id}", x=78, y=y, w=140, size=19, align="left", label=_name(racer, 13)),
            Label(id=f"notes {id}", x=255, y=y, w=210, size=_fitting(notes, 15), align="left", label=notes, tone=tone),
            Badge(id=f"need {id}", x=450, y=y, label=wants.text, tone=wants.tone, size=15),
        ]
    items: list[Item] = [
        Label(id=f"name {id}", x=100, y=y - 15, w=176, size=20, align="left", label=_name(racer, 16)),
        Label(id=f"notes {id}", x=137, y=y + 14, w=250, size=_fitting(notes, 15), align="left", label=notes, tone=tone),
        Badge(id=f"need {id}", x=layout.width - 100, y=y, label=wants.text, tone=wants.tone, size=16),
    ]
    if racer.effect:
        label = racer.effect + ("" if racer.gain is None else f" {racer.gain:+}")
        items.append(Badge(id=f"die {id}", x=226, y=y - 15, label=label, tone=COLOUR_TONES[racer.effect], size=14))
    return items


def _name(racer: Racer, most: int) -> str:
    """Cut to one line, but for what tells it from its namesakes."""
    name = racer.name if len(racer.name) <= most else racer.name[: most - 1] + "…"
    return name + f" {racer.namesake}" * bool(racer.namesake) + f" ×{racer.members}" * (racer.members > 1)


def _fitting(notes: str, size: float) -> float:
    """Long notes take two small lines."""
    return size if len(notes) < 30 else 12


def _crew(racer: Racer, layout: Layout, y: float) -> list[Item]:
    """What each of the crew contributed. The panel has the rest of a large crew."""
    shown = racer.crew[: MOST_CREW - layout.upright]
    items: list[Item] = []
    for index, mate in enumerate(shown):
        did = mate.effect if layout.upright else ", ".join(filter(None, (mate.effect, mate.deed)))
        label, tone = f"{mate}: {did}" if did else str(mate), COLOUR_TONES.get(mate.effect or "", "plain")
        x = layout.width * (index + 0.5) / len(shown)
        items.append(Badge(id=f"crew {mate.id}", x=x, y=y + 9, label=label, tone=tone, size=15))
    return items


def _epitaph(racer: Racer, layout: Layout, y: float) -> list[Item]:
    """One who has left the chase takes a single line."""
    standing, id = STANDINGS[racer.status], racer.id
    name = Label(id=f"name {id}", x=136, y=y, w=170, size=17, align="left", label=_name(racer, 16))
    notes = ", ".join(harms(racer))
    return [
        name,
        Label(id=f"notes {id}", x=300, y=y, w=140, size=14, align="left", label=notes),
        Badge(id=f"need {id}", x=layout.width - 95, y=y, label=f"{standing.text} at {racer.total}", tone=standing.tone),
    ]


def _trail(racer: Racer, leads: bool, scale: Scale, y: float) -> list[Item]:
    layout, x, tone = scale.layout, scale.x(racer.total), racer.side
    middle, length = (layout.start + layout.end) / 2, layout.end - layout.start
    room = layout.token * 0.6 + (62 if leads else 26)
    beside = x + room if x + room * 1.5 < layout.end + 45 else x - room
    label = f"Pole: {racer.total}" if leads else str(racer.total)
    return [
        Meter(id=f"trail {racer.id}", x=middle, y=y, w=length, h=10, value=racer.total, most=scale.top, tone=tone),
        Badge(id=f"at {racer.id}", x=beside, y=y, label=label, size=18, tone=tone, icon="flag" if leads else None),
    ]


def _token(state: Stages, racer: Racer, leads: bool, marks: Lines, scale: Scale, y: float) -> Token:
    on_track, running = _on_track(state, racer), racer.status == "running"
    size = scale.layout.token if on_track else DEPARTED_LANE - 10
    return Token(
        runner=racer,
        x=scale.x(racer.total) if on_track else 26,
        y=y,
        w=size * 1.1,
        h=size * 1.1,
        size=size,
        where=f"total {racer.total}{', has the pole' if leads else ''}",
        card=racer.card if running and not scale.layout.upright else None,  # upright, it would hide the words
        tags=[_standing(state, racer, marks), *statuses(state, racer), *map(Tag, tallies(racer))],
        active=state.turn == racer.id and state.outcome is None,
        bare=True,
    )


def _spots(state: Stages, scale: Scale, top: float, bottom: float) -> list[Item]:
    step = -(-scale.top // MOST_SPOTS)
    y, w, h = (top + bottom) / 2, scale.x(step) - scale.x(0), bottom - top
    totals = range(0, scale.top + 1, step)
    return [Spot(id=place_id(total), x=scale.x(total), y=y, w=w, h=h, place=True) for total in totals]


def _tiles(state: Stages, layout: Layout) -> Scene:
    """T34: only the rows. Where everyone stands is on the table's own map."""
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
    items.append(Lane(id="tiles", x=width / 2, y=y, w=width, h=200, label="On the tiles", place=True))
    tokens = [Token(runner=racer, x=width / 2, y=y, w=width, h=200, where="on the tiles") for racer in state.runners]
    for token in tokens:
        token.tags = [STANDINGS[token.runner.status]] if token.runner.status in STANDINGS else []
    return Scene(items=items, tokens=tokens, focus=Frame(0, 0, width, y + 100))
