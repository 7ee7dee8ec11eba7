"""What stands beside the board: who has yet to go, the obstacle in hand, and how near the end is."""

from pychase.plugin import STANDINGS, Cell, Panel, Row, Seat, Side, counted
from pychase.rules.points.play.moves import doing
from pychase.rules.points.show.board import is_up
from pychase.rules.points.state import SIDES, Course, Member


def panels(state: Course, seat: Seat) -> list[Panel]:
    rolling = [side for side in SIDES if side != state.steady() and state.running(side)]
    facing = [
        side for side in rolling if not state.is_through(side) and seat.knows(state.audience(state.sides[side].at))
    ]
    return [_members(state, seat), *(_ways(state, seat, side) for side in facing)]


def _members(state: Course, seat: Seat) -> Panel:
    rows = []
    for member in sorted(state.runners, key=lambda one: SIDES.index(one.side)):
        steady, standing = member.side == state.steady(), STANDINGS.get(member.status)
        turn = "Steady" if steady else "Up" if is_up(state, member) else "Done" if member.acted else ""
        cells = [
            Cell(str(member), note=", ".join(filter(None, (member.side, member.player)))),
            Cell(standing.text, standing.tone) if standing else Cell(turn),
            Cell("" if steady else str(member.earned)),
            Cell("" if steady else str(member.hero_points) if seat.sees_sheet(member) else "?"),
        ]
        rows.append(Row(cells, member.id, is_up(state, member), standing is not None))
    return Panel(id="order", title="This round", columns=["Runner", "Turn", "Points won", "Hero points"], rows=rows)


def _ways(state: Course, seat: Seat, side: Side) -> Panel:
    """The card in words, with who is best at each way."""
    path, known, rows = state.path(side), [one for one in state.running(side) if seat.sees_sheet(one)], []
    for trait, dc in path.ways.items():
        best = max(known, key=lambda one: one.modifier(trait), default=None)
        shown = str(dc) if seat.is_gm or state.options.show_dcs else "?"
        rows.append(Row([Cell(trait), Cell(shown), Cell(f"{best} {best.modifier(trait):+}" if best else "")]))
    return Panel(id=f"ways {side}", title=path.name, columns=["Way", "DC", "Best at it"], rows=rows)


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
