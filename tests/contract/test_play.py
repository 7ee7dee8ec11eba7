"""What every registered rule set must do, tried on each of its examples."""

import json
import random
from pathlib import Path

import pytest

from pychase import Chase, Scenario, examples
from pychase.rules import rule_set_names
from tests.contract.random_play import act_at_random, answer_at_random, with_random_options
from tests.matrix import one_example_each
from tests.tabletop import press_main_button

TRANSCRIPTS = Path(__file__).parent / "transcripts"
ENDLESS = {"city/map"}  # the map alone ends when the GM says so
ANY_ORDER = ("points/",)  # whoever answers first goes first
ENDING = [name for name in examples() if name not in ENDLESS]


def place_in_play(chase):
    """The GM's view, less what undo and redo are meant to change."""
    view = chase.view()
    questions = [(question.id.partition(":")[2], question.choices) for question in chase.questions()]
    return chase._game.moment, questions, view["events"], view["panels"], view["outcome"]


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_rule_set_has_three_examples_with_a_line_each(rules):
    own = [Scenario.example(name) for name in examples() if name.startswith(f"{rules}/")]
    assert len(own) >= 3
    assert all(scenario.rules == rules and scenario.to_dict()["blurb"] for scenario in own)


@pytest.mark.parametrize("name", one_example_each(0))
def test_random_play_survives_edits_undo_and_a_reload_at_every_pause(name, full):
    for seed in range(60) if full else [examples().index(name) % 3]:
        rng = random.Random(f"{name} {seed}")
        chase = Chase(with_random_options(Scenario.example(name), rng), seed=seed)
        for _ in range(60 if full else 35):
            reloaded, again = Chase.loads(chase.dumps()), random.Random()
            assert reloaded.view() == chase.view() == json.loads(json.dumps(chase.view()))
            again.setstate(rng.getstate())
            act_at_random(chase, rng)
            act_at_random(reloaded, again)
            assert reloaded.dumps() == chase.dumps()
            assert bool(chase.questions()) == (chase.outcome is None)
        keys = [event.key for event in chase._game.events()]
        assert len(keys) == len(set(keys))
        chase.autoplay("smart" if seed % 2 else "plain")
        assert chase.outcome or chase.round == 200


@pytest.mark.parametrize("name", one_example_each(1))
def test_undo_goes_back_to_the_start_and_redo_returns(name):
    rng, chase = random.Random(name), Chase(Scenario.example(name), seed=4)
    trail = [place_in_play(chase)]
    while chase.outcome is None and len(trail) < 60:
        answer_at_random(chase, rng)
        trail.append(place_in_play(chase))
    for earlier in trail[-2::-1]:
        chase.undo()
        assert place_in_play(chase) == earlier
    for later in trail[1:]:
        chase.redo()
        assert place_in_play(chase) == later


@pytest.mark.parametrize("name", one_example_each(2, ENDING))
def test_players_on_their_own_screens_reach_an_ending_whatever_their_order(name):
    stories = []
    for first_or_last in (0, -1):
        chase = Chase(Scenario.example(name), seed=2)
        while chase.outcome is None:
            question = chase.questions()[first_or_last]
            assert question.id in [prompt["id"] for prompt in chase.view(question.seat)["prompts"]]
            chase.answer(question.id, question.suggested, question.seat)
            assert chase.round < 200
        stories.append(chase.story())
    assert (stories[0] == stories[1]) != name.startswith(ANY_ORDER)


@pytest.mark.parametrize("name", ENDING)
def test_the_main_button_reaches_an_ending_with_a_summary(name, full):
    for seed in range(5 if full else 2):
        chase = Chase(Scenario.example(name), seed=seed)
        while chase.outcome is None:
            view = chase.view()
            assert view["headline"]
            assert view["outlook"]
            assert all(len(prompt["choices"]) > 1 for prompt in view["prompts"] if prompt["kind"] == "choice")
            press_main_button(chase)
            assert chase.round < 200
        assert len(chase.view()["summary"]) > 1


@pytest.mark.parametrize("name", one_example_each(2))
def test_every_legal_move_lights_a_place_and_every_id_is_unique(name):
    rng, chase = random.Random(name), Chase(Scenario.example(name), seed=3)
    for _ in range(50):
        for scene in chase.view()["scene"].values():
            ids = [item["id"] for item in scene["items"]]
            assert len(ids) == len(set(ids))
            assert len(scene["tokens"]) == len(chase._game.state.runners)
            assert {move["place"] for token in scene["tokens"] for move in token["moves"]} <= set(ids)
        act_at_random(chase, rng)


@pytest.mark.parametrize("name", ENDING)
def test_the_story_reads_as_its_transcript(name, request):
    chase = Chase(Scenario.example(name), seed=1)
    chase.autoplay("smart")
    story = "\n".join([*chase.story(), "", *chase.view()["summary"], ""])
    transcript = TRANSCRIPTS / f"{name.replace('/', '-')}.txt"
    if request.config.getoption("--rewrite-transcripts"):
        transcript.write_text(story, "utf-8")
    assert story == transcript.read_text("utf-8")
