"""What the board is told to play, and for whom."""

import json
import random

import pytest

from pychase import Chase, Scenario
from pychase.views.replay import Replay
from tests.contract.random_play import answer_at_random
from tests.rules.city.helpers import city, go, map_alone, pursuer, quarry, street, tokens


def cued(table, kind, key, seat="gm"):
    return [cue[key] for cue in table.chase.view(seat)["cues"] if cue["kind"] == kind]


def about_to_vanish():
    """The Thief stands at 2,0, in the Guard's sight, and is asked for an exit."""
    return city(quarry(player="Bo"), pursuer(player="Ana")).say("2 5 5", "2", "3", "5s", "2 2 2", "2 pips")


def test_a_move_is_cued_along_its_way_and_a_pip_has_one_name_from_either_end():
    table = street().say("3 pips", "back")
    assert cued(table, "moved", "path") == [["pip 0,0 2 3", "area 0,0"]]
    table = city(head_start=2).say("5 5 5", "6", "5s", "5 5 5")
    assert cued(table, "moved", "path") == [["area 0,0", "pip -2,0 2 4"]]


def test_a_quarry_that_runs_out_of_sight_vanishes_for_pursuers_and_runs_on_for_its_own_side():
    table = about_to_vanish().say("2", "2", "KD", "2 2 2")
    assert [(cue["kind"], cue["how"]) for cue in table.chase.view("Ana")["cues"]] == [("gone", "vanished")]
    assert cued(table, "moved", "path", "Bo") == [["area 2,0", "area 4,0"]]
    assert cued(table, "turned", "card", "Bo") == ["KD"]
    assert cued(table, "condition", "tag", "Bo") == ["At a hazard", "Unseen"]
    assert cued(table, "gone", "how", "Bo") == []
    assert len(cued(table.say("through"), "hazard", "name", "Bo")) == 1
    assert table.chase.view("Ana")["cues"] == table.say("failure").chase.view("Ana")["cues"] == []


def test_a_quarry_that_the_gm_puts_out_of_sight_is_not_seen_going_there():
    table = about_to_vanish().say("2", "2", "9D", "2 2 2")
    table.chase.edit("place", "Thief", at="area 2,0")
    assert cued(table, "came", "place", "Ana") == ["area 2,0"]
    table.say("2 pips").chase.edit("place", "Thief", at="area 4,0")
    assert [cue["kind"] for cue in table.chase.view("Ana")["cues"]] == ["gone"]
    assert tokens(table, "Ana") == ["Guard"]
    replay = Replay(table.chase._rules, table.chase._game)
    for at in range(replay.frame(None, "Ana")["last"] + 1):
        assert "4,0" not in json.dumps(replay.frame(at, "Ana"))


def test_a_hazard_is_met_whichever_way_it_is_passed():
    for answers in (("through",), ("round",)):
        table = street(length=3, card="QH", scenario={"cards": [{"card": "QH", "name": "Bees", "line": "Bzz."}]})
        assert cued(table.say("3 pips", *answers), "hazard", "name", "table") == ["Bees"]


def test_with_the_map_alone_everyone_sees_a_card_turn_and_each_runner_meet_its_hazard():
    table = go(map_alone(), 2, "1", "JS", "2 2 2")
    assert cued(table, "turned", "place", "table") == ["area 2,0"]
    assert cued(table, "hazard", "token", "table") == ["r1"]
    assert cued(go(table, 2, who="Guard"), "hazard", "token", "table") == ["r2"]


@pytest.mark.parametrize("seed", range(4))
def test_each_card_turns_once_as_it_reaches_a_seats_board_and_no_cue_names_a_place_off_that_board(seed):
    runners = [quarry(player="Bo"), quarry("Fence"), pursuer(player="Ana"), pursuer("Hound")]
    chase, rng = Chase(Scenario({"rules": "city", "runners": runners}), seed=seed), random.Random(seed)
    faces = {seat: {} for seat in ("gm", "table", "Ana", "Bo")}
    for _ in range(40):
        for seat, turned in faces.items():
            view = chase.view(seat)
            items = {item["id"]: item for item in view["scene"]["wide"]["items"]}
            for cue in view["cues"]:
                assert {*cue.get("path", ()), cue.get("place")} - {None} <= items.keys()
                if cue["kind"] == "turned":
                    assert cue["place"] not in turned
                    turned[cue["place"]] = cue["card"]
            assert turned == {id: item["card"] for id, item in items.items() if item.get("card")}
        if chase.outcome:
            break
        answer_at_random(chase, rng)
    assert faces["Ana"]
