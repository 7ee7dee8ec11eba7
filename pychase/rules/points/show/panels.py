"""What stands beside the board: who has yet to go, and how near the end is."""

from pychase.plugin import STANDINGS, Cell, Panel, Row, Seat, counted, name_cell
from pychase.rules.points.play.moves import doing
from pychase.rules.points.show.board import is_up
from pychase.rules.points.state import SIDES, Course, Member


def panels(state: Course, seat: Seat) -> list[Panel]:
    rows = []
    for member in sorted(state.runners, key=lambda one: SIDES.index(one.side)):
        steady, standing = member.side == state.steady(), STANDINGS.get(member.status)
        turn = "Steady" if steady else "Up" if is_up(state, member) else "Done" if member.acted else ""
        cells = [
            name_cell(member),
            Cell(standing.text, standing.tone) if standing else Cell(turn),
            Cell("" if steady else str(member.earned)),
            Cell("" if steady else str(member.hero_points) if seat.sees_sheet(member) else "?"),
        ]
        rows.append(Row(cells, member.id, is_up(state, member), standing is not None))
    return [Panel(id="order", title="This round", columns=["Runner", "Turn", "Points won", "Hero points"], rows=rows)]


def outlook(state: Course, seat: Seat) -> list[str]:
    options, gap = state.options, state.gap()
    if not state.running("quarry"):
        return ["No quarry is still running."]
    left = len(state.obstacles) - state.sides["quarry"].at
    lines = [f"{doing(state, 'quarry', 'has', 'have')} {counted(left, 'obstacle')} to go."]
    if state.running("pursuer"):
        where = f"{counted(abs(gap), 'obstacle')} {'behind' if gap > 0 else 'ahead'}" if gap else "level"
        escape = f": a gap of {options.escape_lead} after a round is an escape" * bool(options.escape_lead)
        lines.append(f"{doing(state, 'pursuer', 'is', 'are')} {where}{escape}.")
    if state.turn and state.turn != state.steady() and not state.is_through(state.turn):
        progress = state.sides[state.turn]
        if seat.knows(state.audience(progress.at)):
            needs = state.needs(state.turn)
            lines.append(f"{state.path(state.turn).name}: {progress.points} of {needs} point{'s' * (needs != 1)}.")
    if options.deadline:
        lines.append(
            f"Time runs out after {'this round' if state.round >= options.deadline else f'round {options.deadline}'}."
        )
    return lines


def condition(state: Course, member: Member, seat: Seat) -> str:
    at = state.sides[member.side].at
    parts = [] if state.is_through(member.side) else [f"at obstacle {at + 1} of {len(state.obstacles)}"]
    parts += [f"won {counted(member.earned, 'point')}"] * (member.earned > 0)
    parts += [f"{counted(member.hero_points, 'hero point')} left"] * bool(member.player)
    return ", ".join(parts)
