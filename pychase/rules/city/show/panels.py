"""What stands beside the board: the runners, the lines to read aloud, and how near the end is."""

from dataclasses import replace
from functools import partial

from pychase.plugin import TABLE, Cell, Panel, Row, Seat, listed, name_cell, order_panel, seat_at
from pychase.rules.city.play.routes import FAR, Reach, whereabouts
from pychase.rules.city.play.sight import map_for_seat, sees
from pychase.rules.city.play.turns import order_of_play
from pychase.rules.city.show.tokens import tags
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, pips_text, running_time

MOST_OUTLOOKS = 2
MOST_MEASURED = 8
MOST_READINGS = 2


def panels(state: City, seat: Seat) -> list[Panel]:
    return [panel for panel in (_runners(state, seat), _readings(state, seat)) if panel.rows]


def _runners(state: City, seat: Seat) -> Panel:
    columns = ["Runner", "Where"] if state.map_alone else ["Runner", "Where", "Pips"]
    panel = order_panel(state, order_of_play(state), columns, partial(_cells, state, seat), fade_acted=False)
    unseen = {runner.id for runner in state.runners if not sees(seat, runner)}
    rows = [replace(row, token=None) if row.token in unseen else row for row in panel.rows]
    return replace(panel, id="runners", title="Runners", rows=rows)


def _cells(state: City, seat: Seat, runner: Sprinter) -> list[Cell]:
    running, seen = runner.status == "running", sees(seat, runner)
    marks = tags(state, runner) if seen or not running else []
    where = whereabouts(state, runner) if seen else "out of sight"
    cells = [
        name_cell(runner),
        Cell(", ".join(mark.text for mark in marks), marks[0].tone, note=where) if marks else Cell(note=where),
    ]
    if not state.map_alone:
        cells.append(Cell("?" if not seen else str(runner.pips) if running and runner.pips else "–"))
    return cells


def _readings(state: City, seat: Seat) -> Panel:
    if seat.is_gm and state.players():
        seat = seat.display or seat_at(state, TABLE)  # whatever the GM reads out, every player hears
    known, rows = map_for_seat(state, seat), []
    runners = sorted((one for one in order_of_play(state) if sees(seat, one)), key=lambda one: one.id != state.turn)
    for cell in dict.fromkeys(runner.bound_for for runner in runners):
        if cell in known and (entry := entry_for(state, known[cell].card)).line:
            reading = Cell(entry.name, note=entry.line)
            if hazard_dc(known[cell]):
                reading = Cell(f"{entry.name}, a hazard", "bad", note=entry.line)
            rows.append(Row([Cell(card=known[cell].card), reading]))
    return Panel(id="readings", title="Read aloud", rows=rows[:MOST_READINGS])


def outlook(state: City, seat: Seat) -> list[str]:
    quarries, limit = state.running("quarry"), state.options.round_limit
    gaps: dict[tuple[int, str], list[Sprinter]] = {}
    for quarry in [quarry for quarry in quarries if sees(seat, quarry)][:MOST_MEASURED]:
        gaps.setdefault(_gap(state, seat, quarry), []).append(quarry)
    lines = [f"{_are(gaps[gap])} {gap[1]}." for gap in sorted(gaps)[:MOST_OUTLOOKS]]
    if hidden := [quarry for quarry in quarries if not sees(seat, quarry)]:
        lines.append(f"{_are(hidden)} out of sight.")
    if state.map_alone:
        return [*lines, "The GM says when it ends."]
    lead = state.options.shake_off
    lines.append(f"All need a lead of {lead}." if quarries[1:] else f"A lead of {lead} gets away.")
    if limit is not None and limit - state.round < 5:
        lines.append(f"Time runs out {'this round' if state.round >= limit else f'after round {limit}'}.")
    return lines


def _are(runners: list[Sprinter]) -> str:
    return f"{listed(runners)} {'are' if runners[1:] else 'is'}"


def _gap(state: City, seat: Seat, quarry: Sprinter) -> tuple[int, str]:
    """Its lead, in pips and in words."""
    reach = Reach(state, [quarry], map_for_seat(state, seat))
    pursuers = [one for one in state.running("pursuer") if {one.at, one.bound_for} <= reach.areas.keys()]
    nearest = min(pursuers, key=reach.to, default=None)
    if nearest is None or reach.to(nearest) >= FAR:
        return FAR, "far from any pursuer"
    gap = reach.to(nearest)
    if not gap:
        return 0, f"face to face with {nearest}"
    return gap, f"{pips_text(gap)} from {nearest}{f' ({running_time(state, gap)})' if state.map_alone else ''}"


def condition(state: City, runner: Sprinter, seat: Seat) -> str:
    if not sees(seat, runner):
        return ""
    # How far a quarry ran while unseen would tell of the map that only it knows.
    far = seat.knows("quarry") or runner.side == "pursuer" or state.map_alone
    ran = f", after {pips_text(runner.ran)} ({running_time(state, runner.ran)})" if far and runner.ran else ""
    return whereabouts(state, runner) + ran


def clock(state: City) -> str:
    return f"Round {state.round}" if state.round else "The start" if state.map_alone else "The head start"
