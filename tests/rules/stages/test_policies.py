import random

import pytest

from pychase import Chase, Scenario
from pychase.engine.trial import TrialTable
from pychase.rules.stages import RULES
from tests.rules.stages.helpers import Race, pursuer, quarry
from tests.sides import by_side


def test_the_plain_policy_moves_guards_stays_in_and_keeps_the_stage():
    data = Scenario.example("stages/band").to_dict()
    data["options"]["first_stage"] = ["obscured", "flaming", "dangerous"]
    chase = Chase(Scenario(data), seed=3)
    chase.autoplay("plain")
    story = "\n".join(chase.story())
    assert "extra guard" in story
    assert "Stage 3 begins: Obscured, Flaming and Dangerous" in story
    assert not any(words in story for words in ("attack", "helps", "drops out", "sneak"))


def test_smart_picks_the_stage_that_hurts_the_other_side_and_hides_when_that_is_safer():
    runners = pursuer(total=30, move=15, speed=4), quarry(total=20, move=7, player="Ana", sneak=14)
    race = Race(*runners, dice="software", first_stage=["obscured"], stage_limit=2)
    race.chase.edit("stage", played=4)
    while "pole" not in race.question.text:
        race.follow()
    assert "treacherous" in race.question.suggested["properties"]
    assert race.follow().question.suggested == "hide"
    race.chase.edit("change", "Q", total=race["P"].total - 1, move=15, sneak=8)
    assert race.question.suggested == "continue"


@pytest.mark.parametrize("name", ["stages/band", "stages/wagon"])
def test_smart_uses_nothing_that_its_side_cannot_know(name):
    data, rng, asked = Scenario.example(name).to_dict(), random.Random(name), set()
    data["options"] |= {"first_stage": ["obscured"], "rounds_per_stage": 2, "reflex": "hands"}
    for runner in data["runners"][1:]:
        runner["player"] = None

    def disguised(state, ask):
        honest = RULES.smart[ask.purpose](state, ask)
        own = state.carrier(ask.who)
        hidden = [one for one in state.runners if not one.player and (ask.who.player or one.side != own.side)]
        kept = [dict(vars(one)) for one in hidden]
        for one in hidden:
            vars(one).update({key: rng.randint(3, 18) for key in ("speed", "move", "operate", "sense", "sneak")})
            vars(one).update(dodge=rng.randint(3, 18), attack=rng.randint(3, 18), hand=["AS"] * len(one.hand))
        assert RULES.smart[ask.purpose](state, ask) == honest
        for one, before in zip(hidden, kept, strict=True):
            vars(one).update(before)
        asked.add(ask.purpose)
        return honest

    scenario = Scenario(data)
    for _ in range(25):
        state = scenario._first_state()
        TrialTable(RULES, state, rng, dict.fromkeys(RULES.smart, disguised)).play(state, 200)
    assert asked >= {"reflex", "red", "pick", "drop out"}


def test_smart_pursuers_catch_the_wagon_far_more_often_than_plain_ones():
    scenario, caught = Scenario.example("stages/wagon"), {}
    for policy in ("plain", "smart"):
        states = [scenario._first_state() for _ in range(80)]
        table = TrialTable(RULES, states[0], random.Random(1), by_side(RULES.plain, RULES.policy(policy)))
        for state in states:
            table.play(state, 200)
        caught[policy] = sum(state.outcome == "caught" for state in states)
    assert caught["smart"] > caught["plain"] + 25


@pytest.mark.parametrize("name", ["stages/band", "stages/wagon", "stages/collapse"])
def test_every_lever_is_a_legal_change_that_changes_something(name):
    scenario = Scenario.example(name)
    levers = list(RULES.levers(scenario._first_state()))
    assert 10 <= len({lever.label for lever in levers}) == len(levers) <= 25
    for lever in levers:
        edit, target, values = lever.edit
        assert "→" in Chase(scenario, seed=1).edit(edit, target, **values)[0]
        part = data = scenario.to_dict()
        (*path, key), value = lever.setup
        for step in path:
            part = part[step]
        part[key] = value
        assert Scenario(data).to_dict() != scenario.to_dict()


def test_smart_prefers_the_scenarios_own_property_to_a_standard_twin():
    scree = {"name": "Scree", "consequences": ["total"]}
    runners = pursuer(total=30, move=15), quarry(total=20, move=7, player="Ana")
    race = Race(*runners, properties=[scree], rounds_per_stage=1, max_properties=7).round()
    picks = race.question.suggested["properties"]
    assert picks.index("scree") < picks.index("treacherous")
