"""Stage properties, and the parts that they are made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Annotated, Literal, NamedTuple

from pychase.plugin import BACKDROPS, BOARD_ICONS, FieldError, as_id, did_you_mean, listed, quoted, setting

Consequence = Literal["grit", "hits", "burn", "total"]
Effect = Literal["pursuer", "teeter", "strike"]

SIMPLE = "simple"
STRIKE_DICE, FALL_DICE = 5, 15
COSTS = {"grit": "grit (strain)", "hits": "hits (wounds)", "burn": "burn (fire)", "total": "ground"}
EFFECTS = {"pursuer": "adds a pursuer", "teeter": "makes you teeter", "strike": "strikes you"}


@dataclass(kw_only=True)
class Property:
    name: Annotated[str, setting(longest=40)]
    consequences: Annotated[list[Consequence], setting("What a failure's margin costs, in place of grit.")] = field(
        default_factory=list
    )
    effects: Annotated[list[Effect], setting("What blue or interference does.", choices=EFFECTS)] = field(
        default_factory=list
    )
    cover: Annotated[bool, setting("Sneak may be used to dodge, and to slip away.")] = False
    icon: Annotated[str, setting(choices={name: name for name in BOARD_ICONS}, folded=True)] = "hazard"
    backdrop: Annotated[str | None, setting(choices={name: name for name in BACKDROPS}, folded=True)] = None

    @property
    def meaning(self) -> str:
        return _meaning(tuple(self.consequences), tuple(self.effects), self.cover)


@lru_cache(maxsize=64)
def _meaning(consequences: tuple[Consequence, ...], effects: tuple[Effect, ...], cover: bool) -> str:
    parts = [
        f"a stumble costs {listed(COSTS[cost] for cost in consequences)}" if consequences else "",
        f"a blue die {listed(EFFECTS[effect] for effect in effects)}" if effects else "",
        "sneak to dodge or slip away" if cover else "",
    ]
    return "; ".join(filter(None, parts)) or "scenery only"


STANDARD = {
    "dangerous": Property(name="Dangerous", consequences=["hits"], icon="spikes", backdrop="desert"),
    "treacherous": Property(name="Treacherous", consequences=["total"], icon="falling", backdrop="forest"),
    "flaming": Property(name="Flaming", consequences=["burn"], icon="flame", backdrop="fire"),
    "obscured": Property(name="Obscured", cover=True, icon="fog", backdrop="fog"),
    "occupied": Property(name="Occupied", effects=["pursuer"], icon="village", backdrop="town"),
    "chasm": Property(name="Chasm", effects=["teeter"], icon="chasm", backdrop="cavern"),
    "attacking": Property(name="Attacking", effects=["strike"], icon="rocks", backdrop="cavern"),
}


class Terrain(NamedTuple):
    """What some properties come to, together."""

    consequences: tuple[Consequence, ...]
    effects: frozenset[Effect]
    cover: bool


SIMPLE_TERRAIN = Terrain(("grit",), frozenset(), False)


def combined(properties: Sequence[Property]) -> Terrain:
    """Each consequence applies in full, in place of grit. An effect fires once (T16, T23)."""
    if not properties:
        return SIMPLE_TERRAIN
    consequences = tuple(cost for one in properties for cost in dict.fromkeys(one.consequences))
    effects = frozenset(effect for one in properties for effect in one.effects)
    return Terrain(consequences or ("grit",), effects, any(one.cover for one in properties))


@cache
def standard_terrain(*ids: str) -> Terrain:
    return combined([STANDARD[id] for id in ids])


@lru_cache(maxsize=512)
def own_terrain(ids: tuple[str, ...], *own: tuple[str, tuple[Consequence, ...], tuple[Effect, ...], bool]) -> Terrain:
    """Among a scenario's own properties, each given as its name, consequences, effects and cover."""
    known = STANDARD | {
        as_id(name): Property(name=name, consequences=list(costs), effects=list(effects), cover=cover)
        for name, costs, effects, cover in own
    }
    return combined([known[id] for id in ids])


def property_ids(names: Sequence[str], known: dict[str, Property], *path: str) -> list[str]:
    """The ids of the properties that a person named."""
    for name in names:
        if as_id(name) not in (SIMPLE, *known):
            wrong, *right = (one.replace("_", " ") for one in (name, *known))
            raise FieldError(f"there is no stage property called {quoted(wrong)}. {did_you_mean(wrong, right)}", *path)
    return [id for id in dict.fromkeys(map(as_id, names)) if id != SIMPLE]
