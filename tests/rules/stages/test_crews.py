import pytest

from pychase import Chase, Scenario
from pychase.bridge.commands import obey
from tests.rules.stages.helpers import BLUE, GREEN, RED, Race, pursuer, quarry
from tests.tabletop import press_main_button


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


def test_t31_crew_who_wait_attack_from_the_new_total():
    race = rolled(GREEN, GREEN, GREEN).say("after", "10", "hold", "attack r4")
    assert (race.question.seat, race.asked()) == ("Cy", ["Cook: attack"])
    race.say("8", "take")
    assert [mate.deed for mate in race["Van"].crew] == ["holds", "attacks P"]
    assert race.asked() == ["P: effect die"]


def test_t31_crew_who_act_first_attack_from_the_old_total_and_do_not_act_again():
    race = rolled(GREEN, GREEN, BLUE).say("attack r4", "7")
    assert [mate.deed for mate in race["Van"].crew] == ["misses P", "penalises the helm"]
    assert race.say("8").asked() == ["P: effect die"]


def test_t31_crew_do_nothing_once_their_vehicle_is_out():
    race = rolled(GREEN, GREEN, GREEN, first_stage=["treacherous"]).say("after", "18")
    assert race.asked() == ["End the chase: Caught"]


@pytest.mark.parametrize(
    ("die", "fights", "choices"),
    [
        (RED, True, ("hold", "cooperate", "attack r3", "after")),
        (RED, False, ("hold", "cooperate")),
        (GREEN, True, ("hold", "attack r3", "after")),
        (GREEN, False, None),
        (BLUE, True, None),
    ],
)
def test_t32_what_each_colour_lets_the_crew_do(die, fights, choices):
    race = Race(quarry(crew=[{"name": "Cook", "fights": fights}]), pursuer()).flip().say("AS", GREEN, die)
    assert (race.question.choices == choices) if choices else (race.asked() == ["Q: operate"])


def test_t8_t31_one_of_the_crew_with_momentum_keeps_the_better_die():
    van = quarry(crew=[{"name": "Cook", "momentum": True}])
    race = Race(van, pursuer()).flip().say("AS", GREEN, BLUE, RED, "cooperate", "8")
    assert (race["Q"].total, race["Q"].crew[0].momentum) == (6, False)


def test_t32_what_the_crew_did_lasts_one_round():
    race = rolled(GREEN, RED, BLUE).say("cooperate", "10").jog().say("2H")
    assert [(mate.effect, mate.cooperates, mate.deed) for mate in race["Van"].crew] == [(None, False, "")] * 2


def test_t15_an_attack_by_one_who_has_left_the_crew_does_not_land():
    race = rolled(GREEN, GREEN, BLUE).say("attack r4", "3")
    race.chase.edit("change", "Van", crew=[])
    assert (race.asked(), race.state.blows) == (["Van: move"], [])


def test_the_crew_may_change_while_a_raised_hand_holds_up_the_last_order():
    chase = Chase(Scenario.example("stages/wagon"), seed=0)
    while not (asked := chase.questions())[0].text.startswith("The Kid rolled"):
        obey(chase, "Di", {"do": "hand", "up": True})
        chase.answer(asked[0].id, asked[0].suggested)
    chase.edit("change", "Night Mail", crew=[{"id": "r4", "name": "The Kid", "player": "Di"}])
    while chase.round == 1:
        press_main_button(chase)
    assert [mate.name for mate in chase._game.state.find("Night Mail").crew] == ["The Kid"]


def test_an_order_that_no_longer_fits_gives_way_to_the_obvious_one_as_it_does_on_reopening():
    race = crewed(stunts=True)
    race.chase.edit("change", "Van", total=5)
    race.say("2C", "KS", "5D", "9H", "KS", GREEN, RED, GREEN)
    race.chase.answer(race.chase.questions()[-1].id, "attack r4")
    race.chase.edit("change", "Van", total=0)
    assert "Cy" not in [question.seat for question in race.chase.questions()]
    assert Chase.loads(race.chase.dumps()).questions() == race.chase.questions()
