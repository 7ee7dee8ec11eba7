import pytest

from tests.rules.stages.helpers import GREEN, Race, at_stage_end, pursuer, quarry
from tests.tabletop import refused


def test_dragging_one_of_three_guards_moves_only_it():
    race = Race(quarry(), *[pursuer("Guard")] * 3)
    race.chase.edit("place", "Guard 2", at="total 12")
    assert [racer.total for racer in race.state.runners] == [0, 0, 12, 0]
    assert race.token("Guard 2")["x"] == race.items()["mark 6"]["x"]
    assert len({race.token(f"Guard {n}")["y"] for n in (1, 2, 3)}) == 3
    for place, cause in (("total -3", "outside the limits"), ("the moon", "no place called")):
        with refused(race.chase, cause):
            race.chase.edit("place", "Q", at=place)


def test_a_drag_at_the_stages_end_changes_the_proposal():
    race = at_stage_end([10], [21])
    race.chase.edit("place", "Q10", at="total 11")
    assert "has the pole" in race.question.text


def test_removing_a_runner_on_its_turn_skips_nobody_and_a_newcomer_gets_a_turn():
    race = Race(quarry(total=7), quarry("A"), pursuer(total=5)).flip().jog().say(GREEN)
    race.chase.edit("remove", "A")
    race.chase.edit("add", name="New", side="pursuer", move=10, fights=False)
    race.jog().say("2C").jog()
    assert ([racer.total for racer in race.state.runners], race.chase.round) == ([11, 9, 9], 2)


def test_the_gm_may_change_the_order_and_the_stage():
    race = Race(quarry(), quarry("A"), pursuer()).flip()
    race.chase.edit("act_now", "P")
    assert race.jog().question.text == "P: effect die"
    with refused(race.chase, '"bog" is not a choice'):
        race.chase.edit("stage", properties=["bog"])
    race.chase.edit("stage", properties=["flaming"], played=4)
    race.say(GREEN, "12").jog()
    assert (race["P"].burn, race.chase.view()["clock"]) == (2, "End of stage 1")


def test_a_pursuer_dropped_at_a_mark_gets_twice_that_total():
    race = Race()
    for name in "QP":
        race.chase.edit("place", name, at="mark 7")
    assert (race["Q"].total, race["P"].total, race.token("Q")["x"]) == (7, 14, race.token("P")["x"])


def test_a_drag_reaches_any_total_from_0_to_the_highest():
    race = Race(quarry(total=5), pursuer())
    race.chase.edit("place", "Q", at="total 0")
    race.chase.edit("place", "P", at="total 999999")
    assert [racer.total for racer in race.state.runners] == [0, 999_999]
    with refused(race.chase, "outside the limits"):
        race.chase.edit("place", "P", at="total 1000000")


@pytest.mark.parametrize(
    ("keys", "total"), [({"side": "quarry"}, 7), ({"side": "pursuer"}, 3), ({"side": "pursuer", "total": 50}, 50)]
)
def test_a_newcomer_starts_with_the_slowest_of_its_side_unless_given_a_total(keys, total):
    race = Race(quarry(total=9), quarry("A", total=7), pursuer(total=3), pursuer("B", total=4))
    race.chase.edit("add", name="New", **keys)
    assert race["New"].total == total


def test_the_first_of_its_side_starts_with_the_slowest_of_the_other_and_alone_at_0():
    race = Race(quarry(total=9), goal=40, deadline=2)
    race.chase.edit("add", name="New", side="pursuer")
    for name in ("Q", "New"):
        race.chase.edit("change", name, status="out")
    race.chase.edit("add", name="Last", side="quarry")
    assert (race["New"].total, race["Last"].total) == (9, 0)


def test_changing_the_stage_keeps_whatever_the_gm_leaves_alone():
    race = Race(properties=[{"name": "Bog"}], first_stage=["chasm", "bog"]).round()
    race.chase.edit("stage", stage=3)
    assert (race.state.current, race.state.stage, race.state.played) == (["chasm", "bog"], 3, 1)
    race.chase.edit("stage", played=2)
    assert (race.state.stage, race.state.played) == (3, 2)


def test_the_gm_may_give_the_stage_a_property_of_the_scenarios_own():
    race = Race(properties=[{"name": "Deep bog"}])
    race.chase.edit("stage", properties=["Deep bog", "chasm", "deep bog"])
    assert race.state.current == ["deep_bog", "chasm"]


def test_only_one_who_is_running_can_act_next_and_only_during_a_round():
    race = at_stage_end([12], [10])
    with refused(race.chase, "No turns are being taken now: start the round"):
        race.chase.edit("act_now", "P10")
    race = Race(quarry(), quarry("A"), pursuer()).flip()
    race.chase.edit("change", "A", status="caught")
    with refused(race.chase, "A has no turn to take: it is no longer in the chase"):
        race.chase.edit("act_now", "A")


def test_one_sent_next_takes_no_second_turn():
    race = Race(quarry(), quarry("A"), pursuer()).flip()
    race.chase.edit("act_now", "P")
    assert ([racer.total for racer in race.jog(3).state.runners], race.chase.round) == ([4, 4, 4], 2)


def test_with_everyone_out_at_a_stages_end_the_chase_can_still_end():
    race = at_stage_end([12], [10])
    for name in ("Q12", "P10"):
        race.chase.edit("change", name, status="out")
    assert race.press().chase.outcome == "caught"
