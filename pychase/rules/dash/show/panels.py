"""What stands beside the board: the order of play, and how near the end is."""

from pychase.plugin import Cell, Panel, Seat, counted, name_cell, order_panel, percent
from pychase.rules.dash.play.hiding import hide_check
from pychase.rules.dash.play.turns import in_order
from pychase.rules.dash.play.wind import speed, toll, wind
from pychase.rules.dash.show.tokens import breath, tags
from pychase.rules.dash.state import Sprinter, Street


def panels(state: Street, seat: Seat) -> list[Panel]:
    def cells(runner: Sprinter) -> list[Cell]:
        name = name_cell(runner)
        if runner.status != "running":
            (fate,) = tags(state, runner, seat)
            return [name, Cell(fate.text, fate.tone), Cell(), Cell()]
        gap = Cell(f"{state.gap(runner)} ft", note="ahead" if runner.side == "quarry" else "behind")
        gap = gap if state.enemies(runner) else Cell()
        level = f"exhaustion {runner.exhaustion}" * bool(runner.exhaustion)
        pace = Cell(f"{speed(state, runner)} ft", "bad" if level else "plain", note=level)
        return [name, gap, pace, Cell(breath(state, runner, seat) or "?")]

    return [order_panel(state, in_order(state, state.running()), ["Runner", "Gap", "Speed", "Wind"], cells)]


def outlook(state: Street, seat: Seat) -> list[str]:
    """Of the quarry in most danger, and of the one nearest to hiding."""
    quarries, pursuers = sorted(state.running("quarry"), key=state.gap), state.running("pursuer")
    hunter = state.nearest(quarries[0]) if quarries else None
    if hunter is None:
        return ["No quarry is still running." if pursuers else "No pursuer is left."]
    last, first, limit = quarries[0], quarries[-1], state.options.round_limit
    lines = [f"{hunter} is {state.gap(last)} feet from {last}."]
    if state.is_unseen(first):
        known = state.odds and all(map(seat.sees_sheet, [first, *pursuers]))
        odds = f" ({percent(hide_check(state, first).odds())})" * known
        lines.append(f"{first} can try to hide{odds} if still out of sight as the round ends.")
    elif first.seen is None:
        lines.append(f"{first} needs a lead of over {state.options.sight} feet to hide.")
    return lines + ([f"Whoever is free after round {limit} escapes."] if limit else [])


def condition(state: Street, runner: Sprinter, seat: Seat) -> str:
    gained, running = runner.exhaustion - runner.arrived_with, runner.status == "running" and not state.outcome
    parts = [f"{counted(wind(state, runner), 'free Dash', 'free Dashes')} left"] * (running and seat.sees_sheet(runner))
    if running and runner.exhaustion:
        parts.append(f"exhaustion {runner.exhaustion} ({toll(state, runner)})")
    elif gained > 0:
        parts.append(f"gained {counted(gained, 'level')} of exhaustion, which a rest removes")
    parts += [f"took {runner.damage} damage"] * bool(runner.damage)
    return ", ".join(parts + ["has inspiration"] * (running and runner.inspiration and seat.sees_sheet(runner)))
