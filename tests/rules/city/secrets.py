"""Changes all that the pursuers may not know: the map beyond their chart, the deck, and each quarry out of sight."""

from pychase.engine.cards import SUITED
from pychase.rules.city.grid import SIDES, beyond, opposite
from pychase.rules.city.state import Area


def disguise(state, seat, rng):
    if not state.map_alone and not seat.knows("quarry"):
        disguise_map(state, rng)


def disguise_map(state, rng):
    # A runner that the GM has just moved is shown, though the chart may not have caught up.
    stood = [runner for runner in state.runners if not runner.hidden]
    known = set(state.chart) | {cell for runner in stood for cell in (runner.at, runner.bound_for)}
    walked = {(runner.at, runner.heading) for runner in stood}
    walked |= {(beyond(cell, side), opposite(side)) for cell, side in walked if side}
    state.areas = {cell: state.areas[cell] for cell in sorted(known, key=lambda cell: rng.random())}
    for cell, area in state.areas.items():
        charted = state.chart.get(cell, Area())
        area.exits = list(SIDES)
        for side in SIDES:
            if not charted.lengths[side] and (cell, side) not in walked:
                area.lengths[side] = 0
    lairs = []
    for cell in sorted(known):
        for side in SIDES:
            if beyond(cell, side) not in state.areas and rng.random() < 0.7:
                lairs.append(beyond(cell, side))
                lair = state.areas[lairs[-1]] = Area(card=rng.choice(SUITED), exits=[opposite(side)])
                lair.lengths[opposite(side)] = state.areas[cell].lengths[side] = rng.randint(1, 6)
    state.barricades = {place: True for place, seen in state.barricades.items() if seen}
    state.barricades |= {f"area {cell}": False for cell in lairs[:2]}
    state.deck.out, state.deck.shuffles = rng.sample(SUITED, 20), rng.randint(0, 3)
    for quarry in (runner for runner in state.runners if runner.hidden):
        quarry.at, quarry.heading, quarry.along = rng.choice(lairs or sorted(known)), 0, 0
        quarry.pips, quarry.ran, quarry.owes, quarry.came_by = (rng.randint(0, 6) for _ in range(4))
        quarry.facing, quarry.helped, quarry.apart = (rng.random() < 0.5 for _ in range(3))
        quarry.hiding = rng.choice((None, 7, 19))
