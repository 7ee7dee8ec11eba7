"""What the board is told to play."""

import pytest

from tests.rules.track.helpers import chaser, edited, enemy, hazard, hero, track


def cued(table, *keys, seat="gm"):
    return [(cue["kind"], *(cue[key] for key in keys if key in cue)) for cue in table.chase.view(seat)["cues"]]


def test_a_run_is_one_path_through_every_square():
    assert cued(track(hero(move=2)).say("run"), "path") == [("moved", [f"square {at}" for at in range(10, 15)])]


def test_a_hazard_is_met_on_its_square_and_failure_leaves_conditions():
    table = track(squares=[hazard(11)]).say("run")
    assert cued(table, "path", "name") == [("moved", ["square 10", "square 11"]), ("hazard", "Rubble")]
    assert cued(table.say("bonus", "2 failures"), "tag", "path") == [
        ("rolled",),
        ("condition", "No move"),
        ("condition", "½ speed"),
        ("moved", ["square 11", "square 12"]),
    ]


def test_a_hazard_that_a_chaser_passes_leaves_no_trace_in_the_heroes_cues():
    clear, passed = (
        edited(track(chaser(autopilot=True), squares=squares), "change", "chase", dice="software").say("wait")
        for squares in ([], [hazard(2, dc=-50)])
    )
    assert cued(passed) == [("moved",), ("hazard",), ("rolled",), ("moved",)]
    assert cued(passed, "path", seat="Kit") == [("moved", ["square 1", "square 2", "square 3"])]
    assert passed.chase.view("Kit")["cues"] == clear.chase.view("Kit")["cues"]


@pytest.mark.parametrize(("typed", "hit"), [("hit", True), ("miss", False)])
def test_an_attack_is_cued_after_its_dice(typed, hit):
    table = track(hero(damage=5), chaser(square=9)).say("attack r2", typed)
    assert cued(table, "target", "hit", seat="table") == [("rolled",), ("attacked", "r2", hit)]


def test_an_attack_is_cued_only_once_its_hero_point_is_settled_and_then_bruises():
    table = track(hero(damage=5, hero_points=1), chaser(square=9)).say("attack r2", "miss")
    assert cued(table) == [("rolled",)]
    assert cued(table.say("spend", "hit"), "hit") == [("rolled",), ("attacked", True)]
    assert cued(table.say("failure"), "tag") == [("rolled",), ("condition", "-1 Toughness")]


def test_a_hero_crosses_a_map_column_by_column():
    table = track(hero(move=2), squares=[enemy(11)], width=3, enemy_turns=False).say("forward")
    assert cued(table, "path") == [("moved", ["square 10", "square 11", "map 11 1"])]
    assert cued(table.say("forward"), "path") == [("moved", ["map 11 1", "map 11 2", "square 12"])]


def test_a_hero_escapes_to_safety_before_the_ending():
    table = track(hero(square=30)).say("escape")
    assert cued(table, "path", "how") == [("moved", ["square 30", "square 31"]), ("gone", "escaped")]
    table.chase.answer(table.chase.questions()[0].id, "go")
    assert cued(table, "outcome") == [("ended", "escaped")]
