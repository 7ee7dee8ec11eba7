"""Tells a renamed seat from a seat that was given away, so that its screens can follow it."""

from pychase.chase import Chase
from pychase.engine.seats import SIDES

Seats = dict[str, tuple[frozenset[str], ...]]


def seats_of(chase: Chase) -> Seats:
    """Whom each player plays, and which sides' secrets they know."""
    state = chase._game.state
    return {
        player: (
            frozenset(actor.id for actor in state.actors() if actor.player == player),
            chase._seat(player).audiences & SIDES,
        )
        for player in state.players()
    }


def renames(before: Seats, after: Seats) -> dict[str, str]:
    """A name has gone, and a new one has exactly its runners and its knowledge."""
    new = {seat: name for name, seat in after.items() if name not in before}
    return {name: new[seat] for name, seat in before.items() if name not in after and seat in new}
