"""What the table needs: the board, overrides, and few clicks."""

from collections import Counter

import pytest

from pychase import Chase, Scenario
from tests.rules.stages.helpers import GREEN, Race, at_stage_end, pursuer, quarry
from tests.tabletop import press_main_button, refused

EXAMPLES = ["stages/band", "stages/wagon", "stages/collapse"]


def test_the_board_shows_the_pole_the_lines_and_what_each_needs():
    race = Race(quarry("Bo", total=20), quarry("Ana", total=60), pursuer(total=55), pursuer("Slow", total=9))
    items = race.items("table")
    labels = {id: item.get("label") for id, item in items.items()}
    assert [labels[f"need r{n}"] for n in (1, 2, 3, 4)] == [
        "needs 28 to be safe",
        "needs 111 to get clear",
        "has a catch",
        "needs 10 to stay in",
    ]
    assert (labels["at r2"], labels["catch sign"], labels["drop sign"]) == (
        "Pole: 60",
        "Caught under 28",
        "Dropped under 10",
    )
    assert race.token("Slow")["x"] < items["drop line"]["x"] < race.token("Bo")["x"] < items["catch line"]["x"]
    assert race.chase.view("table")["outlook"][0] == "Bo needs 28 to be safe."


def test_the_board_shows_the_goal_tallies_and_statuses():
    race = Race(quarry(), goal=40, deadline=2)
    race.chase.edit("change", "Q", total=40, grit=3, hits=1, burn=2, guards=2, locked=True)
    assert race.items()["goal line"]["x"] == race.token("Q")["x"]
    assert race.items()["notes r1"]["label"] == "locked · 3 grit · 1 hit · 2 burn · 2 guards"


def test_dragging_one_of_three_guards_moves_only_it():
    race = Race(quarry(), *[pursuer("Guard")] * 3)
    race.chase.edit("place", "Guard 2", at="total 12")
    assert [racer.total for racer in race.state.runners] == [0, 0, 12, 0]
    assert race.token("Guard 2")["x"] == race.items()["total 12"]["x"]
    assert len({race.token(f"Guard {n}")["y"] for n in (1, 2, 3)}) == 3
    for place, cause in (("total -3", "outside the limits"), ("the moon", "no place called")):
        with refused(race.chase, cause):
            race.chase.edit("place", "Q", at=place)


def test_a_drag_at_the_stages_end_changes_the_proposal():
    race = at_stage_end([10], [21])
    race.chase.edit("place", "Q10", at="total 11")
    assert "has the pole" in race.question.text


def test_removing_a_runner_on_its_turn_skips_nobody_and_a_newcomer_gets_a_turn():
    race = Race(quarry(total=7), quarry("A"), pursuer(total=5)).flip().jog().say(GREEN)
    race.chase.edit("remove", "A")
    race.chase.edit("add", name="New", side="pursuer", move=10, fights=False)
    race.jog().say("2C").jog()
    assert ([racer.total for racer in race.state.runners], race.chase.round) == ([11, 9, 9], 2)


def test_the_gm_may_change_the_order_and_the_stage():
    race = Race(quarry(), quarry("A"), pursuer()).flip()
    race.chase.edit("act_now", "P")
    assert race.jog().question.text == "P: effect die"
    with refused(race.chase, "no stage property called"):
        race.chase.edit("stage", own=["bog"])
    race.chase.edit("stage", properties=["flaming"], played=4)
    race.say(GREEN, "12").jog()
    assert (race["P"].burn, race.chase.view()["clock"]) == (2, "End of stage 1")


def test_one_bare_quarry_and_one_bare_pursuer_play():
    bare = [{"name": "Q", "side": "quarry"}, {"name": "P", "side": "pursuer"}]
    chase = Chase(Scenario({"rules": "stages", "runners": bare}), seed=1)
    chase.autoplay("smart")
    assert chase.outcome


def clicks(scenario, seed):
    """Presses of the main button, by the clock: in each round, and at each stage's end."""
    chase, counts = Chase(scenario, seed=seed), Counter()
    while chase.outcome is None:
        counts[scenario.rule_set.clock(chase._game.state)] += 1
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
