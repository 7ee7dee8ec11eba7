"""What is no move of the chase costs nobody their redo, their undo or their question."""

import json

import pytest

from pychase import Chase, Scenario
from pychase.bridge import Bridge
from pychase.bridge.commands import obey
from pychase.bridge.stored import autosave, restored
from pychase.views.replay import Replay
from tests.tabletop import press_main_button


def real_dice(chase, seat="gm", on=True):
    obey(chase, seat, {"do": "real_dice", "on": on})


def standing(chase):
    controls = chase.view()["controls"]
    return controls["undo"], controls["redo"], chase.questions(), chase.story()


@pytest.fixture
def chase():
    chase = Chase(Scenario.example("zones/gull"), seed=3)
    chase.edit("give", "Gull", player="Ana")
    for _ in range(4):
        press_main_button(chase)
    chase.undo()
    return chase


@pytest.mark.parametrize(
    ("seat", "command"),
    [
        ("Ana", {"do": "real_dice", "on": True}),
        ("gm", {"do": "real_dice", "on": True}),
        ("gm", {"do": "edit", "edit": "change", "target": "chase", "values": {"odds": False}}),
        ("gm", {"do": "edit", "edit": "change", "target": "Gull", "values": {"name": "Gull"}}),
        ("gm", {"do": "edit", "edit": "give", "target": "Gull", "values": {"player": "Ana"}}),
    ],
)
def test_it_is_no_move(chase, seat, command):
    before = standing(chase)
    obey(chase, seat, command)
    assert standing(chase) == standing(Chase.loads(chase.dumps())) == before
    assert Chase.loads(chase.dumps()).view(seat) == chase.view(seat)


def test_real_dice_outlast_undo_and_redo_and_switching_them_off_rolls_nothing(chase):
    real_dice(chase, "Ana")
    for go in (chase.redo, chase.undo, chase.undo):
        go()
        assert chase.view("Ana")["controls"]["real_dice"]
    while ("Ana", "roll") not in [(question.seat, question.kind) for question in chase.questions()]:
        press_main_button(chase)
    before = standing(chase)
    real_dice(chase, "Ana", on=False)
    assert standing(chase) == before
    chase.edit("change", "Gull", dice="typed")
    assert chase.view("Ana")["controls"]["real_dice"]


def test_a_rename_in_the_library_is_no_move_and_the_replay_bears_the_new_title(chase):
    request = autosave(chase, 0) | {"op": "shelve", "title": "Friday"}
    renamed = restored(json.loads(Bridge().handle(json.dumps(request)))["autosave"])
    assert standing(renamed) == standing(chase)
    renamed.undo()
    assert renamed.view()["title"] == Replay(renamed._rules, renamed._game).frame(0, "table")["title"] == "Friday"


@pytest.mark.parametrize("name", ["stages/wagon", "city/even", "city/map"])
def test_real_cards_chosen_before_play_are_used_for_the_opening_deal(name):
    chase, plain = (Chase(Scenario.example(name), seed=3) for _ in range(2))
    for each in (chase, plain):
        each.edit("give", "r1", player="Zoe")
    real_dice(chase)
    chase = Chase.loads(chase.dumps())
    assert {question.kind for question in chase.questions()} <= {"roll", "cards"}
    assert not any(event["dice"] or event["cards"] for event in chase.view()["events"])
    real_dice(chase, on=False)
    press_main_button(chase)
    assert sorted(chase.story()) == sorted(plain.story())
    assert chase.view()["scene"]["wide"]["items"] == plain.view()["scene"]["wide"]["items"]


def test_once_play_has_begun_the_opening_deal_stands():
    chase = Chase(Scenario.example("stages/wagon"), seed=3)
    chase.answer(chase.questions()[0].id, chase.questions()[0].suggested)
    before = standing(chase)
    real_dice(chase)
    assert standing(chase) == before
