"""Who knows what."""

import json
import random

import pytest

from pychase import Chase, Scenario
from tests.contract.random_play import act_at_random
from tests.contract.test_secrecy import disguised
from tests.rules.track.helpers import (
    chaser,
    drawn,
    edited,
    enemy,
    face_up,
    hazard,
    hero,
    item,
    track,
)


def test_k26_a_square_flips_when_entered_and_its_dc_shows_after_the_check():
    table = track(squares=[hazard(11, 27)])
    assert 11 not in face_up(table, "Kit")
    assert (drawn(table, 11)["note"], drawn(table, 11)["mark"]) == ("DC 27", "unseen")
    table.say("forward", "bonus")
    assert (drawn(table, 11, "Kit")["label"], drawn(table, 11)["mark"]) == ("Rubble", "DC hidden")
    assert "DC 27" not in json.dumps(table.chase.view("Kit"))
    table.say("3")
    assert (drawn(table, 11, "Kit")["note"], drawn(table, 11)["mark"]) == ("DC 27", "")


@pytest.mark.parametrize("player", [None, "Zed"])
def test_k26_neither_sides_log_tells_the_other_what_it_met(player):
    squares = [hazard(2, 23), hazard(11, 27) | {"hazard": "Glass"}]
    table = track(chaser(player=player), squares=squares).say("run", "bonus", "=30", "run", "bonus", "=30")
    assert "Glass" in table.log("Kit")
    assert [line for line in table.chase.story("Kit") if "Brute" in line] == ["Brute reaches square 3."]
    if player:
        assert [line for line in table.chase.story(player) if "Kit" in line] == ["Kit reaches square 12."]
        assert face_up(table, "table") == []


def test_k26_players_on_both_sides_learn_nothing_of_each_others_squares(full):
    runners = [hero(square=4, hero_points=1), hero("Lu", square=5, move=2, damage=5), hero("Mo", square=4, player=None)]
    runners += [chaser(player="Zed", square=2), chaser("Hound")]
    for seed in range(40 if full else 2):
        rng = random.Random(seed)
        options = {"length": 14, "generate": "hard", "track_seed": seed, "shared_scouting": seed % 2 == 0}
        chase = Chase(Scenario({"rules": "track", "runners": runners, "options": options}), seed=seed)
        for _ in range(60):
            seat = rng.choice(["table", *chase._game.state.players()])
            assert disguised(chase, seat, rng).view(seat) == chase.view(seat)
            act_at_random(chase, rng)


@pytest.mark.parametrize("bonus", [-5, 20])
def test_whom_a_player_is_told_to_aid_owes_nothing_to_an_npcs_statistics(bonus):
    table = track(hero(move=2), hero("Lu"), hero("Mo", player=None, bonus=bonus), chaser(ignores_hazards=True))
    assert table.chase.view("Kit")["next"]["label"] == "Aid Mo"


def against_zed(kit=None, **options):
    return track(hero(**(kit or {})), chaser(player="Zed"), **options)


def test_k26_what_a_hero_does_with_a_check_is_for_its_own_side():
    table = against_zed({"hero_points": 1}, offer_hero_points="all").say("hinder", "19", "spend", "1")
    edited(edited(table, "change", "Kit", statuses=[{"kind": "dazed", "round": 9}]), "act_now", "Kit")
    edited(table.say("recover", "=1"), "act_now", "Kit")
    table.say("other", {"action": "disable behind", "bonus": 9, "how": "By magic"}, "overrule", "disable behind", "=40")
    for secret in ("hindering", "DC 24", "earlier roll", "recovering", "By magic", "overrules", "disabling", "removes"):
        assert (secret in table.log("Kit"), secret in table.log("Zed")) == (True, False), secret


def test_k26_a_way_past_a_hazard_does_not_betray_it():
    table = against_zed(squares=[hazard(11)]).say("forward", "other", {"bonus": 9, "how": "I jump"})
    assert ("I jump" in table.log("Kit"), "I jump" in table.log("Zed")) == (True, False)


@pytest.mark.parametrize(("known", "told"), [("nothing", False), ("names", False), ("everything", True)])
def test_k26_a_players_hazard_check_is_for_the_other_side_once_it_knows_the_dc(known, told):
    table = edited(against_zed(squares=[hazard(11)]), "square", "11", chasers_know=known).say("forward", "bonus", "19")
    assert ("Kit, hazard check" in table.log("Zed")) == told


@pytest.mark.parametrize(("known", "told"), [("nothing", False), ("kind", True)])
def test_k26_an_npcs_hazard_check_is_for_the_heroes_once_they_know_of_the_hazard(known, told):
    table = edited(track(squares=[hazard(2)]), "square", "2", heroes_know=known).say("wait", "forward", "bonus", "19")
    assert ("Brute, hazard check" in table.log("Kit")) == told


def test_k10_k26_the_chasers_see_the_kind_of_a_hinder_and_the_heroes_all_of_it():
    table = against_zed().say("hinder", "13")
    seen = [drawn(table, 9, seat) for seat in ("Kit", "Zed")]
    assert [(one["label"], one["note"]) for one in seen] == [("Kit's hazard", "DC 18"), ("Hazard", "")]


def test_k26_an_open_map_shows_the_chasers_an_enemy_but_not_its_name():
    table = against_zed(squares=[enemy(11)]).say("forward")
    assert [item(table, "map 11", seat)["label"] for seat in ("Kit", "Zed")] == [
        "Square 11: Minions",
        "Square 11: Enemy",
    ]
    assert ("Minions" in table.log("Kit"), "Minions" in table.log("Zed")) == (True, False)


def test_k26_a_catch_shows_its_square_to_the_caught():
    table = track(chaser(square=8), hero(), squares=[hazard(9)])
    edited(edited(table, "place", "Brute", at="square 9"), "change", "Kit", square=9)
    assert drawn(table, 9, "Kit")["label"] == "Rubble"


def test_k26_the_gm_sees_every_square_whole():
    table = track(squares=[hazard(15, enemy="Minions", icon="flame"), hazard(16, icon="fog")])
    ahead = next(panel for panel in table.chase.view()["panels"] if panel["id"] == "ahead")
    assert [row["cells"][1]["text"] for row in ahead["rows"]] == ["Rubble (DC 20) and Minions", "Rubble (DC 20)"]
    assert drawn(table, 16)["icon"] == "fog"


def test_k26_a_hazards_picture_shows_with_its_name():
    table = track(squares=[hazard(15, icon="fog")])
    for known, icon in (("kind", "hazard"), ("names", "fog")):
        assert drawn(edited(table, "square", "15", heroes_know=known), 15, "Kit")["icon"] == icon


def test_k26_with_no_players_the_display_knows_what_the_heroes_know():
    table = track(hero(player=None), squares=[hazard(11)]).say("scout", "=10")
    assert face_up(table, "table") == [10, 11]
    assert "sees ahead" in table.log("table")


def test_k26_the_gm_makes_one_side_forget_and_not_the_other():
    table = edited(against_zed(squares=[hazard(11)], shared_scouting=False), "square", "11", chasers_know="everything")
    edited(table.say("scout", "=10"), "square", "11", heroes_know="everything")
    edited(table, "square", "11", heroes_know="nothing")
    assert (11 in face_up(table, "Kit"), drawn(table, 11, "Zed")["note"]) == (False, "DC 20")
    assert drawn(edited(table, "square", "11", chasers_know="kind"), 11, "Zed")["label"] == "Hazard"
    assert 11 not in face_up(edited(table, "square", "11", chasers_know="nothing"), "Zed")


def test_k12_k26_the_odds_after_a_typed_miss_do_not_betray_the_chasers_defence():
    tables = [track(hero(square=2, hero_points=1), chaser(defence=defence)) for defence in (12, 16)]
    easy, hard = (table.say("attack r2", "miss").prompt("Kit") for table in tables)
    assert easy == hard
    assert easy["odds"] == []


def test_k26_the_gm_can_make_a_lone_scout_forget():
    table = track(squares=[hazard(11)], shared_scouting=False).say("scout", "=10")
    assert 11 in face_up(table, "Kit")
    assert 11 not in face_up(edited(table, "square", "11", heroes_know="nothing"), "Kit")


def test_k10_k26_the_heroes_can_tell_their_own_hazard_from_one_that_was_there():
    table = edited(track(squares=[hazard(11)]).say("hinder", "13"), "square", "11", heroes_know="everything")
    assert [drawn(table, at, "Kit")["tone"] for at in (9, 11)] == ["info", "warn"]
