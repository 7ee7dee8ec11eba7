import json
import tomllib

import pytest

from pychase import PychaseError, Scenario
from pychase.engine.sheets import Sheet
from pychase.rules.points import RULES
from tests.rules.points.helpers import Run, course, hero, npc
from tests.tabletop import refused

FORK = {"name": "Gate", "ways": {"Thievery": 17}, "or": [{"name": "Wall", "points": 2, "ways": {"Athletics": 9}}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"obstacles": []}, "obstacles: a course needs at least one obstacle"),
        ({"obstacles": [{"name": "Gate"}]}, r"obstacles > #1 \(Gate\) > ways: give it a way"),
        ({"obstacles": [FORK | {"or": [{"name": "Pit"}]}]}, r"#1 \(Gate\) > or > #1 \(Pit\) > ways: give it"),
        ({"obstacles": [{"name": "Gate", "ways": {"Thievery": ""}}]}, r"\(Gate\) > ways > Thievery: expected a whole"),
        ({"options": {"pace": -1}}, "options > pace: expected a number of obstacles"),
        ({"options": {"pace": float("nan")}}, "options > pace: expected a number of obstacles"),
        ({"options": {"lead": 6}}, "options > lead: the quarries would start past the last of six"),
        ({"runners": [hero()]}, "runners: add a pursuer, or set a deadline"),
    ],
)
def test_p4_a_course_that_cannot_be_run_is_refused_with_its_place(changes, message):
    with pytest.raises(PychaseError, match=message):
        Scenario({"rules": "points", "runners": [hero(), npc()], "obstacles": course()} | changes)


@pytest.mark.parametrize(("size", "points"), [(1, [1, 1, 1, 1]), (3, [2, 1, 2, 1]), (5, [4, 3, 4, 3])])
def test_p5_points_suit_the_party_at_the_start(size, points):
    run = Run([*(hero(f"H{n}") for n in range(size)), npc(), npc()], course(4, points=None))
    run.chase.edit("add", None, name="Late", side="quarry")
    assert [obstacle.points for obstacle in run.state.obstacles] == points


def test_p6_a_side_stands_and_is_dragged_together():
    run = Run(lead=2)
    assert (run.stand(), run.stand("pursuer")) == ((3, 0), (1, 0))
    assert run.chase.edit("place", "Bo", at="at 5") == ["Override: Ada and Bo are at obstacle 5."]
    assert run.prompt()["title"] == "Ada: Wall 5"
    run.chase.edit("place", "Watch", at="at 5")
    assert run.proposal() == "Watch catches Ada and Bo."


def test_p7_players_see_as_far_as_the_quarry_and_dcs_only_if_shown():
    run, seat = Run([hero(side="pursuer"), npc("Thief", "quarry")], lead=1), "Ada's player"
    assert [label for label in run.labels(seat) if label and "Wall" in label] == ["Wall 1", "Wall 2", "Wall 3"]
    assert {"Wall 6", "Athletics 15"} <= set(run.labels("gm"))
    assert [one["hint"] for one in run.prompt(seat)["choices"][:2]] == ["", ""]
    assert "DC 15" not in json.dumps(run.roll("Ada", "12").chase.view(seat))
    run.chase.edit("change", "options", show_dcs=True)
    assert "Athletics 15" in run.labels(seat)
    assert [one["hint"] for one in run.prompt(seat)["choices"][:2]] == ["DC 15, 30%", "DC 18, 15%"]


def test_p8_any_player_picks_the_path_and_it_counts_as_one_place():
    run = Run(obstacles=[FORK, *course(2)], lead=0, pace=0.1)
    run.chase.answer(run.question.id, "2", "Bo's player")
    assert run.prompt()["title"] == "Ada: Wall"
    assert run.roll("Ada", "9").roll("Bo", "9").stand() == (2, 0)


def test_p8_paths_are_written_as_they_are_read():
    scenario = Scenario({"rules": "points", "runners": [hero(), npc()], "obstacles": [FORK, FORK]})
    assert tomllib.loads(scenario.dumps())["obstacles"] == [FORK, FORK]
    assert Scenario(scenario.to_dict()).dumps() == scenario.dumps()


def test_the_gm_edits_deals_and_scores_in_mid_question():
    run = Run().roll("Ada", "critical success")
    run.chase.edit("obstacle", "4", points=2)
    assert (run.stand(), run.prompt()["title"]) == ((5, 0), "Bo: Wall 5")
    run.chase.edit("deal", None)
    dealt = run.state.obstacles[5].name
    run.chase.edit("redeal", "6")
    assert len({dealt, *(obstacle.name for obstacle in run.state.obstacles)}) == 8
    run.chase.edit("dcs", None, by=-3)
    assert run.roll("Bo", "12").stand() == (5, 1)
    run.chase.edit("points", "Ada", points=3)
    assert run.stand() == (6, 0)
    with refused(run.chase, "give it a way"):
        run.chase.edit("obstacle", "6", ways={})
    with refused(run.chase, "no obstacle"):
        run.chase.edit("redeal", "8")


def test_a_sheet_gives_traits_and_hero_points():
    sheet = Sheet(name="Ada", bonuses={"athletics": 9, "initiative": 4}, rerolls=2)
    assert RULES.from_sheet(sheet) == {"traits": {"Athletics": 9}, "hero_points": 2}


def test_the_path_suggested_to_players_owes_nothing_to_an_npcs_statistics():
    def suggested(trait):
        guide = npc("Guide", "quarry", traits={trait: 30})
        fork = {"name": "Gate", "ways": {"Thievery": 15}, "or": [{"name": "Wall", "ways": {"Athletics": 15}}]}
        question = Run([hero(), guide, npc()], [fork, *course()], lead=0, show_dcs=True).question
        return question.seat, question.choices, question.suggested

    assert suggested("Thievery") == suggested("Athletics") == ("Ada's player", ("1", "2"), "1")
