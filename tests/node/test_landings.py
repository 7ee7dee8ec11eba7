"""The page's own `landing`, on the boards that Python draws today."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from pychase import Chase, Scenario, examples
from tests.matrix import usually
from tests.tabletop import press_main_button

LAND = """
import { readFileSync } from "node:fs";
import { landing } from "../../web/board/drops.js";
const boards = JSON.parse(readFileSync(0, "utf8"));
const landed = boards.flatMap(({ items, token, aims }) => aims.map((at) => landing(items, token, at) ?? {}));
console.log(JSON.stringify(landed));
"""
# These light no moves.
UNLIT = ("stages/", "points/")


def under(lit, example):
    """The id of the place of which a move lights a part: a square of the track, or a distance along the street."""
    return f"at {lit.split()[-1]}" if example.startswith("dash/") else lit.replace("step", "square")


def boards(name, presses=40):
    """Each legal move in a random game: its place, and the ways to aim at it."""
    chase, luck = Chase(Scenario.example(name), seed=3), random.Random(3)
    for _ in range(presses):
        if chase.outcome:
            return
        scene = chase.view()["scene"]["wide"]
        items = {item["id"]: item for item in scene["items"]}
        for token in scene["tokens"]:
            for place in {move["place"]: None for move in token["moves"]}:
                ids = [place, under(place, name)]
                aims = [*ids, *({"x": items[id]["x"], "y": items[id]["y"]} for id in ids)]
                yield place, {"items": scene["items"], "token": token, "aims": aims}
        if moves := [move for token in scene["tokens"] for move in token["moves"]]:
            move = luck.choice(moves)
            chase.answer(move["question"], move["value"])
        else:
            press_main_button(chase)


@pytest.mark.parametrize(
    "name",
    usually([name for name in examples() if not name.startswith(UNLIT)], "track/lair", "zones/gull", "dash/wolves"),
)
def test_a_legal_move_is_taken_by_point_and_by_either_id(name):
    places, asked = zip(*boards(name), strict=True)
    command, here = ["node", "--input-type=module", "-e", LAND], Path(__file__).parent
    ran = subprocess.run(command, input=json.dumps(asked), cwd=here, capture_output=True, text=True, check=True)
    landed = json.loads(ran.stdout)
    assert [each.get("move", {}).get("place") for each in landed] == [place for place in places for _ in range(4)]
    homes = [each["move"]["label"] for each in landed if each["home"]]
    assert [label for label in homes if not label.startswith("Stay")] == []
