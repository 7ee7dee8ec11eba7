"""Named traits, and the ways past an obstacle that call on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pychase.engine.fields import setting
from pychase.engine.state import Runner

# As files write them: ways = { Athletics = 15, Society = 13 }
Ways = Annotated[
    dict[str, int], setting("Each way through: a trait, and its DC.", noun="a way", low=0, high=99, longest=12)
]


class Way(NamedTuple):
    """As an answer, it is typed and saved as its trait."""

    trait: str
    dc: int

    def __str__(self) -> str:
        return self.trait


@dataclass(kw_only=True, eq=False)
class Skilled(Runner):
    """A runner whose d20 checks go by name."""

    bonus: Annotated[int, setting("Added to a check for which it has no trait.", low=-20, high=60, secret=True)] = 0
    traits: Annotated[
        dict[str, int], setting("Modifiers by name, such as Athletics.", noun="a trait", low=-20, high=60, secret=True)
    ] = field(default_factory=dict)

    def modifier(self, trait: str) -> int:
        """Its trait of that name, in any letter case, or else its bonus."""
        if trait in self.traits:
            return self.traits[trait]
        wanted = trait.casefold()
        for name, amount in self.traits.items():
            if name.casefold() == wanted:
                return amount
        return self.bonus

    def best_way(self, ways: Mapping[str, int]) -> Way:
        """The one with the highest modifier minus DC, the first listed on a tie."""
        best = max(ways, key=lambda trait: self.modifier(trait) - ways[trait])
        return Way(best, ways[best])


def ways_of(ways: Mapping[str, int]) -> list[Way]:
    return [Way(trait, dc) for trait, dc in ways.items()]
