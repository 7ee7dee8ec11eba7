import itertools
import random

import pytest

from tests.rules.stages.helpers import BLUE, GREEN, Race, at_stage_end, pursuer, quarry


def test_a_pursuer_stands_at_half_its_total_so_that_the_safe_are_ahead_of_it():
    race = Race(quarry("Bo", total=20), quarry("Ana", total=30), pursuer(total=55), pursuer("Slow", total=9))
    items = race.items("table")
    assert items["danger sign"]["label"] == "Danger line 28: half of 55"
    slow, bo, fastest, ana = (race.token(name)["x"] for name in ("Slow", "Bo", "P", "Ana"))
    assert slow < bo < fastest == items["danger line"]["x"] < ana
    assert race.chase.view("table")["outlook"][0] == "Bo needs 28 to be safe."


def test_a_turns_question_says_why_one_with_the_lower_total_is_safe():
    race = Race(quarry(total=25, fights=True, ranged=True), pursuer(total=40)).flip().say(GREEN)
    assert race.prompt()["detail"].startswith("At 25, Q is safe by 5: the danger line is 20, half of P's 40.")


def test_the_board_shows_the_goal_tallies_and_statuses():
    race = Race(quarry(), goal=40, deadline=2)
    race.chase.edit("change", "Q", total=40, grit=3, hits=1, burn=2, locked=True)
    assert race.items()["goal line"]["x"] == race.token("Q")["x"]
    assert [tag["text"] for tag in race.token("Q")["tags"]] == ["40 · at the goal", "locked, 3 grit, 1 hit, 2 burn"]


def test_a_disaster_comes_on_at_the_pace_that_reaches_the_goal_at_the_deadline():
    race = Race(quarry(speed=4), goal=40, deadline=2).round().round()
    assert race.items()["danger line"]["x"] == race.token("Q")["x"]


@pytest.mark.parametrize(
    ("runner", "options", "words", "tone"),
    [
        (quarry(total=9), {}, "9 · 1 short!", "bad"),
        (quarry(total=10), {}, "10 · just safe", "good"),
        (quarry(total=40), {}, "40 · safe by 30", "good"),
        (quarry(total=41), {}, "41 · clear away", "good"),
        (quarry(total=9), {"goal": 30, "deadline": 2}, "9 · 1 short!", "bad"),
        (quarry(total=29), {"goal": 30, "deadline": 2}, "29 · 1 to go", "warn"),
        (quarry(total=30), {"goal": 30, "deadline": 2}, "30 · at the goal", "good"),
        (pursuer(total=9), {}, "9 · fading", "warn"),
        (pursuer(total=10), {}, "10 counts as 5", "plain"),
        (pursuer(total=41), {}, "41 counts as 21", "plain"),
    ],
)
def test_how_a_runner_stands_against_an_enemy_at_20(runner, options, words, tone):
    enemy = (pursuer if runner["side"] == "quarry" else quarry)(total=20, speed=0)
    tag = Race(runner | {"speed": 0}, enemy, **options).round().items()["need r1"]
    assert (tag["label"], tag["tone"]) == (words, tone)


@pytest.mark.parametrize(("count", "shape"), list(itertools.product((2, 6, 12, 40), ("wide", "tall"))))
def test_tokens_are_in_view_clear_of_each_other_and_on_their_own_side_of_the_line(count, shape):
    rng = random.Random(count)
    for spread in (0, 10, 200):
        runners = [(quarry, pursuer)[n % 2](total=20 + rng.randint(0, spread) * (1 + n % 2)) for n in range(count)]
        scene = Race(*runners).chase.view("table")["scene"][shape]
        items, tokens = {item["id"]: item for item in scene["items"]}, scene["tokens"]
        fastest, line = max(one["total"] for one in runners[1::2]), items["danger line"]["x"]
        for runner, token in zip(runners, tokens, strict=True):
            assert 0 <= token["x"] - token["size"] / 2 < token["x"] + token["size"] / 2 <= scene["focus"]["right"]
            assert items[f"need {token['id']}"]["label"].split()[0] == str(runner["total"])
            assert runner["side"] == "pursuer" or (token["x"] < line) == (runner["total"] * 2 < fastest)
        for one, other in itertools.combinations(tokens, 2):
            assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) >= one["size"]


def test_the_scenery_runs_faster_as_the_line_nears_and_the_stage_runs_out():
    def pace(total, played):
        race = Race(quarry(total=total), pursuer(total=20))
        race.chase.edit("stage", played=played, stage=2)
        return race.chase.view("table")["scene"]["wide"]["pace"]

    assert pace(30, 0) < pace(12, 0) < pace(12, 4) <= 1


@pytest.mark.parametrize(("gone", "outlook"), [("Q", "P has nobody to chase."), ("P", "Q is clear.")])
def test_the_outlook_when_a_side_has_nobody_left(gone, outlook):
    race = Race()
    race.chase.edit("change", gone, status="out")
    assert race.chase.view()["outlook"] == [outlook]


def test_the_outlook_groups_those_in_the_same_trouble():
    race = Race(quarry("A"), quarry("B"), quarry("C", total=5), pursuer(total=9))
    assert race.chase.view()["outlook"] == ["A and B need 5 to be safe."]


@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_both_boards_show_cards_and_whose_turn_it_is(shape):
    scene = Race().flip().say(BLUE, "7").chase.view("table")["scene"][shape]
    assert [(token["card"], token["active"]) for token in scene["tokens"]] == [("AS", False), ("KS", True)]


def test_the_banner_shows_the_poles_pick_to_those_who_may_drop_out():
    race = at_stage_end([12], [10]).say({"properties": ["chasm"]})
    assert race.items("table")["property 0"]["label"] == "Next · Chasm: a blue die makes you teeter"
    assert race.follow().items("table")["property 0"]["label"] == "Chasm: a blue die makes you teeter"


def test_those_who_have_left_stand_beside_the_road():
    race = at_stage_end([10, 20], [21, 22]).follow()
    assert [race.token(name)["tags"][0]["text"] for name in ("Q10", "P21")] == ["Caught at 10", "Out at 21"]
    assert race.token("Q10")["y"] > race.items()["rule"]["y"] > race.token("Q20")["y"]
