"""Z10, Z11 and Z13 to Z17."""

import pytest

from pychase import PychaseError
from tests.rules.zones.helpers import dealt, gap, hand, pursuer, quarry, zones
from tests.tabletop import Tabletop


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
    assert gap(zones(quarry(notice="d8", edges=["scout"]), start="notice").say(*answers)) == distance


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
