from fractions import Fraction

import pytest

from pychase.rules.points.play.checks import chances
from tests.rules.points.helpers import Run, course, hero, npc
from tests.tabletop import press_main_button, refused


@pytest.mark.parametrize(
    ("bonus", "dc", "typed", "points"),
    [
        (5, 15, "10", 1),
        (5, 15, "9", 0),
        (6, 15, "19", 2),
        (5, 15, "19", 1),
        (0, 15, "6", 0),
        (0, 15, "5", -1),
        (0, 20, "20", 2),
        (0, 30, "20", 0),
        (25, 15, "1", 1),
        (14, 15, "1", 0),
        (0, 20, "=20", 1),
        (0, 20, "critical failure", -1),
    ],
)
def test_p1_p10_four_degrees_and_their_points(bonus, dc, typed, points):
    run = Run([hero(bonus=bonus), hero("Bo"), npc()], course(points=9, ways={"Athletics": dc}))
    assert run.roll("Bo", "success").roll("Ada", typed).stand() == (4, 1 + points)


def test_p1_the_published_example_is_worth_085_points():
    odds = chances(13 - 20)
    assert odds == {2: Fraction(4, 20), 1: Fraction(10, 20), 0: Fraction(5, 20), -1: Fraction(1, 20)}
    assert sum(points * share for points, share in odds.items()) == Fraction(85, 100)


def test_p2_a_hero_point_rerolls_once_and_the_worse_result_stands():
    run = Run([hero(hero_points=2), hero("Bo"), npc()]).roll("Bo", "15").roll("Ada", "10").say("spend", "2")
    assert (run.stand(), run["Ada"].hero_points, run.state.round) == ((4, 0), 1, 2)
    assert run.roll("Ada", "10").say("keep")["Ada"].hero_points == 1
    assert "spend" not in run.roll("Bo", "10").roll("Ada", "15").question.choices


def test_p3_a_trait_in_any_case_or_else_the_bonus():
    run = Run([hero(bonus=2, traits={"ATHLETICS": 7}), npc()])
    assert [choice["label"] for choice in run.prompt()["choices"][:2]] == ["Athletics +7", "Stealth +2"]
    assert run.roll("Ada", "8").stand() == (4, 1)


def test_p9_quarries_go_first_in_any_order_and_once_each():
    run = Run([hero("Cy", "pursuer"), hero(), hero("Bo")])
    assert [one.seat for one in run.chase.questions()] == ["Ada's player", "Bo's player"]
    assert [one.seat for one in run.roll("Bo", "10").chase.questions()] == ["Ada's player"]
    assert [one.seat for one in run.roll("Ada", "10").chase.questions()] == ["Cy's player"]


def test_p11_passing_or_being_unable_costs_a_point():
    run = Run(obstacles=course(points=9)).roll("Ada", "critical success")
    assert run.say("pass").stand() == (4, 1)
    run.chase.edit("change", "Bo", unable=True)
    assert run.stand() == (4, 0)
    assert "Bo cannot act, which costs a point." in run.log()


@pytest.mark.parametrize(("effect", "stand"), [("one", (4, 1)), ("two", (4, 2)), ("clear", (5, 0))])
def test_p12_help_that_needs_no_check(effect, stand):
    run = Run().idea("Bo", effect=effect, difficulty="no_roll")
    assert (run.stand(), run["Bo"].acted) == (stand, True)
    assert "I cast Web" in run.log("table")


@pytest.mark.parametrize(("face", "points"), [("20", 3), ("14", 2), ("13", 1), ("4", 0)])
def test_p12_an_unlisted_way_has_the_gms_dc_and_four_degrees(face, points):
    run = Run(obstacles=course(points=9), level=1).roll("Ada", "15")
    run.chase.edit("change", "Bo", bonus=1)
    assert run.idea("Bo", effect="one", difficulty="15").say(face).stand() == (4, points)


def test_p12_aid_counts_once_and_a_held_up_side_loses_a_round():
    run = Run(obstacles=course(points=9)).idea("Bo", effect="aid r1", difficulty="no_roll").roll("Ada", "13")
    assert (run.stand(), run.stand("pursuer")) == ((4, 1), (2, 0))
    run.roll("Ada", "13").idea("Bo", effect="hinder", difficulty="no_roll")
    assert (run.stand(), run.stand("pursuer")) == ((4, 1), (2, 0))
    assert run.roll("Ada", "13").roll("Bo", "13").stand("pursuer") == (3, 0)


def test_p13_no_debt_no_spare_points_and_the_rest_face_the_next_obstacle():
    run = Run([hero(), hero("Bo"), hero("Cy"), npc()], course(points=1))
    assert run.roll("Ada", "critical failure").stand() == (4, 0)
    late = run.asked("Cy").id
    assert run.roll("Bo", "critical success").stand() == (5, 0)
    assert run.prompt()["title"] == "Cy: Wall 5"
    with refused(run.chase, "not a legal answer"):
        run.chase.answer(late, "Athletics at 4")


def test_p13_the_main_button_asks_again_at_a_new_obstacle():
    run = Run(obstacles=course(points=1))
    press_main_button(run.chase)
    assert run.say("success").prompt()["title"] == "Bo: Wall 5"


@pytest.mark.parametrize(
    ("players", "steady"),
    [((), "pursuer"), (("quarry",), "pursuer"), (("pursuer",), "quarry"), (("quarry", "pursuer"), "none")],
)
def test_p14_the_side_with_no_player_is_steady(players, steady):
    run = Run([(hero if side in players else npc)(side, side) for side in ("quarry", "pursuer")])
    run.chase.edit("give", "pursuer", player=None)
    assert run.state.steady() == steady


@pytest.mark.parametrize(("pace", "ats"), [(1.0, [2, 3, 4]), (0.5, [1, 2, 2]), ("2/3", [1, 2, 3]), ("1,5", [2, 4, 5])])
def test_p14_fractions_of_pace_add_up(pace, ats):
    run = Run([hero(), npc()], course(10), lead=8, pace=pace)
    assert [run.roll("Ada", "10").stand("pursuer")[0] for _ in ats] == ats


def test_p15_after_three_rounds_stuck_the_gm_may_wave_them_through():
    run = Run([hero(), npc()], pace=0.1).roll("Ada", "10").roll("Ada", "10").roll("Ada", "10")
    assert (run.question.seat, run.question.suggested) == ("gm", "stay")
    assert run.say("stay").roll("Ada", "15").say("wave").stand() == (5, 0)
    assert run.prompt()["title"] == "Ada: Wall 5"


def test_a_round_in_which_nobody_can_act_waits_for_the_gm():
    run = Run([hero(), npc()], pace=0.1)
    run.chase.edit("change", "Ada", unable=True)
    assert (run.state.round, [one.kind for one in run.chase.questions()]) == (2, ["go"])
