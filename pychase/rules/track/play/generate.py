"""Seeded tracks."""

from collections.abc import Iterator
from typing import NamedTuple

from pychase.plugin import hashed
from pychase.rules.track.state import Difficulty, Picture, Square, Track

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
HAZARDS: tuple[tuple[str, Picture], ...] = (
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
ENEMIES = ("Minions", "Sentries", "Ambush", "Looters")


def obstacles(state: Track, difficulty: Difficulty, seed: int, enemies: bool = True) -> Iterator[Square]:
    """For the stretch ahead of every runner, short of the squares where a hazard is harmless."""
    mix, at = MIXES[difficulty], state.foremost - 1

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
            name, icon = HAZARDS[pick("name", len(HAZARDS))]
            yield Square(at=at, hazard=name, icon=icon, dc=mix.dcs[pick("dc", len(mix.dcs))])
