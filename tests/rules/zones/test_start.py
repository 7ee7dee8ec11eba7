"""Z10, Z11 and Z13 to Z17."""

import pytest

from pychase import PychaseError
from tests.rules.zones.helpers import asked, dealt, gap, hand, pursuer, quarry, statuses, zones
from tests.tabletop import Tabletop, refused


def lookouts(**options):
    return zones(quarry(notice="d6", crew=[hand("Wren", notice="d6")]), start="notice", **options)


@pytest.mark.parametrize(("start", "ahead"), [("close", 0), ("short", 1), ("medium", 2), ("long", 3), ("extreme", 4)])
def test_z11_each_side_starts_together_unless_placed(start, ahead):
    table = zones(quarry(), quarry("Tern"), pursuer(), pursuer("Cutter"), pursuer("Picket", starts_at=7), start=start)
    assert [mover.position for mover in table.state.runners] == [ahead, ahead, 0, 0, 7]


def test_z11_placed_quarries_need_no_starting_roll():
    assert zones(quarry(starts_at=3), start="notice").chase.round == 1


def test_a_chase_needs_both_sides():
    with pytest.raises(PychaseError, match="at least one pursuer"):
        Tabletop("zones", [quarry()])


@pytest.mark.parametrize(
    ("rolls", "distance"),
    [(["=3", "=8"], 3), (["=16", "=2"], 3), (["=4", "=7"], 2), (["=3", "=2"], 1), (["1 1", "=2"], 1), (["1 1"] * 2, 0)],
)
def test_z13_the_groups_best_notice_sets_the_range(rolls, distance):
    assert gap(lookouts().say(*rolls)) == distance


def test_z13_players_who_pursue_are_the_group():
    assert zones(pursuer(player="Ana"), start="notice").question.text == "Frigate: Notice roll"


@pytest.mark.parametrize(
    ("rolls", "any_counts", "bennies"),
    [(["1 1", "1 1"], False, 1), (["1 1", "=2"], False, 0), (["1 1", "=2"], True, 1), (["1 1", "=4"], True, 0)],
)
def test_z14_a_critical_result_gives_everyone_a_benny(rolls, any_counts, bennies):
    table = lookouts(any_critical_counts=any_counts).say(*rolls)
    assert [one.bennies for one in table["Gull"].aboard()] == [bennies] * 2
    assert (gap(table) == 0) == bool(bennies)


@pytest.mark.parametrize(
    ("answers", "distance"),
    [(["=4", "5 2"], 2), (["=4", "6 2", "farther"], 3), (["=4", "6 2", "nearer"], 1), (["=8", "=4", "farther"], 4)],
)
def test_z15_a_scout_rolls_at_minus_2_to_shift_the_start(answers, distance):
    table = zones(quarry(notice="d8", edges=["scout"]), start="notice")
    table.chase.edit("stop_for", "Gull")
    assert gap(table.say(*answers)) == distance


def test_z15_a_quarrys_scout_takes_the_longer_lead_unasked_and_a_pursuers_is_asked():
    assert gap(zones(quarry(edges=["scout"]), start="notice").say("=4", "=4")) == 3
    assert zones(pursuer(edges=["scout"], player="Ana"), start="notice").say("=4", "=4").question.suggested == "nearer"


def test_z15_without_skip_obvious_a_quarrys_scout_is_asked():
    table = zones(quarry(edges=["scout"]), start="notice", skip_obvious=False).say("=4", "=4")
    assert table.question.choices == ("farther", "nearer")


def test_z15_one_scout_rolls_and_from_close_can_only_go_farther():
    table = zones(quarry(edges=["scout"], crew=[hand("Wren", edges=["scout"])]), start="notice").say("1 1", "1 1", "=4")
    assert (gap(table), table.chase.round) == (1, 1)


def test_z16_the_prey_uses_its_best_notice():
    assert gap(zones(quarry(crew=[hand("Wren")]), start="hunt").say("=2", "=7", "=7")) == 3


def test_z16_a_critical_failure_means_no_chase():
    chase = zones(start="hunt").say("=2", "1 1", "confirm").chase
    assert (chase.outcome, chase.round) == ("escaped", 0)


@pytest.mark.parametrize("contact", [False, True])
def test_z17_a_start_at_close_still_plays_its_first_round(contact):
    table = dealt(zones(start="close", catch_on_contact=contact), (1, "2H"), (0, "KH")).say("hold", "1")
    assert (table.chase.outcome, table.chase.round, gap(table)) == (None, 2, 1)


@pytest.mark.parametrize(("rolls", "offered"), [(["=3", "=7"], 2), (["=3", "=8"], 0)])
def test_z3_z13_bennies_are_offered_on_notice_until_the_group_has_a_raise(rolls, offered):
    table = zones(quarry(bennies=1, crew=[hand("Wren", bennies=1)]), start="notice").say(*rolls)
    assert sum("Notice" in question for question in asked(table)) == offered


def test_z3_z13_a_benny_on_notice_is_paid_and_a_raise_ends_the_offers():
    table = zones(quarry(bennies=2), start="notice").say("=3", "spend", "=8")
    assert (gap(table), table["Gull"].bennies, table.chase.round) == (3, 1, 1)


def test_z1_z13_z15_notice_may_be_unskilled_and_may_be_typed_as_a_result():
    table = zones(quarry(edges=["scout"]), start="notice").say("raise", "3 5")
    assert "Scout roll: d4 3, wild 5, -2 unskilled, -2 Scout = 1" in table.log()
    assert (gap(table), gap(zones(start="notice").say("3 5"))) == (3, 1)


def test_z14_the_benny_adds_to_those_held():
    assert zones(quarry(bennies=2), start="notice").say("1 1", "keep")["Gull"].bennies == 3


def test_z15_only_the_groups_scout_rolls():
    assert zones(pursuer(edges=["scout"]), start="notice").say("=4").chase.round == 1


def test_z15_from_short_a_scout_may_start_at_close_and_a_success_needs_no_benny():
    table = zones(quarry(edges=["scout"], bennies=1), start="notice")
    table.chase.edit("stop_for", "Gull")
    assert table.say("=3", "keep", "=4").question.choices == ("farther", "nearer")
    assert gap(table.say("nearer")) == 0


def test_z16_the_first_pursuer_with_a_player_rolls_stealth():
    assert zones(pursuer(), pursuer("Vixen", player="Ana"), start="hunt").say("=4").question.seat == "Ana"


@pytest.mark.parametrize("before", [[], ["=5"]])
def test_z16_an_opposed_roll_needs_a_total_and_not_just_a_result(before):
    table = zones(start="hunt").say(*before)
    assert table.question.kind == "roll"
    with refused(table.chase, "success"):
        table.say("success")


@pytest.mark.parametrize(
    ("stealth", "question", "suggested"),
    [
        (9, "Frigate, stealth roll: is seen from afar", "spend"),
        (12, "Frigate, stealth roll: creeps nearer", "keep"),
        (13, "Gull: chase roll", "roll"),
    ],
)
def test_z3_z16_stealth_is_graded_against_notice_and_a_raise_needs_no_benny(stealth, question, suggested):
    table = zones(pursuer(bennies=1), start="hunt").say("=9", f"={stealth}")
    assert (table.question.text, table.question.suggested) == (question, suggested)


def test_z16_only_the_prey_is_gone_and_the_gm_may_play_on_from_long():
    assert statuses(zones(start="hunt").say("=2", "1 1", "confirm")) == {"Gull": "escaped", "Frigate": "running"}
    assert gap(zones(start="hunt").say("=2", "1 1", "play_on")) == 3


def test_z11_a_token_placed_before_the_starting_roll_stays_there():
    table = zones(quarry(), quarry("Tern"), start="notice")
    table.chase.edit("place", "Tern", at="at 4")
    assert (gap(table.say("=3", "=3")), gap(table, "Tern")) == (1, 4)
    assert table.chase.view()["outlook"][0] == "Tern needs one step to escape."
