import pytest

from pychase import PychaseError
from tests.rules.stages.helpers import BLUE, GREEN, Race, at_stage_end, pursuer, quarry
from tests.tabletop import refused


def tallies(racer):
    return racer.total, racer.grit, racer.hits, racer.burn


@pytest.mark.parametrize(
    ("stage", "expected"),
    [
        ([], (12, 3, 0, 0)),
        (["simple"], (12, 3, 0, 0)),
        (["obscured"], (12, 3, 0, 0)),
        (["Dangerous"], (12, 0, 3, 0)),
        (["flaming"], (12, 0, 0, 3)),
        (["treacherous"], (9, 0, 0, 0)),
        (["treacherous", "flaming", "dangerous"], (9, 0, 3, 3)),
    ],
)
def test_t16_t17_t18_t23_each_consequence_applies_in_full_in_place_of_grit(stage, expected):
    assert tallies(Race(quarry(total=10), pursuer(), first_stage=stage).flip().say(GREEN, "13")["Q"]) == expected


@pytest.mark.parametrize(("typed", "status"), [("12", "running"), ("13", "caught")])
def test_t18_below_0_is_out_at_once_and_takes_no_pursuer_along(typed, status):
    race = Race(quarry(), quarry("A"), pursuer(), first_stage=["treacherous"]).flip().say(GREEN, typed)
    assert race.standings() == {"Q": status, "A": "running", "P": "running"}


def test_t18_t29_losing_the_last_pursuer_ends_the_chase_once_the_gm_agrees():
    race = Race(pursuer(), quarry(), first_stage=["treacherous"]).flip().say(GREEN, "18")
    (question,) = race.chase.questions()
    assert (question.text, race.chase.outcome) == ("End the chase: Escaped", None)
    race.chase.answer(question.id, "go")
    assert race.chase.outcome == "escaped"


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
    assert "15dE: 9 green, 4 blue, 2 red" in race.log()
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


def test_t23_the_pole_picks_afresh_up_to_the_limit():
    race = at_stage_end([12], [10], first_stage=["flaming"])
    with refused(race.chase, "at most two properties, not 3"):
        race.say({"properties": ["chasm", "occupied", "dangerous"]})
    with refused(race.chase, 'Did you mean "chasm"'):
        race.say({"properties": ["chazm"]})
    assert race.say({"properties": ["chasm", "dangerous"]}).follow().state.current == ["chasm", "dangerous"]
    assert race.chase.view()["scene"]["wide"]["backdrop"] == "cavern"


def test_t23_properties_may_accumulate():
    race = at_stage_end([12], [10], first_stage=["flaming"], properties_accumulate=True, max_properties=1)
    with refused(race.chase, "at most one property"):
        race.say({"properties": ["chasm", "occupied"]})
    assert race.say({"properties": ["chasm"]}).follow().state.current == ["flaming", "chasm"]


def test_t23_a_scenario_makes_its_own_from_the_same_parts():
    own = [{"name": "Lava bridge", "consequences": ["burn", "grit"], "effects": ["teeter"]}]
    race = Race(properties=own, first_stage=["lava bridge", "chasm"], rounds_per_stage=1).flip().say(BLUE, "12")
    assert (tallies(race["Q"]), race["Q"].teetering) == ((0, 2, 0, 2), True)
    with refused(race.chase, 'no stage property called "lava_bridge"'):
        race.chase.edit("change", "chase", properties=[])
    race.chase.edit("change", "Q", total=4)
    assert "lava_bridge" in [one["id"] for one in race.jog().prompt()["form"]["fields"][0]["item"]["choices"]]


@pytest.mark.parametrize(
    ("runners", "keys", "message"),
    [
        ((), {"first_stage": ["flamming"]}, 'options > first_stage: there is no .* Did you mean "flaming"'),
        ((), {"properties": [{"name": "Chasm"}]}, "properties > #1 > name: there is already"),
        ((), {"properties": [{"name": "Bog", "effects": ["sink"]}]}, '"sink" is not a choice'),
        ((), {"goal": 40}, "options > deadline: a countdown needs both"),
        ((), {"deadline": 2}, "options > goal: a countdown needs both"),
        ((), {"rounds_per_stage": 0}, "rounds_per_stage: 0 is outside"),
        ((quarry(),), {}, "at least one pursuer, or a countdown"),
        ((pursuer(),), {}, "at least one quarry"),
        ((quarry(total=-1), pursuer()), {}, "total: -1 is outside"),
        ((quarry(), *[pursuer()] * 200), {}, "the limit is 200"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_cause(runners, keys, message):
    with pytest.raises(PychaseError, match=message):
        Race(*runners, **keys)
