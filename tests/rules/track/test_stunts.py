"""A player's own ideas, and the questions that are not worth asking."""

import pytest

from pychase.engine.questions import SOMETHING_ELSE
from tests.rules.track.helpers import chaser, contents, edited, hazard, hero, place, statuses, track, wait_for
from tests.tabletop import refused


def tried(table, effect, difficulty="no_roll"):
    return table.say(SOMETHING_ELSE, {"idea": "Misty step"}, {"effect": effect, "difficulty": difficulty})


def test_k32_a_leap_goes_over_a_hazard_and_costs_the_standard_action():
    table = tried(track(squares=[hazard(11)]), "leap")
    assert (place(table), table.question.choices) == ((12, 0), ("forward", "back", "wait"))
    assert "“Misty step”" in table.log("table")


@pytest.mark.parametrize(("face", "square"), [("10", 10), ("11", 12)])
def test_k32_it_is_rolled_with_the_best_trait(face, square):
    assert place(tried(track(hero(traits={"Magic": 9})), "leap", "20").say(face)) == (square, 0)


def test_k32_a_slowed_chaser_has_one_action_and_a_stopped_one_none():
    assert statuses(tried(track(), "slow r2"), "Brute") == {("no_move", 1, False)}
    table = tried(track(), "stop r2").say("wait")
    assert (table.question.text, table.chase.round, place(table, "Brute")) == ("Kit's turn", 2, (1, 0))
    assert "run" in table.say("wait").question.choices


def test_k32_it_helps_scouts_and_makes_or_clears_a_hazard():
    assert tried(track(hero(), hero("Lu", square=20)), "help r2")["Lu"].aided == 5
    assert contents(tried(track(), "hazard")) == [(9, "Kit's hazard", 20, None)]
    table = tried(track(squares=[hazard(11)]), "scout")
    assert contents(tried(wait_for(table.say("wait"), "Kit"), "clear 11")) == []


def test_k32_one_who_hides_cannot_be_attacked_until_its_next_turn():
    table = tried(track(chaser(square=7, reach=5)), "hide").say("wait")
    assert "attack r1" not in table.question.choices
    assert "attack r1" in table.say("wait", "wait").question.choices


def test_k32_it_offers_no_hazard_that_the_side_does_not_know_and_refuses_a_bad_effect():
    table = track(squares=[hazard(11)]).say(SOMETHING_ELSE, {"idea": "Blast it"})
    with refused(table.chase, "clear 11"):
        table.say({"effect": "clear 11"})


def test_a_brisk_table_is_asked_neither_the_trait_nor_the_last_move():
    table = track(hero(traits={"Flight": 9}), squares=[hazard(11)], brisk=True)
    assert "+9 Flight" in table.say("scout", "=1", "15").log()
    assert (place(table), table.question.text) == ((11, 0), "Brute's turn")


def test_but_it_is_asked_before_a_known_hazard_and_if_the_gm_approves_every_trait():
    table = track(squares=[hazard(11)], brisk=True, overrule="all").say("scout", "=10")
    assert table.question.text == "Kit's turn"
    assert table.say("forward").question.text == "Kit faces Rubble"


def test_going_back_and_standing_still_are_folded_away():
    assert [one["id"] for one in track().prompt()["choices"] if one.get("rare")] == ["back", "other", "wait"]


def test_a_named_hazard_has_its_line_read_once_to_the_side_that_meets_it():
    lines = {"hazard": ["Rubble: A wall falls on {who}."]}
    table = track(hero(), hero("Lu"), chaser(player="Zed"), squares=[hazard(11)], lines=lines)
    table.say("forward", "bonus", "19", "wait", "forward")
    assert [table.log(seat).count("A wall falls on") for seat in ("Kit", "Zed")] == [1, 0]


@pytest.mark.parametrize(("zed", "shared", "shown"), [(None, True, 1), ("Zed", True, 0), (None, False, 0)])
def test_the_display_shows_a_question_only_if_it_knows_all_that_the_runner_does(zed, shared, shown):
    table = track(chaser(player=zed), shared_scouting=shared).say("scout", "=10")
    assert len(edited(table, "change", "Kit", bonus=6).chase.view("table")["aloud"]) == shown
