"""Guards, and attacks on heroes."""

import pytest

from pychase import forecast
from tests.rules.track.helpers import chaser, contents, edited, enemy, hero, place, statuses, track, wait_for
from tests.tabletop import refused


def guarded(**kit):
    """Kit has entered the map, and it is the guard's turn."""
    return wait_for(track(hero(**kit), squares=[enemy(11, rank=6)]).say("forward"), "Minions")


def test_k29_an_enemy_has_no_token_until_it_is_met_and_then_a_turn():
    assert len(track(squares=[enemy(11)]).chase.view()["scene"]["wide"]["tokens"]) == 2
    table = guarded()
    assert table.token("Minions", "Kit")["description"] == "Minions: pursuer, column 3 of map 11"
    assert table.question.choices == ("block r1", "attack r1", "other", "wait", "something_else")
    assert place(table) == (11, 1)


def test_k29_a_blocked_hero_loses_the_move_until_it_meets_the_check():
    table = guarded().say("block r1", "9", "forward", "9")
    assert (place(table), "d20 9, +5 bonus = 14 against DC 15" in table.log("Kit")) == ((11, 1), True)
    table.say("forward", "10")
    assert place(wait_for(table, "Kit").say("forward")) == (11, 3)


def test_k29_a_guard_attacks_with_its_rank():
    table = guarded(toughness=2).say("attack r1", "4", "10")
    assert "= 12 against DC 21" in table.log("Kit")
    assert (table["Kit"].bruises, statuses(table)) == (1, {("dazed", 2, False)})


@pytest.mark.parametrize("by", ["attack", "down"])
def test_k29_beating_it_clears_the_square(by):
    table = guarded(damage=9).say("wait")
    table.say("attack r3", "hit", "4 failures") if by == "attack" else edited(table, "down", "Minions")
    assert (place(table), contents(table), table.chase.outcome) == ((11, 0), [], None)


def test_k29_it_leaves_once_all_have_passed_and_never_keeps_the_chase_going():
    table = wait_for(guarded(move=3).say("wait", "forward"), "Kit")
    assert [str(one) for one in table.state.runners] == ["Kit", "Brute"]
    assert edited(guarded(), "down", "Brute").state.is_over()


def test_k29_a_guard_cannot_change_sides():
    table = guarded()
    with refused(table.chase, "guards a square"):
        edited(table, "change", "Minions", side="quarry")


def test_k29_a_forecast_crosses_the_map_unharmed():
    table = edited(guarded().say("block r1", "=99"), "change", "Minions", attack=99, damage=99)
    assert forecast(table.chase, trials=20, seed=1).escaped == 1


def test_k29_in_a_catch_the_chaser_blocks_and_both_attack():
    table = track(chaser(square=9), hero()).say("forward")
    assert {"block r2", "attack r2"} <= set(table.question.choices)
    assert "attack r1" in table.say("wait").question.choices


@pytest.mark.parametrize(
    ("reach", "option", "offered"), [(3, True, True), (2, True, False), (0, True, False), (3, False, False)]
)
def test_k30_a_chaser_attacks_as_far_as_its_reach(reach, option, offered):
    table = track(chaser(square=6, reach=reach), hero(), ranged_attacks=option).say("forward")
    assert ("attack r2" in table.question.choices) == offered


def test_k30_it_takes_the_place_of_the_second_move_and_can_fell_a_hero():
    table = track(chaser(square=6, reach=3, damage=8), hero(), hero("Lu")).say("forward", "attack r2", "hit", "1")
    assert (table["Kit"].status, place(table, "Brute"), table.question.text) == ("out", (7, 0), "Lu's turn")


@pytest.mark.parametrize(("at", "suggested"), [(10, "run"), (28, "attack r2")])
def test_k30_smart_shoots_once_it_cannot_catch_up(at, suggested):
    table = track(chaser(square=at - 4, reach=4, damage=8), hero(square=at))
    assert (table.say("forward") if at > 20 else table).question.suggested == suggested
