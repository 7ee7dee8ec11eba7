import json

import pytest

from tests.rules.city.helpers import cards, city, go, items, map_alone, place, pursuer, quarry, street, tokens
from tests.tabletop import press_main_button


def out_of_sight(**options):
    """Round 1. The Thief has left the 5♠, and is on the way to a 9♦. Ana's Guard, at a fork, has rolled 3 pips."""
    table = city(pursuer(player="Ana"), **options).say("2 5 5", "2", "3", "5s", "2 2 2")
    return table.say("3 pips", "2", "6", "9d", "2 2 2", "3 pips")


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
    assert table.say("11").prompt("Ana")["detail"] == "No fresh sign of the trail: guess."
    table.say("5", "6", "2c", "1 2 3")
    assert (table["Guard"].bound_for, cards(table, "Ana")) == ("-2,0", {None, "5S", "2C"})


def test_c20_there_is_no_check_with_one_way_on_or_with_the_quarry_in_sight():
    one_way = street(length=3).say("3 pips", "2", "6", "9d", "2 2 2", "2 pips")
    in_sight = city().say("2 5 5", "2", "6", "5s", "2 2 2", "2 pips", "on", "2 pips", "2")
    for table in (one_way, in_sight):
        assert place(table, "Guard") == ("0,0", 2)
        assert "spot check" not in table.log()


def guessing(taken, player="Ana", spot="failure", runners=()):
    """The Thief has left a fork by one exit, unseen, and dealt two more cards. The Guard takes the upper right."""
    table = city(*runners, pursuer(player=player), head_start=1, shake_off=99).say("2 2 2", "1", "5s", "1 3 3")
    table.say("4 pips", taken, "2", "9d", f"{taken} {taken} {taken}", taken, "6", "7s", "2 2 2")
    return table.say("2 pips", spot, "1")


def test_c20_a_right_guess_and_a_wrong_one_look_the_same_at_every_step_of_a_real_deal():
    right, wrong = guessing("1"), guessing("3")
    for pretence, typed in (("roll the path: 2 pips", "2"), ("draw: 9♦", "9d"), ("roll the exits", "1 1 1")):
        assert right.chase.view("Ana") == wrong.chase.view("Ana")
        assert right.chase.view()["next"]["label"] == f"Pretend to {pretence}"
        assert wrong.question.seat == "gm"
        press_main_button(right.chase)
        wrong.say(typed)
    assert right.chase.view("Ana") == wrong.chase.view("Ana")


def test_c20_the_gm_pretends_only_with_real_dice_and_for_players_who_guess():
    software = guessing("1")
    software.chase.edit("change", "chase", dice="software")
    for table in (software, guessing("1", player=None), guessing("1", spot="success")):
        assert table.chase.view()["next"]["label"] == "Run round 2"


def test_c20_the_gm_does_not_pretend_to_deal_what_the_pursuers_know():
    table = street(pursuer(player="Ana"), length=3).say("3 pips", "2", "6", "9d", "2 2 2", "2 pips")
    assert table.chase.view()["next"]["label"] == "Run round 2"


def test_c12_c20_a_way_from_a_hidden_card_is_not_shown_to_the_pursuers():
    table = city(pursuer(player="Ana"), head_start=2).say("2 2 2", "1", "5s", "4 4 4", "4", "6", "9d", "6 6 6")
    assert "exit 0,0 3" in items(table)
    assert "exit 0,0 3" not in items(table, "Ana")


def test_players_who_all_flee_hear_each_card_once():
    table = street(quarry(player="Bo"), length=3).say("3 pips", "2", "6", "9d", "2 2 2", "3 pips")
    assert "9D" in cards(table, "table")
    assert [table.log("Bo").count(card) for card in ("(5♠)", "(9♦)")] == [1, 1]


def test_c12_c20_such_a_way_is_shown_once_they_know_both_cards():
    table = city(pursuer(player="Ana"), head_start=2).say("2 2 2", "1", "5s", "4 4 4", "4", "6", "9d", "6 6 6")
    table.say("2 pips", "on", "2 pips", "4")
    assert table.question.text == "Thief: run check"
    assert {"exit 0,0 3", "exit 1,1 6"} <= items(table, "Ana").keys()


def test_c20_all_that_a_hidden_quarry_does_is_told_to_its_side_alone():
    table = city(quarry(player="Bo"), pursuer(player="Ana"), head_start=1, shake_off=99)
    table.say("2 5 5", "2", "1", "5s", "2 2 2", "2 pips", "2", "2", "KD", "2 2 2", "through", "failure")
    table.chase.edit("change", "Guard", acted=True, pips=0)
    for secret in ("takes the right exit: 2 pips", "(K♦), a hazard", "hazard check", "Thief is at"):
        assert table.log("Bo").count(secret) > table.log("Ana").count(secret)
    heard = table.log("Ana")
    table.say("4 pips", "round", "2", "6", "2s", "1 1 1")
    table.chase.edit("change", "Guard", acted=True, pips=0)
    table.say("2 pips", "back", "round")
    assert table.log("Ana").removeprefix(heard).split() == ["Round", "3"]
    for secret in ("sprints 4 pips", "goes round, for 2 pips", "Exits: 1 1 1: upper right", "turns back"):
        assert secret in table.log("Bo")


def test_c20_pursuers_see_which_exit_a_quarry_takes_from_their_area_or_along_a_path_in_sight():
    table = street(quarry(player="Bo"), pursuer(player="Ana"), length=3)
    assert "Thief takes the right exit: 3 pips, about 45 s" in table.log("Ana")
    assert [table.log(seat).count("(5♠)") for seat in ("Ana", "Bo")] == [1, 1]
    assert "Thief doubles back: 3 pips" in table.say("2 pips", "5").log("Ana")


def test_c20_a_pursuers_deal_is_told_to_all_but_its_exit_dice_to_the_gm_alone():
    table = out_of_sight()
    table.chase.edit("change", "Thief", player="Bo")
    table.say("failure", "5", "6", "2c", "1 3 3")
    assert "Guard takes the left exit: 6 pips" in table.log("table")
    assert ["Exits: 1 3 3" in table.log(seat) for seat in ("gm", "Bo", "Ana")] == [True, False, False]


def test_c14_c20_only_the_quarries_hear_that_the_deck_has_run_out():
    table = city(quarry(player="Bo"), pursuer(player="Ana"), jokers=False)
    table.chase._game.moment.state["deck"]["out"] = [*table.state.deck.cards[:51]]
    table.say("2 2 2", "6", "5s", "2 2 2")
    assert ["run out" in table.log(seat) for seat in ("Bo", "Ana")] == [True, False]


def test_c20_a_quarry_is_out_of_sight_from_its_first_pip_beyond():
    table = street(pursuer(player="Ana"), length=1, head_start=2).say("2", "6", "9d", "2 2 2")
    assert (place(table, "Thief"), tokens(table, "Ana")) == (("2,0", 1), ["Guard"])


def test_c20_each_quarry_is_seen_or_hidden_for_itself():
    table = city(quarry(), quarry("Mate"), head_start=2).say("2 2 2", "1", "5s", "2 2 2", "2", "6", "9d", "2 2 2", "2")
    assert tokens(table, "table") == ["Guard"]
    table.chase.edit("place", "Mate", at="area 0,0")
    assert tokens(table, "table") == ["Mate", "Guard"]


def test_c20_the_last_sign_of_a_quarry_stays_until_a_pursuer_has_been_there():
    table = city(pursuer(player="Ana"), head_start=2).say("2 2 2", "1", "5s", "2 2 2", "2", "6", "9d", "2 2 2")
    assert items(table, "Ana")["seen 2,0"]["label"] == "Last sign"
    table.chase.edit("place", "Thief", at="area 4,0")
    table.say("2 pips", "2", "6", "2s", "2 2 2")
    assert "seen 2,0" in items(table, "Ana")
    table.chase.edit("place", "Guard", at="area 2,0")
    assert "seen 2,0" not in items(table, "Ana")


@pytest.mark.parametrize(("taken", "way"), [("1", "upper right"), ("3", "lower right")])
def test_c20_the_trail_is_the_way_that_the_quarry_took_and_stays_marked_for_allies(taken, way):
    table = city(pursuer(player="Ana"), head_start=1).say("2 2 2", "1", "5s", "1 3 3")
    table.say("4 pips", taken, "2", "9d", f"{taken} {taken} {taken}", taken, "6", "7s", "2 2 2", "2 pips", "success")
    assert f"Guard, spot check: typed: the trail leads {way}" in table.log("Ana")
    assert (table.question.suggested, items(table, "Ana")["trail 2,0"]["label"]) == (taken, "Trail")
    assert table.state.chart["2,0"].trail == int(taken)


def test_c20_the_trail_may_lead_back():
    table = city(pursuer(player="Ana"), head_start=2, shake_off=99).say("2 5 5", "5", "1", "5s", "5 5 5", "5", "6")
    table.say("9d", "5 5 5", "2 pips", "on", "2 pips", "failure", "2", "1", "2c", "1 3 3", "success")
    assert "the trail leads back" in table.log("Ana")
    assert table.question.suggested == "5"


def test_c20_with_one_way_on_no_exit_is_called_the_trail():
    table = city(pursuer(player="Ana"), head_start=1).say("2 2 2", "1", "5s", "1 1 1")
    table.say("4 pips", "1", "2", "9d", "1 1 1", "1", "6", "7s", "2 2 2", "2 pips")
    assert table.prompt("Ana")["choices"][0]["hint"] == "unexplored"


def test_c9_c20_a_hazard_cleared_out_of_sight_is_found_cleared():
    table = city(pursuer(player="Ana"), head_start=2).say("2 2 2", "1", "5s", "2 2 2", "2", "6", "KD", "2 2 2")
    table.chase.edit("area", "4,0", cleared=True)
    table.chase.edit("place", "Guard", at="area 2,0")
    assert items(table, "Ana")["area 4,0"]["note"] == "Cleared"


def test_c20_the_gm_is_given_nothing_to_read_aloud_that_a_player_may_not_hear():
    def readings(table):
        return [row["cells"][0]["card"] for panel in table.chase.view()["panels"][1:] for row in panel["rows"]]

    table = out_of_sight()
    assert readings(table) == []
    table.chase.edit("change", "Guard", player=None)
    assert readings(table) == ["9D"]


def test_c20_nor_anything_that_is_withheld_from_the_display_after_a_change_of_seats():
    def readings():
        return [row["cells"][0]["card"] for panel in table.chase.view()["panels"][1:] for row in panel["rows"]]

    table = out_of_sight()
    table.chase.edit("give", "Thief", player="Bo")
    table.chase.edit("give", "Guard", player=None)
    assert (readings(), tokens(table, "table")) == ([], ["Guard"])
    table.chase.edit("show_secrets", "table")
    assert (readings(), tokens(table, "table")) == (["9D"], ["Thief", "Guard"])


def test_c20_nobody_pretends_where_no_player_chases_or_nothing_is_hidden():
    fleeing = guessing("1", player=None, runners=[quarry(player="Bo")])
    assert fleeing.chase.view()["next"]["label"] == "Run round 2"
    table = go(go(map_alone(pursuer(player="Ana")), 2, "1", "2s", "2 2 2"), 2, who="Guard")
    assert table["Guard"].at == "2,0"


def test_c20_the_pursuers_measure_and_follow_a_quarry_only_by_paths_that_they_know():
    table = city(pursuer(player="Ana"), typed_pips=True).say("2 3 3", "3", "1", "5s", "1 1 1", "1", "1", "6s", "5 5 5")
    table.say("5", "6")
    table.chase.edit("place", "Thief", at="area 2,0")
    table.say({"pips": 0}, {"pips": 1})
    outlooks = [table.chase.view(seat)["outlook"][0] for seat in ("gm", "Ana")]
    assert outlooks == ["Thief is 2 pips from Guard.", "Thief is 6 pips from Guard."]
    assert table.question.suggested == "2"


@pytest.mark.parametrize("at", ["area 6,0", "pip 4,0 2 1"])
def test_c20_a_pursuer_dropped_beyond_the_chart_has_no_known_way_to_a_quarry(at):
    table = street(pursuer(player="Ana"), pursuer("Dog"), length=1, head_start=4)
    table.say("2", "2", "6s", "2 2 2", "2", "6", "7s", "2 2 2")
    table.chase.edit("place", "Thief", at="area 2,0")
    table.chase.edit("place", "Guard", at=at)
    assert table.chase.view("Ana")["outlook"][0] == "Thief is 1 pip from Dog."


def test_c20_a_quarry_that_crosses_a_whole_path_in_sight_leaves_its_trail():
    table = street(pursuer("Dog"), pursuer(), length=3)
    table.chase.edit("place", "Guard", at="area 2,0")
    assert table.say("3 pips", "5").state.chart["2,0"].trail == 5


def test_c12_c20_a_pursuer_finds_a_wall_by_standing_at_it_and_cannot_take_it():
    table = city(pursuer(player="Ana"), head_start=2, join_loops=False)
    table.say("2 3 3", "2", "1", "5s", "4 4 4", "4", "6", "9d", "6 4 4")
    assert items(table, "Ana")["exit 0,0 3"]["label"] == "Wall"
    assert (table.state.chart["0,0"].exits, "exit 1,1 6" in items(table, "Ana")) == ([2], False)


def test_c20_the_way_that_a_pursuer_guesses_is_not_marked_as_the_trail():
    table = out_of_sight().say("failure", "5", "6", "2c", "1 2 3")
    assert (table["Guard"].heading, table.state.chart["0,0"].trail) == (5, 2)
