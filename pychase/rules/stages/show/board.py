"""The race. A pursuer is drawn at half its total, so whoever is behind one on the road is about to be caught."""

from pychase.plugin import (
    STANDINGS,
    Art,
    Badge,
    Frame,
    Item,
    Label,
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
)
from pychase.rules.stages.play.standings import TILES, cutoffs, last_stage, mark, place_id, rows_left, slowest_first
from pychase.rules.stages.show import field
from pychase.rules.stages.show.lineup import Lineup, Stand, line_up
from pychase.rules.stages.show.road import MOST_SPOTS, TALL, WIDE, Road, disaster_mark
from pychase.rules.stages.state import Stages

EDIT_STAGE = ("stage", "")
SURFACES: dict[str, Material] = {
    "sea": "water",
    "dawn": "water",
    "desert": "sand",
    "town": "cobbles",
    "fire": "cobbles",
    "cavern": "stone",
    "space": "void",
    "skyline": "road",
    "highway": "road",
}
BEYOND = 700  # the road runs on past the frame, to the edges of a wider screen
EASY_LEAD = 20
CLOSE_UP = 200  # on a small phone, any more would shrink the words below what can be read


def wide_board(state: Stages, seat: Seat) -> Scene:
    return _board(state, seat, WIDE)


def tall_board(state: Stages, seat: Seat) -> Scene:
    return _board(state, seat, TALL)


def _board(state: Stages, seat: Seat, road: Road) -> Scene:
    if state.options.tile_rows:
        return _tiles(state, road)
    road = road.fitted(state)
    backdrop = _backdrop(state)
    lineup = line_up(state, road)
    tokens, words = field.runners(state, road, lineup)
    items = [*_ground(state, road, backdrop), *_danger(state, road, lineup.line), *_banner(state, road)]
    items += [*_milestones(state, road), *_spots(road, seat)] if lineup.to_scale else _ranks(lineup, seat)
    return Scene(
        items=items + words,
        tokens=tokens,
        focus=Frame(0, 0, road.width, road.foot + field.VERGE * (len(lineup.stands) < len(state.runners))),
        close_up=_around_own_turn(road, tokens, seat) if road.upright else None,
        backdrop=backdrop,
        pace=_pace(state),
    )


def _around_own_turn(road: Road, tokens: list[Token], seat: Seat) -> Frame | None:
    """A player's question leaves a phone's board too low for every lane, so it shows those beside their own."""
    for token in tokens:
        if token.active and any(actor.player == seat.name for actor in token.runner.aboard()):
            top = max(road.top - 40, min(token.y - CLOSE_UP / 2, road.bottom + 30 - CLOSE_UP))
            return Frame(0, top, road.width, top + CLOSE_UP)
    return None


def _backdrop(state: Stages) -> str | None:
    """The stage's own, but no hazard turns the sea or space into land."""
    own = (one.backdrop for one in state.properties_of(state.current) if one.backdrop)
    return None if SURFACES.get(state.backdrop) in ("water", "void") else next(own, None)


def _pace(state: Stages) -> float:
    """Faster as the stage runs out, and as the danger nears the last quarry."""
    if state.outcome or not (quarries := state.running("quarry")):
        return 0
    lead = min(quarry.total for quarry in quarries) - max(cutoffs(state).safe or 0, disaster_mark(state))
    near, late = 1 - min(1, max(0, lead) / EASY_LEAD), min(1, state.played / state.options.rounds_per_stage)
    return round(0.2 + 0.4 * near + 0.4 * late, 2)


def _ground(state: Stages, road: Road, backdrop: str | None) -> list[Item]:
    """The road, and the stage's properties looming beside it."""
    surface = SURFACES.get(backdrop or state.backdrop, "dirt")
    w, h = road.width + 2 * BEYOND, road.height + 16
    items: list[Item] = [Shape(id="road", x=road.width / 2, y=road.middle, w=w, h=h, material=surface, opacity=0.85)]
    for index, one in enumerate(state.properties_of(state.current)[: 0 if road.upright else 2]):
        x = road.width - 45 - 84 * index
        items.append(Art(id=f"sight {index}", x=x, y=road.top - 46, icon=one.icon, size=76, tone="warn", halo=True))
    return items


def _milestones(state: Stages, road: Road) -> list[Item]:
    """And a countdown's goal, once it is in sight."""
    items, goal, y = list[Item](), state.options.goal, road.bottom + 8
    for at in range(road.first, road.last + 1, road.milestone):
        items.append(Path(id=f"post {at}", x=road.x(at), y=y - 12, points=[(road.x(at), y)], width=3))
        items.append(Label(id=f"milestone {at}", x=road.x(at), y=y + 13, w=90, size=17, label=str(at)))
    if goal is not None and goal <= road.last:
        x = road.x(goal)
        items.append(
            Path(id="goal line", x=x, y=road.top, points=[(x, road.bottom)], tone="good", width=8, dashed=True)
        )
        items.append(Art(id="goal", x=x + 18, y=road.top - 34, icon="flag", size=56, tone="good"))
    return items


def _danger(state: Stages, road: Road, x: float) -> list[Item]:
    """The danger line runs with the fastest pursuer or, with none, a countdown's disaster. The rule stands below."""
    options, pursuers, looming = state.options, slowest_first(state.running("pursuer")), list[Item]()
    if state.outcome or not (pursuers or options.goal):
        return []
    if pursuers:
        fastest = pursuers[-1]
        sign = "Danger line" + f" {mark(fastest)}: half of {fastest.total}" * bool(fastest.total)
        rule = "A pursuer's total counts half. Whoever is behind the line when the stage ends is caught."
        rule = "Behind the line when the stage ends? Caught." if road.upright else rule
    else:
        name = options.disaster or "the disaster"
        sign = name[:1].upper() + name[1:]
        rule = f"Be at {options.goal} when stage {options.deadline} ends, or be caught."
        looming.append(
            Art(id="disaster", x=x - 120, y=road.middle, icon="dust-cloud", size=210, tone="bad", opacity=0.6)
        )
    w, h, size = x + BEYOND, road.height + 16, 16 if road.upright else 21
    at = road.within(x, size * (len(sign) * 0.54 + 2.5))
    return [
        Shape(id="danger", x=x - w / 2, y=road.middle, w=w, h=h, material="lava", tone="bad", opacity=0.4),
        *looming,
        Path(id="danger line", x=x, y=road.top - 16, points=[(x, road.bottom + 6)], tone="bad", width=6),
        Badge(id="danger sign", x=at, y=road.top - 26, label=sign, icon="hazard", tone="bad", size=size),
        Label(id="rule", x=road.width / 2, y=road.foot - 14, w=road.width, size=17 if road.upright else 20, label=rule),
    ]


def _banner(state: Stages, road: Road) -> list[Item]:
    """The stage and its rounds; then its properties, or those picked for the next."""
    last, left = last_stage(state), max(0, state.options.rounds_per_stage - state.played)
    name = f"Stage {state.stage}{f' of {last}' if last else ''}"
    clock = f"{name} · " + {0: "over", 1: "last round!"}.get(left, f"{left} rounds left")
    properties = state.properties_of(state.coming())
    signs = [(f"{one.name}: {one.meaning}", one.icon) for one in properties]
    if len(signs) > 2 - road.upright:
        signs = [(", ".join(one.name for one in properties), "hazard")]
    tone: Tone = "warn" if properties else "plain"
    x, size = (road.width / 2, 16) if road.upright else (road.width * 0.58, 18)
    urgency: Tone = "bad" if left == 1 else "info"
    # A phone has no room for the clock, which its heading gives too.
    items: list[Item] = [] if road.upright else [Badge(id="stage", x=165, y=20, label=clock, size=22, tone=urgency)]
    for index, (text, icon) in enumerate(signs or [("Simple: a stumble costs grit (strain)", "flag")]):
        y, label = 14 if road.upright else 20 + 34 * index, text if state.picked is None else f"Next · {text}"
        items.append(Badge(id=f"property {index}", x=x, y=y, label=label, icon=icon, tone=tone, size=size))
    for item in items:
        item.edit = EDIT_STAGE
    return items


def _spots(road: Road, seat: Seat) -> list[Item]:
    """Where tokens run to, and the GM may drop one, from one edge of the view to the other."""
    step = -(-(road.last - road.first) // MOST_SPOTS)
    w = road.x(step) - road.x(0)
    more = int(road.margin / w) * step
    marks = range(max(0, road.first - more), road.last + more + 1, step)
    return [Spot(id=place_id(at), x=road.x(at), y=road.middle, w=w, h=road.height, place=seat.is_gm) for at in marks]


def _ranks(lineup: Lineup, seat: Seat) -> list[Item]:
    """In a crowd, a mark is wherever those who have reached it stand."""
    at: dict[int, list[Stand]] = {}
    for racer, stand in lineup.stands.items():
        at.setdefault(mark(racer), []).append(stand)
    spots: list[Item] = []
    for number, stands in at.items():
        xs, ys, size = [one.x for one in stands], [one.y for one in stands], stands[0].size
        x, y, w, h = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs), max(ys) - min(ys)
        spots.append(Spot(id=place_id(number), x=x, y=y, w=w + size * 1.1, h=h + size * 1.1, place=seat.is_gm))
    return spots


def _tiles(state: Stages, road: Road) -> Scene:
    """On tiles, only the rows are drawn. Where everyone stands is on the table's own map (T34)."""
    rows, width = state.options.tile_rows or 1, road.width
    across = min(rows, 5 if road.upright else 10)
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
