"""Edits while a question is open, as they went wrong at the table."""

from pychase import Chase, Scenario, forecast
from pychase.bridge.commands import obey
from tests.tabletop import press_main_button


def example(name, **changed):
    return Chase(Scenario(Scenario.example(name).to_dict() | changed), seed=3)


def until(chase, words):
    while words not in f"{chase.view()['prompts']}":
        chase.follow(chase.view()["next"]["questions"], npcs=False)
    return chase


def runner(chase, name):
    return chase._game.state.find(name)


def test_guards_set_after_the_turn_refreshed_them_stand_through_a_reload_an_undo_and_the_answer():
    chase = until(example("stages/band"), "Ash rolled green")
    chase.edit("change", "Ash", guards=3)
    chase = Chase.loads(chase.dumps())
    chase.undo()
    assert runner(chase, "Ash").guards == 1
    chase.redo()
    assert forecast(chase, trials=2)
    chase.answer(chase.questions()[0].id, "green")
    assert runner(chase, "Ash").guards == 3


def test_pips_set_in_the_head_start_are_all_run():
    chase = example("city/breakout")
    chase.edit("change", "options", ask_every_way=True)
    quarry = chase._game.state.carrier(chase._game.now.asks[0].who).id
    chase.edit("change", quarry, pips=9)
    assert runner(chase, quarry).pips == 9
    chase.answer(chase.questions()[0].id, chase.questions()[0].suggested)
    assert runner(chase, quarry).pips + runner(chase, quarry).ran == 9


def test_a_spent_benny_leaves_the_panel_at_once_and_the_number_set_is_the_number_left():
    chase = example("zones/gull", dice="typed")
    chase.edit("change", "options", offer_bennies="all")
    press_main_button(chase)
    while chase.questions()[0].kind == "roll":
        chase.answer(chase.questions()[0].id, "2 3")
    for answer in ("spend", "3 2"):
        chase.answer(chase.questions()[0].id, answer)
    for bennies in (1, 5, 1):
        chase.edit("change", "Gull", bennies=bennies)
        assert runner(chase, "Gull").bennies == bennies
        assert f"{bennies} left" in f"{chase.view()['prompts'][0]}"
    chase.answer(chase.questions()[0].id, "keep")
    assert runner(chase, "Gull").bennies == 1
    assert "for a Benny" in "".join(chase.story())


def test_editing_a_crewmate_keeps_the_dice_of_the_others():
    chase = example("stages/wagon", dice="typed")
    colours = ["green", "green", "green", "blue", "red"]
    while colours:
        question = chase.questions()[0]
        chase.answer(question.id, colours.pop(0) if question.kind == "roll" else question.suggested)
    wagon = next(one for one in chase._game.state.runners if "The Kid" in map(str, one.crew))
    crew = obey(chase, "gm", {"do": "form", "edit": "change", "target": wagon.id})["form"]["values"]["crew"]
    rolls, asked = chase.story(), [question.text for question in chase.questions()]
    chase.edit("change", wagon.id, crew=[one | {"attack": 17} if one["name"] == "Shotgun Sal" else one for one in crew])
    assert [line for line in chase.story() if not line.startswith("Override")] == rolls
    assert [question.text for question in chase.questions()] == asked
    assert next(one.attack for one in runner(chase, wagon.id).crew if one.name == "Shotgun Sal") == 17


def test_the_log_gives_the_range_on_the_board_for_a_runner_dragged_before_the_notice_roll():
    chase = example("zones/gull")
    chase.edit("place", "Gull", at="at 4")
    while not chase._game.state.started:
        press_main_button(chase)
    assert runner(chase, "Gull").position == 4
    assert "Gull starts at Extreme." in "".join(chase.story())
    assert "The chase starts at" not in "".join(chase.story())


def test_a_removed_runners_roll_stays_in_the_log():
    chase = until(example("stages/band"), "Ash rolled green")
    roll = chase.story()[-1]
    chase.edit("remove", "Ash")
    assert chase.story().count(roll) == 1
