"""The board, and what the buttons say."""

import json
from itertools import pairwise

import pytest

from tests.rules.track.helpers import chaser, edited, enemy, hazard, hero, hint, item, track


@pytest.mark.parametrize("layout", ["wide", "tall"])
def test_200_squares_wind_and_the_camera_keeps_to_the_action(layout):
    table = track(hero(square=150), squares=[enemy(151)], length=200).say("forward")
    scene = table.chase.view()["scene"][layout]
    focus, kit = scene["focus"], scene["tokens"][0]
    assert focus["top"] < kit["y"] < focus["bottom"] < focus["top"] + 600
    assert focus["right"] - focus["left"] < 1100
    squares = [one for one in scene["items"] if one["id"].startswith("square")]
    lane = item(table, "map 151", layout=layout)
    assert all(abs(one["y"] - lane["y"]) > (one["h"] + lane["h"]) / 2 for one in squares)
    for one, after in pairwise(squares):
        assert one["x"] == after["x"] or (one["y"] == after["y"] and abs(one["x"] - after["x"]) < 1.5 * one["w"])


@pytest.mark.parametrize("length", [7, 14, 20, 21])
def test_safety_has_no_row_to_itself_on_a_wide_board(length):
    table = track(hero(square=4), length=length)
    assert item(table, f"square {length + 1}")["y"] == item(table, f"square {length}")["y"]


@pytest.mark.parametrize(
    ("kinds", "text"),
    [
        (["half_speed"], "½ speed"),
        (["half_speed", "no_move"], "No move, ½"),
        (["no_move", "dazed"], "Dazed"),
        (["half_speed", "staggered"], "Staggered"),
    ],
)
def test_a_token_has_one_tag_for_all_its_statuses(kinds, text):
    table = edited(track(), "change", "Kit", statuses=[{"kind": kind} for kind in kinds])
    assert [tag["text"] for tag in table.token("Kit")["tags"]] == [text]


def test_a_move_names_what_the_runner_knows_to_be_in_its_way():
    table = track(squares=[hazard(9), hazard(11), enemy(12)])
    assert hint(table, "run") == "both actions"
    for at in ("9", "11", "12"):
        edited(table, "square", at, heroes_know="names")
    assert [hint(table, move) for move in ("run", "forward", "back")] == [
        "meets Rubble and Minions",
        "meets Rubble",
        "meets Rubble",
    ]


def test_an_action_names_its_square_or_its_target():
    table = edited(track(chaser(square=9), squares=[hazard(11)]), "square", "11", heroes_know="kind")
    labels = {"Scout", "Disable square 11", "Attack Brute"}
    assert labels <= {choice["label"] for choice in table.prompt()["choices"]}
    assert labels <= {choice["label"] for choice in table.say("other").prompt()["form"]["fields"][0]["choices"]}


def test_a_token_says_where_it_stands_on_a_map():
    assert "column 1 of map 11" in json.dumps(track(squares=[enemy(11)]).say("forward").token("Kit"))


@pytest.mark.parametrize(("at", "label"), [(11, "Back to 7"), (9, "Back to 9"), (8, "Back to 8"), (6, "Back to 7")])
def test_a_move_back_is_said_to_end_at_a_known_enemy(at, label):
    table = edited(track(hero(move=3), squares=[enemy(at)]), "square", str(at), heroes_know="kind")
    assert next(choice["label"] for choice in table.prompt()["choices"] if choice["id"] == "back") == label
