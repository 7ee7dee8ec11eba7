"""What a seat may not know, beyond NPCs' statistics: unplayed reflex cards."""

from pychase.engine.cards import SUITED
from pychase.engine.seats import only


def disguise(state, seat, rng):
    if state.options.reflex != "hands":
        return
    for racer in state.runners:
        for who in racer.aboard():
            if not (seat.knows(only(who)) or seat.knows(only(racer))):
                who.hand = rng.sample(SUITED, len(who.hand))
    state.deck.out, state.deck.held = rng.sample(SUITED, 9), rng.sample(SUITED, 9)
