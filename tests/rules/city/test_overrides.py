import pytest

from pychase import Chase, PychaseError
from tests.rules.city.helpers import city, go, items, map_alone, place, pursuer, quarry, street
from tests.tabletop import refused


def test_removing_the_runner_whose_turn_it_is_skips_nobody_and_a_latecomer_gets_a_turn():
    table = street(pursuer("A"), pursuer("B")).say("2 pips", "on")
    table.chase.edit("remove", "A")
    table.chase.edit("add", name="C", side="pursuer")
    table.say("2 pips", "3 pips")
    assert (table.chase.round, place(table, "B"), place(table, "C")) == (2, ("0,0", 2), ("0,0", 3))


def test_the_gm_drops_a_runner_on_a_pip_and_changes_its_pips():
    table = street(head_start=5).say("2 pips")
    assert items(table)["pip 0,0 2 2"]["place"]
    table.chase.edit("place", "Guard", at="pip 0,0 2 2")
    table.chase.edit("change", "Thief", pips=1)
    assert (place(table.say("on"), "Thief"), place(table, "Guard")) == (("2,0", 0), ("0,0", 2))
    with refused(table.chase, "not a place"):
        table.chase.edit("place", "Guard", at="pip 0,0 5 1")


def test_the_gm_moves_anyone_to_any_card_but_not_off_the_map():
    table = go(go(map_alone(), 2, "1", "2s", "2 2 2"), 2, "1", "3s", "2 2 2")
    assert table.chase.edit("place", "Guard", at="area 4,0") == ["Override: Guard is now at Chandlers’ Row."]
    for nowhere in ("area 6,0", "pip 0,0 2 1", "the moon"):
        with refused(table.chase, "not a place on the map"):
            table.chase.edit("place", "Guard", at=nowhere)


def test_a_dropped_runner_faces_away_from_where_it_was_and_owes_no_detour():
    table = street(length=3, card="KH", detour=9).say("2 pips", "round")
    table.chase.edit("place", "Thief", at="pip 0,0 2 1")
    assert (table["Thief"].bound_for, table["Thief"].along, table["Thief"].owes) == ("0,0", 2, 0)
    assert table.token("Thief")["tags"] == []


def test_a_paths_last_pip_is_its_area_and_the_map_alone_has_no_pips():
    for table, pip in ((street(length=3), 3), (go(map_alone(), 2, "6", "5s", "2 2 2"), 1)):
        with refused(table.chase, f'"pip 0,0 2 {pip}" is not a place on the map. Give one such as "area 0,0"'):
            table.chase.edit("place", "Guard", at=f"pip 0,0 2 {pip}")


def test_a_runner_dropped_next_door_came_by_that_way_and_one_from_afar_by_none():
    table = go(go(map_alone(pursuer(), pursuer("Dog")), 2, "1", "2s", "2 2 2"), 2, "1", "3s", "2 2 2")
    table.chase.edit("place", "Guard", at="area 2,0")
    table.chase.edit("place", "Dog", at="area 4,0")
    assert (table["Guard"].came_by, table["Dog"].came_by) == (5, 0)


def test_a_newcomer_stands_with_the_first_of_its_side():
    table = street(quarry(), quarry("Mate")).say("2 pips", "on")
    table.chase.edit("add", name="Late", side="quarry")
    assert (place(table, "Late"), place(table, "Mate"), table["Late"].ran) == (("0,0", 5), ("0,0", 3), 0)


def test_c17_a_newcomer_gets_no_second_head_start():
    table = city(quarry(), quarry("Mate")).say("2 3 3", "2", "6", "5s", "2 2 2")
    table.chase.edit("add", name="Late", side="quarry")
    assert (table.say("2").question.text, place(table, "Late")) == ("Thief: run check", ("0,0", 3))


def test_emptying_a_runners_pips_asks_for_the_roll_again():
    table = street(length=4).say("4 pips", "on")
    table.chase.edit("change", "Thief", pips=None)
    assert table.question.text == "Thief: run check"
    assert table.say("2 pips").question.text.endswith("2 pips to run")


def test_marking_a_runner_as_having_acted_ends_its_turn_where_it_stands():
    table = street().say("3 pips")
    table.chase.edit("change", "Thief", acted=True)
    assert (table.question.text, place(table, "Thief")) == ("Guard: run check", ("0,0", 3))


def test_c11_c12_an_added_exit_joins_the_card_that_it_faces():
    table = go(go(map_alone(exits="2 2 2"), 2, "1", "5s", "4 4 4"), 4, "2", "6s", "4 4 4")
    assert table.chase.edit("area", "0,0", add_exit=3) == ["Override: The start: a new exit, lower right."]
    assert (table.state.areas["0,0"].exits, table.state.areas["1,1"].exits) == ([2, 3], [1, 4, 6])


def test_c9_a_cleared_hazard_stays_cleared_through_other_edits_until_the_gm_brings_it_back():
    table = go(map_alone(), 2, "1", "QC", "2 2 2")
    table.chase.edit("area", "2,0", cleared=True)
    table.chase.edit("area", "2,0", name="Our brawl", line="It is over.")
    assert (items(table)["area 2,0"]["note"], table.prompt()["detail"]) == ("Cleared", "It is over.")
    assert table.chase.edit("area", "2,0", cleared=False) == ["Override: Our brawl: no longer cleared."]
    assert items(table)["area 2,0"]["note"] == "Hazard"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state.areas.pop("2,0"), "a path from 0,0 does not join"),
        (lambda state: state.areas["2,0"].lengths.__setitem__(5, 2), "a path from 0,0 does not join"),
        (lambda state: setattr(state.runners[1], "at", "8,8"), "Guard is off the map"),
        (lambda state: setattr(state.runners[0], "along", 0), "Thief is off the map"),
        (lambda state: setattr(state.runners[0], "along", 6), "Thief is off the map"),
    ],
)
def test_a_map_that_cannot_exist_is_refused(damage, cause):
    state = street(head_start=1).state
    state.check()
    damage(state)
    with pytest.raises(PychaseError, match=cause):
        state.check()


@pytest.mark.parametrize("pips", [0, None])
@pytest.mark.parametrize("said", [(), ("2",), ("2", "3"), ("2", "3", "5S")])
def test_pips_taken_away_at_an_exit_leave_the_runner_on_the_map(said, pips):
    answers = "2", "3", "5S", "2 2 2"
    table = city().say("2 2 5", *said)
    table.chase.edit("change", "Thief", pips=pips)
    for answer in answers[len(said) :]:
        if table.state.round == 0:
            table.say(answer)
    assert bool(table["Thief"].heading) == bool(table["Thief"].along)
    assert Chase.loads(table.chase.dumps()).view() == table.chase.view()
