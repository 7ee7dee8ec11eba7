"""Aiding, carrying, and what scouting is worth."""

import pytest

from tests.rules.track.helpers import chaser, edited, enemy, hazard, hero, next_turn, place, statuses, track, wait_for
from tests.tabletop import refused


def pair(lu=10, kit=None, **keys):
    return track(hero(**(kit or {})), hero("Lu", square=lu), **keys)


@pytest.mark.parametrize(("total", "bonus"), [(9, 0), (10, 2), (19, 2), (20, 5)])
def test_k27_aid_gives_two_or_five(total, bonus):
    assert pair().say("aid r2", f"={total}")["Lu"].aided == bonus


@pytest.mark.parametrize(("lu", "offered"), [(8, False), (9, True), (10, True), (11, True), (12, False)])
def test_k27_it_reaches_the_next_square(lu, offered):
    assert ("aid r2" in pair(lu).question.choices) == offered


def test_k27_it_serves_one_check_with_its_reroll_and_does_not_pile_up():
    table = pair(squares=[hazard(11), hazard(12)])
    edited(table, "change", "Lu", aided=5, hero_points=1).say("aid r2", "=10", "wait")
    assert [tag["text"] for tag in table.token("Lu")["tags"]] == ["Aid +5"]
    table.say("run", "bonus", "2", "spend", "12", "bonus", "15")
    totals = ["d20 2, +5 bonus, +5 aid = 12", "d20 12, +5 bonus, +5 aid = 22", "d20 15, +5 bonus = 20"]
    assert [total in table.log() for total in totals] == [True] * 3


def test_k27_a_crowd_has_three_buttons_and_the_rest_go_another_way():
    table = track(*(hero(name) for name in ("Kit", "B", "C", "D", "E")))
    assert sum(choice.startswith("aid") for choice in table.question.choices) == 3
    assert table.say("other", {"action": "aid r5"}, "=20")["E"].aided == 5


@pytest.mark.parametrize("option", ["aid", "carry"])
def test_k27_k28_each_has_a_switch(option):
    assert [f"{option} r2" in pair(**{option: on}).question.choices for on in (True, False)] == [True, False]


@pytest.mark.parametrize(("strong", "end"), [(False, 11), (True, 13)])
def test_k28_both_go_at_the_carriers_pace_which_is_halved_unless_it_is_strong(strong, end):
    table = next_turn(pair(kit={"strong": strong}).say("carry r2", "forward")).say("run")
    assert place(table) == place(table, "Lu") == (end, 0)


def carrying(**keys):
    return pair(kit={"strong": True}, **keys).say("carry r2")


def test_k28_the_carrier_makes_the_check_and_the_passenger_has_a_standard_action():
    table = carrying(squares=[hazard(11)]).say("forward", "bonus", "failure")
    assert (bool(statuses(table)), statuses(table, "Lu"), table.question.text) == (True, set(), "Lu's turn")
    assert not {"run", "forward", "back"} & set(table.question.choices)
    assert table.say("hinder", "10").question.text == "Brute's turn"


def test_k28_either_may_end_it_at_no_cost():
    assert place(carrying().say("forward", "get down", "run"), "Lu") == (13, 0)
    assert place(carrying().say("set down", "forward"), "Lu") == (10, 0)


def test_k28_they_cross_a_map_and_escape_together():
    table = carrying(squares=[enemy(11)], width=2, length=12, enemy_turns=False).say("forward")
    assert place(table, "Lu") == (11, 1)
    wait_for(wait_for(table, "Kit").say("forward"), "Kit").say("escape")
    assert (table["Kit"].status, table["Lu"].status) == ("escaped", "escaped")


def test_k28_the_gm_moves_both_by_the_carrier_and_parts_them_by_the_passenger():
    assert place(edited(carrying(), "place", "Kit", at="square 20"), "Lu") == (20, 0)
    assert place(edited(carrying(), "shift", by=2), "Lu") == (12, 0)
    table = edited(carrying(), "place", "Lu", at="square 11").say("forward")
    assert (table.token("Lu")["tags"], "run" in table.question.choices) == ([], True)


def test_k28_a_passenger_walks_once_its_carrier_is_down():
    assert "run" in edited(carrying(), "down", "Kit").question.choices


@pytest.mark.parametrize(("option", "working"), [(5, "+5 bonus, +5 scouted = 20"), (0, "d20 10, +5 bonus = 15")])
def test_k31_a_scouted_hazard_is_easier_for_the_side(option, working):
    table = pair(squares=[hazard(11)], forewarning=option).say("scout", "=10", "wait", "forward", "bonus", "10")
    assert working in table.log()


def test_k31_but_not_for_the_other_side_nor_for_having_run_into_it():
    table = track(hero(), chaser(square=9), squares=[hazard(11)]).say("scout", "=10", "forward", "bonus", "19")
    assert "scouted" not in edited(table, "place", "Kit", at="square 20").say("run", "bonus", "19").chase.story()[-2]
    table = pair(squares=[hazard(11)]).say("forward", "bonus", "19", "wait", "forward", "bonus", "19")
    assert "scouted" not in table.log()


def test_smart_goes_back_for_a_lamed_friend_and_a_quick_hero_aids_a_slow_one():
    table = edited(pair(9, {"strong": True}), "change", "Lu", statuses=[{"kind": "half_speed", "lasting": True}])
    assert (table.question.suggested, table.say("back").question.suggested) == ("back", "carry r2")
    table = track(hero(move=2), hero("Lu"), chaser(ignores_hazards=True))
    assert table.question.suggested == "aid r2"


def test_bad_aid_is_refused():
    table = pair()
    with refused(table.chase, "aided"):
        edited(table, "change", "Lu", aided=-2)
