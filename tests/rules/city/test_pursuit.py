import json

import pytest

from tests.rules.city.helpers import cards, city, items, place, pursuer, quarry, street, tokens
from tests.tabletop import refused


def at_hazard(card, *runners, **options):
    """The Thief has come to a hazard in round 1, with two pips left."""
    return street(*runners, length=4, card=card, **options).say("3 pips", "on")


def out_of_sight(**options):
    """Round 1. The Thief has left the 5♠, and is on the way to a 9♦. Ana's Guard, at a fork, has rolled 3 pips."""
    table = city(pursuer(player="Ana"), **options).say("2 5 5", "2", "3", "5s", "2 2 2")
    return table.say("3 pips", "2", "6", "9d", "2 2 2", "3 pips")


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
    assert "Thief, run check: d20 8, +3 = 11 against 10: 2 pips" in table.log()
    assert "Thief, run check: 2 pips" in table.log("table")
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
    assert (table.question.choices, table.question.suggested) == (("5", "stand"), "5")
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


def test_c20_a_pursuer_sees_a_path_from_its_area_and_the_area_at_its_end():
    for length in (6, 3):
        table = street(pursuer(player="Ana"), length=length)
        assert (tokens(table, "Ana"), cards(table, "Ana")) == (["Thief", "Guard"], {None, "5S"})


def test_c20_a_quarry_out_of_sight_and_its_cards_are_absent_from_the_pursuers_view():
    table = out_of_sight()
    assert (tokens(table), cards(table)) == (["Thief", "Guard"], {None, "5S", "9D"})
    for seat in ("Ana", "table"):
        view = table.chase.view(seat)
        assert (tokens(table, seat), cards(table, seat)) == (["Guard"], {None, "5S"})
        assert view["outlook"][0] == "Thief is out of sight."
        assert not any(secret in json.dumps(view, ensure_ascii=False) for secret in ("9D", "9♦", "Cathedral", "4,0"))
    table.say("20", "2")
    assert (tokens(table, "Ana"), cards(table, "Ana")) == (["Thief", "Guard"], {None, "5S", "9D"})
    assert "Cathedral Square (9♦)" in table.log("Ana")


def test_c20_a_quarrys_player_sees_it_all_and_a_shared_display_only_what_both_sides_know():
    table = out_of_sight()
    table.chase.edit("change", "Thief", player="Bo")
    assert (cards(table, "Bo"), cards(table, "table")) == ({None, "5S", "9D"}, {None, "5S"})


def test_c20_the_spot_check_shows_the_trail():
    table = out_of_sight(spot_dc=12).say("12")
    assert table.prompt("Ana")["choices"][0]["hint"].startswith("the trail")
    table.chase.undo()
    assert table.say("11").prompt("Ana")["detail"] == "No sign of the trail: guess."
    table.say("5", "6", "2c", "1 2 3")
    assert (table["Guard"].bound_for, cards(table, "Ana")) == ("-2,0", {None, "5S", "2C"})


def test_c20_there_is_no_check_with_one_way_on_or_with_the_quarry_in_sight():
    one_way = street(length=3).say("3 pips", "2", "6", "9d", "2 2 2", "2 pips")
    in_sight = city().say("2 5 5", "2", "6", "5s", "2 2 2", "2 pips", "on", "2 pips", "2")
    for table in (one_way, in_sight):
        assert place(table, "Guard") == ("0,0", 2)
        assert "spot check" not in table.log()


def test_c20_a_right_guess_and_a_wrong_one_look_the_same():
    def guess(taken):
        table = city(pursuer(player="Ana"), head_start=1, shake_off=99).say("2 2 2", "1", "5s", "1 3 3")
        table.say("4 pips", taken, "2", "9d", f"{taken} {taken} {taken}", taken, "6", "7s", "2 2 2")
        table.say("2 pips", "failure", "1")
        if taken == "3":
            assert table.question.seat == "gm"
            table.say("2", "9h", "1 1 1")
        view = table.chase.view("Ana")
        del view["revision"]  # real cards take more answers to deal
        return json.dumps(view, ensure_ascii=False, indent=0)

    wrong = guess("3")
    for was, now in (("9H", "9D"), ("9♥", "9♦"), ("Victory Plaza", "Cathedral Square"), ("fountain", "temple")):
        wrong = wrong.replace(was, now)
    different = set(wrong.split("\n")) ^ set(guess("1").split("\n"))
    assert all("great bell" in line or "stone general" in line for line in different)


def test_c12_c20_a_way_from_a_hidden_card_is_not_shown_to_the_pursuers():
    table = city(pursuer(player="Ana"), head_start=2).say("2 2 2", "1", "5s", "4 4 4", "4", "6", "9d", "6 6 6")
    assert "exit 0,0 3" in items(table)
    assert "exit 0,0 3" not in items(table, "Ana")


@pytest.mark.parametrize(
    ("answers", "where"), [(("2 pips", "on", "9 pips"), 5), (("4 pips", "back"), 0)], ids=["reached", "met"]
)
def test_c21_a_pursuer_who_reaches_or_meets_a_quarry_catches_it(answers, where):
    table = street(pursuer(speed=9)).say(*answers)
    assert (table.chase.outcome, table["Guard"].along) == (None, where)
    assert table.say("confirm").chase.outcome == "caught"
    assert table.chase.view()["summary"][1].startswith("Thief: caught by Guard; ")


def test_c21_the_gm_may_let_a_quarry_off():
    table = street(pursuer(speed=9)).say("2 pips", "on", "9 pips", "play_on")
    assert (table.chase.round, table["Thief"].status, place(table, "Guard")) == (2, "running", ("0,0", 5))


@pytest.mark.parametrize(("shake_off", "lost"), [(4, True), (5, False)])
def test_c21_a_pursuer_far_enough_behind_at_the_end_of_a_round_is_shaken_off(shake_off, lost):
    table = street(shake_off=shake_off).say("3 pips", "on", "2 pips")
    assert ("confirm" in table.question.choices) == lost
    assert not lost or table.say("confirm").chase.outcome == "escaped"


def test_c21_the_distance_is_the_shortest_way_over_all_rolled_paths():
    table = city(head_start=13, shake_off=2).say("2 3 3", "2", "6", "5s", "4 4 4", "4", "6", "6s", "4 4 4")
    table.say("4", "6", "7s", "4 4 4")
    assert table.chase.view()["outlook"][0] == "Thief is 13 pips from Guard."
    table.say("2 pips", "on", "2 pips", "failure", "3", "2")
    assert table.chase.view()["outlook"][0] == "Thief is 3 pips from Guard."


def test_c21_one_pursuer_drops_out_and_takes_no_more_turns():
    table = street(pursuer("Slow", speed=1), pursuer(), shake_off=5).say("3 pips", "on", "0 pips", "3 pips", "confirm")
    table.say("2 pips", "2", "6", "2s", "2 2 2")
    assert (table["Slow"].status, table.question.text) == ("out", "Guard: run check")


def test_c21_quarries_still_free_at_the_limit_escape_and_outcomes_may_split():
    table = street(quarry(), quarry("Mate", speed=1), round_limit=1).say("3 pips", "on", "0 pips", "4 pips")
    assert table.say("confirm", "confirm").chase.outcome == "split"
    assert (table["Thief"].fate, table["Mate"].fate) == ("escaped when time ran out", "caught by Guard")


def test_the_token_moves_as_each_leg_is_run():
    table = street(length=4).say("4 pips")
    before = table.token("Thief")["x"]
    assert table.say("on").question.text.endswith("3 pips to run")
    assert table.token("Thief")["x"] > before


def test_removing_the_runner_whose_turn_it_is_skips_nobody_and_a_latecomer_gets_a_turn():
    table = street(pursuer("A"), pursuer("B")).say("2 pips", "on")
    table.chase.edit("remove", "A")
    table.chase.edit("add", name="C", side="pursuer")
    table.say("2 pips", "3 pips")
    assert (table.chase.round, place(table, "B"), place(table, "C")) == (2, ("0,0", 2), ("0,0", 3))


def test_undo_and_redo_pile_nothing_up():
    table = at_hazard("KH", detour=3).say("round")
    for _ in range(3):
        table.chase.undo()
        table.chase.redo()
    assert (table["Thief"].owes, table["Thief"].ran) == (1, 6)


def test_the_gm_drops_a_runner_on_a_pip_and_changes_its_pips():
    table = street(head_start=5).say("2 pips")
    assert items(table)["pip 0,0 2 2"]["place"]
    table.chase.edit("place", "Guard", at="pip 0,0 2 2")
    table.chase.edit("change", "Thief", pips=1)
    assert (place(table.say("on"), "Thief"), place(table, "Guard")) == (("2,0", 0), ("0,0", 2))
    with refused(table.chase, "not a place"):
        table.chase.edit("place", "Guard", at="pip 0,0 5 1")


def test_players_who_all_flee_hear_each_card_once():
    table = street(quarry(player="Bo"), length=3).say("3 pips", "2", "6", "9d", "2 2 2", "3 pips")
    assert "9D" in cards(table, "table")
    assert [table.log("Bo").count(card) for card in ("(5♠)", "(9♦)")] == [1, 1]


def test_the_view_holds_whoever_moves_and_a_close_up_leaves_out_the_distant():
    table = street(length=1, head_start=2).say("2", "1", "9d", "2 2 2", "3 pips")
    scene = table.chase.view()["scene"]["wide"]
    held = {
        frame: [token["name"] for token in scene["tokens"] if scene[frame]["left"] < token["x"] < scene[frame]["right"]]
        for frame in ("focus", "close_up")
    }
    assert held == {"focus": ["Thief", "Guard"], "close_up": ["Thief"]}
