"""No change of seats or runners lets a screen know more, until the GM has been told what will show and agrees."""

import random

import pytest

from pychase import Chase, PychaseError, Scenario, examples
from pychase.bridge.commands import obey
from pychase.engine.seats import SIDES
from pychase.views.replay import Replay
from tests.contract.test_secrecy import SEED, check_secrets
from tests.tabletop import press_main_button, refused

ROUTES = {
    "give": lambda chase: chase.edit("give", "r2", player=None),
    "player": lambda chase: chase.edit("change", "r2", player="Ana"),
    "side": lambda chase: chase.edit("change", "r2", side="quarry"),
    "remove": lambda chase: chase.edit("remove", "r2"),
    "both sides": lambda chase: chase.edit("give", "r1", player="Bo"),
    "add": lambda chase: chase.edit("add", name="Mole", side="quarry", player="bo"),
    "nobody": lambda chase: [chase.edit("give", id, player=None) for id in ("r1", "r2")],
    "return": lambda chase: [chase.edit("give", id, player=name) for id, name in (("r2", None), ("r1", "Bo"))],
    "rename": lambda chase: [chase.edit("give", "r2", player=None), chase.edit("rename_seat", "Ana", player="Bo")],
}


def opposed(name):
    """Ana flees and Bo chases, until she has secrets from him."""
    data = Scenario.example(name).to_dict()
    sides = [next(one for one in data["runners"] if one["side"] == side) for side in ("quarry", "pursuer")]
    data["runners"] = [sides[0] | {"player": "Ana"}, sides[1] | {"player": "Bo"}, sides[1] | {"player": None}]
    chase = Chase(Scenario(data), seed=SEED)
    while not secret_lines(chase):
        press_main_button(chase)
    return chase


def secret_lines(chase):
    return {event.text for event in chase._game.events() if event.audience == "quarry" and not event.public} - {
        event.text for event in chase._game.events() if event.audience != "quarry"
    }


def bos_window(chase):
    return chase._game.state.player_called("Bo") or "table"


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("example", ["city/even", "track/lair"])
def test_no_route_shows_the_quarrys_secrets_to_bo_or_the_display(example, route):
    chase = opposed(example)
    secrets = secret_lines(chase)
    ROUTES[route](chase)
    chase = Chase.loads(chase.dumps())
    for seat in {"table", bos_window(chase)}:
        replay = Replay(chase._rules, chase._game)
        frames = [replay.frame(at, seat) for at in range(replay.frame(None, seat)["last"] + 1)]
        told = f"{chase.view(seat)}{chase.story(seat)}{chase.recap(seat)}{frames}"
        assert not [line for line in secrets if line in told]
        assert not chase._seat(seat).knows("quarry")
        check_secrets(chase, [seat], random.Random(route))


def test_the_gm_is_told_what_will_show_and_only_the_gm_can_agree():
    chase = Chase(Scenario.example("city/even"), seed=1)
    chase.edit("give", "Courier", player="Ana")
    chase.edit("give", "Agent", player="Bo")
    while "out of sight" not in f"{chase.view('Bo')['outlook']}":
        press_main_button(chase)
    assert chase.view()["controls"]["withheld"] == []
    board = chase.view("table")["scene"]
    chase.edit("give", "Agent", player=None)
    assert chase.view("table")["scene"] == board
    (offer,) = chase.view()["controls"]["withheld"]
    assert "the display" in offer["text"]
    assert "where Courier is" in offer["text"]
    with refused(chase, "Only the GM"):
        obey(chase, "Ana", {"do": "edit"} | offer)
    questions = chase.questions()
    obey(chase, "gm", {"do": "edit"} | offer)
    assert chase.story("table") == chase.story("Ana")
    assert (chase.view()["controls"]["withheld"], chase.questions()) == ([], questions)


def test_sides_with_no_secrets_need_no_agreement():
    chase = Chase(Scenario.example("zones/gull"), seed=3)
    for runner in chase._game.state.runners:
        chase.edit("give", runner.id, player="Ana")
    while chase.outcome is None:
        assert chase.view()["controls"]["withheld"] == []
        assert len(chase.view("Ana")["prompts"]) == sum(question.seat == "Ana" for question in chase.questions())
        press_main_button(chase)


@pytest.mark.parametrize("example", [name for name in examples() if name.startswith(("city", "track"))])
def test_random_seating_undo_and_redo_never_add_a_side_to_a_seat(example):
    rng, chase, known = random.Random(example), Chase(Scenario.example(example), seed=1), {}
    for _ in range(80):
        for seat in ("table", *chase._game.state.players()):
            sides = chase._seat(seat).audiences & SIDES
            assert sides <= known.get(seat, SIDES)
            if rng.random() < 0.3:
                chase.edit("show_secrets", seat)
            known[seat] = chase._seat(seat).audiences & SIDES
        runner, luck = rng.choice(chase._game.state.runners).id, rng.random()
        try:
            if luck < 0.4:
                rng.choice([chase.undo, chase.redo])()
            else:
                chase.edit("give", runner, player=rng.choice(["Ana", "Bo", None]))
        except PychaseError:
            continue
