"""Z20, Z26 to Z28, and the source's cases."""

import pytest

from tests.rules.zones.helpers import dealt, gap, pursuer, quarry, zones
from tests.tabletop import refused


def labels(table):
    return [choice["label"] for choice in table.prompt()["choices"]]


def test_from_long_two_steps_reach_short_or_escape():
    offered = labels(dealt(zones(start="long"), (2, "KH"), (1, "2H")))
    assert (offered[0], offered[-1]) == ("Close in to Short", "Pull ahead to Escape")


def test_one_step_and_a_lower_card_turn_escape_into_extreme_or_let_the_quarry_go():
    def at_escape():
        return dealt(zones(start="long"), (2, "KH"), (1, "2H")).say("2")

    assert at_escape().chase.view()["outlook"] == ["Gull escapes unless Frigate gains 1."]
    assert labels(at_escape()) == ["Stay at Escape", "Close in to Extreme", "Give up the chase"]
    assert at_escape().say("1").chase.round == 2
    assert at_escape().say("0", "confirm").chase.outcome == "escaped"


def test_one_step_turns_short_into_close_or_medium():
    table = dealt(zones(start="long"), (2, "KH"), (1, "2H")).say("-2")
    assert labels(table)[:3] == ["Drop back to Medium", "Stay at Short", "Draw level, at Close"]


@pytest.mark.parametrize(("rolls", "slip"), [(["1 1", "=0"], -1), (["=0", "1 1"], 1)])
def test_z20_a_critical_failure_gives_a_benny_and_a_slip_that_the_gm_may_reverse(rolls, slip):
    for choice, change in ((0, slip), (1, -slip)):
        table = zones(quarry(player="Ana"), pursuer(player="Bo")).say(*rolls, "KH", "2H")
        assert (table.question.seat, gap(table), sum(mover.bennies for mover in table.state.runners)) == ("gm", 2, 1)
        assert gap(table.say(table.question.choices[choice])) == 2 + change


def test_z20_at_close_a_quarrys_slip_does_nothing():
    assert "Gull holds its place" in zones(start="close").say("1 1", "=0", "KH", "2H").log()


def test_z26_part_of_the_steps_moves_the_token_at_once_and_the_rest_are_lost():
    table = dealt(zones(), (2, "KH"), (1, "2H"))
    before = table.token("Gull")
    assert [move["value"] for move in before["moves"]] == ["-2", "-1", "0", "1", "2"]
    assert table.say("+1").token("Gull")["x"] > before["x"]
    assert (table["Gull"].steps, table.question.text) == (0, "Frigate has one step")


def test_z26_an_illegal_move_is_refused():
    table = dealt(zones(), (1, "KH"), (1, "2H"))
    with refused(table.chase, '"2" is not a legal answer to “move”. Choose from: 0, 1, -1'):
        table.say("2")


@pytest.mark.parametrize(("passing", "farthest"), [(False, "2"), (True, "4")])
def test_z27_a_move_passes_allies_but_stops_at_an_enemy(passing, farthest):
    table = zones(pursuer(), pursuer("Cutter", starts_at=1), allow_passing=passing)
    assert dealt(table, (0, "3H"), (4, "KH"), (0, "2H")).question.choices[-2] == farthest


def test_z27_from_close_a_mover_may_leave_either_way():
    assert dealt(zones(start="close"), (1, "KH"), (0, "2H")).question.choices == ("-1", "0", "1")


@pytest.mark.parametrize(("clamp", "farthest"), [(True, "1"), (False, "3")])
def test_z28_no_step_goes_beyond_escape(clamp, farthest):
    assert dealt(zones(start="extreme", clamp_at_escape=clamp), (3, "KH"), (0, "2H")).question.choices[-1] == farthest


def test_z28_closing_in_is_never_limited_and_a_slip_beyond_escape_is_not_taken():
    assert dealt(zones(quarry(starts_at=9)), (0, "2H"), (2, "KH")).question.choices == ("0", "1", "2", "give_up")
    assert zones(quarry(starts_at=5)).say("=0", "1 1", "2H", "KH").question.suggested == "0"


def test_z20_the_benny_adds_to_those_held_and_an_npcs_slip_is_its_own_question():
    table = zones(quarry(bennies=2)).say("1 1", "keep", "=0", "KH", "2H")
    assert (table["Gull"].bennies, table.chase.view()["next"]["npcs"]) == (3, True)
    assert table.say("-1").chase.story()[-3] == "Gull slips one range: Short range to Frigate."


def test_z20_at_close_a_pursuer_slips_back():
    assert zones(start="close").say("=0", "1 1", "2H", "KH").question.choices == ("-1", "1")


@pytest.mark.parametrize(("behind", "ahead", "slip"), [(3, 7, "1"), (5, 8, "-1"), (4, 8, "-1")])
def test_z20_a_quarry_slips_toward_the_nearest_enemy_or_the_first_listed(behind, ahead, slip):
    table = zones(quarry(starts_at=6), pursuer(starts_at=behind), pursuer("Picket", starts_at=ahead))
    assert table.say("1 1", "=0", "=0", "KH", "3H", "2H").question.suggested == slip


@pytest.mark.parametrize(
    ("move", "line"),
    [
        ("1", "Gull pulls ahead one range: Long range to Frigate."),
        ("-1", "Gull closes one range: Short range to Frigate."),
        ("-3", "Gull goes past by three ranges: Short range to Frigate."),
    ],
)
def test_the_log_says_what_a_move_did(move, line):
    table = zones(quarry(starts_at=12), pursuer("Cutter"), pursuer(starts_at=10), allow_passing=True)
    assert dealt(table, (3, "KH"), (0, "2H"), (1, "3H")).say(move).chase.story()[-1] == line


def test_the_mover_whose_turn_it_is_is_marked():
    table = dealt(zones(), (1, "2H"), (1, "KH"))
    assert (table.token("Gull")["active"], table.token("Frigate")["active"]) == (False, True)


@pytest.mark.parametrize(("move", "verb"), [("1", "pulls ahead"), ("-1", "drops back")])
def test_leaving_close_is_not_going_past(move, verb):
    assert f"Gull {verb} one range" in dealt(zones(start="close"), (1, "KH"), (1, "2H")).say(move).log()


def test_a_quarry_at_escape_and_a_pursuer_beside_its_catch_are_not_asked_where_to_go():
    assert dealt(zones(quarry(starts_at=5)), (2, "KH"), (1, "2H")).question.text == "Frigate has one step"
    table = dealt(zones(start="close"), (0, "KH"), (2, "2H"))
    assert table.say("hold").question.text == "Frigate may act"
    assert dealt(zones(start="close"), (1, "2H"), (2, "KH")).question.text == "Frigate has two steps"
