import json

import pytest

from pychase import Scenario, forecast
from tests.rules.city.helpers import friends, full_game, items, place, pursuer, quarry, tokens
from tests.tabletop import refused


def test_c24_a_barricade_costs_a_pip_and_is_a_hazard_to_whoever_comes_next():
    table = full_game(*friends(1), head_start=2).say("block", "10")
    assert (place(table, "Ana"), items(table, "table")["barricade pip 0,0 2 2"]["icon"]) == (("0,0", 4), "barrel")
    table.say("4 pips")
    assert table.question.text == "Guard meets a hazard: The Barricade"
    assert place(table.say("through", "14"), "Guard") == ("0,0", 2)
    table.chase.undo()
    assert table.say("15").question.choices == ("confirm", "play_on")


def test_c24_a_barricade_may_fail_and_the_gm_may_clear_one():
    assert full_game(*friends(1)).say("block", "9").state.barricades == {}
    table = full_game(*friends(1)).say("block", "success")
    with refused(table.chase, "no barricade at"):
        table.chase.edit("barricade", "area 0,0")
    table.chase.edit("barricade", "pip 0,0 2 3")
    assert table.state.barricades == {}


def round_the_corner(*runners, **options):
    """The quarries stand one pip beyond the first card, out of the Guard's sight."""
    return full_game(*runners, length=2, **options).say("6", "9d", "2 2 2")


def test_c24_a_barricade_out_of_sight_is_secret_until_a_pursuer_sees_it():
    table = round_the_corner(*friends(1), pursuer(player="Gus")).say("block", "success")
    assert "barricade pip 2,0 2 1" in items(table, "Ana")
    assert "barricade" not in json.dumps([table.chase.view("Gus")[part] for part in ("scene", "events", "cues")])
    assert "barricade pip 2,0 2 1" in items(table.say("2 pips"), "Gus")


def test_c24_only_a_quarry_out_of_sight_may_hide():
    assert "hide" not in full_game(*friends(1)).question.choices
    assert "hide" in round_the_corner(*friends(1)).question.choices


@pytest.mark.parametrize(("search", "outcome"), [("12", "caught"), ("11", "escaped")])
def test_c24_a_pursuer_finds_a_hiding_place_or_runs_past_and_is_shaken_off(search, outcome):
    table = round_the_corner(*friends(3), pursuer(player="Gus")).say("hide", "20", "12", "3", "2 pips")
    assert (place(table, "Guard"), tokens(table, "Gus")) == (("2,0", 0), ["Guard"])
    table.say("hide", "3 pips")
    assert table.question.text == "Guard: search"
    assert table.say(search, "confirm").chase.outcome == outcome


def test_c24_a_quarry_that_runs_on_is_no_longer_hidden():
    table = round_the_corner(*friends(1), pursuer(player="Gus")).say("hide", "20", "2 pips", "run")
    assert tokens(table, "Gus") == ["Ana", "Guard"]


@pytest.mark.parametrize(("faces", "along"), [("1 20", 4), ("1 9", 3)])
def test_c24_a_companion_who_is_helped_rolls_for_both_with_advantage_but_never_sprints(faces, along):
    table = full_game(*friends(2), head_start=1)
    table.say(f"help {table['Bo'].id}")
    assert [question.text for question in table.chase.questions()] == ["Bo: run check"]
    assert place(table.say(faces), "Ana") == place(table, "Bo") == ("0,0", along)


@pytest.mark.parametrize(("face", "reached"), [("16", ("2,0", 4)), ("15", ("0,0", 0))])
def test_c24_a_short_cut_gains_two_pips_past_any_hazard_or_loses_three(face, reached):
    table = full_game(quarry(), *friends(1, "pursuer"), pursuer(), length=1, card="KH", head_start=6)
    table.say("6", "2s", "2 2 2").chase.edit("place", "Guard", at="pip 2,0 2 1")
    assert table.question.text.startswith("Thief")
    table.chase.edit("change", "Thief", acted=True, pips=0)
    assert place(table.say("cut", face), "Ana") == reached


def test_c16_turning_back_is_folded_away():
    table = full_game(*friends(1))
    assert [choice["id"] for choice in table.prompt()["choices"] if choice.get("rare")] == ["back"]
    assert place(table.say("back", "2 pips"), "Ana") == ("2,0", 5)


def idea(table, effect, difficulty="no_roll"):
    return table.say("something_else", {"idea": "I cast Web"}, {"effect": effect, "difficulty": difficulty})


def test_an_idea_replaces_the_run_check_and_does_what_the_gm_rules():
    assert place(idea(full_game(*friends(2), head_start=1, speed=2), "gain"), "Bo") == ("0,0", 5)
    assert place(idea(full_game(*friends(2), head_start=1), "gain", "13").say("12"), "Bo") == ("0,0", 3)
    table = idea(full_game(*friends(2)), "slow r3")
    assert (table["Guard"].owes, "I cast Web" in table.log("table")) == (4, True)
    assert idea(full_game(*friends(2)), "block").state.barricades == {"pip 0,0 2 3": True}
    table = idea(full_game(*friends(2), pursuer(player="Gus")), "hide")
    assert (tokens(table, "Gus"), place(table, "Bo")) == (["Guard"], ("0,0", 3))
    assert idea(full_game(*friends(1), quarry()), "help r2")["Thief"].helped


@pytest.mark.parametrize(
    ("effect", "face", "asked"),
    [("pass", "13", "path length"), ("clear", "13", "path length"), ("pass", "12", "Guard")],
)
def test_an_idea_at_a_hazard_takes_the_place_of_its_check(effect, face, asked):
    table = idea(full_game(*friends(1), length=3, card="KH").say("3 pips"), effect, "13").say(face)
    assert (asked in table.question.text, table.state.areas["2,0"].cleared) == (True, effect == "clear")


def test_a_bad_ruling_changes_nothing():
    table = full_game(*friends(1)).say("something_else", {"idea": "I fly"})
    with refused(table.chase, "effect"):
        table.say({"effect": "teleport"})


def test_an_idea_tried_out_of_sight_is_told_to_its_side_alone():
    table = idea(round_the_corner(*friends(1), pursuer(player="Gus")), "gain", "13").say("1")
    assert "I cast Web" in table.log("Ana")
    assert "Ana" not in table.log("Gus").partition("Round 1")[2]


def test_forecasts_know_the_tricks():
    def rounds(tricks):
        sneak = quarry(traits={"Stealth": 40})
        data = {"rules": "city", "runners": [sneak, pursuer()], "options": {"tricks": tricks, "head_start": 7}}
        return forecast(Scenario(data), 200, seed=1, policy="smart").mean_rounds

    assert rounds(True) < 0.7 * rounds(False)
