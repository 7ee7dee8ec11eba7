import pytest

from tests.rules.track.helpers import (
    chaser,
    edited,
    enemy,
    hazard,
    hero,
    place,
    statuses,
    track,
    wait_for,
)


def slowed(table, name="Kit", **status):
    table.chase.edit("change", name, statuses=[{"kind": "half_speed", "round": 1, **status}])
    return table


def progress(table, turns):
    """Kit's square after each of its next turns, going as fast as it can."""
    squares = []
    for _ in range(turns):
        wait_for(table, "Kit")
        table.say("run" if "run" in table.question.choices else "forward")
        squares.append(table["Kit"].square + table["Kit"].half / 2)
    return squares


def test_k6_a_move_is_one_square_either_way_and_shows_at_once():
    table = track()
    before = table.token("Kit")["x"]
    assert table.say("forward").token("Kit")["x"] != before
    assert place(table.say("back")) == (10, 0)


def test_k6_a_longer_move_resolves_each_square_in_turn():
    table = track(hero(move=3), squares=[hazard(11), hazard(12)]).say("forward")
    assert place(table) == (11, 0)
    assert place(table.say("bonus", "2")) == (12, 0)
    assert place(table.say("bonus", "19")) == (13, 0)
    assert place(table.say("forward 2")) == (15, 0)


def test_k7_a_half_square_enters_nothing():
    table = slowed(track(squares=[hazard(11)])).say("forward")
    assert (place(table), table.question.text) == ((10, 0), "Kit's turn")
    assert table.say("forward").question.text == "Kit faces Rubble"


def test_k7_a_half_square_outlasts_its_status():
    table = slowed(track()).say("forward", "wait")
    assert progress(table, 1) == [12.5]
    slowed(table, round=3)
    assert place(wait_for(table, "Kit").say("forward")) == (13, 0)


def test_k7_half_of_three_squares_and_half_a_square_back():
    assert place(slowed(track(hero(move=3))).say("forward")) == (11, 0)
    table = slowed(track()).say("back")
    assert place(table) == (10, 0)
    assert place(table.say("back")) == (9, 0)


def test_k8_a_run_is_two_moves_in_one_choice():
    for answers in (["run"], ["forward", "forward"]):
        table = track().say(*answers)
        assert (place(table), table.question.text) == ((12, 0), "Brute's turn")


@pytest.mark.parametrize("answers", [["forward", "escape"], ["run"]])
def test_k14_a_hero_escapes_on_the_turn_of_arrival(answers):
    table = track(length=11).say(*answers)
    assert (table["Kit"].status, table.chase.outcome) == ("escaped", None)
    table.chase.answer(table.chase.questions()[0].id, "go")
    assert table.chase.outcome == "escaped"


def test_k14_until_then_it_can_be_caught():
    table = track(chaser(square=9, move=2), length=12, after_catch="remove").say("run", "run", "confirm")
    assert table.chase.view()["summary"][1].startswith("Kit: caught by Brute at square 12")


def test_k15_a_hazard_stays_and_a_failure_does_not_stop_the_turn():
    table = track(hero(), hero("Lu"), squares=[hazard(11)]).say("run", "bonus", "1")
    assert place(table) == (12, 0)
    assert table.say("forward").question.text == "Lu faces Rubble"


@pytest.mark.parametrize(
    ("total", "squares"),
    [
        pytest.param(20, [14, 16, 18], id="k15"),
        pytest.param(19, [13, 15, 17], id="k16"),
        pytest.param(15, [13, 15, 17], id="k16"),
        pytest.param(14, [13, 14, 16], id="k17"),
        pytest.param(10, [13, 14, 16], id="k17"),
        pytest.param(9, [12.5, 13.5, 14.5], id="k18"),
        pytest.param(-5, [12.5, 13.5, 14.5], id="k18"),
    ],
)
def test_k16_k17_k18_each_tier_of_failure_and_its_timing(total, squares):
    assert progress(track(squares=[hazard(11)]).say("run", "bonus", f"={total}"), 3) == squares


def test_k19_failures_overlap():
    table = track(squares=[hazard(11), hazard(12, 25)]).say("run", "bonus", "=14", "bonus", "=9")
    assert statuses(table) == {("no_move", 2, False), ("half_speed", 3, False), ("half_speed", 2, True)}
    assert progress(table, 2) == [12.5, 13.5]


def test_k19_dazed_with_no_move_action_leaves_one_action():
    table = track()
    table.chase.edit("change", "Kit", statuses=[{"kind": "dazed", "round": 1}, {"kind": "no_move", "round": 1}])
    assert progress(table, 2) == [11, 13]


@pytest.mark.parametrize(("total", "slow"), [(14, "in round 3"), (9, "from round 2")])
def test_k19_each_status_shows_its_turn(total, slow):
    table = track(squares=[hazard(11)]).say("run", "bonus", f"={total}")
    assert [tag["text"] for tag in table.token("Kit", "table")["tags"]] == ["No move, ½"]
    panel = next(panel for panel in table.chase.view("Kit")["panels"] if panel["id"] == "statuses")
    assert [row["cells"][2]["text"] for row in panel["rows"]] == ["in round 2", slow]


def test_three_guards_on_one_square_are_told_apart():
    table = track(*[chaser("Guard")] * 3, hero()).say("wait", "run")
    assert [runner.square for runner in table.state.runners] == [1, 3, 1, 10]


def test_the_escaped_take_no_turn_and_are_not_drawn_in():
    table = track(hero(square=30), hero("Lu"), chaser(square=9)).say("escape", "wait", "forward", "wait")
    assert (place(table), table.question.text) == ((30, 0), "Lu's turn")


@pytest.mark.parametrize(("square", "backs"), [(1, []), (2, ["back"]), (3, ["back", "back 1"])])
def test_k6_a_move_back_stops_at_square_1(square, backs):
    table = edited(track(hero(move=3), chaser(square=5)), "place", "Kit", at=f"square {square}")
    assert [choice for choice in table.question.choices if choice.startswith("back")] == backs


def test_k6_the_only_move_from_the_last_square_is_back():
    table = track(hero(square=30))
    assert {"run", "forward"}.isdisjoint(table.question.choices)
    assert place(table.say("back")) == (29, 0)


def test_k6_a_move_ends_if_the_gm_leaves_it_no_room():
    table = edited(track(hero(move=3), squares=[hazard(11)]).say("forward"), "place", "Kit", at="square 30")
    assert (place(table), table.question.choices[0]) == ((30, 0), "escape")


@pytest.mark.parametrize(("square", "forwards"), [(9, ["forward"]), (8, ["forward", "forward 1"])])
def test_k8_k24_a_chaser_whose_move_reaches_a_hero_is_offered_no_run_and_no_square_beyond(square, forwards):
    choices = track(chaser(square=square, move=4), hero()).question.choices
    assert [choice for choice in choices if choice.startswith(("forward", "run"))] == forwards


@pytest.mark.parametrize(
    ("move", "at", "runs"), [(1, 11, False), (2, 9, True), (2, 10, True), (2, 11, False), (2, 12, False), (2, 13, True)]
)
def test_k8_no_run_is_offered_when_the_first_move_ends_at_a_known_enemy(move, at, runs):
    table = track(hero(move=move), squares=[enemy(at)])
    assert "run" in table.question.choices
    assert ("run" in edited(table, "square", str(at), heroes_know="kind").question.choices) == runs


@pytest.mark.parametrize(("at", "runs"), [(9, True), (11, False), (12, True)])
def test_k8_no_run_is_offered_when_the_first_move_ends_at_a_chaser(at, runs):
    assert ("run" in edited(track(), "place", "Brute", at=f"square {at}").question.choices) == runs


def test_k8_a_run_ends_if_the_gm_spends_its_second_action():
    table = edited(track(hero(move=2), squares=[hazard(11)]).say("run"), "change", "Kit", used_standard=True)
    assert (place(table.say("bonus", "19")), table.question.text) == ((12, 0), "Brute's turn")


def test_k8_a_run_ends_if_the_gm_removes_its_runner():
    table = track(hero(move=2), hero("Lu"), squares=[hazard(11)]).say("run")
    assert edited(table, "remove", "Kit").question.text == "Lu's turn"


def test_k19_the_same_status_twice_is_one_from_the_earlier_round_at_the_higher_dc():
    table = track(squares=[hazard(11, 25), hazard(12, 22)]).say("run", "bonus", "=1", "bonus", "=1")
    assert [(one.kind, one.round, one.dc) for one in table["Kit"].statuses] == [
        ("no_move", 2, 25),
        ("half_speed", 2, 25),
    ]
    table = slowed(track(squares=[hazard(11)]), lasting=True).say("run", "bonus", "=1")
    assert statuses(table) == {("half_speed", 1, True), ("no_move", 2, False)}


def test_k19_the_same_status_in_another_round_is_another():
    table = slowed(track(squares=[hazard(11)]), round=5).say("run", "bonus", "=14")
    assert statuses(table) == {("half_speed", 5, False), ("half_speed", 3, False), ("no_move", 2, False)}
