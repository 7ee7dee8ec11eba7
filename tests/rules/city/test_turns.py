import pytest

from tests.rules.city.helpers import city, items, place, pursuer, quarry, street
from tests.tabletop import refused


def at_hazard(card, *runners, **options):
    """The Thief has come to a hazard in round 1, with two pips left."""
    return street(*runners, length=4, card=card, **options).say("3 pips", "on")


def test_c17_the_head_start_is_walked_without_checks_and_an_area_is_its_paths_last_pip():
    assert place(street(), "Thief") == ("0,0", 3)
    assert place(street(length=3), "Thief") == ("2,0", 0)
    table = street(length=1, card="KS", head_start=2).say("2", "4", "6s", "2 2 2")
    assert place(table, "Thief") == ("2,0", 1)
    assert "check" not in table.log()


def test_c17_a_head_start_that_ends_at_a_hazard_leaves_it_for_round_1():
    assert "meets a hazard" in street(length=3, card="KS").say("10").question.text


@pytest.mark.parametrize(
    ("typed", "pips"), [("1", 2), ("6", 2), ("7", 3), ("11", 3), ("12", 4), ("20", 4), ("=14", 3), ("4 pips", 4)]
)
def test_c18_a_check_against_10_gives_the_pips(typed, pips):
    table = street(quarry(bonus=3)).say(typed)
    assert table["Thief"].pips == pips


def test_c18_quarries_go_first_at_their_own_speed_and_the_working_is_one_line():
    table = street(pursuer(), quarry(speed=2, bonus=3), speed=4).say("8", "on")
    assert "Thief, run check: d20 8, +3 Athletics = 11 against DC 10: runs 2 pips" in table.log()
    assert "Thief, run check: runs 2 pips" in table.log("table")
    assert (place(table, "Thief"), place(table.say("10"), "Guard")) == (("0,0", 5), ("0,0", 4))


def test_c18_the_gm_may_type_the_pips_instead():
    table = street(typed_pips=True)
    assert table.question.text == "How far does Thief run this round?"
    with refused(table.chase, "outside the limits"):
        table.say({"pips": -1})
    table.say({"pips": 1}, "on", {"pips": 0})
    assert (place(table, "Thief"), place(table, "Guard"), table.chase.round) == (("0,0", 4), ("0,0", 0), 2)


def test_c16_a_runner_on_a_path_may_turn_back():
    table = street(head_start=5).say("2 pips", "back")
    assert (table["Thief"].bound_for, table.token("Thief")["description"]) == (
        "0,0",
        "Thief: quarry, 3 pips short of The start",
    )


def test_c11_at_a_dead_end_a_quarry_may_stand():
    table = street(length=3, exits="5 5 5").say("10")
    assert (table.question.choices, table.question.suggested) == (("5", "stand"), "stand")
    assert place(table.say("stand"), "Thief") == ("2,0", 0)
    assert table.question.text == "Guard: run check"


@pytest.mark.parametrize(("card", "dc"), [("JH", 10), ("QH", 13), ("KH", 16), ("joker", 18)])
def test_c19_going_through_continues_the_move_or_ends_it_to_be_faced_again(card, dc):
    table = at_hazard(card).say("through", str(dc))
    assert table.question.text.endswith("2 pips to run")
    table.chase.undo()
    table.say(str(dc - 1), "2 pips", "10")
    assert (table.chase.round, place(table, "Thief")) == (2, ("2,0", 0))
    assert "meets a hazard" in table.question.text


def test_c19_going_round_costs_the_detour_over_as_many_rounds_as_it_takes():
    table = at_hazard("KH", detour=3).say("round")
    assert table.token("Thief")["tags"] == [{"text": "Detour: 1", "tone": "warn"}]
    assert table.say("2 pips", "3 pips").question.text.endswith("2 pips to run")
    assert "hazard check" not in table.log()


def test_c9_a_pursuer_faces_the_hazard_too_unless_the_gm_clears_it():
    table = at_hazard("JH").say("through", "success", "2", "6", "2s", "2 2 2", "4 pips")
    assert table.question.text.startswith("Guard meets a hazard")
    table.chase.edit("area", "2,0", cleared=True)
    assert table.question.text == "Thief: run check"
    assert items(table, "table")["area 2,0"]["note"] == "Cleared"


def test_undo_and_redo_pile_nothing_up():
    table = at_hazard("KH", detour=3).say("round")
    for _ in range(3):
        table.chase.undo()
        table.chase.redo()
    assert (table["Thief"].owes, table["Thief"].ran) == (1, 6)


def test_c17_c18_a_round_waits_for_the_gm_and_each_runner_is_marked_for_its_turn():
    table = street()
    assert table.chase.view()["next"]["label"] == "Run round 1"
    assert (table.question.text, table.token("Thief")["active"]) == ("Thief: run check", True)
    table.say("2 pips", "on")
    assert (table.token("Thief")["active"], table.token("Guard")["active"], table["Thief"].pips) == (False, True, 0)
    assert "Thief is 1 pip short of" in table.log("table")


def test_c18_the_log_gives_the_pips_that_were_rolled():
    assert "Thief, run check: d20 15 = 15 against DC 10: sprints 4 pips" in street().say("15").log()
    assert "Thief, run check: typed total 9 against DC 10: stumbles, and runs only 2 pips" in street().say("=9").log()


def test_c18_typed_pips_start_at_the_runners_speed():
    table = street(quarry(speed=5), typed_pips=True)
    assert table.prompt()["suggested"] == {"pips": 5}
    with refused(table.chase, "outside the limits"):
        table.say({"pips": 100})


def test_c18_c19_a_player_rolls_its_own_checks_and_is_told_the_bonus_and_the_dc():
    table = street(quarry(player="Bo", bonus=2), length=3, card="QH")
    assert table.prompt("Bo")["detail"].startswith("At +2, against 10.")
    assert table.say("10", "through").prompt("Bo")["detail"].startswith("At +2, against 13.")
    assert "Thief, hazard check: d20 11, +2 bonus = 13 against DC 13: gets through" in table.say("11").log("Bo")
    table.chase.undo()
    assert "Thief, hazard check: d20 10, +2 bonus = 12 against DC 13: is held up" in table.say("10").log("Bo")


def test_c19_players_hear_only_the_result_of_an_npcs_check():
    assert "Thief, hazard check: gets through" in at_hazard("JH").say("through", "12").log("table")


def test_an_npcs_small_choices_ride_along_but_a_quarrys_exit_waits_for_the_gm():
    def after_the_main_button(table):
        table.chase.follow([table.question.id])
        return table.question.text

    assert after_the_main_button(street(length=4, card="KH", detour=0)).startswith("Thief at ")
    table = street(quarry(player="Bo"), length=6).say("2 pips", "on")
    assert (after_the_main_button(table), table["Guard"].heading) == ("Thief: run check", 2)
    forked = city(quarry(player="Bo")).say("2 5 5", "2", "6", "5s", "2 2 2", "2 pips", "on")
    assert (after_the_main_button(forked), forked["Guard"].heading) == ("Thief: run check", 2)
