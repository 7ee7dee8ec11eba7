import json

import pytest

from pychase import Chase
from tests.rules.stages.helpers import BLUE, GREEN, RED, Race, pursuer, quarry
from tests.tabletop import refused


@pytest.mark.parametrize(("typed", "total", "grit"), [("3 3 2", 4, 0), ("5", 7, 0), ("=9", 2, 1), ("6 6 6", 2, 10)])
def test_t1_t9_an_unlisted_score_is_8_and_a_normal_run_is_4(typed, total, grit):
    race = Race({"name": "Q", "side": "quarry"}, pursuer(total=9)).flip().say(GREEN, typed)
    assert (race["Q"].total, race["Q"].grit) == (total, grit)


def test_t1_impossible_dice_are_refused():
    race = Race().flip()
    with refused(race.chase, "A d6 has no 7"):
        race.say("7")
    race.say(GREEN)
    for typed, cause in (("19", "runs from 3 to 18"), ("1 2", "missing"), ("success", "not a roll")):
        with refused(race.chase, cause):
            race.say(typed)


def test_t2_two_bonuses_are_still_2_and_one_cancels_a_penalty():
    runners = quarry("A", total=9), quarry("B", total=9), quarry("C"), pursuer()
    for die, target in ((GREEN, 12), (BLUE, 12)):
        race = Race(*runners).flip().say(RED, "10", "help r3", RED, "10", "help r3").say(die, die, die, "10")
        assert race["C"].total == 4 + target - 10
    race = Race(*runners).flip().say(RED, "10", "help r3").jog().say(BLUE, BLUE, "10")
    assert "10 against move 10, +2 from A, -2 blue = 10: gains 4" in race.log()


@pytest.mark.parametrize(("typed", "colour"), [*zip("123456", "gggbbr", strict=True), ("blue", "b"), ("RED", "r")])
def test_t3_the_effect_die_is_read_by_colour(typed, colour):
    assert Race().flip().say(typed)["Q"].effect[0] == colour


@pytest.mark.parametrize(("options", "rounds"), [({}, 5), ({"rounds_per_stage": 2}, 2)])
def test_t4_a_stage_is_one_exchange(options, rounds):
    race = Race(**options)
    for played in range(rounds):
        assert race.chase.view()["clock"] == f"Stage 1, round {played + 1} of {rounds}"
        race.round()
    assert race.chase.view()["clock"] == "End of stage 1"


def test_t6_guards_are_refreshed_on_your_turn():
    race = Race().flip().say(RED, "10")
    assert race["Q"].guards == 2
    assert race.jog().flip()["Q"].guards == 1


def test_t7_t8_momentum_rolls_two_dice_once_and_interference_stays_on():
    race = Race()
    race.chase.edit("change", "Q", momentum=True, interference=True)
    race.flip().say(BLUE, RED)
    assert race.question.choices == ("red", "blue")
    race.say("blue", "10")
    assert (race["Q"].total, race["Q"].momentum, race["Q"].interference) == (2, False, True)
    race.jog().flip().say(GREEN)
    assert race.question.text == "Q: move"


def test_t9_a_vehicle_checks_operate():
    assert Race(quarry(vehicle=True, operate=13), pursuer()).flip().jog()["Q"].total == 7


@pytest.mark.parametrize(("options", "total"), [({}, 3), ({"half_speed": "down"}, 2)])
def test_t9_half_speed_is_rounded(options, total):
    assert Race(quarry(speed=5), pursuer(), **options).flip().say(GREEN, "11")["Q"].total == total


@pytest.mark.parametrize(("die", "total", "grit"), [("8", 0, 0), ("11", 0, 3)])
def test_t10_green_may_attack_in_place_of_the_move_and_a_failure_brings_the_consequence(die, total, grit):
    race = Race(quarry(fights=True), pursuer()).flip().say(GREEN, "attack r2", die)
    assert (race["Q"].total, race["Q"].grit) == (total, grit)
    assert ("about to hit P" in race.question.text) == (not grit)


@pytest.mark.parametrize(
    ("options", "total"),
    [({}, 5), ({"first_stage": ["occupied"]}, 7), ({"first_stage": ["occupied"], "blue_does_both": True}, 5)],
)
def test_t11_blue_must_move_with_a_penalty_or_the_stages_effect(options, total):
    assert Race(quarry(fights=True), pursuer(), **options).flip().say(BLUE, "7")["Q"].total == total


def test_t12_red_moves_then_attacks_helps_or_guards():
    race = Race(quarry(fights=True), quarry("A"), pursuer(total=3)).flip().say(RED, "10")
    assert race.question.choices == ("guard", "help r2", "attack r3")
    race.say("attack r3", "18")
    assert (race["Q"].total, race["Q"].grit) == (4, 0)


def test_t13_help_and_momentum_form_one_pool_for_the_next_turn_only():
    race = Race(quarry(), quarry("A", momentum=True), pursuer()).flip().say(RED, "10", "help r2")
    assert [question.text for question in race.chase.questions()] == [
        "A: effect die",
        "A: momentum die",
        "Q: helping die",
    ]
    race.say(BLUE, GREEN, RED)
    assert race.question.choices == ("red", "green", "blue")
    assert race.say("green", "10")["A"].total == 6
    assert race.jog().round()["A"].total == 10


@pytest.mark.parametrize(("declared", "helpers"), [("help r2", {"r1": False}), ("help r9", {})])
def test_t12_a_sequel_that_an_older_save_declared_with_the_die_stands_if_it_still_fits(declared, helpers):
    race = Race(quarry(), quarry("A"), pursuer()).flip().say(RED)
    save = json.dumps(json.loads(race.chase.dumps()))
    race.chase = Chase.loads(save.replace('["red", "r1", ""]', json.dumps(["red", "r1", declared])))
    assert race.say("10")["A"].helpers == helpers
    assert ("guard" in race.question.choices) == (not helpers)


@pytest.mark.parametrize(("answer", "guards", "helpers"), [("red guard", 2, {}), ("red help r2", 1, {"r1": False})])
def test_t12_a_program_may_still_choose_the_sequel_with_the_die(answer, guards, helpers):
    race = Race(quarry(momentum=True), quarry("A"), pursuer()).flip().say(RED, GREEN)
    assert race.question.choices == ("red", "green")
    race.say(answer, "10")
    assert (race["Q"].guards, race["A"].helpers, race.question.text) == (guards, helpers, "A: effect die")


@pytest.mark.parametrize(("die", "answer"), [(BLUE, "red guard"), (RED, "red help r2")])
def test_t12_a_sequel_needs_a_red_die_and_an_ally(die, answer):
    race = Race(quarry(momentum=True), pursuer()).flip().say(die, GREEN)
    with refused(race.chase, "not a legal answer"):
        race.say(answer)


def test_t13_help_counts_once_after_undo_and_redo():
    race = Race(quarry(), quarry("A"), pursuer()).flip().say(RED, "10", "help r2", GREEN, GREEN)
    for _ in range(3):
        for _ in range(3):
            race.chase.undo()
        race.say("help r2", GREEN, GREEN)
    assert race.say("10")["A"].total == 6


def test_t14_interference_fires_the_effect_once_and_adds_no_penalty():
    assert Race(quarry(interference=True), pursuer()).flip().jog()["Q"].total == 4
    for die in (GREEN, BLUE):
        race = Race(quarry(interference=True), pursuer(), first_stage=["occupied"]).flip().say(die, "10")
        assert (race.state.arrivals, race["Q"].total) == (1, 4)


def test_t9_each_turn_shows_its_own_gain():
    race = Race(quarry(total=10), pursuer(total=10), first_stage=["treacherous"]).flip().say(GREEN, "8", GREEN, "15")
    assert (race["Q"].gain, race["P"].gain) == (6, -3)
    assert (race.flip()["Q"].gain, race["Q"].effect) == (None, None)


def test_t9_the_moves_that_everyone_saw_are_counted_but_for_a_teeter():
    race = Race(first_stage=["chasm"]).flip().say(GREEN, "8").jog().flip().say(GREEN, "11").jog()
    race.flip().say(GREEN, "12").jog().round().flip().say(BLUE, "12")
    assert (race["Q"].moves, race["Q"].failures, race["Q"].covered) == (4, 2, 6 + 2 + 2 + 4)


@pytest.mark.parametrize(("ally", "gain"), [(3, 6), (4, 6), (5, 4)])
def test_t13_t15_help_is_a_bonus_unless_the_ally_is_ahead(ally, gain):
    race = Race(quarry(), quarry("A", total=ally), pursuer()).flip().say(RED, "10", "help r2", GREEN, GREEN, "10")
    assert race["A"].gain == gain


def test_t13_help_lapses_when_the_helper_leaves():
    race = Race(quarry(), quarry("A"), pursuer()).flip().say(RED, "10", "help r2")
    race.chase.edit("change", "Q", status="caught")
    assert race.jog()["A"].total == 4


@pytest.mark.parametrize(
    ("make", "allies", "neediest"),
    [
        (quarry, [9, 4, 10], "r3"),  # the slowest is the next to be caught
        (pursuer, [4, 9, 11], "r3"),  # the fastest makes the catch, of those who would get the bonus
        (pursuer, [9, 10, 11], "r3"),
        (pursuer, [11, 12], "r3"),
    ],
)
def test_t12_the_help_that_is_suggested_on_red_goes_to_the_neediest_ally(make, allies, neediest):
    enemy = pursuer() if make is quarry else quarry()
    race = Race(make("Lead", total=6), *(make("Ally", total=total) for total in allies), enemy)
    assert race.flip().say(RED, "10").question.suggested == f"help {neediest}"
    race.chase.edit("change", "r2", teetering=True)
    assert race.question.suggested == "help r2"


def test_t1_whoever_types_a_check_is_told_what_to_roll():
    assert "At or under move 10, -2 blue = 8." in Race().flip().say(BLUE).prompt()["detail"]


def test_t3_t8_players_read_an_npcs_colours_and_choice_but_not_its_working():
    race = Race(pursuer(momentum=True), quarry()).flip().say(BLUE, GREEN, "green", "9")
    assert race.log("table").splitlines()[-4:] == [
        "P, effect die: blue, trouble",
        "P, momentum die: green, a clear run",
        "P takes the green die.",
        "P, move: gains 5",
    ]
    assert "Q takes" not in race.jog().log()
