"""The cues of an action lead from the board before it to the board after, for every seat."""

import random

import pytest

from pychase import Chase, Scenario, examples
from pychase.engine.fields import from_plain
from pychase.rules import RULE_SETS
from pychase.views.replay import Replay
from tests.contract.random_play import act_at_random, with_random_options
from tests.matrix import one_example_each

ROUNDING = 0.2


def board(rules, state, scene):
    """What a scene shows of each token, and the outcome. A place or condition must be where the scene draws it."""
    items, tokens = {item["id"]: item for item in scene["items"]}, {}
    for token in scene["tokens"]:
        runner = state.runner(token["id"])
        place, running = rules.tokens.place(state, runner), not token["faded"]
        assert place or rules.name not in RULE_SETS
        if running and "w" in items.get(place, {}):
            # A token stands within its place, or else over a spot that is smaller than itself.
            is_dot = items[place]["kind"] == "spot" and max(items[place]["w"], items[place]["h"]) < token["size"]
            room = token if is_dot else items[place]
            assert abs(token["x"] - items[place]["x"]) <= room["w"] / 2 + ROUNDING * is_dot
            assert abs(token["y"] - items[place]["y"]) <= room["h"] / 2 + ROUNDING * is_dot
        tags = {one.name: tag for one in rules.tokens.conditions if running and (tag := one.tag(state, runner))}
        tokens[token["id"]] = {"place": place, "card": token["card"], "tags": tags, "status": runner.status}
    return {"tokens": tokens, "outcome": state.outcome}


def play(board, cues):
    """As a page would. A cue that does not start from where its token stands fails."""
    tokens = board["tokens"]
    for cue in cues:
        kind, id = cue["kind"], cue["token"]
        if kind == "ended":
            assert board["outcome"] != cue["outcome"]
            board["outcome"] = cue["outcome"]
        elif kind == "came":
            assert id not in tokens or tokens[id]["status"] != "running"
            tokens[id] = tokens.get(id, {"card": None, "tags": {}}) | {"place": cue["place"], "status": "running"}
        elif kind == "gone" and cue["how"] == "vanished":
            del tokens[id]
        elif kind == "gone":
            tokens[id]["status"] = cue["how"]
        elif kind == "moved":
            assert tokens[id]["place"] == cue["path"][0]
            tokens[id]["place"] = cue["path"][-1]
        elif kind == "turned" and not cue["place"]:
            tokens[id]["card"] = cue["card"]
        elif kind == "condition":
            tags = tokens[id]["tags"] | {cue["name"]: cue["tag"]}
            tokens[id]["tags"] = {name: tag for name, tag in tags.items() if tag}
    return board


def seen_by_all(chase):
    game = chase._game
    views = {game.seat(name): chase.view(name) for name in ("gm", "table", *game.state.players())}
    return {seat: (board(game.rules, game.state, view["scene"]["wide"]), view["cues"]) for seat, view in views.items()}


@pytest.mark.parametrize("name", one_example_each(1))
def test_the_cues_of_an_action_lead_from_the_board_before_to_the_board_after(name, full):
    kinds = set()
    for seed in range(30 if full else 1):
        rng = random.Random(f"{name} {seed}")
        chase = Chase(with_random_options(Scenario.example(name), rng), seed=seed)
        game, before = chase._game, seen_by_all(chase)
        for _ in range(60):
            revision, history = game.revision, list(game.history)
            act_at_random(chase, rng)
            after = seen_by_all(chase)
            for seat in (seat for seat in after if seat in before and game.revision != revision):
                shown, cues = after[seat]
                kinds |= {cue["kind"] for cue in cues}
                if game.history == history:  # an undo or a redo jumps
                    assert cues == []
                else:
                    assert play(before[seat][0], cues) == shown
            before = after
    assert kinds


@pytest.mark.parametrize("name", one_example_each(0))
def test_the_cues_of_a_replay_lead_from_each_frame_to_the_next(name):
    rng, chase = random.Random(name), Chase(Scenario.example(name), seed=5)
    for _ in range(60):
        act_at_random(chase, rng)
    rules, game = chase._rules, chase._game
    for seat in ("gm", "table"):
        replay, before = Replay(rules, game), None
        last = replay.frame(None, seat)["last"]
        for at in range(last + 1):
            frame = replay.frame(at, seat)
            state = game.state if at == last else from_plain(replay._state_after(replay._stops[at]), rules.state)
            shown = board(rules, state, frame["scene"]["wide"])
            assert before is None or play(before, frame["cues"]) == shown
            before = shown


@pytest.mark.parametrize("name", examples())
def test_each_roll_is_cued_once_though_its_step_runs_again(name):
    chase = Chase(Scenario.example(name), seed=2)
    cues = chase.view()["cues"]
    while chase.outcome is None and chase.round < 4:
        question = chase.questions()[-1]
        chase.answer(question.id, question.suggested)
        cues += chase.view()["cues"]
    rolls = [event.key for event in chase._game.events() if event.kind == "roll"]
    assert sorted(cue["line"] for cue in cues if cue["kind"] == "rolled") == sorted(rolls)
