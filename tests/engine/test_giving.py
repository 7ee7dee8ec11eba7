"""Typed answers as they reach a chase: by themselves, with the main button, and from an old save."""

import pytest

from pychase import Chase
from pychase.bridge.commands import obey
from tests.rules.zones.helpers import quarry, zones
from tests.tabletop import refused


@pytest.fixture
def table():
    table = zones(quarry(), complications=False)
    assert table.question.kind == "roll"
    return table


def test_a_sum_is_asked_back_but_one_in_an_old_save_is_still_two_dice(table):
    with refused(table.chase, "separate dice"):
        table.say("7+2")
    save = table.say("7 and 2").chase.dumps()
    assert '"7 2"' in save
    old = Chase.loads(save.replace('"7 2"', '"7+2"'))
    assert old.view() == Chase.loads(save).view()
    old.undo()
    old.redo()
    assert old.questions()[0].text == table.question.text != "Gull: chase roll"


def test_the_main_button_takes_typed_answers_as_one_action(table):
    chase = table.chase
    first, second = ids = [question.id for question in chase.questions()]
    with refused(chase, "Frigate, chase roll: A d. has no 0"):
        chase.follow(ids, answers={first: "7 2", second: "0"})
    for wrong in ({"0:gone": "7 2"}, ["7 2"]):
        with refused(chase, "keys are among the questions"):
            chase.follow(ids, answers=wrong)

    obey(chase, "gm", {"do": "follow", "questions": ids, "answers": {first: "7 2"}})
    rolls = [line["dice"] for line in chase.view()["events"] if line["dice"]]
    assert (len(rolls), [die["faces"] for die in rolls[0]]) == (2, [[7], [2]])
    chase.undo()
    assert [question.text for question in chase.questions()] == ["Gull: chase roll", "Frigate: chase roll"]
