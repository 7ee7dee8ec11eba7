"""The replay and the recap, for every example."""

import json
import random
import subprocess
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pychase import Chase, PychaseError, Scenario, examples
from pychase.engine.fields import from_plain
from pychase.views.board import scenes_json
from pychase.views.recap import escaped
from pychase.views.replay import Replay
from tests.contract.random_play import act_at_random, with_random_options
from tests.matrix import one_example_each

WEB = Path(__file__).parents[2] / "web"
RENDER = """
import MarkdownIt from "markdown-it";
const markdown = new MarkdownIt({ html: true, linkify: true });
console.log(JSON.stringify(JSON.parse(await new Response(process.stdin).text()).map((text) => markdown.render(text))));
"""
HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "![a](b) [c](d) [e]: f",
    "**a** _b_ ~~c~~ `d` \\",
    "# &amp; &#65; | #",
    "1. one",
    "- - -",
    "> www.example.com https://example.com a@example.com",
]


def rendered(documents):
    command = ["node", "--input-type=module", "--eval", RENDER]
    return json.loads(subprocess.check_output(command, cwd=WEB, input=json.dumps(documents).encode()))


def played(name, seed=1):
    rng = random.Random(f"{name} {seed}")
    chase = Chase(with_random_options(Scenario.example(name), rng), seed=seed)
    for _ in range(40):
        act_at_random(chase, rng)
    return chase


def frames(replay, seat):
    return [replay.frame(at, seat) for at in range(replay.frame(None, seat)["last"] + 1)]


def places(scenes):
    return [(token["id"], token["x"], token["y"]) for token in scenes["wide"]["tokens"]]


@pytest.mark.parametrize("name", one_example_each(1))
def test_a_replay_runs_no_step_changes_nothing_and_tells_each_seat_its_own_story(name, full):
    for seed in range(20 if full else 1):
        chase = Chase.loads(played(name, seed).dumps())
        before = chase.dumps()
        game = chase._game
        game.rules = rules = replace(chase._rules, steps={})
        for seat in ("gm", "table"):
            forward = frames(Replay(rules, game), seat)
            assert [event["text"] for frame in forward for event in frame["events"]] == chase.story(seat)
            ending = [event["text"] for event in forward[-1]["earlier"] + forward[-1]["events"]]
            assert ending == chase.story(seat)[-len(ending) :]
            assert places(forward[-1]["scene"]) == places(chase.view(seat)["scene"])
            scrubbed = Replay(rules, game)
            for at in random.Random(seed).choices(range(len(forward)), k=8):
                assert scrubbed.frame(at, seat) == forward[at]
        assert chase.dumps() == before


@pytest.mark.parametrize("name", examples())
def test_the_players_frames_are_the_tables_boards_as_they_stood(name):
    chase, stood = Chase(Scenario.example(name), seed=2), []
    while chase.outcome is None and len(stood) < 15:
        state = from_plain(chase._game.moment.state, chase._rules.state)
        stood.append(scenes_json(chase._rules, state, chase._seat("table"), []))
        chase.follow(chase.view()["next"]["questions"])
    past = [frame["scene"] for frame in frames(Replay(chase._rules, chase._game), "table")[:-1]]
    assert past[0] == stood[0]
    assert all(scene in past for scene in stood[:-1])


def test_what_was_undone_is_not_replayed_and_a_bad_frame_is_refused():
    chase = Chase(Scenario.example("zones/gull"), seed=1)
    chase.autoplay()
    whole = len(frames(Replay(chase._rules, chase._game), "gm"))
    chase.undo()
    replay = Replay(chase._rules, chase._game)
    assert "over" not in replay.frame(whole, "gm")["events"][-1]["text"]
    for at in (-1, "1", 1.5):
        with pytest.raises(PychaseError, match="A frame is a whole number"):
            replay.frame(at, "gm")


@pytest.mark.parametrize("name", examples())
def test_each_recap_holds_its_seats_story_and_the_players_holds_no_secret(name):
    chase = Chase(Scenario.example(name), seed=1)
    chase.edit("change", "chase", blurb="A planted secret")
    for _ in range(8):
        if chase.outcome is None:
            chase.follow(chase.view()["next"]["questions"])
    gms, players = chase.recap(), chase.recap("table")
    for seat, recap in (("gm", gms), ("table", players)):
        headings = {event.text for event in chase._game.events() if event.kind == "round"}
        assert all(f"- {escaped(line)}\n" in recap for line in chase.story(seat) if line not in headings)
    assert "planted" in gms
    assert "planted" not in players
    assert not any(f"- {escaped(line)}\n" in players for line in set(chase.story()) - set(chase.story("table")))


def test_users_text_stays_text_in_a_recap():
    recaps = []
    for text in HOSTILE:
        runners = [{"name": text, "player": text, "side": "quarry"}, {"name": "Hound", "side": "pursuer"}]
        chase = Chase(Scenario({"rules": "zones", "title": text, "blurb": text, "runners": runners}), seed=1)
        chase.autoplay()
        recaps.append(chase.recap())
    for text, page in zip(HOSTILE, rendered(recaps), strict=True):
        tags = {piece.partition(">")[0].strip("/") for piece in page.split("<")[1:]}
        assert tags == {"h1", "h2", "p", "em", "ul", "li", "strong"}
        assert page.count("<em>") == 1
        for shape in ("<h1>{}</h1>", "<p>{}</p>", "</strong> {0} ({0})</li>", "<li>{}, "):
            assert shape.format(text) in unescape(page)


def test_any_escaped_line_renders_as_itself():
    texts = []

    @given(st.lists(st.text("\\`*_[]()<>&|~#!-+=.:/@;1a \n", min_size=1), min_size=10))
    def gather(some):
        texts.extend(text for text in some if text.strip())

    gather()
    for text, page in zip(texts, rendered([escaped(text) for text in texts]), strict=True):
        assert page.count("<") == 2
        assert unescape(page) == f"<p>{' '.join(text.split())}</p>\n"
