"""Exact odds against slow enumerations, and the smart policy."""

import random
from fractions import Fraction
from itertools import product

import pytest

from pychase import Chase, Scenario
from pychase.engine.trial import TrialTable, by_side
from pychase.rules.stages import RULES, odds
from pychase.rules.stages.properties import STANDARD, combined
from tests.rules.stages.helpers import BLUE, GREEN, RED, Race, at_stage_end, pursuer, quarry

SUMS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def test_the_chance_of_each_score():
    assert [odds.success(score) * 216 for score in range(6, 17)] == [20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212]
    assert (odds.success(2), odds.success(18)) == (0, 1)


@pytest.mark.parametrize(("sneak", "sense"), [(10, 10), (13, 8), (3, 18)])
def test_the_chance_of_slipping_away(sneak, sense):
    wins = sum(sneak - own > sense - other for own in SUMS for other in SUMS)
    assert odds.outsneaks(sneak, sense) == Fraction(wins, 216**2)


class Scripted(TrialTable):
    """Plays the real steps with the dice that it is given."""

    def roll(self, who, purpose, dice, note=""):
        roll = super().roll(who, purpose, dice, note)
        return roll._replace(values=(self.faces.pop(0),)) if who.name == "Q" and purpose in self.fixed else roll


def played(scenario, faces, fixed):
    state = scenario.first_state()
    table = Scripted(RULES, state, random.Random(1), {})
    table.faces, table.fixed = list(faces), fixed
    table.play(state, state.options.rounds_per_stage)
    return state.runners[0]


def alone(stage, **options):
    options |= {"first_stage": stage, "goal": 9999, "deadline": 9}
    scenario = Scenario({"rules": "stages", "runners": [quarry(speed=5, total=100)], "options": options})
    state = scenario.first_state()
    terrain = combined([STANDARD[id] for id in stage])
    return scenario, odds.prospect(state, state.runners[0], odds.Pace(10, 5), terrain)


@pytest.mark.parametrize("both", [False, True])
@pytest.mark.parametrize("stage", [["dangerous"], ["treacherous", "dangerous"], ["chasm", "dangerous"]])
def test_what_a_stage_costs_is_what_the_rules_do_over_every_roll(stage, both):
    scenario, expected = alone(stage, rounds_per_stage=1, blue_does_both=both)
    ends = {roll: played(scenario, roll, ("effect die", "move")) for roll in product(range(1, 7), range(3, 19))}
    racers = [ends[roll] for roll in product(range(1, 7), SUMS)]
    assert expected.gain == Fraction(sum(racer.total - 100 for racer in racers), len(racers))
    assert expected.variance == sum((racer.total - 100 - expected.gain) ** 2 for racer in racers) / len(racers)
    assert expected.margins == Fraction(sum(racer.hits for racer in racers), len(racers))


@pytest.mark.parametrize("lasts", [False, True])
def test_the_chance_of_a_fall_is_what_the_rules_do_over_every_roll(lasts):
    scenario, expected = alone(["chasm"], teeter_lasts=lasts, rounds_per_stage=4)
    falls = [played(scenario, faces, ("effect die",)).status == "caught" for faces in product((1, 2, 4), repeat=4)]
    assert expected.falls == Fraction(sum(falls), len(falls))


def shares(race, seat="gm"):
    return {line["label"]: round(line["share"] * 216, 6) for line in race.prompt(seat)["odds"]}


def test_prompts_carry_the_odds_with_this_turns_modifiers():
    archer = quarry("A", fights=True, ranged=True, attack=11)
    race = Race(quarry(), archer, pursuer(), pursuer("Far", total=5)).flip().say(RED, "10", "help r2", GREEN, BLUE)
    assert shares(race) == {
        "The move succeeds": 160,
        "On blue": 108,
        "An attack is on target": 181,
        "An attack ahead is on target": 135,
    }
    assert shares(race.say("attack r3", "3")) == {"The dodge succeeds": 56}


def costs(race, seat):
    panels = [panel for panel in race.chase.view(seat)["panels"] if panel["id"] == "costs"]
    return " ".join(cell["text"] + " " + cell["note"] for one in panels for row in one["rows"] for cell in row["cells"])


def test_the_pole_sees_what_each_property_would_cost_the_runners_whose_sheets_it_knows():
    race = at_stage_end([{"total": 12, "player": "Ana"}], [{"total": 10, "move": 10}])
    race.chase.edit("change", "P10", move=12)
    assert "P10" in costs(race, "gm")
    assert costs(race, "Ana").startswith("Q12  1.9 hits, burn or ground")
    assert "P10" not in costs(race, "Ana") + str(shares(race, "Ana"))
    race.chase.edit("change", "chase", odds=False)
    assert (costs(race, "gm"), shares(race)) == ("", {})


def test_the_poles_prompt_gives_each_propertys_risk_to_each_runner():
    ice = {"name": "Ice", "effects": ["teeter"]}
    race = at_stage_end([12], [{"total": 10, "dodge": 10}], properties=[ice], occupied_by="quarries")
    race.chase.edit("change", "options", rounds_per_stage=2)
    race.chase.edit("change", "P10", move=12, interference=True)
    assert [(one["label"], one["share"]) for one in race.prompt()["odds"]] == [
        ("Dangerous, Treacherous, Flaming: a failed check for P10", (2 * 56 + 108) / 648),
        ("for Q12", (2 * 108 + 160) / 648),
        ("Occupied: a new pursuer for Q12", 5 / 9),
        ("Chasm, Ice: a fall for P10", 1),
        ("for Q12", 1 / 9),
        ("Attacking: 5dE for P10", 3 / 4),
        ("for Q12", pytest.approx(1 - (1 - 160 / 648) ** 2)),
    ]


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
        state = scenario.first_state()
        TrialTable(RULES, state, rng, dict.fromkeys(RULES.smart, disguised)).play(state, 200)
    assert asked >= {"reflex", "red", "pick", "drop out"}


def test_smart_pursuers_catch_the_wagon_far_more_often_than_plain_ones():
    scenario, caught = Scenario.example("stages/wagon"), {}
    for policy in ("plain", "smart"):
        states = [scenario.first_state() for _ in range(80)]
        table = TrialTable(RULES, states[0], random.Random(1), by_side(RULES.plain, RULES.policy(policy)))
        for state in states:
            table.play(state, 200)
        caught[policy] = sum(state.outcome == "caught" for state in states)
    assert caught["smart"] > caught["plain"] + 25


@pytest.mark.parametrize("name", ["stages/band", "stages/wagon", "stages/collapse"])
def test_every_lever_is_a_legal_change_that_changes_something(name):
    scenario = Scenario.example(name)
    levers = list(RULES.levers(scenario.first_state()))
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
