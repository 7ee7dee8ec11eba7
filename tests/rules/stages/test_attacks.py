import pytest

from tests.rules.stages.helpers import BLUE, GREEN, RED, Race, pursuer, quarry
from tests.tabletop import refused


def test_t15_only_a_ranged_attack_reaches_a_higher_total_at_a_penalty():
    others = pursuer("Level", total=5), pursuer("Ahead", total=6)
    assert Race(quarry(fights=True, total=5), *others).flip().say(GREEN).question.choices == ("green", "attack r2")
    race = Race(quarry(fights=True, ranged=True, total=5), *others).flip().say(GREEN, "attack r3", "7")
    assert "7 against attack 8, -2 at a higher total = 6: misses Ahead, takes 1 grit" in race.log()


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


@pytest.mark.parametrize(("typed", "lands"), [("8", True), ("9", False), ("success", True), ("failure", False)])
def test_t15_an_attack_after_a_red_move_is_a_check_that_costs_nothing_to_fail(typed, lands):
    race = Race(quarry(fights=True), pursuer(total=4)).flip().say(RED, "10", "attack r2", typed)
    assert race.asked() == ["Q's attack is about to hit P" if lands else "P: effect die"]
    assert race.log().endswith("on target against P" if lands else "misses P")
    assert race["Q"].grit == 0


def test_t10_an_attack_in_place_of_the_move_needs_its_margin_and_may_be_helped():
    race = Race(quarry(), quarry("A", fights=True), pursuer()).flip().say(RED, "10", "help r2", GREEN, GREEN)
    with refused(race.say("attack r3").chase, "not a roll"):
        race.say("failure")
    assert (race.say("11")["A"].grit, race["A"].helpers) == (1, {})


@pytest.mark.parametrize("answers", [(GREEN, "attack r2"), (RED, "10", "attack r2")])
def test_t15_an_attack_on_one_who_has_left_is_dropped(answers):
    race = Race(quarry(fights=True), pursuer(), pursuer("Other")).flip().say(*answers)
    race.chase.edit("change", "P", status="out")
    assert (race.asked(), race["Q"].grit) == (["Other: effect die"], 0)


def test_t15_an_attack_by_one_who_is_removed_does_not_land():
    race = Race(quarry(fights=True), quarry("A"), pursuer()).flip().say(GREEN, "attack r3", "3")
    race.chase.edit("remove", "Q")
    assert (race.asked(), race.state.blows) == (["A: effect die"], [])


@pytest.mark.parametrize(("typed", "blows"), [("success", 0), ("failure", 1)])
def test_t15_the_target_rolls_its_own_dodge_and_spends_one_guard(typed, blows):
    race = Race(quarry(player="Ana"), pursuer(fights=True, total=9)).flip().say(RED, "10", GREEN, "attack r1", "3")
    assert race.question.seat == "Ana"
    assert (race.say("dodge").question.seat, race.question.text) == ("Ana", "Q: dodge roll")
    assert (race.say(typed)["Q"].guards, len(race.state.blows)) == (1, blows)


def test_t15_taking_it_keeps_the_guard():
    assert attacked().say("take")["Q"].guards == 1


def test_t15_a_player_may_choose_to_dodge_from_now_on():
    for answer, asked in (("dodge", "P's attack is about to hit Q"), ("always", "Q: dodge roll")):
        race = attacked().say(answer, "success").jog().flip().say(RED, "10", "attack r2", "success")
        assert race.asked() == [asked]


def test_t15_one_form_takes_each_blow_of_the_round_and_adds_to_the_tallies():
    race = Race(pursuer(fights=True, damage=2), pursuer("Second", fights=True), quarry()).flip()
    race.say(GREEN, "attack r3", "3", "take", GREEN, "attack r3", "3", "take", GREEN, "11")
    fields = [field for field in race.prompt()["form"]["fields"] if not field.get("folded")]
    assert [(one["label"], one["help"], one["default"]) for one in fields] == [
        ("Hits to Q", "P's attack", 2),
        ("Hits to Q", "Second's attack", 1),
    ]
    race.say({"grit_2": 4})
    assert (race["Q"].hits, race["Q"].grit) == (3, 5)
    assert "Q takes 2 hits.\nQ takes 1 hit and 4 grit." in race.log()
    assert race.round().chase.round == 3


def test_t15_no_harm_is_asked_for_one_who_was_removed():
    race = Race(pursuer(fights=True), quarry(), quarry("A")).flip().say(GREEN, "attack r2", "3", "take")
    race.chase.edit("remove", "Q")
    assert race.jog().chase.round == 2


def test_t19_a_dodge_uses_the_better_score():
    race = attacked(first_stage=["obscured"])
    assert race.say("dodge").asked() == ["Q: dodge roll"]
    race.chase.edit("change", "Q", dodge=13)
    assert "13 against dodge 13: dodges" in race.say("13").log()


def test_t10_one_who_attacks_in_place_of_the_move_has_used_green():
    assert (
        Race(quarry(fights=True, momentum=True), pursuer()).flip().say(BLUE, GREEN, "attack r2")["Q"].effect == "green"
    )
