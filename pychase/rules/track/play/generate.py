"""Seeded tracks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pychase.plugin import hashed, story_lines
from pychase.rules.track.state import Difficulty, Square, Track

# A hazard costs the next turn's move action (K16), and this near the end the standard action is enough.
HARMLESS_SQUARES = 2


class Mix(NamedTuple):
    gaps: range  # from one obstacle to the next
    dcs: range
    enemy_in: int  # one obstacle in this many is an enemy


MIXES: dict[Difficulty, Mix] = {
    "easy": Mix(range(3, 7), range(10, 16), 8),
    "medium": Mix(range(3, 5), range(13, 21), 6),
    "hard": Mix(range(2, 4), range(16, 26), 5),
}
HAZARDS: tuple[tuple[str, str], ...] = (
    ("Rubble", "rocks"),
    ("Falling debris", "rocks"),
    ("Wall of fire", "flame"),
    ("Burning wreck", "flame"),
    ("Broken glass", "spikes"),
    ("Barricade", "spikes"),
    ("Wide gap", "chasm"),
    ("Crumbling ledge", "chasm"),
    ("Thick smoke", "fog"),
    ("Slick ground", "hazard"),
    ("Panicked crowd", "hazard"),
)
# For the names in the story's tables.
PICTURES = {
    "Overturned cart": "wheelbarrow",
    "Open cellar": "stairs",
    "Scaffolding": "ladder",
    "Canal": "river",
    "Locked gate": "gate",
    "Steep stairs": "3d-stairs",
    "Roadworks": "traffic-cone",
    "Gridlock": "city-car",
    "Oil slick": "oil-drum",
    "Chain fence": "barrier",
    "Plate glass": "shattered-glass",
    "Rising bridge": "drawbridge",
    "Hairpin": "mountain-road",
    "Washout": "flood",
    "Rotten bridge": "rope-bridge",
    "Deep ruts": "tire-tracks",
    "Rockfall": "rocks",
    "Ford": "river",
    "Reef": "coral",
    "Sandbar": "island",
    "Tide race": "waves",
    "Wreck": "ship-wreck",
    "Fishing nets": "fishing-net",
    "Narrows": "valley",
    "Asteroids": "asteroid",
    "Debris field": "meteor-impact",
    "Gravity well": "vortex",
    "Ion cloud": "lightning-storm",
    "Ice ring": "ringed-planet",
    "Derelict": "satellite",
    "Chasm": "chasm",
    "Squeeze": "cave-entrance",
    "Flooded gallery": "flood",
    "Cave-in": "rocks",
    "Slick ledge": "chasm",
    "Rotten props": "gold-mine",
    "Ravine": "earth-crack",
    "Bog": "swamp",
    "Brambles": "thorny-vine",
    "Swollen stream": "river",
    "Scree": "stone-pile",
    "Fallen giant": "log",
}
ENEMIES = ("Minions", "Sentries", "Ambush", "Looters")


def hazard_kinds(state: Track) -> Sequence[tuple[str, str]]:
    """Names and pictures, from the story if it has any."""
    told = [(line.name, PICTURES.get(line.name, "hazard")) for line in story_lines(state, "hazard") if line.name]
    return told or HAZARDS


def obstacles(state: Track, difficulty: Difficulty, seed: int, enemies: bool = True) -> Iterator[Square]:
    """For the stretch ahead of every runner, short of the squares where a hazard is harmless."""
    mix, at = MIXES[difficulty], state.foremost - 1
    hazards = hazard_kinds(state)

    def pick(what: str, among: int) -> int:
        return hashed(f"{seed}|track|{at}|{what}") % among

    # A fight takes rounds, so one only ever follows a hazard.
    may_fight = False
    while (at := at + mix.gaps[pick("gap", len(mix.gaps))]) <= state.options.length - HARMLESS_SQUARES:
        if may_fight and not pick("kind", mix.enemy_in - 1):
            may_fight = False
            yield Square(at=at, enemy=ENEMIES[pick("name", len(ENEMIES))])
        else:
            may_fight = enemies
            name, icon = hazards[pick("name", len(hazards))]
            yield Square(at=at, hazard=name, icon=icon, dc=mix.dcs[pick("dc", len(mix.dcs))])
