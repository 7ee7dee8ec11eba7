import pytest

from pychase import Chase, Scenario
from tests.rules.city.helpers import go, items, map_alone, pursuer, quarry, tokens
from tests.tabletop import press_main_button


def test_c9_each_runner_meets_a_hazard_until_the_gm_clears_it():
    table = go(go(map_alone(pursuer(), pursuer("Dog")), 2, "1", "QC", "2 2 2"), 2, "1", "3s", "2 2 2")
    go(table, 2, who="Guard")
    assert table.token("Guard")["tags"] == [{"text": "At a hazard", "tone": "bad"}]
    go(go(table, "clear", who="Guard"), 2, who="Dog")
    assert table.token("Guard")["tags"] == table.token("Dog")["tags"] == []
    assert items(table)["area 2,0"]["note"] == "Cleared"


def test_c15_the_gm_declares_either_ending():
    table = go(map_alone(), 2, "4", "9d", "1 1 5")
    assert "caught" not in table.question.choices
    assert table.say("escaped", "play_on").chase.outcome is None
    assert table.say("escaped", "confirm").chase.outcome == "escaped"
    table.chase.undo()
    go(table.say("play_on"), 2, who="Guard").say("caught", "confirm")
    assert table.chase.view()["summary"][1] == "Thief: caught by Guard; at Cathedral Square, after 4 pips (1 min)."


def test_c16_each_runner_has_its_own_lit_exits_and_may_split_off():
    table = go(map_alone(pursuer(), pursuer(), pursuer()), 2, "4", "9d", "1 1 5")
    assert [move["place"] for move in table.token("Thief")["moves"]] == ["exit 2,0 1", "exit 2,0 5"]
    assert [move["place"] for move in table.token("Guard 2")["moves"]] == ["exit 0,0 2", "exit 0,0 3", "exit 0,0 5"]
    go(table, 5, "2", "3c", "5 5 5", who="Guard 2")
    assert [runner.at for runner in table.state.runners] == ["2,0", "0,0", "-2,0", "0,0"]
    assert tokens(table, "table") == ["Thief", "Guard 1", "Guard 2", "Guard 3"]


def test_the_others_follow_in_one_click_and_pursuers_stop_short():
    table = go(map_alone(quarry(), quarry("Mate")), 2, "1", "2s", "2 2 2").say("follow")
    assert [runner.at for runner in table.state.runners] == ["2,0", "2,0", "0,0"]
    go(table, 2, "1", "3s", "2 2 2").say("follow")
    assert [runner.at for runner in table.state.runners] == ["4,0", "4,0", "2,0"]


@pytest.mark.parametrize("seed", range(5))
def test_the_map_alone_takes_at_most_two_clicks_an_area_for_six_runners(seed):
    runners = [*(quarry(f"Hero {n}") for n in range(4)), pursuer(), pursuer()]
    chase = Chase(Scenario({"rules": "city", "runners": runners, "options": {"pursuit": "map"}}), seed=seed)
    for _ in range(12):
        hero = chase._game.state.runners[0]
        press_main_button(chase)
        assert chase._game.state.runners[0].at != hero.at
        press_main_button(chase)
        assert len({runner.at for runner in chase._game.state.running("quarry")}) == 1


def test_a_round_lasts_until_someone_moves_again():
    table = go(map_alone(quarry(), quarry("Mate")), 2, "1", "QC", "2 2 2").say("follow")
    go(go(table, "clear"), 2, who="Guard")
    assert (table.chase.round, table.log().count("Round")) == (1, 1)
    go(table, 2, "1", "3s", "2 2 2")
    assert "Round 2\nThief takes the right exit" in table.log()
    assert (table.say("follow").chase.round, table["Mate"].at) == (2, "4,0")


def test_a_move_that_opens_a_round_is_asked_again_if_an_override_takes_it_away():
    table = go(go(map_alone(), 2, "1", "2s", "1 1 1"), 1)
    table.chase.edit("place", "Thief", at="area 0,0")
    assert (table.chase.round, table.question.choices[:3]) == (2, ("r1 2", "r1 3", "r1 5"))


def test_following_is_suggested_once_a_round():
    table = go(go(go(map_alone(), 2, "1", "2s", "2 2 2"), 2, "1", "3s", "2 2 2"), 2, "1", "4s", "2 2 2")
    assert table.question.suggested == "follow"
    assert ("follow" in table.say("follow").question.choices, table.question.suggested) == (True, "r1 2")


def test_only_pursuers_follow_a_pursuer_and_they_join_it_even_beside_a_quarry():
    table = go(map_alone(quarry(), quarry("Mate"), pursuer(), pursuer("Dog")), 2, "1", "2s", "2 2 2")
    go(table, 2, who="Guard").say("follow")
    assert [runner.at for runner in table.state.runners] == ["2,0", "0,0", "2,0", "2,0"]


def test_pursuers_stop_short_of_a_quarry_that_lags_too():
    table = go(go(map_alone(quarry(), quarry("Mate")), 2, "1", "2s", "2 2 2"), 2, "1", "3s", "2 2 2")
    assert [runner.at for runner in table.say("follow").state.runners] == ["4,0", "2,0", "0,0"]


def test_followers_take_the_shortest_way():
    table = go(go(map_alone(), 5, "1", "2s", "5 5 5"), 5, "1", "3s", "5 5 5")
    go(go(table, 2, "1", "4s", "2 2 2", who="Guard"), 5, who="Guard")
    go(table, 5, "1", "5s", "5 5 5").say("follow")
    assert table["Guard"].at == "-2,0"


def test_the_first_quarry_leads_until_someone_has_moved():
    table = map_alone(pursuer(), quarry())
    assert table.question.text == "Thief is at The start"
    assert go(table, 2, "1", "2s", "2 2 2", who="Guard").question.text.startswith("Guard is at")


def test_the_players_hear_every_deal_arrival_and_cleared_hazard():
    table = go(map_alone(quarry(), quarry("Mate"), quarry("Kid")), 2, "1", "QC", "2 2 2").say("follow")
    go(go(table, "clear"), 2, who="Guard")
    assert table.chase.story("table")[0] == "Exits: 2 3 5: right, lower right and left"
    assert table.chase.story("table")[-4:] == [
        "Mate and Kid reach A Tavern Brawl, and must deal with the hazard.",
        "A Tavern Brawl is dealt with, and no longer a hazard.",
        "Guard takes the right exit: 1 pip, about 15 s",
        "Guard reaches A Tavern Brawl.",
    ]
    assert "Exits: 2 2 2: right" in table.log("table")


def test_c4_the_first_area_has_no_way_in_to_discard():
    assert map_alone(exits="1 4 6").chase.story()[0] == "Exits: 1 4 6: upper right, lower left and upper left"
