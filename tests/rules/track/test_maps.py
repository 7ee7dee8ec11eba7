"""Enemies, combat maps and catches."""

import pytest

from tests.rules.track.helpers import (
    chaser,
    edited,
    enemy,
    hazard,
    hero,
    item,
    next_turn,
    place,
    statuses,
    track,
    wait_for,
)
from tests.tabletop import refused


def test_k20_an_enemy_stops_a_run_at_the_left_edge_where_no_track_action_applies():
    table = track(hero(move=2), squares=[enemy(11)], enemy_turns=False).say("run")
    assert place(table) == (11, 1)
    assert table.question.choices == ("forward", "forward 1", "back", "wait", "something_else")
    assert item(table, "map 11", "Kit")["label"] == "Square 11: Minions"


def test_k21_the_right_edge_ends_the_turn_and_triggers_the_next_square():
    table = next_turn(track(squares=[enemy(11, width=2), hazard(12)]).say("forward")).say("forward")
    assert (place(table), table.question.text) == ((12, 0), "Kit faces Rubble")
    assert table.say("bonus", "19").question.text == "Brute's turn"


def test_k21_the_left_edge_leads_back():
    assert place(track(squares=[enemy(11)]).say("forward", "back")) == (10, 0)


def test_k21_the_last_squares_right_edge_escapes():
    table = track(chaser(square=9), hero(), length=10, width=2).say("forward", "wait", "forward")
    assert table["Kit"].status == "escaped"


def test_k22_a_map_is_crossed_from_left_to_right_at_the_runners_move():
    table = track(squares=[enemy(11)]).say("forward")
    start = table.token("Kit")["x"]
    assert table.say("forward").token("Kit")["x"] > start
    assert place(wait_for(table, "Kit").say("run")) == (12, 0)


def test_k22_a_hazard_comes_before_an_enemy():
    table = track(squares=[hazard(11, enemy="Minions")]).say("forward")
    assert place(table) == (11, 0)
    assert place(table.say("bonus", "3")) == (11, 1)


def test_k22_the_gm_places_releases_downs_and_clears():
    table = track(hero(), hero("Lu"), hero("Mo"), squares=[enemy(11)])
    for name in ("Kit", "Lu", "Mo"):
        table.chase.edit("place", name, at="map 11 3")
    table.chase.edit("release", "Kit")
    table.chase.edit("down", "Lu")
    assert (place(table), table["Lu"].status, place(table, "Mo")) == ((11, 0), "caught", (11, 3))
    table.chase.edit(*item(table, "clear 11")["edit"])
    assert (place(table, "Mo"), table.state.squares) == ((11, 0), [])
    with refused(table.chase, "Kit is not on a combat map"):
        table.chase.edit("release", "Kit")
    with refused(table.chase, "cannot stand in column 4"):
        table.chase.edit("place", "Kit", at="map 11 4")


@pytest.mark.parametrize(("party", "lu"), [(True, (10, 1)), (False, (20, 0))])
def test_k23_a_catch_draws_in_the_party(party, lu):
    table = track(chaser(square=9), hero(), hero("Lu", square=20), catch_takes_party=party).say("forward")
    assert [place(table, name) for name in ("Brute", "Kit", "Lu")] == [(10, 1), (10, 1), lu]


def test_k23_whoever_is_on_the_map_stays_put():
    table = track(chaser(square=9, move=2), squares=[enemy(11)]).say("forward", "forward", "forward")
    assert (place(table), place(table, "Brute")) == ((11, 2), (11, 1))


def test_k23_a_hero_who_enters_the_chasers_square_is_caught():
    table = track(hero(move=3), chaser(square=9)).say("back")
    assert place(table) == place(table, "Brute") == (9, 1)


def test_k23_the_gm_may_drop_a_chaser_on_a_hero():
    table = track()
    table.chase.edit("place", "Brute", at="square 10")
    assert place(table) == place(table, "Brute") == (10, 1)


def test_k24_a_chaser_faces_hazards_unless_it_ignores_them_and_passes_enemies():
    squares = [hazard(2), enemy(3)]
    table = track(chaser(), hero(), squares=squares).say("run", "bonus", "=19")
    assert (place(table, "Brute"), statuses(table, "Brute")) == ((3, 0), {("no_move", 2, False)})
    assert track(chaser(ignores_hazards=True), hero(), squares=squares).say("run").question.text == "Kit's turn"


def test_k24_a_chaser_passes_no_hero_on_the_track_or_on_a_map():
    table = track(chaser(square=8, move=5), hero(), enemy_turns=False).say("forward")
    assert (place(table, "Brute"), table.question.text) == ((10, 1), "Kit's turn")
    table.say("forward", "wait", "forward")
    assert place(table, "Brute") == place(table) == (10, 2)


def test_k24_a_chaser_leaves_the_map_a_round_after_the_last_hero():
    table = track(hero(move=3), chaser(square=9, move=3), catch_takes_party=False, enemy_turns=False).say(
        "wait", "forward"
    )
    table.say("forward", "forward")
    assert (place(table), place(table, "Brute")) == ((11, 0), (10, 3))
    assert "forward" not in table.question.choices
    assert place(table.say("wait", "run", "forward"), "Brute") == (11, 0)


def test_k24_each_of_several_chasers_has_its_turn():
    table = track(chaser(), hero(), chaser("Hound", square=2)).say("run", "wait", "run")
    assert (place(table, "Brute"), place(table, "Hound")) == ((3, 0), (4, 0))


def test_k25_a_fight_goes_on_until_every_hero_has_escaped_or_is_down():
    table = track(chaser(square=9), hero(), hero("Lu"), length=10).say("forward")
    table.chase.edit("down", "Lu")
    assert table.chase.outcome is None
    table.chase.edit("release", "Kit")
    table.chase.answer(table.chase.questions()[0].id, "go")
    assert table.chase.outcome == "split"


def test_k25_remove_is_proposed_and_the_gm_may_fight_it_out_instead():
    table = track(chaser(square=9), hero(), hero("Lu", square=20), after_catch="remove", catch_takes_party=False)
    table.say("forward", "confirm")
    assert (table["Kit"].status, table["Lu"].status) == ("caught", "running")
    table.chase.undo()
    assert (place(table.say("play_on")), table["Kit"].status) == ((10, 1), "running")


def test_k25_autoplay_removes_the_caught_and_crosses_other_maps_unharmed():
    caught, fighting = (track(chaser(square=9), hero()) for _ in range(2))
    fighting.say("forward")
    crossing = track(squares=[enemy(11)], length=14)
    for table in (caught, fighting, crossing):
        table.chase.autoplay()
    assert [(one.chase.outcome, one.chase.round) for one in (caught, fighting, crossing)] == [
        ("caught", 1),
        ("caught", 1),
        ("escaped", 4),
    ]


def fight(at=10, **options):
    """Kit and the Brute in column 1 of a map, on Kit's turn."""
    table = track(hero(square=30), hero("Lu", square=20), catch_takes_party=False, **options)
    return edited(edited(table, "place", "Kit", at=f"map {at} 1"), "place", "Brute", at=f"map {at} 1")


def test_k21_a_step_back_stays_on_the_map_until_its_left_edge():
    assert place(edited(track(), "place", "Kit", at="map 10 2").say("back")) == (10, 1)


def test_k21_the_map_of_square_1_has_no_way_back():
    table = edited(fight(1), "change", "Kit", column=2)
    assert place(table.say("back")) == (1, 1)
    assert "back" not in table.question.choices


def test_k21_no_run_is_offered_when_one_move_leaves_the_map():
    assert edited(track(), "place", "Kit", at="map 10 3").question.choices[:3] == ("forward", "back", "wait")


def test_k22_a_released_hero_goes_a_square_on_and_a_released_chaser_a_square_back():
    assert place(edited(fight(), "release", "Kit")) == (11, 0)
    assert place(edited(fight(), "release", "Brute"), "Brute") == (9, 0)
    table = fight(1)
    with refused(table.chase, "Brute has no square to fall back to"):
        table.chase.edit("release", "Brute")


def test_k22_a_chaser_that_is_down_is_out():
    assert edited(fight(), "down", "Brute")["Brute"].status == "out"


def test_k22_the_gm_sends_a_runner_to_its_map():
    table = edited(track(), "open_map", "Kit")
    assert place(table) == (10, 1)
    assert place(edited(table.say("forward"), "open_map", "Kit")) == (10, 2)


@pytest.mark.parametrize(("values", "column"), [({"enemy": None}, 0), ({"enemy": "Ogre"}, 1)])
def test_k22_a_map_closes_when_its_enemy_is_edited_away(values, column):
    assert place(edited(track(squares=[enemy(11)]).say("forward"), "square", "11", **values)) == (11, column)


def test_k22_a_fight_with_the_chaser_outlasts_the_squares_enemy():
    table = edited(fight(squares=[enemy(10)]).say("forward"), "clear", "10")
    assert (place(table), place(table, "Brute"), table.state.squares) == ((10, 2), (10, 1), [])
    assert table.chase.view()["controls"]["warnings"] == []


@pytest.mark.parametrize(("party", "lu"), [(True, (10, 1)), (False, (20, 0))])
@pytest.mark.parametrize("at", ["square 10", "map 10 1"])
def test_k23_a_catch_by_the_gms_hand_draws_in_the_party_too(at, party, lu):
    table = edited(track(hero(), hero("Lu", square=20), catch_takes_party=party), "place", "Brute", at=at)
    assert (place(table), place(table, "Lu")) == ((10, 1), lu)


def test_k24_a_chaser_cannot_leave_a_map_while_a_hero_is_on_it():
    table = edited(edited(fight(), "change", "Brute", move=9), "place", "Kit", at="map 10 3")
    assert place(table.say("wait", "wait", "forward"), "Brute") == (10, 3)
    table = edited(edited(fight(), "change", "Brute", move=9), "place", "Brute", at="map 10 2")
    assert place(table.say("wait", "wait", "forward"), "Brute") == (10, 3)


def test_k24_a_hero_that_leaves_one_map_holds_no_chaser_on_another():
    table = edited(edited(track(), "place", "Kit", at="map 10 3"), "place", "Brute", at="map 5 3")
    assert place(table.say("forward", "forward"), "Brute") == (6, 0)


def test_k25_autoplay_takes_from_a_fight_only_those_who_are_in_it():
    table = edited(fight(), "change", "options", catch_takes_party=True)
    table.chase.autoplay()
    assert (table["Kit"].status, table["Lu"].status) == ("caught", "escaped")


def test_k25_a_hero_that_is_removed_on_its_own_turn_does_not_take_it():
    table = track(hero(), hero("Lu", square=20), after_catch="remove", catch_takes_party=False)
    edited(table, "place", "Brute", at="square 10").say("confirm")
    assert table.question.text == "Lu's turn"
    assert "Kit is caught by Brute at square 10." in table.log("Lu")


def test_k22_a_turn_on_a_map_is_a_fight_only_with_the_standard_action_left():
    assert "Kit stays to fight." in fight().say("wait").log()
    assert "Kit ends the turn." in edited(fight(), "change", "Kit", used_standard=True).say("wait").log()
    assert "Kit ends the turn." in track().say("wait").log()
