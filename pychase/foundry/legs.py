"""An action's moves on a Foundry scene, a beat at a time. They are run on the old board, and the new one follows."""

import math
from itertools import pairwise

from pychase.engine.fields import Json
from pychase.foundry.drawings import lay_out, within

AIRBORNE = 0.45  # seconds before a beat's dice have landed
SLOWEST = 1  # grid squares a second


def legs_between(before: Json, view: Json, area: Json, sizes: dict[str, Json], fit: Json, laid: Json) -> Json:
    """Both views are the table's, `fit` is the old board's, and `laid` is the new board.

    A leg starts `at` so many seconds. It has a real token's `path` and `speed`, and the `drawings` that go along.
    """
    old = lay_out(before, area, sizes, fit)
    if view["revision"] != before["revision"] + 1 or old["fit"] != fit:
        return {"legs": [], "seconds": 0}
    was, now = (
        {item["id"]: (item["x"], item["y"]) for item in one["scene"]["wide"]["items"]} for one in (before, view)
    )
    tokens = {token["id"]: token for token in before["scene"]["wide"]["tokens"]}
    moves = {at: cue for at, cue in enumerate(view["cues"]) if cue["kind"] == "moved" and cue["token"] in tokens}
    visited = {id for cue in moves.values() for id in cue["path"]}
    relaid = any(math.dist(was[id], now[id]) > 1 for id in visited & was.keys() & now.keys())
    places, shifted = was if relaid else now | was, relaid or laid["fit"] != fit
    last = {cue["token"]: at for at, cue in moves.items()}
    stands, legs, clock = dict(old["stands"]), [], 0.0
    origins: dict[str, tuple[float, float]] = {}
    for beat in view["beats"]:
        wait = min(AIRBORNE, beat["seconds"] / 2) if beat["throws"] else 0
        for at in filter(moves.__contains__, beat["cues"]):
            id, (first, *rest) = moves[at]["token"], moves[at]["path"]
            # A token keeps its own lane: it goes as far as one place is from another.
            left, top = origins.setdefault(id, places.get(first, (tokens[id]["x"], tokens[id]["y"])))
            passed = [places[place] for place in rest if place in places]
            steps = [((x - left) * fit["scale"], (y - top) * fit["scale"]) for x, y in passed]
            if not steps:
                continue
            leg = {"at": clock + wait, "runner": id, "path": [], "speed": SLOWEST}
            if id in stands:
                path = [within(_shifted(old["stands"][id], step), sizes[id], area) for step in steps]
                if at == last[id] and not shifted and id in laid["stands"]:
                    path[-1] = laid["stands"][id]
                squares = _length([stands[id], *path]) / area["grid"]
                leg |= {"path": path, "speed": max(SLOWEST, squares / (beat["seconds"] - wait))}
                stands[id] = path[-1]
            marks = {key: one for key, one in old["drawings"].items() if _is_mark(key, tokens[id])}
            along = {key: one | within(_shifted(one, steps[-1]), one["shape"], area) for key, one in marks.items()}
            legs.append(leg | {"drawings": along})
        clock += beat["seconds"]
    return {"legs": legs, "seconds": clock if legs else 0, "shifted": shifted}


def _shifted(corner: Json, step: tuple[float, float]) -> tuple[float, float]:
    return corner["x"] + step[0], corner["y"] + step[1]


def _length(path: list[Json]) -> float:
    return sum(math.hypot(end["x"] - start["x"], end["y"] - start["y"]) for start, end in pairwise(path))


def _is_mark(key: str, token: Json) -> bool:
    """Its disc, card, tags or ring."""
    return key.partition("/")[0][2:] == f"token {token['id']}" or (key == "e turn" and token["active"])
