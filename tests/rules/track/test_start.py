"""Scenarios, generated tracks and latecomers."""

from itertools import pairwise
from typing import get_args

import pytest

from pychase import PychaseError, Scenario
from pychase.engine.looks import icon_names
from pychase.plugin import Setting
from pychase.rules.track.play.generate import HAZARDS, PICTURES, obstacles
from pychase.rules.track.state import Options, Track
from tests.rules.track.helpers import chaser, contents, drawn, edited, enemy, hazard, hero, place, track
from tests.tabletop import clicks_by_round


@pytest.mark.parametrize(
    ("runners", "squares", "message"),
    [
        ([], [hazard(31)], "squares > #1 > at: Rubble is off the track: it is at 31, and squares run from 1 to 30"),
        ([], [enemy(0)], "squares > #1 > at: Minions is off the track"),
        ([hero(square=0)], [], "runners > #1 > square: Kit is off the track"),
        ([chaser(square=11)], [], "runners > #2 > square: Brute, on square 11, is ahead of Kit, on square 10"),
        ([chaser(square=10)], [], "is level with Kit"),
        ([], [enemy(30)], "squares > #1 > enemy: the last square cannot hold an enemy"),
        ([], [hazard(5), enemy(5)], "squares > #2 > at: square 5 is listed twice"),
        ([], [{"at": 5, "dc": 9}], "squares > #1: square 5 holds nothing"),
        ([hero(prefers={"scout": "Flight"})], [], 'runners > #1 > prefers > scout: Kit has no trait called "Flight"'),
        ([hero(prefers={"scuot": "Flight"})], [], r'#1 \(Kit\) > prefers: unknown key "scuot". Did you mean "scout"'),
    ],
)
def test_a_bad_scenario_is_refused_with_its_place_and_cause(runners, squares, message):
    with pytest.raises(PychaseError, match=message):
        track(*runners, squares=squares)


def test_a_chase_needs_a_chaser():
    with pytest.raises(PychaseError, match="runners: a chase needs at least one pursuer"):
        Scenario({"rules": "track", "runners": [hero()]})


def test_a_chaser_starts_on_1_and_a_hero_three_ahead_of_the_foremost_chaser():
    runners = [hero(square=None), hero("Lu", square=20), chaser(square=None), chaser("Hound", square=4)]
    assert [runner.square for runner in track(*runners).state.runners] == [7, 20, 1, 4]
    assert place(track(hero(square=None), length=3)) == (3, 0)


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


def test_a_latecomer_rolls_initiative_and_joins_its_side():
    table = track(initiative="roll").say("20", "1")
    table.chase.edit("add", name="Lu", side="quarry")
    assert (table.say("wait", "15").question.text, place(table, "Lu")) == ("Lu's turn", (10, 0))


@pytest.mark.parametrize(
    ("difficulty", "gaps", "dcs", "enemy_in"),
    [("easy", {3, 4, 5, 6}, (10, 15), 8), ("medium", {3, 4}, (13, 20), 6), ("hard", {2, 3}, (16, 25), 5)],
)
def test_each_difficulty_has_its_gaps_its_dcs_and_its_share_of_enemies(difficulty, gaps, dcs, enemy_in):
    made = [generated(difficulty, seed, 1000) for seed in range(6)]
    squares = [square for one in made for square in one]
    assert {after.at - before.at for one in made for before, after in pairwise(one)} == gaps
    assert {square.dc for square in squares if square.hazard} == set(range(dcs[0], dcs[1] + 1))
    assert len(squares) / sum(bool(square.enemy) for square in squares) == pytest.approx(enemy_in, rel=0.12)


def generated(difficulty, seed, length, **options):
    return list(obstacles(Track(runners=[], options=Options(length=length, **options)), difficulty, seed))


def test_a_generated_enemy_only_follows_a_hazard():
    for seed in range(40):
        squares = generated("hard", seed, 40)
        assert squares[0].hazard
        assert all(before.hazard for before, after in pairwise(squares) if after.enemy)


def test_a_generated_track_runs_from_just_ahead_of_the_heroes_to_where_hazards_cost_nothing():
    state = track(length=16).state
    assert {square.at for seed in range(30) for square in obstacles(state, "hard", seed)} == {11, 12, 13, 14}


def test_a_latecomer_acts_last_in_a_listed_order_and_sees_its_square():
    table = edited(track(squares=[hazard(15)]), "add", name="Lu", side="quarry", square=15)
    assert [runner.order for runner in table.state.runners] == [2, 1, 0]
    assert table.say("wait", "wait").question.text == "Lu's turn"
    assert drawn(table, 15, "Kit")["label"] == "Rubble"


@pytest.mark.parametrize(("gone", "side", "square"), [("Kit", "quarry", 4), ("Brute", "pursuer", 1)])
def test_a_latecomer_with_no_allies_left_starts_where_its_side_would(gone, side, square):
    table = edited(track(chaser(square=2)), "down", gone)
    assert place(edited(table, "add", name="Lu", side=side), "Lu") == (square, 0)


def test_a_latecomer_to_an_empty_track_is_first_in_a_listed_order():
    table = edited(edited(track(), "down", "Kit"), "down", "Brute")
    assert edited(table, "add", name="Lu", side="quarry")["Lu"].order == 1


def test_a_generated_hazard_has_its_own_picture():
    assert {(one.hazard, one.icon) for one in generated("hard", 1, 1000, story=False) if one.hazard} == set(HAZARDS)


def test_the_story_names_generated_hazards_by_setting_and_changes_no_number():
    told = {setting: generated("hard", 1, 200, setting=setting) for setting in get_args(Setting)}
    assert ("Reef", "coral") in {(one.hazard, one.icon) for one in told["sea"]}
    for squares in told.values():
        assert [(one.at, one.dc) for one in squares] == [
            (one.at, one.dc) for one in generated("hard", 1, 200, story=False)
        ]
    assert set(PICTURES.values()) <= icon_names()
