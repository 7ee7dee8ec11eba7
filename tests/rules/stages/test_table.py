"""What the table needs: little setup, and few clicks."""

from collections import Counter

import pytest

from pychase import Chase, Scenario
from pychase.engine.sheets import Sheet, Vehicle
from pychase.rules.stages import RULES
from tests.rules.stages.helpers import Race, at_stage_end, pursuer, quarry
from tests.tabletop import press_main_button

EXAMPLES = ["stages/band", "stages/wagon", "stages/collapse"]


def test_one_bare_quarry_and_one_bare_pursuer_play():
    bare = [{"name": "Q", "side": "quarry"}, {"name": "P", "side": "pursuer"}]
    chase = Chase(Scenario({"rules": "stages", "runners": bare}), seed=1)
    chase.autoplay("smart")
    assert chase.outcome


def clicks(scenario, seed):
    """Presses of the main button, by the clock: in each round, and at each stage's end."""
    chase, counts = Chase(scenario, seed=seed), Counter()
    while chase.outcome is None:
        counts[scenario._rule_set.clock(chase._game.state)] += 1
        chase.follow([question.id for question in chase.questions()])
    return counts


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_round_takes_at_most_8_clicks_a_stages_end_4_and_an_example_three_stages(name, full):
    for seed in range(300 if full else 12):
        for clock, count in clicks(Scenario.example(name), seed).items():
            assert count <= (4 if clock.startswith("End") else 8), (seed, clock)
            assert "tage 4" not in clock


@pytest.mark.parametrize("options", [{}, {"reflex": "hands", "first_stage": ["attacking"]}])
def test_six_players_who_always_dodge_take_at_most_8_clicks_a_round(options, full):
    data = Scenario.example("stages/band").to_dict()
    data["options"] |= {"max_properties": 0, **options}
    for index, runner in enumerate(data["runners"]):
        runner |= {"player": f"Player {index}", "fights": True, "always_dodges": True}
    assert max(max(clicks(Scenario(data), seed).values()) for seed in range(100 if full else 5)) <= 8


def test_a_round_with_nothing_to_decide_is_one_click():
    race = Race(quarry(player="Ana"), *[pursuer()] * 5, dice="software")
    for played in range(1, 5):
        press_main_button(race.chase)
        assert race.state.played == played


def test_the_small_choices_of_npcs_ride_along_with_the_main_button():
    crew = [{"name": "Gunner", "ranged": True}, {"name": "Cook"}]
    runners = quarry(crew=crew, fights=True, momentum=True), pursuer(fights=True, total=2), pursuer(total=2)
    race, waits = Race(*runners, dice="software", first_stage=["attacking", "obscured"], rounds_per_stage=30), set()
    while not race.state.closing:
        waits.add(race.press().chase.view()["next"]["label"])
    assert {label for label in waits if "stage" not in label} == {"Roll for everyone", "Record the harm"}


def test_a_vehicles_sheet_brings_its_crew():
    crew = [Sheet(name="Cook", player="Cy")]
    assert RULES.from_sheet(Sheet(name="Van", vehicle=Vehicle(skill="driving", crew=crew))) == {
        "vehicle": True,
        "crew": [{"name": "Cook", "player": "Cy"}],
    }
    assert RULES.from_sheet(crew[0]) == {}


def test_npcs_keep_running_without_a_click_of_their_own():
    race = at_stage_end([{"total": 12, "player": "Ana"}], [10, 11])
    assert race.press().state.stage == 2
