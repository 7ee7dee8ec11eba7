"""Dealing the city: exits, paths and cards (C1 to C14)."""

from fractions import Fraction
from typing import NamedTuple

from pychase.plugin import EVERYONE, FULL_DECK, SUITED, Dice, Roll, Table, Turned, card_face, listed, step
from pychase.rules.city.grid import SIDES, START, area_id, beyond, opposite
from pychase.rules.city.state import MOST_AREAS, Area, City, Map, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, is_hazard, name_of, pips_text, running_time

EXIT_DICE, LENGTH_DIE = Dice((6, 6, 6)), Dice((6,))


class NewExits(NamedTuple):
    """The exit rolls of a new card, to be told once it is known who may hear."""

    rolls: list[Roll]
    way_in: int
    onward: list[int]  # its other exits, once it is joined to its neighbours or walled off from them


def exits_of(faces: tuple[int, ...], way_in: int) -> list[int]:
    """Matching dice make one exit, and one that names the way in is discarded (C4)."""
    return sorted(set(faces) - {way_in})


def ways_from(state: City, known: Map, cell: str) -> list[int]:
    """The exits that can be taken. At the limit of areas, no more are dealt."""
    ways = known[cell].exits
    return ways if len(state.areas) < MOST_AREAS else [side for side in ways if beyond(cell, side) in state.areas]


@step("first_exits")
def first_exits(table: Table[City]) -> None:
    """The first card lies face down for good, so only its exits are rolled (C2, C4)."""
    roll = table.roll(None, "exits", EXIT_DICE, f"The ways out of {name_of(table.state, table.state.areas[START])}.")
    for side in exits_of(roll.values, 0):
        table.state.areas[START].dice.append(side)
        table.state.areas[START].open(side)
        table.state.chart[START].open(side)
    tell_exits(table, NewExits([roll], 0, exits_of(roll.values, 0)), EVERYONE)


def explore(table: Table[City], runner: Sprinter, side: int, guess: bool = False) -> NewExits | None:
    """Roll the length of an exit that has none, and deal the card beyond it if there is none (C5, C6, C12).

    Players who guess would learn from a real deal that no quarry came this way. So whatever a quarry has dealt
    unseen, the GM pretends to deal again (C20).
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
    if is_new := cell not in state.areas:
        state.areas[cell] = Area(card=_next_card(table, dealer))
    elif feigned and cell not in state.chart:
        table.go(f"Pretend to draw: {card_face(entry_for(state, state.areas[cell].card).card)}")
        table.go("Pretend to roll the exits")
    here.lengths[side] = state.areas[cell].lengths[opposite(side)] = length
    return _roll_exits(table, dealer, cell, opposite(side)) if is_new else None


def _next_card(table: Table[City], dealer: Sprinter | None) -> str:
    """When the deck runs out, a fresh one is shuffled, and the cards on the table stay (C1, C14)."""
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


def hazard_next(state: City, runner: Sprinter | None = None) -> Fraction:
    """The chance that a new card is a hazard. A pursuer counts only the cards that its side has seen."""
    cards = FULL_DECK if state.options.jokers else SUITED
    if runner and runner.side == "pursuer":
        out, first_deck = [area.card for area in state.chart.values() if area.card], True
    else:
        out, first_deck = state.deck.out, not state.deck.shuffles
    # The card that lies face down is as likely to be any of those left, so it matters only when it is the last.
    left = cards if len(out) + first_deck >= len(cards) else [card for card in cards if card not in out]
    return Fraction(sum(map(is_hazard, left)), len(left))


def _roll_exits(table: Table[City], dealer: Sprinter | None, cell: str, way_in: int) -> NewExits:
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
            # An exit of either card that faces the other is a way through for both, or else a wall (C12).
            meet = Area.open if state.options.join_loops else Area.wall_up
            meet(area, side)
            meet(neighbour, opposite(side))
    return NewExits(rolls, way_in, [side for side in area.exits if side != way_in])


def tell_path(table: Table[City], runner: Sprinter, side: int, audience: str, name: str = "") -> None:
    """The same words whether or not the length was rolled just now."""
    length = table.state.areas[runner.at].lengths[side]
    doing = f"{name or runner} {'doubles back' if side == runner.came_by else f'takes the {SIDES[side]} exit'}"
    result = f"{pips_text(length)}, about {running_time(table.state, length)}"
    table.tell_roll(None, doing, LENGTH_DIE, Roll((length,)), "", result, audience=audience)


def tell_area(table: Table[City], area: Area, audience: str) -> None:
    entry, hazard = entry_for(table.state, area.card), hazard_dc(area) is not None
    text = f"{entry.name} ({card_face(entry.card)}){', a hazard' if hazard else ''}. {entry.line}"
    table.tell(None, text, "warn" if hazard else "info", audience=audience, cards=[entry.card])


def cue_card(table: Table[City], cell: str, audience: str = EVERYONE, unless: str | None = None) -> None:
    """An area's card turns face up on the boards of this audience."""
    table.cue(Turned(place=area_id(cell), card=table.state.areas[cell].card, audience=audience, unless=unless))


def tell_exits(table: Table[City], new: NewExits, audience: str) -> None:
    for count, roll in enumerate(new.rolls if table.telling else (), 1):
        result = _ways_on(new) if count == len(new.rolls) else "no new exit, so it is rolled again"
        table.tell_roll(None, "exits", EXIT_DICE, roll, " ".join(map(str, roll.values)), result, audience=audience)


def _ways_on(new: NewExits) -> str:
    """The exits as they stand on the map: a neighbour may add one to the dice, or wall one up (C12)."""
    rolled = exits_of(new.rolls[-1].values, new.way_in)
    ways = [SIDES[side] + ("" if side in rolled else " (joined)") for side in new.onward]
    walls = [SIDES[side] for side in rolled if side not in new.onward]
    return (listed(ways, len(SIDES)) or "a dead end") + (f", with a wall to the {listed(walls)}" if walls else "")
