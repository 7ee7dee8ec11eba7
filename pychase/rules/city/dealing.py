"""Dealing the city: exits, paths and cards."""

from typing import NamedTuple

from pychase.engine.cards import card_face
from pychase.engine.dice import Dice, Roll
from pychase.engine.seats import EVERYONE
from pychase.engine.state import GM
from pychase.engine.table import Table
from pychase.rules.city.grid import SIDES, START, beyond, opposite
from pychase.rules.city.setup import MOST_AREAS, Area, City, Map, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, name_of, pips_text, running_time
from pychase.views.wording import listed

EXIT_DICE, LENGTH_DIE = Dice((6, 6, 6)), Dice((6,))


class Dealt(NamedTuple):
    """The exit rolls of a new card, to be told once it is known who may hear."""

    rolls: list[Roll]
    way_in: int
    onward: list[int]  # its other exits, once it is joined to its neighbours or walled off from them


def exits_of(faces: tuple[int, ...], way_in: int) -> list[int]:
    """C4: matching dice make one exit, and one that names the way in is discarded."""
    return sorted(set(faces) - {way_in})


def ways_from(state: City, known: Map, cell: str) -> list[int]:
    """The exits that can be taken. At the limit of areas, no more are dealt."""
    ways = known[cell].exits
    return ways if len(state.areas) < MOST_AREAS else [side for side in ways if beyond(cell, side) in state.areas]


def first_exits(table: Table[City]) -> None:
    """C2, C4. Nobody ever sees the first card, so it is counted out of the deck and never named."""
    roll = table.roll(None, "exits", EXIT_DICE, f"The ways out of {name_of(table.state, table.state.areas[START])}.")
    for side in exits_of(roll.values, 0):
        table.state.areas[START].dice.append(side)
        table.state.areas[START].open(side)
        table.state.chart[START].open(side)
    tell_exits(table, Dealt([roll], 0, exits_of(roll.values, 0)), EVERYONE)


def explore(table: Table[City], runner: Sprinter, side: int, guess: bool = False) -> Dealt | None:
    """C5, C6, C12: roll the length of an exit that has none, and deal the card beyond it if there is none.

    C20: players who guess would learn from a real deal that no quarry came this way. So whatever a quarry has dealt
    unseen, the GM pretends to deal again.
    """
    state = table.state
    here, cell = state.areas[runner.at], beyond(runner.at, side)
    feigned = guess and state.dice == "typed" and any(one.player for one in state.running("pursuer"))
    # A pursuer that was asked to deal would know that it had guessed wrong.
    dealer = runner if state.map_alone or runner.side == "quarry" else None
    if not (length := here.lengths[side]):
        (length,) = table.roll(dealer, "path length", LENGTH_DIE).values
    elif feigned and not state.chart[runner.at].lengths[side]:
        table.go(f"Pretend to roll the path: {pips_text(length)}")
    if new := cell not in state.areas:
        state.areas[cell] = Area(card=_next_card(table, dealer))
    elif feigned and cell not in state.chart:
        table.go(f"Pretend to draw: {card_face(entry_for(state, state.areas[cell].card).card)}")
        table.go("Pretend to roll the exits")
    here.lengths[side] = state.areas[cell].lengths[opposite(side)] = length
    return _roll_exits(table, dealer, cell, opposite(side)) if new else None


def _next_card(table: Table[City], dealer: Sprinter | None) -> str:
    """C1, C14: cards on the table stay there when a fresh deck is opened."""
    deck = table.state.deck
    deck.jokers = table.state.options.jokers
    face_down = 0 if deck.shuffles else 1
    if len(deck.out) + face_down >= len(deck.cards):
        deck.shuffle()
        audience = EVERYONE if table.state.map_alone else "quarry"
        table.tell(None, "The deck has run out. A fresh one is shuffled, and the map stays.", "info", audience=audience)
    (card,) = table.draw(dealer, "next area", deck)
    deck.discard(card)
    return card


def _roll_exits(table: Table[City], dealer: Sprinter | None, cell: str, way_in: int) -> Dealt:
    state = table.state
    area = state.areas[cell]
    note = f"The ways out of {name_of(state, area)}." if table.telling else ""
    rolls = [table.roll(dealer, "exits", EXIT_DICE, note)]
    while state.options.reroll_dead_ends and not exits_of(rolls[-1].values, way_in):
        rolls.append(table.roll(dealer, "exits", EXIT_DICE, note))
    area.dice = exits_of(rolls[-1].values, way_in)
    area.exits = sorted([*area.dice, way_in])
    for side in SIDES:
        neighbour = state.areas.get(beyond(cell, side))
        if side != way_in and neighbour and (side in area.exits or opposite(side) in neighbour.exits):
            # C12: an exit of either card that faces the other is a way through for both, or else a wall.
            meet = Area.open if state.options.join_loops else Area.wall_up
            meet(area, side)
            meet(neighbour, opposite(side))
    return Dealt(rolls, way_in, [side for side in area.exits if side != way_in])


def tell_path(table: Table[City], runner: Sprinter, side: int, audience: str) -> None:
    """The same words whether or not the length was rolled just now."""
    length = table.state.areas[runner.at].lengths[side]
    doing = f"{runner} {'doubles back' if side == runner.came_by else f'takes the {SIDES[side]} exit'}"
    result = f"{pips_text(length)}, about {running_time(table.state, length)}"
    table.tell_roll(None, doing, LENGTH_DIE, Roll((length,)), "", result, audience=audience)


def tell_area(table: Table[City], area: Area, audience: str) -> None:
    entry, hazard = entry_for(table.state, area.card), hazard_dc(area) is not None
    text = f"{entry.name} ({card_face(entry.card)}){', a hazard' if hazard else ''}. {entry.line}"
    table.tell(None, text, "warn" if hazard else "info", audience=audience, cards=[entry.card])


def tell_exits(table: Table[City], dealt: Dealt, audience: str = GM) -> None:
    for count, roll in enumerate(dealt.rolls if table.telling else (), 1):
        result = _ways_on(dealt) if count == len(dealt.rolls) else "no new exit, so it is rolled again"
        table.tell_roll(None, "exits", EXIT_DICE, roll, " ".join(map(str, roll.values)), result, audience=audience)


def _ways_on(dealt: Dealt) -> str:
    """The exits as they stand on the map: a neighbour may add one to the dice, or wall one up (C12)."""
    rolled = exits_of(dealt.rolls[-1].values, dealt.way_in)
    ways = [SIDES[side] + ("" if side in rolled else " (joined)") for side in dealt.onward]
    walls = [SIDES[side] for side in rolled if side not in dealt.onward]
    return (listed(ways, len(SIDES)) or "a dead end") + (f", with a wall to the {listed(walls)}" if walls else "")
