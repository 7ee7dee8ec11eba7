"""The board, and what the buttons say."""

import json
from itertools import pairwise

import pytest

from pychase import Chase, Scenario
from tests.rules.track.helpers import EXAMPLES, chaser, edited, enemy, face_up, hazard, hero, hint, item, track


def scene_of(table, seat="gm", layout="wide"):
    return table.chase.view(seat)["scene"][layout]


@pytest.mark.parametrize(("layout", "widest"), [("wide", 1400), ("tall", 450)])
def test_200_squares_join_up_and_the_camera_keeps_to_the_action(layout, widest):
    table = track(hero(square=150), squares=[enemy(151)], length=200).say("forward")
    scene = scene_of(table, layout=layout)
    focus, kit = scene["focus"], scene["tokens"][0]
    assert focus["top"] < kit["y"] < focus["bottom"] < focus["top"] + 850
    assert focus["left"] < kit["x"] < focus["right"] <= focus["left"] + widest
    squares = [one for one in scene["items"] if one["id"].startswith("square")]
    lane = item(table, "map 151", layout=layout)
    assert all(abs(one["y"] - lane["y"]) > (one["h"] + lane["h"]) / 2 for one in squares)
    for one, after in pairwise(squares[:-1]):
        assert one["x"] == after["x"] or (one["y"] == after["y"] and abs(one["x"] - after["x"]) == one["w"])
    assert face_up(table, "Kit") == [150, 151]


def test_what_is_out_of_sight_is_signposted():
    table = track(hero(square=15))
    assert [item(table, id, "Kit")["label"] for id in ("behind", "onward")] == ["← Brute", "Safety after 30 →"]


def test_the_scenery_streams_faster_as_the_gap_closes():
    paces = [scene_of(track(chaser(square=at)), "table")["pace"] for at in (1, 6, 9)]
    assert 0 < paces[0] < paces[1] < paces[2] == 1


def test_a_huge_chaser_looms_over_its_square():
    table = track(chaser(square=7, huge=True, icon="golem"))
    giant, token = item(table, "giant r2", "table"), table.token("Brute")
    assert (giant["icon"], giant["size"] > 3 * token["size"], giant["y"] < token["y"]) == ("golem", True, True)


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_example_tells_a_player_the_names_of_its_hazards(name):
    chase = Chase(Scenario.example(name), seed=1)
    names = [square.hazard for square in chase._game.state.squares if square.hazard]
    assert [any(name in json.dumps(chase.view(seat)) for name in names) for seat in ("gm", "Ana", "table")] == [1, 0, 0]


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
