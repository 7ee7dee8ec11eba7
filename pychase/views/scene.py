"""A board as laid-out items. Coordinates are centres, in units of about a pixel on a desktop."""

from dataclasses import dataclass, field
from typing import Literal

from pychase.engine.state import Runner

# The painter has a light and a dark colour for each. "heat0" to "heat5" run from hot to cold.
Tone = Literal[
    "plain", "good", "bad", "warn", "info", "quarry", "pursuer", "heat0", "heat1", "heat2", "heat3", "heat4", "heat5"
]
# What land is made of. The painter has a texture for each, by day and by night.
Material = Literal[
    "road",
    "cobbles",
    "dirt",
    "sand",
    "grass",
    "leaves",
    "water",
    "stone",
    "roof",
    "wood",
    "metal",
    "ice",
    "lava",
    "void",
]


@dataclass(kw_only=True)
class Item:
    """Anything on the board but a token. x and y are its centre.

    Items are painted in order. One that keeps its id glides to a new place, and flips when it turns over.
    """

    id: str
    x: float
    y: float
    tone: Tone = "plain"
    label: str = ""
    place: bool = False  # the GM may drop any token here: the rule set's `put` gets the id
    edit: tuple[str, str] | None = None  # the override, and its target, that the GM opens by clicking here


@dataclass(kw_only=True)
class Box(Item):
    w: float
    h: float


@dataclass(kw_only=True)
class Zone(Box):
    """A region: a range, a square."""

    note: str = ""
    mark: str = ""  # small, in a corner
    icon: str | None = None
    face_down: bool = False
    # Where the label and note stand. A "floor" is solid, with them in a heading of 46 and room for tokens below.
    caption: Literal["top", "middle", "left", "floor"] = "top"
    faint: bool = False


@dataclass(kw_only=True)
class Lane(Box):
    """A strip to run along, with its label above it."""

    columns: int = 1


@dataclass(kw_only=True)
class Card(Box):
    card: str | None = None  # with none, it lies face down
    note: str = ""
    icon: str | None = None


@dataclass(kw_only=True)
class Die(Item):
    face: int
    sides: int = 6
    size: float = 34


@dataclass(kw_only=True)
class Path(Item):
    """A line from x, y through the points. Pips are spread evenly along a straight one.

    With a material it is a road or a river of that width, and `dashed` gives it a line down the middle.
    """

    points: list[tuple[float, float]]
    width: float = 4
    pips: int = 0
    dashed: bool = False
    arrow: bool = False
    curved: bool = False  # it bends smoothly through its points
    material: Material | None = None


@dataclass(kw_only=True)
class Shape(Item):
    """Land: a box of w by h, or else the outline from x, y through the points. Any tone but "plain" tints it."""

    material: Material
    w: float = 0
    h: float = 0
    points: list[tuple[float, float]] | None = None
    curved: bool = False  # a box is an oval, and an outline bends smoothly through its points
    corner: float = 6  # the radius of a box's corners
    raised: bool = False  # it casts a shadow, and a box of "roof" has a ridge
    opacity: float = 1


@dataclass(kw_only=True)
class Art(Item):
    """A picture from game-icons.net, in the colour of its tone or else of its material. Its label stands below it."""

    icon: str
    size: float = 120
    material: Material | None = None
    opacity: float = 1
    flipped: bool = False  # left for right
    halo: bool = False  # a glow of its tone stands behind it


@dataclass(kw_only=True)
class Fog(Box):
    """A bank of cloud with soft edges. It only looks unknown: what lies under it is still sent, so leave that out."""

    opacity: float = 0.9


@dataclass(kw_only=True)
class Meter(Box):
    """A bar that fills from the left, or from the bottom if it is taller than wide."""

    value: float
    most: float


@dataclass(kw_only=True)
class Badge(Item):
    """A few words on a pill."""

    icon: str | None = None
    size: float = 15


@dataclass(kw_only=True)
class Label(Item):
    """Bare text, wrapped to a width."""

    w: float = 200
    size: float = 16
    align: Literal["left", "center", "right"] = "center"


@dataclass(kw_only=True)
class Spot(Box):
    """A place that shows only when it is lit."""


@dataclass(frozen=True)
class Tag:
    text: str
    tone: Tone = "plain"


STANDINGS = {"escaped": Tag("Escaped", "good"), "caught": Tag("Caught", "bad"), "out": Tag("Out")}


@dataclass(kw_only=True)
class Token:
    """Tokens with the same x and y fan out inside their room of w by h, and shrink if they must."""

    runner: Runner
    x: float
    y: float
    w: float
    h: float
    where: str  # for screen readers: "at Medium from Frigate"
    size: float = 64
    card: str | None = None
    tags: list[Tag] = field(default_factory=list)
    active: bool = False  # it is this runner's turn
    bare: bool = False  # the board writes its name and tags elsewhere
    overlay: str | None = None  # which of the scene's overlays shows while it is selected


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    right: float
    bottom: float


@dataclass(kw_only=True)
class Scene:
    items: list[Item]
    tokens: list[Token]
    focus: Frame  # what the camera shows, unless someone has panned away
    close_up: Frame | None = None  # in its place, on narrow or upright screens
    overlays: dict[str, list[Item]] = field(default_factory=dict)
    backdrop: str | None = None  # in place of the scenario's
    ground: Material | None = None  # for a board seen from above: this lies under it, in place of any backdrop
    pace: float = 0.3  # how fast the backdrop streams past, from 0 to 1: how tight the chase is, as this seat knows it
