"""What stands beside the board: the order of play, statuses, the squares ahead, and how near the end is."""

from pychase.plugin import STANDINGS, Ask, Cell, Panel, Row, Seat, counted, listed, order_panel
from pychase.rules.track.play.knowledge import shown_to
from pychase.rules.track.play.order import in_order
from pychase.rules.track.play.statuses import NAMES, described, when
from pychase.rules.track.show.tokens import BRUISES
from pychase.rules.track.state import Character, Track

MOST_AHEAD = 4


def panels(state: Track, seat: Seat) -> list[Panel]:
    return [panel for panel in (_order(state, seat), _statuses(state), _ahead(state, seat)) if panel.rows]


def _order(state: Track, seat: Seat) -> Panel:
    def cells(runner: Character) -> list[Cell]:
        if runner.status == "running":
            half = {1: " + ½", -1: " − ½", 0: ""}[runner.half]
            square = Cell(f"{runner.at}{half}", note=f"map column {runner.column}" if runner.column else "")
        else:
            square = Cell(STANDINGS[runner.status].text, STANDINGS[runner.status].tone)
        role = "hero" if runner.is_hero else "guard" if runner.guard else "chaser"
        return [
            Cell("–" if runner.order is None else str(runner.order)),
            Cell(str(runner), note=", ".join(filter(None, (role, runner.player)))),
            square,
            Cell(str(runner.hero_points) if seat.sees_sheet(runner) else "?"),
        ]

    order = in_order([*state.running(), *state.guards()])
    return order_panel(state, order, ["Init.", "Runner", "Square", "Hero points"], cells)


def _statuses(state: Track) -> Panel:
    rows = []
    for runner in in_order([*state.running(), *state.guards()]):
        harms = [(NAMES[status.kind], when(status)) for status in runner.statuses]
        harms += [(BRUISES.tag(state, runner), "from now on")] if runner.bruises else []
        rows += [Row([Cell(str(runner)), Cell(harm, "bad"), Cell(turn)], runner.id) for harm, turn in harms]
    return Panel(id="statuses", title="Statuses", columns=["Runner", "Status", "Its turn"], rows=rows)


def _ahead(state: Track, seat: Seat) -> Panel:
    """The board in words, for those who cannot see it."""
    first = min((runner.at for runner in state.running("quarry")), default=state.options.length)
    rows = [
        Row([Cell(str(square.at)), Cell(str(seen), "bad" if seen.enemy else "warn")])
        for square in state.squares
        if first < square.at and (seen := shown_to(state, seat, square.at)) and (seen.hazard or seen.enemy)
    ]
    return Panel(id="ahead", title="Ahead", columns=["Square", "Holds"], rows=rows[:MOST_AHEAD])


def outlook(state: Track, seat: Seat) -> list[str]:
    heroes, chasers = state.running("quarry"), state.running("pursuer")
    if not heroes or not chasers:
        return ["No hero is still running." if chasers else "No chaser is left."]
    lead = max(hero.at for hero in heroes)
    leaders, to_go = [hero for hero in heroes if hero.at == lead], state.options.length - lead
    need = f"need{'s' * (len(leaders) == 1)} {counted(to_go, 'square')} and an action" if to_go else "can escape"
    hero, chaser = min(
        ((one, other) for one in heroes for other in chasers), key=lambda pair: abs(pair[0].at - pair[1].at)
    )
    gap = hero.at - chaser.at
    if gap:
        threat = f"{chaser} is {counted(abs(gap), 'square')} {'behind' if gap > 0 else 'ahead of'} {hero}."
    else:
        threat = f"{chaser} has caught up with {listed(one for one in heroes if one.at == chaser.at)}."
    return [f"{listed(leaders, 3)} {need}{' to escape' * bool(to_go)}.", threat]


def asks_aloud(state: Track, ask: Ask, display: Seat) -> bool:
    """A question is worded from what its side knows, and from what its runner has scouted alone."""
    return isinstance(ask.who, Character) and display.knows(ask.who.side) and ask.who.id not in state.seen


def condition(state: Track, runner: Character, seat: Seat) -> str:
    harms = [described(status).lower() for status in runner.statuses if status.lasting]
    harms += [BRUISES.tag(state, runner)] if runner.bruises else []
    place = [f"on square {runner.at}"] if runner.status == "running" else []
    points = [f"{counted(runner.hero_points, 'hero point')} left"] if runner.player else []
    return ", ".join([*place, *(harms or ["no lasting harm"]), *points])
