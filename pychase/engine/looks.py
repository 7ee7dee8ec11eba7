"""The pictures, colours and backdrops that scenarios and boards may name."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from pychase.engine.errors import FieldError, advice, quoted
from pychase.engine.fields import Field, setting

# Our own short name for each, and its name at game-icons.net. Every name in icons.txt is an icon too.
RUNNER_ICONS = {
    "runner": "run",
    "sprinter": "sprint",
    "crowd": "three-friends",
    "hood": "hood",
    "thief": "robber",
    "knight": "visored-helm",
    "guard": "guards",
    "police": "police-officer-head",
    "wizard": "wizard-face",
    "dwarf": "dwarf-face",
    "archer": "archer",
    "cape": "cape",
    "mask": "domino-mask",
    "hat": "western-hat",
    "crown": "crown",
    "star": "round-star",
    "pirate": "pirate-skull",
    "horse": "horse-head",
    "hound": "hound",
    "wolf": "wolf-head",
    "dragon": "dragon-head",
    "golem": "rock-golem",
    "dinosaur": "dinosaur-rex",
    "sailboat": "sailboat",
    "schooner": "shooner-sailboat",
    "galleon": "galleon",
    "wagon": "old-wagon",
    "cart": "mine-wagon",
    "car": "city-car",
    "jeep": "jeep",
    "helicopter": "helicopter",
    "airship": "zeppelin",
    "spaceship": "spaceship",
    "fighter": "interceptor-ship",
}
BOARD_ICONS = {
    "swords": "crossed-swords",
    "shield": "shield",
    "flame": "flame",
    "rocks": "falling-rocks",
    "hazard": "hazard-sign",
    "spikes": "spikes",
    "fog": "fog",
    "chasm": "cliff-crossing",
    "eye": "eye-target",
    "flag": "flying-flag",
    "exit": "exit-door",
    "hourglass": "hourglass",
    "house": "family-house",
    "village": "village",
    "fountain": "fountain",
    "temple": "church",
    "factory": "factory",
    "towers": "modern-city",
    "shop": "shop",
    "bench": "park-bench",
    "dome": "habitat-dome",
    "hatch": "airtight-hatch",
    "bunks": "bunk-beds",
    "crate": "cargo-crate",
    "spades": "spades",
    "hearts": "hearts",
    "diamonds": "diamonds",
    "clubs": "clubs",
}
BACKDROPS = (
    "sea",
    "dawn",
    "plains",
    "forest",
    "desert",
    "town",
    "cavern",
    "fire",
    "fog",
    "space",
    "mountains",
    "skyline",
    "highway",
)
Setting = Literal["city", "wilds", "road", "sea", "underground", "modern", "space"]
SETTINGS: tuple[Setting, ...] = get_args(Setting)
NAMED_COLOURS = {
    "gold": "#e8a317",
    "green": "#2f9e6e",
    "blue": "#2b87d1",
    "copper": "#c9722b",
    "teal": "#15979f",
    "olive": "#8a9a1f",
    "red": "#c8402f",
    "purple": "#8e3fa8",
    "crimson": "#b3306b",
    "indigo": "#5b5f97",
    "brown": "#7d4a35",
    "slate": "#4c5560",
}
COLOURS = {"quarry": tuple(NAMED_COLOURS.values())[:6], "pursuer": tuple(NAMED_COLOURS.values())[6:]}

SUITED = "auto"  # the icon of a runner for whom none was chosen, until the chase starts
# A quarry's and a pursuer's, by setting or else by backdrop.
SUITED_ICONS = {
    place: icons
    for places, icons in {
        ("sea", "dawn"): ("sailboat", "galleon"),
        ("space",): ("spaceship", "fighter"),
        ("highway",): ("car", "police-car"),
        ("modern", "skyline"): ("runner", "police"),
        ("road", "desert"): ("horse", "cavalry"),
        ("wilds", "forest", "mountains", "fog"): ("runner", "hound"),
        ("underground", "cavern"): ("runner", "goblin-head"),
    }.items()
    for place in places
}
# Players on foot look unlike each other, and are never the hound or the goblin.
HERO_ICONS = ("runner", "cape", "sprinter", "mask", "hood", "star")


def suited_icons(side: str, place: str, played: bool) -> tuple[str, ...]:
    quarry, pursuer = SUITED_ICONS.get(place, ("runner", "guard"))
    if played and quarry == "runner":
        return HERO_ICONS
    return (pursuer if side == "pursuer" else quarry,)


@cache
def icon_names() -> frozenset[str]:
    return frozenset((*RUNNER_ICONS, *BOARD_ICONS, *files("pychase.engine").joinpath("icons.txt").read_text().split()))


def read_icon(text: str) -> str:
    name = "-".join(text.lower().replace("_", " ").split())
    if name not in icon_names():
        raise FieldError(f"no icon is called {quoted(text)}. {advice(name, sorted(icon_names()))}")
    return name


def icon_setting(suggested: Iterable[str] = BOARD_ICONS, help: str = "") -> Field:
    """A field that takes any icon. Its form offers these, and a search of the rest."""
    return setting(help, choices={name: name for name in suggested}, read_other=read_icon, folded=True)
