"""Exact odds against slow enumerations."""

import random
from fractions import Fraction
from itertools import product

import pytest

from pychase import Scenario
from pychase.engine.trial import TrialTable
from pychase.rules.stages import RULES
from pychase.rules.stages.play import odds
from pychase.rules.stages.play.checks import success
from pychase.rules.stages.properties import STANDARD, combined
from tests.rules.stages.helpers import BLUE, GREEN, RED, Race, at_stage_end, pursuer, quarry

SUMS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def test_the_chance_of_each_score():
    assert [success(score) * 216 for score in range(6, 17)] == [20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212]
    assert (success(2), success(18)) == (0, 1)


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
    state = scenario._first_state()
    table = Scripted(RULES, state, random.Random(1), {})
    table.faces, table.fixed = list(faces), fixed
    table.play(state, state.options.rounds_per_stage)
    return state.runners[0]


def alone(stage, **options):
    options |= {"first_stage": stage, "goal": 9999, "deadline": 9}
    scenario = Scenario({"rules": "stages", "runners": [quarry(speed=5, total=100)], "options": options})
    state = scenario._first_state()
    terrain = combined([STANDARD[id] for id in stage])
    return scenario, odds.expected_stage(state, state.runners[0], odds.Pace(10, 5), terrain)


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
    race.chase.undo()
    assert costs(race.follow(), "gm") == ""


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


@pytest.mark.parametrize(
    ("stage", "keys", "unhurt"),
    [
        ([], {}, (1 - Fraction(108, 648)) ** 3),
        ([], {"locked": True}, Fraction(2, 3) * (1 - Fraction(108, 648)) ** 2),
        (["obscured"], {}, (1 - Fraction(56, 648)) ** 3),
        (["obscured"], {"sneak": 3}, (1 - Fraction(108, 648)) ** 3),
    ],
)
def test_the_risk_of_a_strike_counts_the_lock_and_cover(stage, keys, unhurt):
    race = Race(quarry(dodge=10, sneak=12), pursuer(), rounds_per_stage=3)
    race.chase.edit("change", "Q", **{"grit": 1, **keys})
    terrain = combined(race.state.properties_of([*stage, "attacking"]))
    assert odds.risks(race.state, race["Q"], STANDARD["attacking"], terrain) == {"5dE": 1 - unhurt}


def test_the_risk_of_a_failure_has_no_penalty_where_blue_fires_an_effect():
    race = Race()
    terrain = combined(race.state.properties_of(["chasm", "flaming"]))
    assert odds.risks(race.state, race["Q"], STANDARD["flaming"], terrain) == {"a failed check": Fraction(1, 2)}


def test_a_longer_stage_costs_as_much_more_and_interference_triggers_every_turn():
    one, four = (alone(["dangerous"], rounds_per_stage=rounds)[1] for rounds in (1, 4))
    assert (four[:4], four.triggers, four.falls) == (tuple(4 * part for part in one[:4]), Fraction(4, 3), 0)
    race = Race(quarry(interference=True), pursuer(), first_stage=["chasm"])
    stage = odds.expected_stage(race.state, race["Q"], odds.Pace(10, 4), race.state.terrain())
    assert (stage.gain, stage.triggers, stage.falls) == (0, 5, 1)
