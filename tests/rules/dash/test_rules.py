"""Each numbered rule, with typed dice."""

from collections import Counter

import pytest

from pychase.rules.dash.play.wind import speed, wind
from tests.rules.dash.helpers import CART, asked, labels, street

TIRED = {"con": -3}
OIL = {"name": "Oil", "ways": {"Dexterity save": 12}, "prone": True}
SECOND_GUARD = {"name": "Sergeant", "side": "pursuer", "player": "Cy"}
SECOND_THIEF = {"name": "Fence", "side": "quarry", "player": "Cy"}


@pytest.mark.parametrize(
    ("bonus", "face", "at"), [(2, "10", 120), (2, "9", 100), (11, "1", 120), (-9, "20", 100), (0, "=12", 120)]
)
def test_d1_a_check_needs_the_dc_whatever_the_face(bonus, face, at):
    assert street({"bonus": bonus}, complications=[CART]).say("1", "Athletics", face, "dash")["Thief"].at == at


def test_d1_advantage_and_disadvantage_cancel():
    table = street({"exhaustion": 1}, edition="2014", cover="much", sight=10).say("run", "run")
    assert (asked(table), table.prompt()["wanted"]) == (("Thief", "hiding"), "d20")


def test_d2_a_way_takes_the_trait_of_its_name_or_else_the_bonus():
    table = street({"bonus": 1, "traits": {"acrobatics": 5}}, complications=[CART]).say("1")
    assert [choice["hint"] for choice in table.prompt()["choices"]] == [
        "55% to get through: +5 against DC 15",
        "50% to get through: +1 against DC 12",
    ]


def test_d3_the_fourth_dash_is_the_first_to_need_a_roll_and_fails_45_times_in_100():
    table = street().say(*["dash"] * 6)
    assert table.prompt()["odds"][0]["share"] == 0.55
    assert asked(table.say("dash")) == ("Thief", "wind")
    table.say("9", "dash", "10")
    assert (table["Thief"].exhaustion, table["Guard"].exhaustion) == (1, 0)


@pytest.mark.parametrize(
    ("edition", "con", "free"), [("2024", 2, 5), ("2024", -4, 1), ("2014", -4, 0), ("2014", -2, 1)]
)
def test_d3_free_dashes(edition, con, free):
    table = street({"con": con}, edition=edition)
    assert wind(table.state, table["Thief"]) == free


@pytest.mark.parametrize(("edition", "save", "levels"), [("2024", 5, 0), ("2024", None, 1), ("2014", 5, 1)])
def test_d3_wind_is_a_save_in_2024_and_a_check_in_2014(edition, save, levels):
    table = street({"con": 1, "con_save": save}, edition=edition)
    table.chase.edit("change", "Thief", dashes=4)
    assert table.say("dash", "8")["Thief"].exhaustion == levels


def test_d4_two_dashes_both_count_and_the_first_roll_bears_on_the_second():
    assert "dash twice" not in street().question.choices
    table = street({"bonus_dash": True}).say("dash twice", "run", "dash twice", "10", "run", "dash twice", "9", "11")
    assert (table["Thief"].at, table["Thief"].exhaustion) == (60 + 3 * 90, 2)


def test_d4_a_bonus_dash_goes_with_another_action():
    table = street({"bonus_dash": True}).say("attack", "r2", "nothing")
    assert table.question.choices == ("dash", "run")
    assert table.say("dash")["Thief"].at == 120


@pytest.mark.parametrize(("edition", "covered"), [("2014", 30), ("2024", 40)])
def test_d5_a_dash_with_two_levels_of_exhaustion(edition, covered):
    assert street({"exhaustion": 2}, edition=edition).say("dash")["Thief"].at == 60 + covered


def test_d5_speed_by_level():
    for edition, speeds in {"2014": [35, 35, 17, 17, 17, 0, 0], "2024": [35, 30, 25, 20, 15, 10, 0]}.items():
        table = street({"speed": 35}, edition=edition)
        assert [speed(table.state, table["Thief"], level) for level in range(7)] == speeds


@pytest.mark.parametrize(
    ("level", "way", "dice"), [(1, "Athletics", "2d20"), (2, "Dexterity Save", "d20"), (3, "Dexterity Save", "2d20")]
)
def test_d5_in_2014_checks_suffer_before_saves(level, way, dice):
    table = street({"exhaustion": level}, complications=[CART | {"ways": {way: 10}}], edition="2014").say("1")
    assert table.prompt()["wanted"] == dice


def test_d5_in_2024_each_level_takes_two_off_a_roll():
    table = street({"exhaustion": 2}, complications=[CART]).say("1", "Athletics", "15")
    assert "-4 exhaustion = 11 against DC 12" in table.log()


def test_d6_a_quarry_with_no_speed_is_caught_and_the_summary_lists_what_it_gained():
    table = street(TIRED | {"exhaustion": 4}, edition="2014").say("dash", "1 20", "confirm")
    assert table.chase.outcome == "caught"
    assert "gained one level of exhaustion" in table.chase.view()["summary"][1]


def test_d6_a_pursuer_drops_out_at_level_six_whatever_its_speed():
    table = street(guard={"speed": 60, "exhaustion": 6}).say("run", "confirm")
    assert (table["Guard"].status, table.chase.outcome) == ("out", "escaped")


def test_d7_runners_start_by_side_unless_they_are_placed():
    table = street(more=[SECOND_GUARD | {"start": 15}], lead=45)
    assert [runner.at for runner in table.state.runners] == [45, 0, 15]


def test_d8_quarries_go_first_and_each_side_as_listed():
    table = street(more=[SECOND_THIEF, SECOND_GUARD])
    assert [(asked(table)[0], table.say("run"))[0] for _ in range(5)] == [
        "Thief",
        "Fence",
        "Guard",
        "Sergeant",
        "Thief",
    ]


def test_d8_initiative_is_rolled_once_and_by_a_latecomer():
    table = street(guard={"initiative": 2}, lead=200, initiative="roll").say("10", "9")
    assert asked(table) == ("Guard", "action")
    table.chase.edit("add", **SECOND_GUARD)
    assert asked(table.say("run", "20")) == ("Sergeant", "action")
    assert asked(table.say("run", "run")) == ("Sergeant", "action")


def test_d9_a_move_is_the_speed_and_a_dash_adds_it_again():
    table = street({"speed": 25}, {"speed": 35})
    assert labels(table)[:2] == ["Dash 50 feet", "Run 25 feet"]
    table.say("run", "dash")
    assert (table["Thief"].at, table["Guard"].at) == (85, 70)


@pytest.mark.parametrize(("start", "stop"), [(0, 35), (90, 45)])
def test_d9_a_pursuer_stops_on_reaching_a_quarry_from_either_side(start, stop):
    assert street(guard={"start": start}, lead=10).say("run", "dash")["Guard"].at == stop


@pytest.mark.parametrize(
    ("outcome", "then", "at"),
    [("nothing", "dash", 60), ("slowed", "dash", 30), ("prone", "dash", 45), ("held", "run", 0)],
)
def test_d10_the_gm_says_what_comes_of_an_attack_and_it_lasts_one_move(outcome, then, at):
    table = street().say("attack")
    assert table.prompt()["choices"][0]["hint"] == "60 feet away"
    assert asked(table.say("r2")) == ("GM", "what comes of it")
    table.say(outcome, then)
    assert (table["Thief"].at, table["Guard"].at) == (90, at)
    assert table.say("dash", "dash")["Guard"].at == at + 60


def test_d10_a_pursuer_attacks_after_its_move_and_may_bring_the_quarry_down():
    table = street().say("run", "attack", "r1")
    assert "at 60 feet" in table.prompt()["detail"]
    assert table.say("out", "confirm").chase.outcome == "caught"


def test_d10_a_spell_may_carry_a_pursuer_to_its_quarry():
    table = street().say("run", "attack", "r2", {"feet": 500}, "confirm")
    assert (table["Guard"].at, table.chase.outcome) == (85, "caught")


@pytest.mark.parametrize(("face", "purpose"), [("7", "way through"), ("8", "action")])
def test_d11_a_low_d20_brings_a_complication(face, purpose):
    assert asked(street(complications=[CART], complications_on=7).say(face)) == ("Thief", purpose)


@pytest.mark.parametrize("count", [2, 3, 10])
def test_d11_each_complication_is_as_likely_as_the_next(count):
    deck, met = [CART | {"name": f"Cart {n}"} for n in range(count)], Counter()
    for faces in [("10", str(n + 1)) for n in range(3)] if count == 3 else [(str(n + 1),) for n in range(10)]:
        met[street(complications=deck).say(*faces)["Thief"].met.name] += 1
    assert (len(met), len(set(met.values()))) == (count, 1)


@pytest.mark.parametrize(("harm", "at"), [({"slow": 20}, 90), ({"slow": 500}, 60), ({"prone": True}, 98)])
def test_d12_a_failure_costs_feet_of_this_turn_only(harm, at):
    table = street({"speed": 25}, complications=[OIL | {"prone": False} | harm]).say("1", "1", "dash")
    assert table["Thief"].at == at
    assert table.say("20", "run", "20", "dash")["Thief"].at == at + 50


@pytest.mark.parametrize(
    ("damage", "faces", "taken"), [(3, (), 3), ("2d6+1", ("2 5",), 8), ("d4-2", ("1",), 0), ("1D10", ("10",), 10)]
)
def test_d12_damage_is_recorded(damage, faces, taken):
    assert street(complications=[OIL | {"damage": damage}]).say("1", "1", *faces, "run")["Thief"].damage == taken


def test_d13_inspiration_ignores_one_complication():
    table = street({"inspiration": True}, complications=[CART]).say("1", "inspiration", "dash", "20", "run", "1")
    assert (table["Thief"].at, table.question.choices) == (120, ("Acrobatics", "Athletics"))


def test_d14_a_catch_comes_before_wind_and_both_leave():
    table = street(guard=TIRED, more=[SECOND_THIEF, SECOND_GUARD], lead=35, edition="2014")
    table.say("run", "dash", "dash", "confirm")
    assert [runner.status for runner in table.state.runners] == ["caught", "out", "running", "running"]
    assert asked(table) == ("Sergeant", "action")


def test_d14_six_feet_is_no_catch_and_the_gm_may_play_on():
    assert asked(street(lead=36).say("run", "dash")) == ("Thief", "action")
    assert asked(street(guard=TIRED, lead=35, edition="2014").say("run", "dash", "play_on")) == ("Guard", "wind")


def test_d15_a_quarry_out_of_sight_must_beat_every_passive_perception():
    assert asked(street(sight=60).say("run", "run")) == ("Thief", "action")
    table = street({"traits": {"Stealth": 3}}, more=[SECOND_GUARD | {"passive": 14, "exhaustion": 1}], sight=59)
    assert asked(table.say("run", "run", "run", "11")) == ("Thief", "action")
    assert table.say("run", "run", "run", "12", "confirm").chase.outcome == "escaped"


@pytest.mark.parametrize(
    ("edit", "sight", "purposes"), [("unseen", 999, "hiding action"), ("seen", 0, "action hiding")]
)
def test_d15_the_gm_may_say_otherwise_for_a_round(edit, sight, purposes):
    table, seen = street(sight=sight), []
    table.chase.edit(edit, "Thief")
    for _ in range(2):
        seen.append(asked(table.say("run", "run"))[1])
        table.say(*["1"] * (seen[-1] == "hiding"))
    assert seen == purposes.split()


@pytest.mark.parametrize(("cover", "purpose"), [("much", "ending"), ("none", "action")])
def test_d16_cover_gives_advantage_and_open_ground_disadvantage(cover, purpose):
    assert asked(street(sight=0, cover=cover).say("run", "run", "3 18"))[1] == purpose


def test_d17_quarries_escape_once_no_pursuer_is_left():
    table = street(more=[SECOND_THIEF], lead=10).say("run", "dash", "dash")
    assert table.prompt()["detail"] == "Guard catches Thief. Fence gets away."
    assert table.say("confirm").chase.outcome == "split"


def test_d17_quarries_escape_after_the_round_limit():
    table = street(round_limit=2).say(*["run"] * 4, "confirm")
    assert (table.chase.outcome, table.chase.round) == ("escaped", 2)


@pytest.mark.parametrize(("face", "held"), [("12", True), ("13", False)])
def test_d18_a_trick_takes_the_action_and_a_use_and_the_target_rolls(face, held):
    table = street({"tricks": [{"name": "Web", "effect": "held", "feet": 60}]}).say("trick 1", face)
    assert (table["Guard"].held, table["Thief"].at) == (held, 90)
    assert "trick 1" not in table.say("run").question.choices


def test_d18_a_trick_needs_a_target_in_range_and_a_jump_no_roll():
    table = street({"tricks": [{"name": "Net", "feet": 55}, {"name": "Step", "effect": "jump"}]})
    assert [label for label in labels(table) if label.startswith("Use")] == ["Use Step"]
    assert table.say("trick 2")["Thief"].at == 120


def test_d19_with_even_speeds_a_fast_runner_is_better_at_complications_instead():
    table = street({"speed": 40, "bonus_dash": True}, {"speed": 25}, complications=[CART], even_speeds=True)
    assert "+4 against" in table.say("1").prompt()["choices"][0]["hint"]
    assert labels(table.say("Athletics", "8"))[:2] == ["Dash 60 feet", "Run 30 feet"]
    assert "-1 against" in table.say("dash", "1").prompt()["choices"][0]["hint"]


def attempt(table, effect, *faces):
    ruling = {"effect": effect, "trait": "Athletics", "difficulty": "15" if faces else "no_roll"}
    return table.say("something_else", {"idea": "I pull down the awning"}, ruling, *faces)


@pytest.mark.parametrize(("face", "at"), [("15", 150), ("14", 90)])
def test_d20_an_idea_takes_the_action_but_not_the_move_or_wind(face, at):
    table = attempt(street(), "gain 60", face)
    assert (table["Thief"].at, table["Thief"].dashes, asked(table)) == (at, 0, ("Guard", "action"))
    assert "I pull down the awning" in table.log("Bo")


def test_d20_what_an_idea_may_do():
    assert attempt(street(), "held r2")["Guard"].held
    assert asked(attempt(street(), "hide").say("dash")) == ("Thief", "hiding")
    assert asked(attempt(street(complications=[CART]).say("20"), "block")) == ("Guard", "way through")
    assert asked(attempt(street(complications=[CART]).say("20"), "clear").say("20", "run")) == ("Thief", "action")
    helped = attempt(street(more=[SECOND_THIEF], complications=[OIL]).say("20"), "help r3").say("1")
    assert helped.prompt()["wanted"] == "2d20"
    assert not helped.say("1 20")["Fence"].helped
    assert "something_else" not in street(stunts=False).question.choices
