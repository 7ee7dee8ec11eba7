"""Who is looking, and what they may know."""

from dataclasses import dataclass
from typing import Any

from pychase.engine.errors import PychaseError, advice, quoted
from pychase.engine.state import GM, TABLE, Actor, State

# An audience is EVERYONE, GM, a side's name, or what `only` returns. The GM is in every audience.
EVERYONE = "everyone"


def only(actor: Actor) -> str:
    """The audience of something that only this actor knows."""
    return f"player:{actor.alias or actor.player}" if actor.player else GM


@dataclass(frozen=True)
class Seat:
    name: str
    audiences: frozenset[str]

    @property
    def is_gm(self) -> bool:
        return self.name == GM

    def knows(self, audience: str) -> bool:
        return self.is_gm or audience in self.audiences

    def sees_sheet(self, actor: Actor) -> bool:
        """Players' statistics are open; an NPC's are the GM's."""
        return self.is_gm or actor.player is not None


def seat_at(state: State[Any], name: object) -> Seat:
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
