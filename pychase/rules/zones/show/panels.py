"""What stands beside the board: the order of play, the ranges, the crews, and how near the end is."""

from pychase.plugin import ACE_HIGH, Cell, Panel, Row, Seat, Side, counted, listed, name_cell, order_panel
from pychase.rules.zones.play.ranges import ESCAPE, EXTREME, between, gap, nearest, penalty_text, range_name
from pychase.rules.zones.play.turns import TURNS
from pychase.rules.zones.show.tokens import HEAT, harms, shown_card, standing
from pychase.rules.zones.state import EDGES, Character, Mover, Passenger, Zones

MOST_COLUMNS = 3
HEADINGS_ROOM = 32  # letters
LENT = ("quick", "level_headed", "improved_level_headed")


def panels(state: Zones, seat: Seat) -> list[Panel]:
    every = [_order(state, seat), _ranges(state), *(_crew(mover, seat) for mover in state.running())]
    return [panel for panel in every if panel.rows]


def _order(state: Zones, seat: Seat) -> Panel:
    def cells(mover: Mover) -> list[Cell]:
        name = name_cell(mover, *harms(state, mover))
        return [Cell(card=shown_card(state, mover)), name, _steps(state, mover), _bennies(mover, seat)]

    done = [mover for mover in state.running() if mover.acted]
    done.sort(key=lambda mover: (mover.id == state.turn, -ACE_HIGH.get(mover.card or "", 0)))
    return order_panel(state, [*done, *TURNS.waiting(state)], ["Card", "Mover", "Steps", "Bennies"], cells)


def _steps(state: Zones, mover: Mover) -> Cell:
    if mover.status != "running":
        tag = standing(state, mover)
        return Cell(tag.text, tag.tone)
    if mover.acted:
        return Cell("moved")
    return Cell("slips", "bad") if mover.slips else Cell("–" if mover.steps is None else str(mover.steps))


def _bennies(who: Character, seat: Seat) -> Cell:
    return Cell(str(who.bennies) if seat.sees_sheet(who) else "?")


def _ranges(state: Zones) -> Panel:
    """Each side's groups against the other's. Of many, the columns are the nearest."""
    across, down = sorted((_groups(state, "pursuer"), _groups(state, "quarry")), key=len)
    if len(across) > MOST_COLUMNS:
        across.sort(key=lambda group: min(between(group[0], other[0]) for other in down))
        del across[MOST_COLUMNS:]
    rows = [
        Row([Cell(listed(group, 8)), *(_range(between(group[0], other[0])) for other in across)])
        for group in (down if across and state.started else ())
    ]
    headings = [_heading(group, HEADINGS_ROOM // len(across)) for group in across]
    return Panel(id="ranges", title="Ranges", columns=["Between", *headings], rows=rows)


def _range(distance: int) -> Cell:
    return Cell(range_name(distance), HEAT[min(distance, ESCAPE)], note=penalty_text(distance))


def _heading(group: list[Mover], room: int) -> str:
    """A column's heading does not wrap."""
    names = listed(group, 2)
    return names if len(names) <= room else f"{names[: room - 1]}…"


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
        return Cell("will help" if passenger.is_helping() and mover.steps is None else "free to act")
    lent = [EDGES[edge] for edge in passenger.edges if edge in LENT] if seat.sees_sheet(passenger) else []
    if passenger.gave > 0:
        return Cell(f"+{passenger.gave} help", "good", note=f"lends {listed(lent)}" if lent else "")
    return Cell(f"{passenger.gave} help" if passenger.gave else "no help", "bad")


def outlook(state: Zones, seat: Seat) -> list[str]:
    """Only the nearest escape and the nearest catch: the board shows the rest."""
    if not state.started:
        return ["The starting range is still to be rolled."]
    lines = []
    pursuers, groups = [pursuer.position for pursuer in state.running("pursuer")], _groups(state, "quarry")
    if pursuers and groups:
        groups.sort(key=lambda group: gap(group[0].position, pursuers))
        lines = [_escape(state, groups[-1], gap(groups[-1][0].position, pursuers)), _catch(state, groups)]
    if (limit := state.options.round_limit) is not None:
        lines.append(f"Time runs out {'this round' if state.round >= limit else f'after round {limit}'}.")
    return list(filter(None, lines))


def _catch(state: Zones, groups: list[list[Mover]]) -> str:
    quarries, names = groups[0], listed(groups[0], 2)
    enemy = nearest(state, quarries[0])
    if enemy is None or (distance := between(quarries[0], enemy)) >= ESCAPE:
        return ""
    if distance:
        return f"{enemy} needs {counted(distance, 'step')} to catch {names if groups[1:] else 'up'}."
    when = "as the round ends" if all(one.acted for one in quarries) else "unless they get clear"
    return f"{names} {'are' if quarries[1:] else 'is'} caught {when}."


def _escape(state: Zones, quarries: list[Mover], distance: int) -> str:
    quarry, names, s = quarries[0], listed(quarries, 2), "" if quarries[1:] else "s"
    if distance < ESCAPE:
        return f"{names} need{s} {counted(ESCAPE - distance, 'step')} to escape." if distance else ""
    able = [pursuer for pursuer in state.running("pursuer") if not pursuer.acted]
    hope = min(able, key=lambda pursuer: between(quarry, pursuer), default=None)
    unless = f"unless {hope} gains {between(quarry, hope) - EXTREME}" if hope else "as the round ends"
    return f"{names} escape{s} {unless}."


def condition(state: Zones, mover: Mover, seat: Seat) -> str:
    bennies = [f"{counted(mover.bennies, 'Benny', 'Bennies')} left"] if mover.player else []
    return ", ".join([*(harms(state, mover) or ["unharmed" if state.options.harm else "no damage recorded"]), *bennies])
