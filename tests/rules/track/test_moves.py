import pytest

from tests.rules.track.helpers import chaser, enemy, hazard, hero, item, next_turn, place, statuses, track, wait_for
from tests.tabletop import refused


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


def test_k19_each_status_shows_its_turn():
    table = track(squares=[hazard(11)]).say("run", "bonus", "=14")
    assert [tag["text"] for tag in table.token("Kit", "table")["tags"]] == ["No move R2", "½ speed R3"]
    panel = next(panel for panel in table.chase.view("Kit")["panels"] if panel["id"] == "statuses")
    assert [row["cells"][2]["text"] for row in panel["rows"]] == ["in round 2", "in round 3"]


def test_k20_an_enemy_stops_a_run_at_the_left_edge_where_no_track_action_applies():
    table = track(hero(move=2), squares=[enemy(11)]).say("run")
    assert place(table) == (11, 1)
    assert table.question.choices == ("forward", "forward 1", "back", "wait")
    assert item(table, "map 11", "Kit")["label"] == "Square 11: Minions"


def test_k21_the_right_edge_ends_the_turn_and_triggers_the_next_square():
    table = next_turn(track(squares=[enemy(11, width=2), hazard(12)]).say("forward")).say("forward")
    assert (place(table), table.question.text) == ((12, 0), "Kit faces Rubble")
    assert table.say("bonus", "19").question.text == "Brute's turn"


def test_k21_the_left_edge_leads_back():
    assert place(track(squares=[enemy(11)]).say("forward", "back")) == (10, 0)


def test_k21_the_last_squares_right_edge_escapes():
    table = track(chaser(square=9), hero(), length=10, width=2).say("forward", "wait", "forward")
    assert table["Kit"].status == "escaped"


def test_k22_a_map_is_crossed_from_left_to_right_at_the_runners_move():
    table = track(squares=[enemy(11)]).say("forward")
    start = table.token("Kit")["x"]
    assert table.say("forward").token("Kit")["x"] > start
    assert place(wait_for(table, "Kit").say("run")) == (12, 0)


def test_k22_a_hazard_comes_before_an_enemy():
    table = track(squares=[hazard(11, enemy="Minions")]).say("forward")
    assert place(table) == (11, 0)
    assert place(table.say("bonus", "3")) == (11, 1)


def test_k22_the_gm_places_releases_downs_and_clears():
    table = track(hero(), hero("Lu"), hero("Mo"), squares=[enemy(11)])
    for name in ("Kit", "Lu", "Mo"):
        table.chase.edit("place", name, at="map 11 3")
    table.chase.edit("release", "Kit")
    table.chase.edit("down", "Lu")
    assert (place(table), table["Lu"].status, place(table, "Mo")) == ((11, 0), "caught", (11, 3))
    table.chase.edit(*item(table, "clear 11")["edit"])
    assert (place(table, "Mo"), table.state.squares) == ((11, 0), [])
    with refused(table.chase, "Kit is not on a combat map"):
        table.chase.edit("release", "Kit")
    with refused(table.chase, "cannot stand in column 4"):
        table.chase.edit("place", "Kit", at="map 11 4")


@pytest.mark.parametrize(("party", "lu"), [(True, (10, 1)), (False, (20, 0))])
def test_k23_a_catch_draws_in_the_party(party, lu):
    table = track(chaser(square=9), hero(), hero("Lu", square=20), catch_takes_party=party).say("forward")
    assert [place(table, name) for name in ("Brute", "Kit", "Lu")] == [(10, 1), (10, 1), lu]


def test_k23_whoever_is_on_the_map_stays_put():
    table = track(chaser(square=9, move=2), squares=[enemy(11)]).say("forward", "forward", "forward")
    assert (place(table), place(table, "Brute")) == ((11, 2), (11, 1))


def test_k23_a_hero_who_enters_the_chasers_square_is_caught():
    table = track(hero(move=3), chaser(square=9)).say("back")
    assert place(table) == place(table, "Brute") == (9, 1)


def test_k23_the_gm_may_drop_a_chaser_on_a_hero():
    table = track()
    table.chase.edit("place", "Brute", at="square 10")
    assert place(table) == place(table, "Brute") == (10, 1)


def test_k24_a_chaser_faces_hazards_unless_it_ignores_them_and_passes_enemies():
    squares = [hazard(2), enemy(3)]
    table = track(chaser(), hero(), squares=squares).say("run", "bonus", "=19")
    assert (place(table, "Brute"), statuses(table, "Brute")) == ((3, 0), {("no_move", 2, False)})
    assert track(chaser(ignores_hazards=True), hero(), squares=squares).say("run").question.text == "Kit's turn"


def test_k24_a_chaser_passes_no_hero_on_the_track_or_on_a_map():
    table = track(chaser(square=8, move=5), hero()).say("forward")
    assert (place(table, "Brute"), table.question.text) == ((10, 1), "Kit's turn")
    table.say("forward", "wait", "forward")
    assert place(table, "Brute") == place(table) == (10, 2)


def test_k24_a_chaser_leaves_the_map_a_round_after_the_last_hero():
    table = track(hero(move=3), chaser(square=9, move=3), catch_takes_party=False).say("wait", "forward")
    table.say("forward", "forward")
    assert (place(table), place(table, "Brute")) == ((11, 0), (10, 3))
    assert "forward" not in table.question.choices
    assert place(table.say("wait", "run", "forward"), "Brute") == (11, 0)


def test_k24_each_of_several_chasers_has_its_turn():
    table = track(chaser(), hero(), chaser("Hound", square=2)).say("run", "wait", "run")
    assert (place(table, "Brute"), place(table, "Hound")) == ((3, 0), (4, 0))


def test_k25_a_fight_goes_on_until_every_hero_has_escaped_or_is_down():
    table = track(chaser(square=9), hero(), hero("Lu"), length=10).say("forward")
    table.chase.edit("down", "Lu")
    assert table.chase.outcome is None
    table.chase.edit("release", "Kit")
    table.chase.answer(table.chase.questions()[0].id, "go")
    assert table.chase.outcome == "split"


def test_k25_remove_is_proposed_and_the_gm_may_fight_it_out_instead():
    table = track(chaser(square=9), hero(), hero("Lu", square=20), after_catch="remove", catch_takes_party=False)
    table.say("forward", "confirm")
    assert (table["Kit"].status, table["Lu"].status) == ("caught", "running")
    table.chase.undo()
    assert (place(table.say("play_on")), table["Kit"].status) == ((10, 1), "running")


def test_k25_autoplay_removes_the_caught_and_crosses_other_maps_unharmed():
    caught, fighting = (track(chaser(square=9), hero()) for _ in range(2))
    fighting.say("forward")
    crossing = track(squares=[enemy(11)], length=14)
    for table in (caught, fighting, crossing):
        table.chase.autoplay()
    assert [(one.chase.outcome, one.chase.round) for one in (caught, fighting, crossing)] == [
        ("caught", 1),
        ("caught", 1),
        ("escaped", 4),
    ]
