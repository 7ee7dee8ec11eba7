"""What stands beside the board: the order of play, the ranges, the crews, and how near the end is."""

from pychase.engine.cards import ACE_HIGH
from pychase.engine.seats import Seat
from pychase.engine.state import Side
from pychase.rules.zones.board import HEAT, STANDINGS, harms
from pychase.rules.zones.ranges import ESCAPE, EXTREME, between, nearest, penalty_text, range_name
from pychase.rules.zones.setup import Character, Mover, Passenger, Zones
from pychase.rules.zones.turns import order_of_play
from pychase.views.panels import Cell, Panel, Row
from pychase.views.wording import counted, listed

MOST_OUTLOOKS = 3
LENT_EDGES = {"quick": "Quick", "level_headed": "Level Headed", "improved_level_headed": "Improved Level Headed"}


def panels(state: Zones, seat: Seat) -> list[Panel]:
    every = [_order(state, seat), _ranges(state), *(_crew(mover, seat) for mover in state.running())]
    return [panel for panel in every if panel.rows]


def _order(state: Zones, seat: Seat) -> Panel:
    done = [mover for mover in state.running() if mover.acted]
    done.sort(key=lambda mover: (mover.id == state.turn, -ACE_HIGH.get(mover.card or "", 0)))
    rows = []
    for mover in [*done, *order_of_play(state), *(one for one in state.runners if one.status != "running")]:
        running, active = mover.status == "running", mover.id == state.turn and not state.outcome
        cells = [
            Cell(card=mover.card if running else None),
            Cell(str(mover), note=", ".join(filter(None, (mover.side, mover.player, *harms(mover))))),
            _steps(mover),
            _bennies(mover, seat),
        ]
        rows.append(Row(cells, mover.id, active, faded=not running or (mover.acted and not active)))
    return Panel(id="order", title="Order of play", columns=["Card", "Mover", "Steps", "Bennies"], rows=rows)


def _steps(mover: Mover) -> Cell:
    if mover.status != "running":
        return Cell(STANDINGS[mover.status].text, STANDINGS[mover.status].tone)
    if mover.acted:
        return Cell("moved")
    return Cell("slips", "bad") if mover.slips else Cell("–" if mover.steps is None else str(mover.steps))


def _bennies(who: Character, seat: Seat) -> Cell:
    return Cell(str(who.bennies) if seat.sees_sheet(who) else "?")


def _ranges(state: Zones) -> Panel:
    rows = []
    for quarries in _groups(state, "quarry") if state.started else ():
        for pursuers in _groups(state, "pursuer"):
            distance = between(quarries[0], pursuers[0])
            span = Cell(range_name(distance), HEAT[min(distance, ESCAPE)], note=penalty_text(distance))
            rows.append(Row([Cell(listed(quarries, 8)), Cell(listed(pursuers, 8)), span]))
    return Panel(id="ranges", title="Ranges", columns=["Quarry", "Pursuer", "Range"], rows=rows)


def _groups(state: Zones, side: Side) -> list[list[Mover]]:
    groups: dict[int, list[Mover]] = {}
    for mover in state.running(side):
        groups.setdefault(mover.position, []).append(mover)
    return list(groups.values())


def _crew(mover: Mover, seat: Seat) -> Panel:
    rows = [
        Row([Cell(str(one), note=one.player or ""), _duty(mover, one, seat), _bennies(one, seat)]) for one in mover.crew
    ]
    return Panel(id=f"crew {mover.id}", title=f"Aboard {mover}", columns=["Crew", "This round", "Bennies"], rows=rows)


def _duty(mover: Mover, passenger: Passenger, seat: Seat) -> Cell:
    if passenger.gave is None:
        return Cell("will help" if passenger.helps and mover.steps is None else "free to act")
    lent = [name for edge, name in LENT_EDGES.items() if edge in passenger.edges] if seat.sees_sheet(passenger) else []
    if passenger.gave > 0:
        return Cell(f"+{passenger.gave} help", "good", note=f"lends {listed(lent)}" if lent else "")
    return Cell(f"{passenger.gave} help" if passenger.gave else "no help", "bad")


def outlook(state: Zones, seat: Seat) -> list[str]:
    if not state.started:
        return ["The starting range is still to be rolled."]
    groups = _groups(state, "quarry")[:MOST_OUTLOOKS]
    lines = [line for group in groups if (line := _prospect(state, group))]
    if (limit := state.options.round_limit) is not None:
        lines.append(f"Time runs out {'this round' if state.round >= limit else f'after round {limit}'}.")
    return lines


def _prospect(state: Zones, quarries: list[Mover]) -> str:
    quarry, names, many = quarries[0], listed(quarries), len(quarries) > 1
    enemy = nearest(state, quarry)
    if enemy is None:
        return ""
    distance, s = between(quarry, enemy), "" if many else "s"
    if distance >= ESCAPE:
        able = [pursuer for pursuer in state.running("pursuer") if not pursuer.acted]
        hope = min(able, key=lambda pursuer: between(quarry, pursuer), default=None)
        unless = f"unless {hope} gains {between(quarry, hope) - EXTREME}" if hope else "as the round ends"
        return f"{names} escape{s} {unless}."
    if not distance:
        stuck = all(one.acted for one in quarries)
        return f"{names} {'are' if many else 'is'} caught {'as the round ends' if stuck else 'unless they get clear'}."
    return f"{names} need{s} {ESCAPE - distance} to escape; {enemy} needs {distance} to catch up."


def condition(state: Zones, mover: Mover, seat: Seat) -> str:
    bennies = [f"{counted(mover.bennies, 'Benny', 'Bennies')} left"] if mover.player else []
    return ", ".join([*(harms(mover) or ["no damage recorded"]), *bennies])
