"""What the pursuers see, and the chart that they keep of it (C20). Their screens are drawn from that alone."""

from pychase.plugin import EVERYONE, TABLE, Seat, Table, seat_at
from pychase.rules.city.grid import SIDES, Ground, beyond, opposite, path_of
from pychase.rules.city.play.dealing import cue_card, tell_area
from pychase.rules.city.state import Area, City, Map, Sprinter

# Each area and path in sight, with the area and side that it is seen through. Side 0 is the area itself.
Sight = dict[Ground, tuple[str, int]]


def sight_of(state: City, pursuers: list[Sprinter]) -> Sight:
    """From an area: it, its paths and their far ends. From a path: it and both its ends."""
    sight: Sight = {}
    for pursuer in pursuers:
        cell, area = pursuer.at, state.areas[pursuer.at]
        for side in (pursuer.heading,) if pursuer.heading else SIDES:
            if area.lengths[side]:
                sight[path_of(cell, side)] = sight[beyond(cell, side)] = cell, side
    for pursuer in pursuers:
        sight[pursuer.at] = pursuer.at, 0
    return sight


def look(table: Table[City]) -> None:
    """Bring the chart, and who is seen, up to date."""
    state = table.state
    # Those who stand together see the same, so one looks for all.
    pursuers = list({(one.at, one.heading): one for one in state.running("pursuer")}.values())
    for pursuer in pursuers:
        if pursuer.heading:
            chart_path(table, pursuer.at, pursuer.heading)
        else:
            known = _chart_area(table, pursuer.at)
            for side in state.areas[pursuer.at].walls:
                known.wall_up(side)
    sight = sight_of(state, pursuers)
    for quarry in state.running("quarry"):
        through = sight.get(quarry.ground)
        quarry.seen = through is not None
        if through is None:
            if quarry.last_seen and any(pursuer.ground == quarry.last_seen for pursuer in pursuers):
                quarry.last_seen = None
            continue
        quarry.last_seen = quarry.bound_for
        cell, side = through
        if side:
            chart_path(table, cell, side)
            state.chart[cell].trail = side


def chart_path(table: Table[City], cell: str, side: int) -> None:
    state = table.state
    if cell in state.chart and state.chart[cell].lengths[side]:
        return
    for end, out in ((cell, side), (beyond(cell, side), opposite(side))):
        known = _chart_area(table, end)
        known.open(out)
        known.lengths[out] = state.areas[cell].lengths[side]


def _chart_area(table: Table[City], cell: str) -> Area:
    """A joined way (C12) is charted with the card that it comes from, or it would show where a quarry has been."""
    state = table.state
    if cell not in state.chart:
        area = state.areas[cell]
        known = state.chart[cell] = Area(card=area.card, exits=[*area.dice], cleared=area.cleared)
        for side in area.exits:
            if neighbour := state.chart.get(beyond(cell, side)):
                known.open(side)
                neighbour.open(opposite(side))
        if table.telling and area.card and not all_players_flee(state):
            tell_area(table, area, EVERYONE)
            cue_card(table, cell, unless="quarry")  # who see each card turned when it is dealt
    return state.chart[cell]


def all_players_flee(state: City) -> bool:
    """Every player has a quarry, so a card that was read out as it was dealt is not read again."""
    return seat_at(state, TABLE).knows("quarry")


def audience_of(runner: Sprinter) -> str:
    return "quarry" if runner.hidden else EVERYONE


def map_for_seat(state: City, seat: Seat) -> Map:
    return state.areas if state.map_alone or seat.knows("quarry") else state.chart


def map_for_runner(state: City, runner: Sprinter) -> Map:
    """What its side knows."""
    return state.areas if state.map_alone or runner.side == "quarry" else state.chart


def sees(seat: Seat, runner: Sprinter) -> bool:
    return seat.knows(audience_of(runner))
