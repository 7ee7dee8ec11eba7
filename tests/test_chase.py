"""The Chase object: answers, seats, edits and undo."""

import json

import pytest

from pychase import Chase, PychaseError, Scenario
from pychase.bridge.commands import obey
from tests.rules.zones.helpers import dealt, hand, pursuer, quarry, zones
from tests.tabletop import press_main_button, refused


def crewed():
    """Bo and Cy each have a question open, and the GM a button."""
    crew = [hand("Pike", player="Bo"), hand("Wren", player="Cy")]
    return zones(quarry(player="Ana", bennies=2, crew=crew), scenario={"dice": "software"}).chase


def question_for(chase, seat):
    return next(question for question in chase.questions() if question.seat == seat)


def test_an_answer_given_twice_counts_once():
    chase = crewed()
    roll = question_for(chase, "gm")
    chase.answer(roll.id, "go")
    with refused(chase, "answered already"):
        chase.answer(roll.id, "go")


@pytest.mark.parametrize("meanwhile", [lambda chase: chase.edit("change", "Gull", bennies=1), Chase.undo])
def test_an_edit_or_an_undo_makes_older_ids_stale(meanwhile):
    chase = crewed()
    chase.answer(question_for(chase, "Cy").id, "help")
    stale = question_for(chase, "Bo")
    meanwhile(chase)
    with refused(chase, "the chase has moved on"):
        chase.answer(stale.id, "help")


@pytest.mark.parametrize(
    ("owner", "seat", "value", "cause"),
    [
        ("Bo", "Cy", "help", "not open for Cy"),
        ("gm", "Cy", "go", "not open for Cy"),
        ("Bo", "table", "help", "answers nothing"),
        ("Bo", "Boo", "help", 'no seat called "Boo"'),
        ("Bo", "Bo", "mutiny", "Choose from: act, help"),
        ("Bo", "Bo", None, "An answer is text, not nothing"),
        ("Bo", "Bo", ["help"], "not a list"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(owner, seat, value, cause):
    chase = crewed()
    with refused(chase, cause):
        chase.answer(question_for(chase, owner).id, value, seat=seat)


def test_each_seat_sees_only_its_own_questions_and_whom_the_table_waits_for():
    chase = crewed()
    assert [len(chase.view(seat)["prompts"]) for seat in ("gm", "Bo", "Ana", "table")] == [3, 1, 0, 0]
    assert chase.view("Bo")["headline"] == "Waiting for Pike (you) and Wren (Cy)"


def test_only_a_runner_with_typed_dice_is_asked_and_may_hand_any_roll_back():
    table = zones(quarry(dice="typed"), scenario={"dice": "software"}, complications=False)
    assert (table.question.text, len(table.chase.questions())) == ("Gull: chase roll", 1)
    with refused(table.chase, "A d6 has no 0"):
        table.say("3 0")
    assert table.say("roll").question.text == "Gull: Action Card"
    with refused(table.chase, "Type 1 card, not 2"):
        table.say("QC KH")


def test_a_player_switches_only_their_own_dice():
    chase = crewed()
    obey(chase, "Bo", {"do": "real_dice", "on": True})
    press_main_button(chase)
    assert [(question.seat, question.kind) for question in chase.questions()] == [("Bo", "roll")]


def test_undo_gives_the_same_faces_and_fresh_dice_are_a_logged_edit():
    chase = crewed()
    press_main_button(chase)
    first = chase.story()
    chase.undo()
    press_main_button(chase)
    assert chase.story() == first
    chase.edit("reroll")
    assert "fresh dice" in "".join(chase.story())
    assert not set(first) >= {line for line in chase.story() if "roll:" in line}


def test_an_edit_keeps_the_open_steps_dice_and_says_if_it_changed_a_roll():
    table = zones(quarry(bennies=1)).say("7 3")
    warnings = table.chase.edit("change", "Gull", handling=1)
    assert warnings == [
        "Override: Gull: handling 0 → 1.",
        "That changed a roll already shown. It was: Gull, chase roll: d8 7, wild 3 = 7: one step.",
    ]
    assert table.question.text == "Gull, chase roll: two steps"
    assert table.chase.edit("change", "Gull", name="Tern") == ['Override: Gull: name "Gull" → "Tern".']


def test_a_roll_stands_when_its_die_is_changed_afterwards():
    table = zones(quarry(bennies=1)).say("7 3")
    table.chase.edit("change", "Gull", die="d6")
    assert (table["Gull"].die, table.question.text) == ("d6", "Gull, chase roll: one step")
    assert "d8 7, wild 3" in table.log()


def test_a_recorded_answer_that_no_longer_fits_is_asked_again():
    table = zones(quarry(bennies=1)).say("7 3")
    table.chase = Chase.loads(table.chase.dumps().replace('"7 3"', '"7 3 1 1"'))
    assert table.question.text == "Gull: chase roll"


@pytest.mark.parametrize(
    ("edit", "values", "cause"),
    [
        (("chnage", "Gull"), {}, 'Did you mean "change"'),
        (("change", "Gul"), {}, 'No runner is called "Gul"'),
        (("change", "Gull"), {"benies": 1}, 'unknown key "benies". Did you mean "bennies"'),
        (("change", "Gull"), {"bennies": -1}, "bennies: -1 is outside the limits"),
        (("change", "Gull"), {"id": "r9"}, 'unknown key "id"'),
        (("change", "Gull"), {"player": "GM"}, 'no player may be called "GM"'),
        (("remove", "Gull"), {}, "at least one quarry"),
        (("add",), {"side": "quarry"}, "name: this is missing"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_cause(edit, values, cause):
    chase = crewed()
    with refused(chase, cause):
        chase.edit(*edit, **values)


def test_the_gm_may_declare_change_and_lift_an_ending():
    chase = crewed()
    chase.edit("end", outcome="caught")
    assert (chase.outcome, chase.questions()) == ("caught", [])
    chase.edit("end", outcome="escaped")
    assert chase.outcome == "escaped"
    chase.edit("change", "Gull", status="running")
    assert (chase.outcome, len(chase.questions())) == (None, 3)


def test_a_player_takes_back_only_their_own_answer_and_only_before_a_reveal():
    chase = crewed()
    for seat in ("Bo", "Cy"):
        chase.answer(question_for(chase, seat).id, "help", seat=seat)
    with refused(chase, "Ask the GM"):
        chase.undo(seat="Ana")
    chase.undo(seat="Bo")
    assert [question.seat for question in chase.questions()] == ["Bo", "gm"]
    press_main_button(chase)
    with refused(chase, "Ask the GM"):
        chase.undo(seat="Cy")


def test_undo_and_redo_stop_at_the_ends_and_a_new_action_drops_the_redo():
    chase = crewed()
    with refused(chase, "nothing to undo"):
        chase.undo()
    press_main_button(chase)
    chase.undo()
    chase.edit("change", "Gull", bennies=0)
    with refused(chase, "nothing to redo"):
        chase.redo()


def test_all_npcs_go_in_one_click_unless_the_gm_wants_each_choice():
    def after_one_click(npcs):
        table = dealt(zones(quarry(player="Ana"), pursuer(), pursuer("Cutter")), (1, "2H"), (1, "KH"), (1, "QH"))
        assert table.chase.view()["next"]["label"] == "Frigate: Close in to Short"
        table.chase.follow([table.question.id], npcs=npcs)
        return table.question.text

    assert (after_one_click(True), after_one_click(False)) == ("Gull has one step", "Cutter has one step")


def test_a_runner_on_autopilot_is_never_asked():
    chase = zones(pursuer(autopilot=True, bennies=2), scenario={"dice": "software"}).chase
    while not chase.outcome:
        assert not chase.questions()[0].text.startswith("Frigate")
        chase.answer(chase.questions()[0].id, chase.questions()[0].suggested)
    assert "Frigate closes" in "".join(chase.story())


def test_autoplay_stops_at_200_rounds_and_play_can_go_on():
    stuck = {"handling": -900, "wild_card": False}
    chase = zones(quarry(**stuck), pursuer(**stuck), complications=False).chase
    chase.autoplay()
    assert (chase.round, chase.outcome) == (200, None)
    press_main_button(chase)
    assert chase.round == 201
    with refused(chase, 'no policy called "clever"'):
        chase.autoplay("clever")


def test_without_a_seed_each_chase_has_a_secret_one():
    chases = [Chase(Scenario.example("zones/gull")) for _ in range(8)]
    seeds = {int(json.loads(chase.dumps())["seed"]) for chase in chases}
    assert len(seeds) == 8
    assert max(seeds).bit_length() > 120
    assert (chases[0].view()["notes"], crewed().view()["notes"]) == ([], ["Predictable dice"])
    with pytest.raises(PychaseError, match="A seed is a whole number"):
        Chase(Scenario.example("zones/gull"), seed=1.5)


def test_changing_a_view_changes_nothing_in_the_chase():
    def wreck(data):
        for part in list(data.values() if isinstance(data, dict) else data):
            if isinstance(part, dict | list):
                wreck(part)
        data.clear()

    chase = crewed()
    press_main_button(chase)
    before = json.dumps(chase.view()), chase.dumps()
    wreck(chase.view())
    assert (json.dumps(chase.view()), chase.dumps()) == before


def test_an_override_is_logged_in_the_words_of_its_form():
    chase = zones().chase
    told = chase.edit("change", "chase", dice="software")
    assert told == ["Override: The chase: who rolls Real dice for everything → The software."]
    assert chase.edit("change", "options", edition="swade") == ["Override: Options: edition Deluxe → SWADE."]
