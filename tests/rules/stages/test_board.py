import pytest

from tests.rules.stages.helpers import BLUE, Race, at_stage_end, pursuer, quarry


def test_the_board_shows_the_pole_the_lines_and_what_each_needs():
    race = Race(quarry("Bo", total=20), quarry("Ana", total=60), pursuer(total=55), pursuer("Slow", total=9))
    items = race.items("table")
    labels = {id: item.get("label") for id, item in items.items()}
    assert [labels[f"need r{n}"] for n in (1, 2, 3, 4)] == [
        "needs 28 to be safe",
        "safe · clear at 111",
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


@pytest.mark.parametrize(
    ("total", "options", "words", "tone"),
    [
        (9, {}, "needs 10 to be safe", "bad"),
        (10, {}, "safe · clear at 41", "good"),
        (40, {}, "safe · clear at 41", "good"),
        (41, {}, "is clear", "good"),
        (10, {"stage_limit": 1}, "is safe", "good"),
        (9, {"goal": 30, "deadline": 2}, "needs 10 to be safe", "bad"),
        (29, {"goal": 30, "deadline": 2}, "needs 30 to get out", "warn"),
        (30, {"goal": 30, "deadline": 2}, "is at the goal", "good"),
    ],
)
def test_what_a_quarry_needs_against_a_pursuer_at_20(total, options, words, tone):
    tag = Race(quarry(total=total), pursuer(total=20), **options).items()["need r1"]
    assert (tag["label"], tag["tone"]) == (words, tone)


@pytest.mark.parametrize(
    ("total", "words", "tone"),
    [
        (9, "needs 10 to stay in", "bad"),
        (10, "needs 41 to catch", "plain"),
        (40, "needs 41 to catch", "plain"),
        (41, "has a catch", "warn"),
    ],
)
def test_what_a_pursuer_needs_against_a_quarry_at_20(total, words, tone):
    tag = Race(quarry(total=20), pursuer(total=total)).items()["need r2"]
    assert (tag["label"], tag["tone"]) == (words, tone)


@pytest.mark.parametrize(("gone", "outlook"), [("Q", "P has nobody to chase."), ("P", "Q is clear.")])
def test_the_outlook_when_a_side_has_nobody_left(gone, outlook):
    race = Race()
    race.chase.edit("change", gone, status="out")
    assert race.chase.view()["outlook"] == [outlook]


def test_the_outlook_groups_those_in_the_same_trouble():
    race = Race(quarry("A"), quarry("B"), quarry("C", total=5), pursuer(total=9))
    assert race.chase.view()["outlook"] == ["A and B need 5 to be safe."]


@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_both_boards_show_cards_dice_and_whose_turn_it_is(shape):
    scene = Race().flip().say(BLUE, "7").chase.view("table")["scene"][shape]
    assert [(token["card"], token["active"]) for token in scene["tokens"]] == [("AS", False), ("KS", True)]
    assert [item["label"] for item in scene["items"] if item["id"].startswith("die")] == ["blue +5"]


def test_the_banner_shows_the_poles_pick_to_those_who_may_drop_out():
    race = at_stage_end([12], [10]).say({"properties": ["chasm"]})
    assert race.items("table")["property 0"]["label"] == "Next · Chasm: blue makes you teeter"
    assert race.follow().items("table")["property 0"]["label"] == "Chasm: blue makes you teeter"


def test_the_lane_of_one_who_has_left_says_how():
    items = at_stage_end([10, 20], [21, 22]).follow().items("table")
    assert [items[f"notes r{n}"]["label"] for n in (1, 3)] == ["caught by P21, 10 against 21", "stopped to hold Q10"]
