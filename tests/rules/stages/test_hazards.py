"""What cover, crowds, chasms and strikes do."""

from random import Random

import pytest

from pychase.engine.trial import TrialTable
from pychase.rules.stages import RULES
from pychase.rules.stages.play.hazards import admit_arrivals
from tests.rules.stages.helpers import BLUE, GREEN, Race, at_stage_end, pursuer, quarry
from tests.tabletop import refused


@pytest.mark.parametrize(
    ("sneak", "sense", "status"), [("9", "12", "escaped"), ("10", "12", "caught"), ("12", "15", "escaped")]
)
def test_t19_slipping_away_needs_a_better_margin_than_the_best_sense(sneak, sense, status):
    pursuers = [{"total": 12, "sense": 6}, {"total": 11, "sense": 12}]
    race = at_stage_end([{"total": 10, "sneak": 10}], pursuers, first_stage=["obscured"])
    race.say({"properties": []}, "hide", "continue", sneak)
    assert race.question.text == "P11: sense"
    assert race.say(sense)["Q10"].status == status


def test_t19_it_comes_after_catches_and_only_from_the_stage_just_run():
    assert at_stage_end([10], [21], first_stage=["obscured"]).follow().chase.outcome == "caught"
    assert at_stage_end([10], [12]).say({"properties": ["obscured"]}).question.choices == ("continue", "drop")
    assert at_stage_end([12], [10], first_stage=["obscured"]).follow().question.choices == ("continue", "hide")


def test_t20_arrivals_form_one_mob_next_round_with_the_slowest_pursuers_total_and_scores():
    slow = pursuer("Slow", speed=2, move=12, sense=13)
    race = Race(quarry(), pursuer(total=9), slow, first_stage=["occupied"]).flip().say(BLUE, "10", BLUE, "10")
    assert len(race.state.runners) == 3
    mob = race.jog()["Mob"]
    assert (mob.members, mob.total, mob.speed, mob.move, mob.sense) == (2, 4, 2, 12, 13)
    race.flip().jog(3).say(BLUE)
    mob = race.say("12")["Mob"]
    assert (len(race.state.runners), mob.members, mob.total) == (4, 3, 6)


def test_t20_only_quarries_may_stir_them_up():
    race = Race(first_stage=["occupied"], occupied_by="quarries").flip().say(BLUE, "8", BLUE, "8")
    assert (race["Mob"].members, race["Q"].total, race["P"].total) == (1, 6, 4)


def test_t20_with_no_pursuer_the_mob_has_the_slowest_quarrys_total_and_unlisted_scores():
    race = Race(quarry(total=20), quarry("A", speed=9), first_stage=["occupied"], goal=99, deadline=2)
    mob = race.flip().say(BLUE, "10").jog()["Mob"]
    assert (mob.total, mob.speed, mob.move) == (9, 4, 8)


def test_t21_teetering_gains_nothing_and_a_second_time_is_a_fall():
    race = Race(first_stage=["chasm"]).flip().say(BLUE, "3")
    assert (race["Q"].total, race["Q"].teetering) == (0, True)
    race.jog().flip().say(BLUE, "1 2 3 4 5 6 1 2 3 4 5 6 1 1 1")
    assert "Q, fall: 15dE: 9 green, 4 blue, 2 red" in race.log()
    race.say({"hits_1": 7})
    assert (race["Q"].status, race["Q"].hits) == ("caught", 7)


@pytest.mark.parametrize("typed", ["3 green, 2 red", "2r 3G", "1 green + 2 reds + 2 greens + 0 blue"])
def test_t3_effect_dice_may_be_typed_as_a_count_of_each_colour(typed):
    race = Race(first_stage=["attacking"]).flip().say(BLUE, "take")
    assert "as 4 green 1 red" in race.prompt()["how"]
    for wrong, cause in (("3 green 1 red", "add up to 4, but there are 5"), ("5 pink", "do not show .pink")):
        with refused(race.chase, cause):
            race.say(wrong)
    assert "5dE: 3 green, 0 blue, 2 red" in race.say(typed).log()
    assert (race["Q"].locked, race["Q"].struck) == (True, 5)


@pytest.mark.parametrize("lasts", [False, True])
def test_t21_teetering_ends_after_a_quiet_turn_unless_it_lasts_and_always_with_the_stage(lasts):
    race = Race(first_stage=["chasm"], teeter_lasts=lasts, rounds_per_stage=2).flip().say(BLUE, "12").jog().round()
    assert (race["Q"].total, race["Q"].grit, race["Q"].teetering) == (4, 2, lasts)
    assert not race.follow().follow()["Q"].teetering


def test_t22_a_dodge_avoids_the_dice_and_the_lock():
    race = Race(first_stage=["attacking"]).flip().say(BLUE, "dodge", "8", "10")
    assert (race["Q"].locked, race["Q"].guards, race["Q"].struck, race["Q"].total) == (False, 0, 0, 4)


def test_t22_a_strike_adds_to_the_consequence_and_locks_until_after_the_next_turn():
    race = Race(quarry(), pursuer(fights=True), first_stage=["attacking"]).flip()
    race.say(BLUE, "take", "1 4 6 6 2", "12")
    assert (race["Q"].locked, race["Q"].guards, race["Q"].grit) == (True, 1, 2)
    race.chase.edit("change", "P", total=5)
    assert "attack lands on Q" in race.say(GREEN, "attack r1", "3").log()
    assert race.follow().flip().say(BLUE).question.text == "Q: struck and locked"
    race.chase.undo()
    assert not race.jog()["Q"].locked


@pytest.mark.parametrize(
    ("sense", "roll", "fate"),
    [("11", "loses Q10", "slipped away unseen"), ("10", "finds Q10", "caught in hiding by Lookout")],
)
def test_t19_each_rolls_its_own_side_of_the_contest_and_a_crew_may_search(sense, roll, fate):
    coach = {"total": 11, "operate": 8, "sense": 3, "crew": [{"name": "Lookout", "sense": 10, "fights": False}]}
    runners = quarry("Q10", total=10, sneak=10, player="Ana"), pursuer(**coach)
    race = Race(*runners, first_stage=["obscured"], rounds_per_stage=1, max_properties=0).flip().say("KS").jog()
    race.say(GREEN, GREEN, "8", "hide")
    assert (race.question.seat, race.asked()) == ("Ana", ["Q10: sneak"])
    assert f"Lookout, sense: {sense} against sense 10: {roll}" in race.say("10", sense).log()
    assert race["Q10"].fate.startswith(fate)


def test_t19_with_the_pursuers_gone_a_quarry_slips_away_unopposed():
    race = at_stage_end([12], [10], first_stage=["obscured"]).follow().say("hide", "drop")
    assert race["Q12"].status == "escaped"


def test_t19_with_no_pursuer_there_is_nobody_to_hide_from():
    race = at_stage_end([12, 10], [], first_stage=["obscured"], goal=40, deadline=2).follow()
    assert [question.choices for question in race.chase.questions()] == [("continue", "drop")]


def test_t20_a_mob_drives_if_the_slowest_pursuer_does():
    race = Race(quarry(), pursuer(vehicle=True, operate=12), first_stage=["occupied"]).flip().say(BLUE, "10").jog()
    assert (race["Mob"].skill, race["Mob"].score, race["Mob"].members) == ("operate", 12, 1)
    assert "One pursuer joins Mob, at 6." in race.log("table")


@pytest.mark.parametrize("change", [{"status": "out"}, {"side": "quarry"}])
def test_t20_arrivals_form_a_fresh_mob_once_the_last_has_left_the_pursuit(change):
    race = Race(first_stage=["occupied"]).flip().say(BLUE, "10").jog().flip().say(BLUE, "10").jog().say(GREEN)
    race.chase.edit("change", "Mob", hits=9, **change)
    if "side" in change:
        race.say("10")
    old, new = race.state.runners[2:]
    assert (new.side, new.status, new.members, new.total, new.hits) == ("pursuer", "running", 1, 8, 0)
    assert vars(old) | change == vars(old)


def test_t20_no_mob_forms_in_a_chase_that_is_full():
    race = Race(quarry(interference=True), *[pursuer()] * 199, dice="software", first_stage=["occupied"]).press()
    assert len(race.state.runners) == 200
    assert "No more pursuers can join" in race.log()


@pytest.mark.parametrize(("make", "status"), [(quarry, "caught"), (pursuer, "out")])
def test_t21_a_quarry_that_falls_is_caught_and_a_pursuer_is_out(make, status):
    race = Race(make("Faller"), quarry(), pursuer(), first_stage=["chasm"])
    race.chase.edit("change", "Faller", teetering=True)
    faller = race.flip().say(BLUE, "15 green")["Faller"]
    assert (faller.status, faller.fate, faller.teetering) == (status, f"fell in stage 1, and was {status}", False)
    assert race.asked() == ["Q: effect die"]


def test_t21_t22_one_blue_fires_every_effect_and_the_gm_is_told_what_was_rolled():
    race = Race(quarry(), quarry("A"), pursuer(), first_stage=["chasm", "attacking", "occupied"])
    race.chase.edit("change", "Q", teetering=True)
    race.flip().say(BLUE)
    assert race.asked() == ["The stage's 5dE is about to hit Q"]
    race.say("take", "1 1 4 4 6", "15 blue").jog(2)
    assert (race["Q"].struck, race.state.arrivals) == (20, 1)
    assert [(one["help"], one["default"]) for one in race.prompt()["form"]["fields"][::3]] == [
        ("struck and locked, 5dE: 2 green, 2 blue, 1 red", 0),
        ("fall, 15dE: 0 green, 15 blue, 0 red", 0),
    ]


def test_t3_the_log_shows_each_effect_die_in_its_colour():
    race = Race(first_stage=["attacking"]).flip().say(BLUE, "take", "1 3 4 5 6")
    dice = [die["colour"] for event in race.chase.view()["events"] for die in event["dice"]]
    assert dice == ["blue", "green", "green", "blue", "blue", "red"]


def test_t20_a_mob_that_finds_nobody_running_starts_at_0():
    state = Race(quarry(total=9), pursuer(total=9)).state
    for racer in state.runners:
        racer.leave("out", "")
    state.arrivals = 1
    admit_arrivals(TrialTable(RULES, state, Random(1), RULES.plain))
    assert state.find("Mob").total == 0
