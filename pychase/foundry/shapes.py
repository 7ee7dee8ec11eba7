"""Each kind of board item as a few plain shapes, since a Drawing has one outline and one centred text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from pychase.engine.cards import card_face, suit_of
from pychase.engine.fields import Json

WHITE, INK, PAPER, GOLD = "#ffffff", "#1b2330", "#fffdf7", "#ffc94d"
# Dark enough for white text on any map.
TONES = {
    "plain": "#46566b",
    "good": "#1e7a4c",
    "bad": "#b5322a",
    "warn": "#9a5b00",
    "info": "#1f66a8",
    "quarry": "#946200",
    "pursuer": "#a5302f",
    "heat0": "#b5322a",
    "heat1": "#b4551a",
    "heat2": "#8f6d05",
    "heat3": "#3f7a35",
    "heat4": "#17707e",
    "heat5": "#44499c",
}
MATERIALS = {
    "road": "#666b76",
    "cobbles": "#b9b0a2",
    "dirt": "#c39f6b",
    "sand": "#e8cf98",
    "grass": "#8fbc68",
    "leaves": "#4a8a55",
    "water": "#4f9fcb",
    "stone": "#9693a0",
    "roof": "#bd6a4c",
    "wood": "#ab7c4d",
    "metal": "#8896a6",
    "ice": "#d6ebf4",
    "lava": "#dd5a26",
    "void": "#24265c",
}
FOG = "#dfe5ec"
HEADING = 46
LETTER = 0.56  # the width of an average one, for a size of 1


@dataclass(frozen=True)
class Shape:
    """In the board's units, by its centre."""

    id: str
    x: float
    y: float
    w: float
    h: float
    kind: str = "r"  # Foundry's: a rectangle, an ellipse or a polygon
    fill: str | None = None
    opacity: float = 1
    line: str | None = None
    thickness: float = 2
    text: str = ""
    size: float = 15
    ink: str = WHITE
    points: list[tuple[float, float]] = field(default_factory=list)
    land: bool = False  # it lies under everything else
    ground: bool = False  # it lies under the tokens, where darkness and fog hide it


def shapes_of(item: Json) -> list[Shape]:
    """A spot shows only when it is lit, which is never for the table."""
    box = Shape(item["id"], item["x"], item["y"], item.get("w", 0), item.get("h", 0), text=item.get("label", ""))
    shapes = KINDS[item["kind"]](item, box, TONES[item["tone"]]) if item["kind"] in KINDS else ()
    return [shape for shape in shapes if shape.text.strip() or shape.fill or shape.line]


def pill(id: str, x: float, y: float, text: str, size: float, colour: str) -> Shape:
    return Shape(id, x, y, size * (LETTER * len(text) + 1.4), size * 1.6, fill=colour, text=text, size=size)


def _strip(box: Shape, part: str, top: float, height: float, text: str, size: float) -> Shape:
    """Words across a box, from this far below its top."""
    y = box.y - box.h / 2 + top + height / 2
    return Shape(f"{box.id}/{part}", box.x, y, box.w, height, text=text, size=size)


def _zone(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    words = "?" if item.get("face_down") else "\n".join(filter(None, (box.text, item.get("note"))))
    middle = item["caption"] == "middle" or item.get("face_down")
    opacity = 0.25 if item.get("faint") else 0.9 if item["caption"] == "floor" else 0.55
    yield replace(box, fill=colour, opacity=opacity, line=WHITE, text=words if middle else "", size=20)
    if words and not middle:
        yield replace(_strip(box, "heading", 0, HEADING, words, 14), fill=INK, opacity=0.55)
    if mark := item.get("mark"):
        yield pill(f"{box.id}/mark", box.x - box.w / 2 + 14, box.y - box.h / 2 - 6, mark, 12, INK)


def _lane(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    yield replace(box, fill=colour, opacity=0.55, line=WHITE, text="")
    yield _strip(box, "heading", -26, 26, box.text, 16)
    for column in range(1, item["columns"]):
        x = box.x + box.w * (column / item["columns"] - 0.5)
        yield Shape(f"{box.id}/{column}", x, box.y, 2, box.h, fill=WHITE, opacity=0.6)


def _card(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    card = item.get("card")
    yield replace(box, fill=PAPER if card else TONES["info"], line=colour, thickness=4, text="")
    words = "\n".join(filter(None, (box.text, item.get("note"))))
    yield replace(_strip(box, "name", box.h - HEADING, HEADING, words, 15), fill=colour)
    if card:
        ink = TONES["bad"] if suit_of(card) in ("H", "D") else INK
        face = pill(f"{box.id}/face", 0, box.y - box.h / 2 + 20, card_face(card), 20, PAPER)
        yield replace(face, x=box.x - box.w / 2 + face.w / 2 + 4, ink=ink)


def _die(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    size = item["size"]
    yield replace(box, w=size, h=size, fill=colour, line=WHITE, text=str(item["face"]), size=size * 0.6)


def _outline(id: str, points: list[tuple[float, float]]) -> Shape:
    xs, ys = zip(*points, strict=True)
    x, y, w, h = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs), max(ys) - min(ys)
    return Shape(id, x, y, w, h, "p", points=points)


def _path(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    points = [(box.x, box.y), *map(tuple, item["points"])]
    line, material = _outline(box.id, points), item.get("material")
    if line.w or line.h:
        yield replace(line, line=MATERIALS.get(material, colour), thickness=item["width"], land=bool(material))
    for pip in range(1, item["pips"] + 1):
        share, (far_x, far_y) = pip / (item["pips"] + 1), points[-1]
        x, y = box.x + (far_x - box.x) * share, box.y + (far_y - box.y) * share
        yield Shape(f"{box.id}/{pip}", x, y, 14, 14, "e", fill=WHITE, line=colour)


def _shape(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    if points := item.get("points"):
        box = replace(_outline(box.id, [(box.x, box.y), *map(tuple, points), (box.x, box.y)]), text=box.text)
    elif item.get("curved"):
        box = replace(box, kind="e")
    line = colour if item["tone"] != "plain" else INK if item.get("raised") else None
    yield replace(box, fill=MATERIALS[item["material"]], opacity=item["opacity"], line=line, land=True)


def _art(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    """A Drawing has no icons. A picture with a name is a disc, and one without is only scenery."""
    if box.text:
        yield replace(box, w=item["size"], h=item["size"], kind="e", fill=colour, opacity=item["opacity"] * 0.7)


def _fog(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    yield replace(box, fill=FOG, opacity=item["opacity"] * 0.7, ink=INK, size=20)


def _meter(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    share = min(1, item["value"] / item["most"]) if item["most"] else 0
    upright = box.h > box.w
    w, h = (box.w, box.h * share) if upright else (box.w * share, box.h)
    yield replace(box, fill=INK, opacity=0.6, text="")
    if share > 0:
        yield Shape(f"{box.id}/bar", box.x - (box.w - w) / 2, box.y + (box.h - h) / 2, w, h, fill=colour)
    yield replace(box, id=f"{box.id}/words")


def _badge(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    if box.text:
        yield pill(box.id, box.x, box.y, box.text, item["size"], colour)


def _label(item: Json, box: Shape, colour: str) -> Iterator[Shape]:
    """A Drawing centres its text, so the box shrinks towards the side that it is aligned to."""
    w = min(box.w, item["size"] * (LETTER * len(box.text) + 1.4))
    shift = {"left": -1, "center": 0, "right": 1}[item["align"]] * (box.w - w) / 2
    yield replace(box, x=box.x + shift, w=w, h=item["size"] * 1.6, size=item["size"])


KINDS: dict[str, Callable[[Json, Shape, str], Iterator[Shape]]] = {
    "zone": _zone,
    "lane": _lane,
    "card": _card,
    "die": _die,
    "path": _path,
    "shape": _shape,
    "art": _art,
    "fog": _fog,
    "meter": _meter,
    "badge": _badge,
    "label": _label,
}
