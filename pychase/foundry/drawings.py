"""The table's board on a Foundry scene: the data of each Drawing, and where each real token stands."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pychase.engine.cards import card_face
from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json
from pychase.engine.state import TABLE
from pychase.foundry.shapes import GOLD, INK, Shape, pill, shapes_of
from pychase.views.scene import Frame

MARGIN = 40  # in the board's units
USUAL_TOKEN = 64  # likewise: at the largest scale, this is one grid square
LEAST_SHRINK = 0.5  # a board that would be smaller than this shows only the part where the action is
THIN = 6  # a line that hides no token
MOST_DRAWINGS = 600
SMALLEST_FONT, LARGEST_FONT = 8, 256  # Foundry's limits


@dataclass(frozen=True)
class Fit:
    """The board's origin on the scene, and pixels to one of its units."""

    x: float
    y: float
    scale: float

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.scale, self.y + y * self.scale

    def holds(self, frame: Frame, area: Json) -> bool:
        (left, top), (right, bottom) = self.at(frame.left, frame.top), self.at(frame.right, frame.bottom)
        across = area["x"] <= left and right <= area["x"] + area["width"]
        return bool(across and area["y"] <= top and bottom <= area["y"] + area["height"])


def lay_out(view: Json, area: Json, sizes: dict[str, Json], before: Json = None) -> Json:
    """`area` is the scene's rectangle, `grid` and `vision`; `sizes` are the real tokens'. All are in pixels."""
    if view["seat"] != TABLE:
        raise PychaseError("Every browser receives a scene, so only the table's view may be drawn on one.")
    scene = view["scene"]["wide"]
    shapes = [*_overlay(scene), *(shape for item in scene["items"] for shape in shapes_of(item))]
    focus = Frame(**scene["focus"])
    fit = _fit(_around([one for one in shapes if not one.land], focus), focus, area, Fit(**before) if before else None)
    shapes = [_cropped(shape, fit, area) if shape.land else shape for shape in shapes]
    shapes = [part for shape in shapes for part in _layered(shape, area["vision"])]
    stands = {}
    for token, x, y in _fanned(scene["tokens"], sizes, fit.scale):
        shapes += _marks(token, x, y, sizes.get(token["id"]), fit.scale)
        if size := sizes.get(token["id"]):
            across, down = fit.at(x, y)
            stands[token["id"]] = within((across - size["width"] / 2, down - size["height"] / 2), size, area)
    middle = (focus.left + focus.right) / 2, (focus.top + focus.bottom) / 2
    on_scene = [shape for shape in shapes if fit.holds(_around([shape]), area)]
    nearest = sorted(on_scene, key=lambda shape: math.dist((shape.x, shape.y), middle))[:MOST_DRAWINGS]
    layers = {id(shape): _layer(shape) for shape in nearest}
    drawings = {
        f"{shape.kind} {shape.id}": _drawing(shape, fit, layers[id(shape)]) for shape in on_scene if id(shape) in layers
    }
    return {"fit": vars(fit), "drawings": drawings, "stands": stands}


def _overlay(scene: Json) -> Iterator[Shape]:
    """A scene has no selection, so it shows the overlay of whoever is acting."""
    having = [token for token in scene["tokens"] if token["overlay"] in scene["overlays"]]
    if token := max(having, key=lambda token: (token["active"], not token["faded"]), default=None):
        yield from (shape for item in scene["overlays"][token["overlay"]] for shape in shapes_of(item))


def _around(shapes: list[Shape], *frames: Frame) -> Frame:
    every = [*frames, *(Frame(s.x - s.w / 2, s.y - s.h / 2, s.x + s.w / 2, s.y + s.h / 2) for s in shapes)]
    lefts, tops, rights, bottoms = zip(*(vars(frame).values() for frame in every), strict=True)
    return Frame(min(lefts), min(tops), max(rights), max(bottoms))


def _cropped(land: Shape, fit: Fit, area: Json) -> Shape:
    """Land and roads run on past the scene's edge, so they are cut off there. What is wholly off it stays off."""
    left, top = ((area[axis] + 1 - origin) / fit.scale for axis, origin in (("x", fit.x), ("y", fit.y)))
    right, bottom = left + (area["width"] - 2) / fit.scale, top + (area["height"] - 2) / fit.scale
    box = _around([land])
    if box.left >= right or box.right <= left or box.top >= bottom or box.bottom <= top:
        return land
    left, top, right, bottom = max(left, box.left), max(top, box.top), min(right, box.right), min(bottom, box.bottom)
    points = [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in land.points]
    return replace(land, x=(left + right) / 2, y=(top + bottom) / 2, w=right - left, h=bottom - top, points=points)


def _layered(shape: Shape, vision: bool) -> Iterator[Shape]:
    """A Drawing that shows through fog also lies over the tokens. So only outlines and words do."""
    if not vision:
        yield replace(shape, ground=True)
    elif not shape.fill and shape.thickness <= THIN:
        yield shape
    else:
        yield replace(shape, ground=True, text="")
        line = None if shape.land else shape.line or (None if shape.text else shape.fill)
        if line or shape.text.strip():
            yield replace(shape, id=f"{shape.id}/outline", fill=None, line=line, thickness=min(shape.thickness, 3))


def _fit(whole: Frame, focus: Frame, area: Json, before: Fit | None) -> Fit:
    """The board stays put for as long as it can, since every Drawing and token moves with it."""
    largest = area["grid"] * 1.25 / USUAL_TOKEN

    def centred(frame: Frame) -> Fit:
        w, h = frame.right - frame.left + 2 * MARGIN, frame.bottom - frame.top + 2 * MARGIN
        scale = min(largest, area["width"] / w, area["height"] / h)
        x = area["x"] + (area["width"] - (frame.left + frame.right) * scale) / 2
        return Fit(round(x), round(area["y"] + (area["height"] - (frame.top + frame.bottom) * scale) / 2), scale)

    frame = whole if centred(whole).scale >= LEAST_SHRINK * centred(focus).scale else focus
    return before if before and before.holds(frame, area) else centred(frame)


def _fanned(tokens: list[Json], sizes: dict[str, Json], scale: float) -> Iterator[tuple[Json, float, float]]:
    """Real tokens keep their size, so in a small room they overlap. No centre leaves the room."""
    rooms: dict[tuple[float, float], list[Json]] = {}
    for token in tokens:
        rooms.setdefault((token["x"], token["y"]), []).append(token)
    for (x, y), sharing in rooms.items():
        w, h, count = sharing[0]["w"], sharing[0]["h"], len(sharing)
        cell = 1.5 * max(_width(one, sizes.get(one["id"]), scale) for one in sharing)
        columns = max(range(1, count + 1), key=lambda n: min(w / n, h / math.ceil(count / n)))
        rows = math.ceil(count / columns)
        for index, token in enumerate(sharing):
            row, column = divmod(index, columns)
            across = (column - (columns - 1) / 2) * min(cell, w / columns)
            yield token, x + across, y + (row - (rows - 1) / 2) * min(cell, h / rows)


def _width(token: Json, size: Json, scale: float) -> float:
    return float(max(size["width"], size["height"]) / scale if size else token["size"])


def _marks(token: Json, x: float, y: float, size: Json, scale: float) -> Iterator[Shape]:
    """A ring for the turn, a disc for a runner with no real token, and its card and tags."""
    id, width = f"token {token['id']}", _width(token, size, scale)
    if token["active"]:
        yield Shape("turn", x, y, width + 12, width + 12, "e", line=GOLD, thickness=5)
    if not size:
        opacity = 0.4 if token["faded"] else 1
        yield Shape(id, x, y, width, width, "e", token["colour"], opacity, INK, text=token["name"][:24], size=13)
    if token["card"]:
        yield pill(f"{id}/card", x - width / 2, y - width / 2 + 4, card_face(token["card"]), 14, INK)
    # A token no larger than its room is on a board that writes its tags elsewhere.
    if token["tags"] and not token["bare"] and token["w"] > token["size"] * 1.2:
        yield pill(f"{id}/tags", x, y + width / 2 + 12, " · ".join(tag["text"] for tag in token["tags"]), 12, INK)


def within(corner: tuple[float, float], size: Json, area: Json) -> Json:
    """What is off the part of the board that fits waits at the scene's edge."""
    return {
        axis: round(max(area[axis], min(wanted, area[axis] + area[length] - size[length])))
        for axis, length, wanted in zip("xy", ("width", "height"), corner, strict=True)
    }


def _layer(shape: Shape) -> int:
    """Lines lie under boxes, and small boxes over large ones. An item's index would change with its neighbours."""
    smallness = max(1, 100 - round(3 * math.log2(1 + shape.w * shape.h)))
    if shape.land:
        return smallness if shape.fill else 101  # a road runs over any land
    return 102 + (0 if shape.kind == "p" and shape.thickness > THIN else smallness)


def _drawing(shape: Shape, fit: Fit, layer: int) -> Json:
    left, top = map(round, fit.at(shape.x - shape.w / 2, shape.y - shape.h / 2))
    points = [round(part) for x, y in shape.points for part in (fit.at(x, y)[0] - left, fit.at(x, y)[1] - top)]
    width, height = (max(1, round(length * fit.scale)) for length in (shape.w, shape.h))
    return {
        "x": left,
        "y": top,
        "shape": {"type": shape.kind, "width": width, "height": height, "points": points},
        "fillType": 1 if shape.fill else 0,
        "fillColor": shape.fill or INK,
        "fillAlpha": shape.opacity,
        "strokeWidth": max(1, round(shape.thickness * fit.scale)) if shape.line else 0,
        "strokeColor": shape.line or INK,
        "text": shape.text,
        "textColor": shape.ink,
        "fontSize": min(LARGEST_FONT, max(SMALLEST_FONT, round(shape.size * fit.scale))),
        "sort": layer,
        "locked": True,
        "interface": not shape.ground,
    }
