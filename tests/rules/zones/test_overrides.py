"""The GM's overrides, and runners who come and go in mid-round."""

import pytest

from tests.rules.zones.helpers import asked, dealt, gap, pursuer, quarry, zones
from tests.tabletop import refused


def test_three_guards_in_one_place_are_three_runners():
    table = dealt(zones(*[pursuer("Guard")] * 3), (0, "2H"), (1, "3H"), (1, "KH"), (1, "4H")).say("1")
    places = {str(mover): mover.position for mover in table.state.running("pursuer")}
    assert places == {"Guard 1": 0, "Guard 2": 1, "Guard 3": 0}
    with refused(table.chase, '3 runners are called "Guard"'):
        table.chase.edit("remove", "Guard")


@pytest.mark.parametrize("way", [("remove", {}), ("change", {"status": "out"})])
@pytest.mark.parametrize(("turns_taken", "leaver"), [(1, "Frigate"), (2, "Cutter")])
def test_a_runner_that_leaves_on_its_own_turn_skips_and_repeats_nobody(way, turns_taken, leaver):
    table = dealt(zones(pursuer(), pursuer("Cutter")), (1, "KH"), (1, "9H"), (1, "2H")).say(*"0" * turns_taken)
    table.chase.edit(way[0], leaver, **way[1])
    table.say(*"0" * (2 - turns_taken))
    moved = [line.split()[0] for line in table.chase.story() if "holds its place" in line]
    assert (moved, table.chase.round) == ([name for name in ("Gull", "Frigate", "Cutter") if name != leaver], 2)


def test_a_runner_added_in_mid_round_rolls_draws_and_takes_its_turn():
    table = dealt(zones(), (1, "KH"), (1, "2H"))
    table.chase.edit("add", name="Cutter", side="pursuer", die="d6")
    assert table.say("1", "5", "9H", "9H").question.text == "Cutter has one step"
    assert table.say("1").question.text == "Frigate has one step"


def test_the_gm_may_change_the_order():
    table = dealt(zones(), (1, "KH"), (1, "2H"))
    table.chase.edit("act_now", "Frigate")
    assert table.question.text == "Frigate has one step"
    assert table.say("0").question.text == "Gull has one step"
    assert table.say("0").chase.round == 2


def test_the_gm_may_drop_a_token_anywhere():
    table = zones()
    assert table.chase.edit("place", "Frigate", at="at -3") == ["Override: Frigate: position 0 → -3."]
    with refused(table.chase, '"the moon" is not a place'):
        table.chase.edit("place", "Frigate", at="the moon")


def test_shifting_the_quarries_moves_them_all():
    table = zones(quarry(), quarry("Tern"))
    table.chase.edit("shift", by=-1)
    assert (gap(table), gap(table, "Tern")) == (1, 1)


@pytest.mark.parametrize(
    ("values", "position"), [({"side": "quarry"}, 3), ({"side": "pursuer"}, 1), ({"side": "pursuer", "position": 7}, 7)]
)
def test_a_newcomer_joins_the_hindmost_of_its_side_unless_placed(values, position):
    table = zones(quarry(starts_at=4), quarry("Tern", starts_at=3), pursuer(starts_at=2), pursuer("Sloop", starts_at=1))
    table.chase.edit("add", name="New", **values)
    assert table["New"].position == position


@pytest.mark.parametrize(
    ("side", "gone", "position"), [("quarry", ["Gull", "Tern"], 4), ("pursuer", ["Frigate", "Sloop"], 1)]
)
def test_a_newcomer_with_no_ally_left_joins_at_medium_range(side, gone, position):
    table = zones(quarry(starts_at=4), quarry("Tern", starts_at=3), pursuer(starts_at=2), pursuer("Sloop", starts_at=1))
    for name in gone:
        table.chase.edit("change", name, status="out")
    table.chase.edit("add", name="New", side=side)
    assert table["New"].position == position


@pytest.mark.parametrize(("cleared", "question"), [("card", "Frigate: Action Card"), ("steps", "Frigate: chase roll")])
def test_a_card_or_roll_that_the_gm_clears_is_made_again(cleared, question):
    table = dealt(zones(), (1, "KH"), (1, "2H"))
    table.chase.edit("change", "Frigate", **{cleared: None})
    assert table.say("0").question.text == question


def test_a_card_that_the_gm_gives_is_kept_unasked():
    table = zones().say("=4", "=4", "3H", "KH")
    table.chase.edit("change", "Gull", card="AS")
    assert (asked(table), table["Gull"].card) == (["Frigate: keep a card"], "AS")


def test_the_gm_may_waive_a_slip():
    table = zones().say("1 1", "=0", "KH", "2H")
    table.chase.edit("change", "Gull", slips=False, steps=1)
    assert table.question.text == "Gull has one step"


def test_a_mover_that_acts_now_may_move_again_and_then_attack():
    table = dealt(zones(quarry(shooting="d8")), (1, "KH"), (1, "2H")).say("0", "hold")
    table.chase.edit("change", "Gull", steps=2)
    table.chase.edit("act_now", "Gull")
    assert (table.question.text, table.token("Gull")["active"]) == ("Gull has two steps", True)
    assert table.say("1").question.text == "Gull may act"


def test_acting_now_is_refused_without_a_card_out_of_the_chase_or_once_the_turns_are_over():
    dealing = zones().say("=4", "=4")
    left = dealt(zones(quarry(), quarry("Tern")), (1, "2H"), (1, "KH"), (1, "3H"))
    left.chase.edit("change", "Gull", status="escaped")
    ending = dealt(zones(quarry(starts_at=5)), (0, "KH"), (0, "2H"))
    for table in (dealing, left, ending):
        with refused(table.chase, "Gull has no turn to take"):
            table.chase.edit("act_now", "Gull")


def test_a_place_is_within_the_limits_of_a_position():
    table = zones()
    table.chase.edit("place", "Frigate", at="at -99999")
    assert table["Frigate"].position == -99999
    for place in ("at 100000", "at x", "at --1"):
        with refused(table.chase, "is not a place"):
            table.chase.edit("place", "Frigate", at=place)


@pytest.mark.parametrize(("by", "said"), [(1, "one range farther ahead"), (-2, "two ranges back")])
def test_a_shift_is_logged(by, said):
    assert zones().chase.edit("shift", by=by) == [f"Override: put the quarries {said}."]


def test_after_a_mover_acts_out_of_turn_all_the_rest_still_take_theirs():
    table = dealt(zones(pursuer(), pursuer("Cutter")), (1, "KH"), (1, "9H"), (1, "2H"))
    table.chase.edit("act_now", "Cutter")
    assert [table.say("0").question.text for _ in range(2)] == ["Gull has one step", "Frigate has one step"]


def test_a_hunt_whose_ending_is_lifted_has_no_range_left_to_roll():
    chase = zones(start="hunt").say("=2", "1 1", "confirm").chase
    chase.edit("change", "Gull", status="running")
    assert chase.view()["outlook"][0] == "Gull needs three steps to escape."
