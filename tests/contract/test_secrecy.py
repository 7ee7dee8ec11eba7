"""Changing a secret changes no byte of a player's view.

NPCs' secret settings are changed here. A rule set with more secrets has a `disguise(state, seat, rng)` in
tests/rules/NAME/secrets.py, which changes all that the seat may not know.
"""

import importlib
import json
import random
from difflib import unified_diff
from pathlib import Path

import pytest

from pychase import Chase, Scenario, examples
from pychase.engine.fields import describe
from pychase.views.cues import cues_json
from pychase.views.forms import form_json
from pychase.views.log import log_page
from tests.contract.random_play import act_at_random, random_value, with_random_options
from tests.matrix import one_example_each

SEED = 918273645546372819


def disguise_npcs(state, rng):
    disguise_sheets((actor for runner in state.runners for actor in runner.aboard() if not actor.player), rng)


def disguise_sheets(actors, rng):
    for npc in actors:
        secret = [field for field in describe(type(npc)).fields if field.secret]
        for field in form_json(secret, vars(npc))["fields"]:
            value = getattr(npc, field["name"])
            if field["kind"] == "table":
                setattr(npc, field["name"], {name: random_value(field["item"], rng) for name in value})
            elif (changed := random_value(field, rng, value)) is not None:
                setattr(npc, field["name"], changed)


def disguised(chase, seat, rng):
    other = Chase.loads(chase.dumps())
    game = other._game
    game.seed = "1"
    disguise_npcs(game.state, rng)
    if (Path(__file__).parents[1] / "rules" / game.rules.name / "secrets.py").exists():
        importlib.import_module(f"tests.rules.{game.rules.name}.secrets").disguise(game.state, other._seat(seat), rng)
    return other


def check_secrets(chase, seats, rng):
    for seat in seats:
        sent, other = (json.dumps(one.view(seat)) for one in (chase, disguised(chase, seat, rng)))
        if sent != other:  # pytest takes minutes to explain an unequal pair this long
            raise AssertionError("\n".join(unified_diff(sent.split(", "), other.split(", "), seat, "disguised")))
        assert chase._game.seed not in sent


@pytest.mark.parametrize("name", one_example_each(1))
def test_changing_a_secret_changes_no_byte_of_a_players_view(name, full):
    for seed in range(20 if full else 1):
        rng = random.Random(f"{name} {seed}")
        chase = Chase(with_random_options(Scenario.example(name), rng), seed=SEED + seed)
        for _ in range(40):
            check_secrets(chase, ["table", *chase._game.state.players()], rng)
            act_at_random(chase, rng)


@pytest.mark.parametrize("name", examples())
def test_players_never_read_an_npcs_dice_or_the_gms_lines(name):
    chase = Chase(Scenario.example(name), seed=1)
    chase.edit("change", "chase", blurb="A planted secret")
    chase.autoplay("smart")
    npcs = {actor.id for runner in chase._game.state.runners for actor in runner.aboard() if not actor.player}
    secret = {event.text for event in chase._game.events() if event.who in npcs and event.kind == "roll"}
    assert "planted" in "".join(chase.story())
    for seat in ["table", *chase._game.state.players()]:
        assert secret.isdisjoint(chase.story(seat))
        assert "planted" not in "".join(chase.story(seat))
        assert not any(event["dice"] for event in chase.view(seat)["events"] if event["who"] in npcs)


def labels(chase, seat):
    return [item.get("label") for item in chase.view(seat.name)["scene"]["wide"]["items"]]


@pytest.mark.parametrize("name", one_example_each(0))
def test_a_cue_tells_a_player_no_more_than_their_log_and_board(name, full):
    for seed in range(20 if full else 1):
        rng = random.Random(f"{name} {seed}")
        chase = Chase(with_random_options(Scenario.example(name), rng), seed=seed)
        told = []
        for _ in range(50):
            for seat in map(chase._seat, ["table", *chase._game.state.players()]):
                lines = {line["key"]: line for line in log_page(chase._game, seat, length=None)}
                cues = cues_json(chase._game.cues, seat)
                told += [(cue, lines.get(cue["line"])) for cue in cues]
                for cue in (cue for cue in cues if cue["kind"] == "hazard"):
                    assert cue["name"] in lines[cue["line"]]["text"] or cue["name"] in labels(chase, seat)
            act_at_random(chase, rng)
        assert told
        for cue, line in told:
            # What happens to a token may need no line: test_cues.py holds those to the seat's board.
            assert line or (cue["line"] is None and cue["kind"] not in ("rolled", "dealt", "attacked", "hazard"))
            assert all(cue[key] == line[key] for key in ("dice", "cards") if key in cue)
            assert cue["kind"] != "rolled" or cue["result"] in line["text"]
