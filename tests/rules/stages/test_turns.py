import pytest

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
    assert race.question.choices == ("red", "red guard", "blue")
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
    assert race.question.choices == ("red", "red help r1", "green", "blue")
    assert race.say("green", "10")["A"].total == 6
    assert race.jog().round()["A"].total == 10


def test_t12_a_red_chosen_from_a_pool_may_name_its_sequel_at_once():
    def pooled():
        return Race(quarry(momentum=True), quarry("A"), pursuer()).flip().say(GREEN, RED)

    assert pooled().say("red", "10").question.choices == ("guard", "help r2")
    assert pooled().say("red help r2", "10")["A"].helpers == {"r1": False}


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


def test_t15_only_a_ranged_attack_reaches_a_higher_total_at_a_penalty():
    others = pursuer("Level", total=5), pursuer("Ahead", total=6)
    assert Race(quarry(fights=True, total=5), *others).flip().say(GREEN).question.choices == ("green", "attack r2")
    race = Race(quarry(fights=True, ranged=True, total=5), *others).flip().say(GREEN, "attack r3", "7")
    assert "7 against attack 8, -2 at a higher total = 6: misses Ahead, takes 1 grit" in race.log()


def test_t15_helping_a_higher_total_cancels_the_bonus():
    race = Race(quarry(), quarry("A", total=5), pursuer()).flip().say(RED, "10", "help r2", GREEN, GREEN, "10")
    assert race["A"].total == 9


def attacked(**options):
    race = Race(pursuer(fights=True, damage=2), quarry(sneak=12), **options)
    return race.flip().say(RED, "10", "attack r2", "success")


def test_t15_a_dodge_avoids_the_harm():
    race = attacked().say("dodge", "8")
    assert race.jog().chase.round == 2
    assert race["Q"].hits == 0


@pytest.mark.parametrize("defence", [("take",), ("dodge", "9")])
def test_t15_the_gm_enters_the_harm(defence):
    race = attacked().say(*defence).jog()
    assert (race.question.seat, race.question.suggested) == ("gm", {"hits_1": 2, "grit_1": 0, "burn_1": 0})
    with refused(race.chase, "outside the limits"):
        race.say({"hits_1": -1})
    race.say({"hits_1": 5, "burn_1": 1})
    assert (race["Q"].hits, race["Q"].grit, race["Q"].burn) == (5, 0, 1)


def test_t15_with_its_guard_spent_a_target_is_not_asked():
    race = Race(pursuer(fights=True), pursuer("Second", fights=True), quarry()).flip()
    race.say(GREEN, "attack r3", "3", "dodge", "3")
    assert race["Q"].guards == 0
    assert "Second's attack lands on Q" in race.say(GREEN, "attack r3", "3").log()


def test_t19_sneak_may_be_used_to_dodge_on_an_obscured_stage():
    assert "12 against sneak 12: dodges" in attacked(first_stage=["obscured"]).say("dodge", "12").log()
    assert "12 against dodge 8: too slow" in attacked().say("dodge", "12").log()


def crewed(**options):
    crew = [{"name": "Gunner", "player": "Bo", "ranged": True}, {"name": "Cook", "player": "Cy"}]
    return Race(quarry("Van", player="Ana", operate=10, crew=crew), pursuer(total=3), **options)


def rolled(*dice, **options):
    return crewed(**options).say("2C", "KS", "5D", "9H", "KS", *dice)


def test_t31_a_crew_plays_one_of_its_cards_and_each_member_rolls():
    race = crewed().say("2C", "KS", "5D", "9H")
    assert (race.question.seat, race.question.choices) == ("Ana", ("KS", "5D", "2C"))
    race.say("2C").jog()
    assert [question.seat for question in race.chase.questions()] == ["Ana", "Bo", "Cy"]


def test_t31_crew_may_act_before_the_move_or_after_it():
    race = rolled(GREEN, GREEN, GREEN)
    assert race.question.choices == ("hold", "attack r4", "after")
    race.say("after", "10")
    assert race["Van"].total == 4
    assert [question.choices for question in race.chase.questions()] == [("hold", "attack r4")] * 2
    assert rolled(GREEN, GREEN, GREEN).say("attack r4").question.text == "Gunner: attack"


def test_t32_red_crew_may_cooperate():
    race = rolled(GREEN, RED, RED).say("cooperate", "hold", "10")
    assert race["Van"].total == 6
    assert race.chase.view("Bo")["panels"][-1]["rows"][0]["cells"][2]["text"] == "cooperates"


def test_t32_blues_cost_the_action_and_are_one_penalty_and_only_the_helms_fires_effects():
    assert rolled(BLUE, BLUE, BLUE).say("8")["Van"].total == 4
    assert rolled(BLUE, RED, BLUE).say("cooperate", "10")["Van"].total == 4
    race = rolled(GREEN, BLUE, BLUE, first_stage=["chasm"]).say("8")
    assert (race["Van"].total, race["Van"].teetering) == (4, False)
