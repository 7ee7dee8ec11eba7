"""Gaining points, moving on, and how a chase ends (P13 to P20)."""

from typing import Literal

from pychase.plugin import Parting, Side, Table, counted, listed, propose_partings, step
from pychase.rules.points.state import Course, Member, Progress, read_pace

WHOLE = 3600  # a steady side's progress is kept in these parts of an obstacle


def side_name(state: Course, side: Side, party: str = "The party") -> str:
    members = state.running(side) or [one for one in state.runners if one.side == side]
    return party if len(members) > 2 and side == state.party_side() else listed(members, 3)


def doing(state: Course, side: Side, one: str, several: str) -> str:
    """The side, with the verb that agrees with it."""
    name = side_name(state, side)
    return f"{name} {one if name == 'The party' or len(state.running(side)) < 2 else several}"


def move_to(state: Course, side: Side, at: int) -> None:
    state.sides[side] = Progress(at=at, since=state.round, carry=state.sides[side].carry)


def advance(table: Table[Course], side: Side) -> None:
    """On to the next obstacle, with no points. Only a race takes pursuers over the finish."""
    state = table.state
    at = state.sides[side].at
    if table.telling:
        told = f"{doing(state, side, 'gets', 'get')} past “{state.path(side).name}”."
        table.tell(None, told, "good" if side == state.party_side() else "warn", audience=state.audience(at))
    move_to(state, side, at + 1 if side == "quarry" or state.options.race else min(at + 1, len(state.obstacles) - 1))
    table.then(judge(side))


def score(table: Table[Course], member: Member, points: int) -> None:
    """Points never fall below 0. With enough, the side moves on at once, and spare points are lost (P13)."""
    state, side = table.state, member.side
    progress, needs = state.sides[side], state.needs(side)
    points = max(-progress.points, min(points, max(0, needs - progress.points)))
    progress.points += points
    member.earned += points
    progress.winners = (progress.winners + [member.id] * points)[: progress.points]
    if progress.points >= needs:
        advance(table, side)


@step("keep pace")
def keep_pace(table: Table[Course], side: Side) -> None:
    """A steady side clears obstacles at its pace, and fractions add up (P14)."""
    state = table.state
    pace = read_pace(state.options.pace)
    progress = state.sides[side]
    progress.carry -= pace.numerator * WHOLE // -pace.denominator  # rounded up
    moves = max(0, progress.carry // WHOLE)
    progress.carry -= moves * WHOLE
    table.then(*(move_on(side) for _ in range(moves)))
    if not moves and table.telling:
        table.tell(None, f"{doing(state, side, 'is', 'are')} still held up.")


@step("move on")
def move_on(table: Table[Course], side: Side) -> None:
    if not table.state.is_through(side):
        advance(table, side)


def _end(table: Table[Course], status: Literal["escaped", "caught"], fate: str, news: str) -> None:
    quarries = table.state.running("quarry")
    propose_partings(table, [Parting(one, status, fate, news * (one is quarries[0])) for one in quarries])


@step("judge")
def judge(table: Table[Course], side: Side) -> None:
    """The first side through wins (P17, P20). Outside a race, pursuers who reach the quarries catch them (P16)."""
    state = table.state
    if side == "quarry":
        if state.is_through(side):
            _end(table, "escaped", "cleared the course", f"{doing(state, side, 'gets', 'get')} away.")
    elif state.options.race:
        if state.is_through(side):
            _end(table, "caught", "lost the race", f"{doing(state, side, 'wins', 'win')} the race.")
    elif state.gap() <= 0:
        news = f"{doing(state, side, 'catches', 'catch')} {side_name(state, 'quarry', 'the party')}."
        _end(table, "caught", f"caught by {listed(state.running(side), 3)}", news)


@step("round ends")
def round_ends(table: Table[Course]) -> None:
    """A long enough lead is an escape (P18). After the deadline, quarries still on the course are caught (P19)."""
    state, options = table.state, table.state.options
    state.turn = None
    if options.escape_lead and state.gap() >= options.escape_lead and state.running("pursuer"):
        lead = f"{counted(state.gap(), 'obstacle')} ahead"
        _end(table, "escaped", lead, f"{doing(state, 'quarry', 'gets', 'get')} away, {lead}.")
    elif options.deadline and state.round >= options.deadline:
        _end(table, "caught", "ran out of time", f"{doing(state, 'quarry', 'runs', 'run')} out of time.")
