"""The map alone: the GM's own game does the running, and a round lasts until someone moves again."""

from pychase.engine.partings import propose_partings
from pychase.engine.seats import EVERYONE
from pychase.engine.table import Table
from pychase.rules.city.dealing import explore, tell_area, tell_exits, tell_path, ways_from
from pychase.rules.city.endings import catches, getaway
from pychase.rules.city.grid import beyond, opposite
from pychase.rules.city.routes import Reach, arrive
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.theme import hazard_dc, name_of
from pychase.views.wording import listed

FOLLOW, CLEAR, CAUGHT, ESCAPED = "follow", "clear", "caught", "escaped"


def move(table: Table[City]) -> None:
    """C5, C6, C16: any runner by any exit. C9: the GM may clear a hazard. C15: or declare an ending."""
    state = table.state
    options = [f"{runner.id} {side}" for runner in state.running() for side in ways_from(state, state.areas, runner.at)]
    options += [f"{runner.id} {CLEAR}" for runner in state.running() if hazard_dc(state.areas[runner.at])]
    following, caught = followers(state), catches(state, state.running("quarry"))
    options += [FOLLOW] * bool(following) + [CAUGHT] * bool(caught) + [ESCAPED]
    waiting, state.next_move = state.next_move, None
    chosen = waiting if waiting and waiting in options else table.choose(None, "move", options, following)
    id, _, what = chosen.partition(" ")
    if chosen in (CAUGHT, ESCAPED):
        propose_partings(table, caught if chosen == CAUGHT else getaway(state))
    elif what == CLEAR:
        area = state.areas[state.find(id).at]
        area.cleared = True
        table.tell(None, f"{name_of(state, area)} is dealt with, and no longer a hazard.", "good")
    else:
        moves = following if chosen == FOLLOW else [(state.find(id), int(what))]
        if any(runner.acted for runner, _ in moves):
            state.next_move = chosen
            return
        if chosen == FOLLOW:
            _follow(table, moves)
        else:
            _take(table, *moves[0])
    table.then(["move"])


def leader(state: City) -> Sprinter:
    """Who last took an exit, or else the first quarry."""
    return state.still_running(state.turn) or (state.running("quarry") or state.runners)[0]


def followers(state: City) -> list[tuple[Sprinter, int]]:
    """Who can come one area nearer the leader, and by which exit. Pursuers stop short of a quarry unless one leads."""
    first = leader(state)
    behind = [one for one in state.running(None if first.side == "quarry" else "pursuer") if one.at != first.at]
    if not behind:
        return []
    reach = Reach(state, [first])
    ways = [(runner, reach.way_from(runner.at)) for runner in behind]
    if first.side == "pursuer":
        return ways
    taken = {first.at} | {beyond(runner.at, side) for runner, side in ways if runner.side == "quarry"}
    return [(runner, side) for runner, side in ways if runner.side == "quarry" or beyond(runner.at, side) not in taken]


def _take(table: Table[City], runner: Sprinter, side: int) -> None:
    state = table.state
    state.turn = runner.id
    dealt = explore(table, runner, side)
    if table.telling:
        tell_path(table, runner, side, EVERYONE)
    _cross(state, runner, side)
    if dealt and table.telling:
        tell_area(table, state.areas[runner.at], EVERYONE)
        tell_exits(table, dealt, EVERYONE)
    elif table.telling:
        _tell_arrival(table, runner.at, [runner])


def _follow(table: Table[City], following: list[tuple[Sprinter, int]]) -> None:
    arrivals: dict[str, list[Sprinter]] = {}
    for runner, side in following:
        _cross(table.state, runner, side)
        arrivals.setdefault(runner.at, []).append(runner)
    for cell, runners in arrivals.items() if table.telling else ():
        _tell_arrival(table, cell, runners)


def _cross(state: City, runner: Sprinter, side: int) -> None:
    runner.acted = True
    runner.ran += state.areas[runner.at].lengths[side]
    arrive(state, runner, beyond(runner.at, side), opposite(side))


def _tell_arrival(table: Table[City], cell: str, runners: list[Sprinter]) -> None:
    area = table.state.areas[cell]
    reach = f"{listed(runners)} {'reach' if runners[1:] else 'reaches'} {name_of(table.state, area)}"
    if hazard_dc(area):
        table.tell(None, f"{reach}, and must deal with the hazard.", "warn")
    else:
        table.tell(None, f"{reach}.")
