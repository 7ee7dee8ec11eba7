"""Z12, Z20, Z26 to Z30, and the source's cases."""

import pytest

from tests.rules.zones.helpers import dealt, gap, hand, pursuer, quarry, zones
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


def test_z29_each_target_has_its_own_penalty():
    table = zones(quarry(shooting="d8"), pursuer(starts_at=2), pursuer("Cutter", starts_at=-1))
    dealt(table, (0, "KH"), (0, "3H"), (0, "2H"))
    hints = {choice["label"]: choice["hint"] for choice in table.prompt()["choices"]}
    assert (hints["Fire at Frigate"], hints["Fire at Cutter"]) == ("Close, no penalty", "Long, −4 to hit")


@pytest.mark.parametrize(("start", "total"), [("close", 7), ("short", 7), ("medium", 5), ("long", 3)])
def test_z12_a_shot_takes_its_ranges_penalty(start, total):
    table = dealt(zones(quarry(shooting="d8"), start=start), (0, "KH"), (1, "2H")).say("shoot r2", "7 2")
    assert f"= {total}: {'hits' if total >= 4 else 'misses'} Frigate" in table.log()


def test_z12_nobody_shoots_from_extreme():
    assert dealt(zones(quarry(shooting="d8"), start="extreme"), (0, "KH"), (0, "2H")).chase.round == 2


@pytest.mark.parametrize(("travel", "offered"), [("vehicle", "board r2"), ("foot", "fight r2")])
def test_z12_melee_needs_close_and_between_vessels_boarding(travel, offered):
    assert dealt(zones(quarry(travel=travel), start="close"), (0, "KH"), (0, "2H")).question.choices == (
        "hold",
        offered,
    )
    assert dealt(zones(quarry(travel=travel), start="short"), (0, "KH"), (0, "2H")).chase.round == 2


@pytest.mark.parametrize(("total", "result"), [(5, "misses Frigate"), (6, "hits Frigate"), (10, "with a raise")])
def test_z12_melee_is_against_parry(total, result):
    table = dealt(zones(quarry(travel="foot"), pursuer(fighting="d8"), start="close"), (0, "KH"), (1, "2H"))
    assert table.say("fight r2", f"={total}").chase.story()[-1].endswith(result)


def test_z29_everyone_who_did_not_help_acts_at_the_ranges_after_the_move():
    crew = [hand("Pike", shooting="d6"), hand("Oda", shooting="d6")]
    table = zones(quarry(shooting="d8", crew=crew)).say("help", "act", "=0")
    dealt(table, (1, "3H"), (0, "2H")).say("1")
    assert [question.text for question in table.chase.questions()] == ["Gull may act", "Oda may act"]
    assert table.prompt()["choices"][1]["hint"] == "Long, −4 to hit"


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


def boarding():
    table = zones(quarry(), quarry("Tern", starts_at=3), pursuer(), pursuer("Cutter"), start="close")
    return dealt(table, (1, "4H"), (0, "3H"), (0, "KH"), (0, "2H")).say("board r1", "=6")


def test_z30_boarding_takes_only_those_two_out_once_the_gm_confirms():
    statuses = [mover.status for mover in boarding().say("=5", "confirm").state.runners]
    assert statuses == ["caught", "running", "out", "running"]
    assert boarding().say("=5", "play_on").question.text == "Gull has one step"
    assert boarding().say("=6").question.text == "Gull has one step"
