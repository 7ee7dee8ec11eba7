"""Who is looking, and what they may know."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, get_args

from pychase.engine.errors import PychaseError, advice, quoted
from pychase.engine.state import GM, TABLE, Actor, Side, State

# An audience is EVERYONE, GM, a side's name, or what `only` returns. The GM is in every audience.
EVERYONE = "everyone"
SIDES = frozenset(get_args(Side))


def only(actor: Actor) -> str:
    """The audience of something that only this actor knows."""
    return f"player:{actor.alias or actor.player}" if actor.player else GM


@dataclass(frozen=True)
class Seat:
    """The GM, a player or the display. The GM knows everything; any other, what is told to its audiences."""

    name: str
    audiences: frozenset[str]
    withheld: frozenset[str] = frozenset()  # sides that a change of seats would let it know, once the GM agrees
    display: "Seat | None" = None  # for the GM, in play: what may be read out to the whole table

    @property
    def is_gm(self) -> bool:
        return self.name == GM

    def knows(self, audience: str) -> bool:
        return self.is_gm or audience in self.audiences

    def knows_sides(self, state: State[Any], actors: Iterable[Actor]) -> bool:
        """Whether it is told all that these actors' sides are."""
        return all(self.knows(state.carrier(actor).side) for actor in actors)

    def sees_sheet(self, actor: Actor) -> bool:
        """Players' statistics are open; an NPC's are the GM's."""
        return self.is_gm or actor.player is not None


def seat_at(state: State[Any], name: object) -> Seat:
    """A player knows their runners' sides, and the display what every player knows."""
    if name == GM:
        return Seat(GM, frozenset())
    sides: dict[str, set[str]] = {}
    for runner in state.runners:
        for actor in runner.aboard():
            if actor.player:
                sides.setdefault(actor.player, set()).add(runner.side)
    if name == TABLE:
        return Seat(TABLE, frozenset({EVERYONE, *(set.intersection(*sides.values()) if sides else state.stand_ins())}))
    player = state.player_called(name)
    if player is None:
        raise PychaseError(f"There is no seat called {quoted(name)}. {advice(name, [GM, TABLE, *sides])}")
    return Seat(player, frozenset({EVERYONE, f"player:{state.aliases.get(player, player)}", *sides[player]}))


class Clearances:
    """The sides whose secrets each seat has. Seating can take one away, but only the GM's word adds one.

    They are kept outside the history, since undo and redo change seats too.
    """

    def __init__(self, sides: dict[str, list[str]]) -> None:
        self.sides = sides  # a player who has left stays here, for their screen may still be open

    def seat(self, state: State[Any], name: object) -> Seat:
        seat = seat_at(state, name)
        if seat.is_gm:
            return Seat(GM, seat.audiences, display=self.seat(state, TABLE))
        withheld = (seat.audiences & SIDES).difference(self._of(seat.name))
        return Seat(seat.name, seat.audiences - withheld, withheld)

    def narrowed(self, state: State[Any]) -> "Clearances":
        seats = (self.seat(state, name) for name in (TABLE, *state.players()))
        return Clearances(self.sides | {seat.name: sorted(seat.audiences & SIDES) for seat in seats})

    def widened(self, state: State[Any], name: object) -> "Clearances":
        seat = seat_at(state, name)
        return Clearances(self.sides | {seat.name: sorted(seat.audiences & SIDES)})

    def renamed(self, old: str, new: str) -> "Clearances":
        return Clearances(self.sides | {new: [side for side in self._of(old) if side in self._of(new)]})

    def _of(self, name: str) -> list[str]:
        """To seat a new player is to tell them their own side's secrets."""
        alike = (sides for known, sides in self.sides.items() if known.casefold() == name.casefold())
        return self.sides[name] if name in self.sides else next(alike, sorted(SIDES))
