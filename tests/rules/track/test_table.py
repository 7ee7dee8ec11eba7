"""Scenarios, the GM's edits, the board and the policies."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from pychase import Chase, PychaseError, Scenario, examples
from pychase.engine.seats import Seat
from pychase.engine.trial import TrialTable, by_side
from pychase.rules.track import RULES
from tests.contract.random_play import act_at_random, answer_at_random
from tests.contract.test_secrecy import disguise_npcs, disguised
from tests.rules.track.helpers import chaser, enemy, hazard, hero, item, place, track
from tests.rules.track.secrets import disguise
from tests.tabletop import clicks_by_round, refused

EXAMPLES = [name for name in examples() if name.startswith("track/")]


def contents(table):
    return [(square.at, square.hazard, square.dc, square.enemy) for square in table.state.squares]


@pytest.mark.parametrize(
    ("runners", "squares", "message"),
    [
        ([], [hazard(31)], "squares > #1 > at: Rubble is off the track: it is at 31, and squares run from 1 to 30"),
        ([], [hazard(0)], "Rubble is off the track"),
        ([hero(square=0)], [], "Kit is off the track"),
        ([chaser(square=11)], [], "Brute, on square 11, is ahead of Kit, on square 10"),
        ([chaser(square=10)], [], "is level with Kit"),
        ([], [enemy(30)], "the last square cannot hold an enemy"),
        ([], [hazard(5), enemy(5)], "square 5 is listed twice"),
        ([], [{"at": 5, "dc": 9}], "square 5 holds nothing"),
        ([hero(prefers={"scout": "Flight"})], [], 'Kit has no trait called "Flight"'),
        ([hero(prefers={"scuot": "Flight"})], [], 'Did you mean "scout"'),
    ],
)
def test_a_bad_scenario_is_refused_with_its_cause(runners, squares, message):
    with pytest.raises(PychaseError, match=message):
        track(*runners, squares=squares)


def test_the_limit_is_1000_squares():
    assert track(length=1000, generate="hard").state.squares[-1].at > 990
    with pytest.raises(PychaseError, match="limits of 2 to 1,000"):
        track(length=1001)


def test_a_bare_hero_and_a_bare_chaser_play():
    runners = [{"name": "A", "side": "quarry"}, {"name": "B", "side": "pursuer"}]
    assert max(clicks_by_round(Scenario({"rules": "track", "runners": runners}), 1)) == 9


@pytest.mark.parametrize(("at", "warned"), [(28, False), (29, True), (30, True)])
def test_a_hazard_on_the_last_two_squares_gets_a_warning(at, warned):
    assert (
        "costs almost nothing" in "".join(track(squares=[hazard(at)]).chase.view()["controls"]["warnings"])
    ) == warned
    assert ("costs almost nothing" in "".join(track().chase.edit("square", str(at), hazard="Pit"))) == warned


def test_the_gm_edits_a_square_before_and_during_play():
    table = track(initiative="roll")
    table.chase.edit(*item(table, "square 11")["edit"], hazard="Pit", dc=12, heroes_know="kind")
    assert item(table, "square 11", "Kit")["label"] == "Hazard"
    table.say("20", "1", "forward")
    table.chase.edit("square", "11", dc=22)
    assert "against DC 22" in table.say("bonus", "9").log()
    table.chase.edit("square", "11", dc=9)
    assert item(table, "square 11", "Kit")["note"] == "DC ?"
    table.chase.edit("square", "11", heroes_know="nothing")
    assert item(table, "square 11", "Kit")["face_down"]
    table.chase.edit("fill", at=11, enemy="Ogre")
    assert contents(table) == [(11, None, 15, "Ogre")]


def test_an_edit_may_break_the_rules_but_not_leave_the_track():
    table = track(squares=[hazard(20)])
    assert "is ahead of Kit" in table.chase.edit("place", "Brute", at="square 12")[1]
    for edit, target, values, message in [
        ("square", "31", {"hazard": "Pit"}, "off the track"),
        ("square", "x", {}, "Expected the number of a square"),
        ("place", "Kit", {"at": "moon"}, "no place called"),
        ("change", "Kit", {"square": 31}, "Kit is off the track"),
        ("change", "options", {"length": 19}, "Rubble is off the track"),
        ("generate", None, {"length": 9}, "Kit is off the track"),
    ]:
        with refused(table.chase, message):
            table.chase.edit(edit, target, **values)


def test_a_generated_track_follows_its_seed_from_a_scenario_or_an_edit():
    made = contents(track(length=200, generate="hard", track_seed=7))
    table = track(squares=[hazard(15)])
    table.chase.edit("generate", length=200, difficulty="hard", seed=7)
    assert contents(table) == made != contents(track(length=200, generate="hard", track_seed=8))
    assert 10 < made[0][0] < made[-1][0] < 199
    assert {bool(square.enemy) for square in table.state.squares} == {True, False}


def test_a_harder_track_has_more_hazards_at_higher_dcs_and_listed_squares_stay():
    tracks = [track(length=300, generate=level, squares=[hazard(12, 1)]).state for level in ("easy", "medium", "hard")]
    dcs = [[square.dc for square in state.squares if square.hazard] for state in tracks]
    assert len(dcs[0]) < len(dcs[1]) < len(dcs[2])
    assert max(dcs[0]) < max(dcs[1]) < max(dcs[2])
    assert [state.square(12).dc for state in tracks] == [1, 1, 1]


@pytest.mark.parametrize("layout", ["wide", "tall"])
def test_200_squares_wind_and_the_camera_keeps_to_the_action(layout):
    table = track(hero(square=150), squares=[enemy(151)], length=200).say("forward")
    scene = table.chase.view()["scene"][layout]
    focus, kit = scene["focus"], scene["tokens"][0]
    assert focus["top"] < kit["y"] < focus["bottom"] < focus["top"] + 600
    assert focus["right"] - focus["left"] < 1100
    squares = [one for one in scene["items"] if one["id"].startswith("square")]
    lane = item(table, "map 151", layout=layout)
    assert all(abs(one["y"] - lane["y"]) > (one["h"] + lane["h"]) / 2 for one in squares)
    for one, after in pairwise(squares):
        assert one["x"] == after["x"] or (one["y"] == after["y"] and abs(one["x"] - after["x"]) < 1.5 * one["w"])


def test_three_guards_on_one_square_are_told_apart():
    table = track(*[chaser("Guard")] * 3, hero()).say("wait", "run")
    assert [runner.square for runner in table.state.runners] == [1, 3, 1, 10]


def test_removing_the_last_runner_on_its_turn_skips_nobody():
    table = track(hero(), chaser(), hero("Lu")).say("wait", "wait", "forward")
    table.chase.edit("remove", "Lu")
    assert (table.chase.round, table.question.text, table.say("wait").question.text) == (
        2,
        "Kit's turn",
        "Brute's turn",
    )


def test_the_escaped_take_no_turn_and_are_not_drawn_in():
    table = track(hero(square=30), hero("Lu"), chaser(square=9)).say("escape", "wait", "forward", "wait")
    assert (place(table), table.question.text) == ((30, 0), "Lu's turn")


def test_a_latecomer_rolls_initiative_and_joins_its_side():
    table = track(initiative="roll").say("20", "1")
    table.chase.edit("add", name="Lu", side="quarry")
    assert (table.say("wait", "15").question.text, place(table, "Lu")) == ("Lu's turn", (10, 0))


def test_acting_now_does_not_spare_a_hero_its_hazard():
    table = track(squares=[hazard(11)]).say("run")
    table.chase.edit("act_now", "Brute")
    assert table.say("bonus", "3").question.text == "Brute's turn"


def test_four_heroes_take_at_most_12_clicks_a_round(full):
    scenario = Scenario.example("track/colossus")
    assert max(max(clicks_by_round(scenario, seed).values()) for seed in range(300 if full else 12)) <= 12


@pytest.mark.parametrize("name", EXAMPLES)
def test_smart_answers_from_its_own_sides_knowledge_alone(name):
    rng, chase = random.Random(name), Chase(Scenario.example(name), seed=3)
    for _ in range(70):
        ask = chase._game.now.asks[0]
        if ask.who:
            other = Chase.loads(chase.dumps())._game
            own = other.now.asks[0].who
            sheet = dict(vars(own))
            disguise_npcs(other.state, rng)
            vars(own).update(sheet)
            disguise(other.state, Seat(own.player or "", frozenset({own.side})), rng)
            assert other.suggestion(other.now.asks[0]) == chase._game.suggestion(ask)
        if rng.random() < 0.3:
            answer_at_random(chase, rng)
        else:
            chase.answer(chase.questions()[0].id, chase.questions()[0].suggested)
        if chase.outcome:
            break


def test_smart_heroes_escape_far_more_often_than_plain_ones():
    scenario, escapes = Scenario.example("track/colossus"), Counter()
    for policy in ("plain", "smart"):
        table = TrialTable(RULES, None, random.Random(1), by_side(RULES.policy(policy), RULES.policy("plain")))
        for _ in range(150):
            table.play(scenario.first_state(), 200)
            escapes[policy] += table.state.outcome == "escaped"
    assert escapes["smart"] > 2 * escapes["plain"] > 0


def test_smart_hinders_scouts_disables_recovers_and_attacks_when_each_pays():
    strong = {"traits": {"Strength": 12}}
    assert track(hero(**strong), chaser(square=6)).say("forward").question.suggested == "hinder"
    assert track(hero(**strong), hero("Lu", square=8), chaser(square=6)).question.suggested == "run"
    table = track(hero(square=20, **strong), hero("Lu"), squares=[hazard(22)])
    assert table.say("forward").question.suggested == "scout"
    table.chase.edit("square", "22", heroes_know="kind")
    assert table.question.suggested == "disable ahead"
    table = track(hero(**strong))
    table.chase.edit("change", "Kit", statuses=[{"kind": "half_speed", "lasting": True}])
    assert table.question.suggested == "recover"
    table = track(hero(damage=9), chaser(square=9))
    table.chase.edit("change", "Kit", statuses=[{"kind": "no_move"}])
    assert table.question.suggested == "attack r2"


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_lever_applies_in_play_and_to_the_scenario(name):
    scenario = Scenario.example(name)
    levers = list(RULES.levers(scenario.first_state()))
    assert 10 <= len(levers) <= 25
    for lever in levers:
        edit, target, values = lever.edit
        assert "no change" not in Chase(scenario, seed=1).edit(edit, target, **values)[0]
        if lever.setup:
            (*path, key), value = lever.setup
            part = data = scenario.to_dict()
            for step in path:
                part = part[step]
            assert part[key] != value
            part[key] = value
            Scenario(data)


def test_k26_players_on_both_sides_learn_nothing_of_each_others_squares(full):
    runners = [hero(square=4, hero_points=1), hero("Lu", square=5, move=2, damage=5), hero("Mo", square=4, player=None)]
    runners += [chaser(player="Zed", square=2), chaser("Hound")]
    for seed in range(40 if full else 2):
        rng = random.Random(seed)
        options = {"length": 14, "generate": "hard", "track_seed": seed, "shared_scouting": seed % 2 == 0}
        chase = Chase(Scenario({"rules": "track", "runners": runners, "options": options}), seed=seed)
        for _ in range(60):
            seat = rng.choice(["table", *chase._game.state.players()])
            assert disguised(chase, seat, rng).view(seat) == chase.view(seat)
            act_at_random(chase, rng)
