"""The GM's overrides, and runners who come and go in mid-round."""

import pytest

from tests.rules.zones.helpers import dealt, gap, pursuer, quarry, zones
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
