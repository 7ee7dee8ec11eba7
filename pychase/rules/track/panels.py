"""What stands beside the board: the order of play, statuses, the squares ahead, and how near the end is."""

from pychase.engine.seats import Seat
from pychase.rules.track.knowledge import shown_to
from pychase.rules.track.setup import Character, Track
from pychase.rules.track.statuses import NAMES, described, when
from pychase.rules.track.turns import order_of_play
from pychase.views.panels import Cell, Panel, Row
from pychase.views.scene import STANDINGS
from pychase.views.wording import counted, listed

MOST_AHEAD = 4


def panels(state: Track, seat: Seat) -> list[Panel]:
    return [panel for panel in (_order(state, seat), _statuses(state), _ahead(state, seat)) if panel.rows]


def _order(state: Track, seat: Seat) -> Panel:
    rows = []
    for runner in [*order_of_play(state), *(one for one in state.runners if one.status != "running")]:
        running = runner.status == "running"
        active = running and runner.id == state.turn and not state.outcome
        half = {1: " + ½", -1: " − ½", 0: ""}[runner.half]
        square = Cell(f"{runner.at}{half}", note=f"map column {runner.column}" if runner.column else "")
        cells = [
            Cell("–" if runner.order is None else str(runner.order)),
            Cell(str(runner), note=", ".join(filter(None, ("hero" if runner.is_hero else "chaser", runner.player)))),
            square if running else Cell(STANDINGS[runner.status].text, STANDINGS[runner.status].tone),
            Cell(str(runner.hero_points) if seat.sees_sheet(runner) else "?"),
        ]
        rows.append(Row(cells, runner.id, active, faded=not running or (runner.acted and not active)))
    return Panel(id="order", title="Order of play", columns=["Init.", "Runner", "Square", "Hero points"], rows=rows)


def _statuses(state: Track) -> Panel:
    rows = []
    for runner in order_of_play(state):
        harms = [(NAMES[status.kind], when(status)) for status in runner.statuses]
        harms += [(f"-{runner.bruises} Toughness", "from now on")] if runner.bruises else []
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


def condition(state: Track, runner: Character, seat: Seat) -> str:
    harms = [described(status).lower() for status in runner.statuses if status.lasting]
    harms += [f"-{runner.bruises} Toughness"] if runner.bruises else []
    place = [f"on square {runner.at}"] if runner.status == "running" else []
    points = [f"{counted(runner.hero_points, 'hero point')} left"] if runner.player else []
    return ", ".join([*place, *(harms or ["no lasting status"]), *points])
