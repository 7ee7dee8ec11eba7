"""What the pursuers see, and the chart that they keep of it (C20). Their screens are drawn from that alone."""

from collections.abc import Collection

from pychase.plugin import EVERYONE, TABLE, Seat, Table, seat_at
from pychase.rules.city.grid import SIDES, Ground, beyond, opposite, path_of, read_place
from pychase.rules.city.play.dealing import cue_card, tell_area
from pychase.rules.city.state import Area, City, Map, Sprinter

# Each area and path in sight, with the area and side that it is seen through. Side 0 is the area itself.
Sight = dict[Ground, tuple[str, int]]


def sight_of(state: City, pursuers: Collection[Sprinter]) -> Sight:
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
    # Those on the same ground see the same, so one looks for all.
    posts = {(one.at, one.heading): one for one in state.runners if one.side == "pursuer" and one.status == "running"}
    for pursuer in posts.values():
        _chart_around(table, pursuer)
    sight = sight_of(state, posts.values())
    for quarry in state.running("quarry"):
        through = sight.get(quarry.ground) if quarry.hiding is None else None
        quarry.seen = through is not None
        if through:
            quarry.last_seen = quarry.bound_for
            cell, side = through
            if side:
                chart_path(table, cell, side)
                state.chart[cell].trail = side
        elif (quarry.last_seen, 0) in posts:
            quarry.last_seen = None
    for place, seen in state.barricades.items():
        if not seen:
            state.barricades[place] = _in_view(state, sight, place)


def look_for_edits(table: Table[City], runner: Sprinter) -> None:
    """The GM may have moved anyone since the last step. In a forecast, that can only have been before its first."""
    if table.telling:
        look(table)
    elif runner.side == "pursuer":
        _chart_around(table, runner)


def _in_view(state: City, sight: Sight, place: str) -> bool:
    """In sight, and on the chart."""
    cell, side, _ = read_place(place)
    if cell not in state.chart:
        return False
    return (cell, side) in sight and state.chart[cell].lengths[side] > 0 if side else cell in sight


def _chart_around(table: Table[City], pursuer: Sprinter) -> None:
    if pursuer.heading:
        chart_path(table, pursuer.at, pursuer.heading)
    else:
        known = _chart_area(table, pursuer.at)
        for side in table.state.areas[pursuer.at].walls:
            known.wall_up(side)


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
