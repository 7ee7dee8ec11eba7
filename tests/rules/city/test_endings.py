import pytest

from tests.rules.city.helpers import city, place, pursuer, quarry, street


@pytest.mark.parametrize(
    ("answers", "where"), [(("2 pips", "on", "9 pips"), 5), (("4 pips", "back"), 0)], ids=["reached", "met"]
)
def test_c21_a_pursuer_who_reaches_or_meets_a_quarry_catches_it(answers, where):
    table = street(pursuer(speed=9)).say(*answers)
    assert (table.chase.outcome, table["Guard"].along) == (None, where)
    assert table.say("confirm").chase.outcome == "caught"
    assert table.chase.view()["summary"][1].startswith("Thief: caught by Guard; ")


def test_c21_the_gm_may_let_a_quarry_off():
    table = street(pursuer(speed=9)).say("2 pips", "on", "9 pips", "play_on")
    assert (table.chase.round, table["Thief"].status, place(table, "Guard")) == (2, "running", ("0,0", 5))


@pytest.mark.parametrize(("shake_off", "lost"), [(4, True), (5, False)])
def test_c21_a_pursuer_far_enough_behind_at_the_end_of_a_round_is_shaken_off(shake_off, lost):
    table = street(shake_off=shake_off).say("3 pips", "on", "2 pips")
    assert ("confirm" in table.question.choices) == lost
    assert not lost or table.say("confirm").chase.outcome == "escaped"


def test_c21_the_distance_is_the_shortest_way_over_all_rolled_paths():
    table = city(head_start=13, shake_off=2).say("2 3 3", "2", "6", "5s", "4 4 4", "4", "6", "6s", "4 4 4")
    table.say("4", "6", "7s", "4 4 4")
    assert table.chase.view()["outlook"][0] == "Thief is 13 pips from Guard."
    table.say("2 pips", "on", "2 pips", "failure", "3", "2")
    assert table.chase.view()["outlook"][0] == "Thief is 3 pips from Guard."


def test_c21_one_pursuer_drops_out_and_takes_no_more_turns():
    table = street(pursuer("Slow", speed=1), pursuer(), shake_off=5).say("3 pips", "on", "0 pips", "3 pips", "confirm")
    table.say("2 pips", "2", "6", "2s", "2 2 2")
    assert (table["Slow"].status, table.question.text) == ("out", "Guard: run check")


def test_c21_quarries_still_free_at_the_limit_escape_and_outcomes_may_split():
    table = street(quarry(), quarry("Mate", speed=1), round_limit=1).say("3 pips", "on", "0 pips", "4 pips")
    assert table.say("confirm", "confirm").chase.outcome == "split"
    assert (table["Thief"].fate, table["Mate"].fate) == ("escaped when time ran out", "caught by Guard")


def test_c21_a_quarry_that_is_let_off_runs_on_with_the_pips_that_it_has_left():
    table = street(head_start=4)
    table.chase.edit("place", "Guard", at="pip 0,0 2 3")
    table.say("3 pips", "back")
    assert table.prompt()["detail"] == "Thief is caught by Guard."
    assert (table.say("play_on")["Thief"].bound_for, table["Thief"].ran) == ("0,0", 4 + 3)


@pytest.mark.parametrize("side", range(1, 7))
def test_c21_runners_who_meet_head_on_are_together_whichever_end_they_came_from(side):
    exits = f"{side} {side} {side}"
    table = city(head_start=5).say(exits, "6", "5s", exits).say("2 pips", "back", "2 pips")
    assert (table.chase.round, "confirm" in table.question.choices) == (2, False)
    table.say("2 pips", "on", "confirm")
    assert (table["Thief"].fate, table["Thief"].along, table["Guard"].along) == ("caught by Guard", 4, 2)


def test_c21_a_pursuer_who_starts_its_turn_with_a_quarry_catches_it_without_moving():
    table = street(head_start=3, typed_pips=True).say({"pips": 0})
    table.chase.edit("place", "Guard", at="pip 0,0 2 3")
    assert table.say({"pips": 2}, "confirm").chase.outcome == "caught"
    assert place(table, "Guard") == ("0,0", 3)


def test_c21_a_pursuer_whose_quarry_is_taken_away_before_the_catch_runs_on():
    table = street(quarry(), quarry("Mate"), pursuer(speed=5), typed_pips=True)
    table.say({"pips": 0}, {"pips": 3}, "on", {"pips": 5})
    table.chase.edit("place", "Thief", at="area 2,0")
    assert place(table, "Guard") == ("0,0", 5)


@pytest.mark.parametrize(("thief", "guard", "gap"), [(5, 2, 3), (2, 5, 3), (2, 1, 1), (1, 2, 1), (3, 3, 0)], ids=str)
@pytest.mark.parametrize("side", [2, 3, 4])
def test_c21_on_one_path_the_distance_is_the_pips_between(side, thief, guard, gap):
    table = city().say(f"{side} {side} {side}", "6", "5s", "1 2 3")
    for name, pip in (("Thief", thief), ("Guard", guard)):
        table.chase.edit("place", name, at=f"pip 0,0 {side} {pip}")
    lead = f"{gap} pip{'s' * (gap > 1)} from" if gap else "face to face with"
    assert table.chase.view()["outlook"][0] == f"Thief is {lead} Guard."


def test_c21_a_getaway_leaves_every_quarry_escaped_and_every_pursuer_shaken_off():
    table = street(quarry(), quarry("Mate"), pursuer(), pursuer("Dog"), shake_off=3, typed_pips=True)
    assert table.say(*[{"pips": 0}] * 4).prompt()["detail"] == "Thief and Mate shake off Guard and Dog."
    table.say("confirm")
    fates = [(runner.status, runner.fate) for runner in table.state.runners]
    assert fates == [("escaped", "")] * 2 + [("out", "shaken off")] * 2
    assert table.token("Dog")["tags"][0]["text"] == "Shaken off"


def test_c21_one_pursuer_may_be_shaken_off_as_time_runs_out():
    table = street(pursuer("Slow"), pursuer(), shake_off=3, round_limit=1, typed_pips=True)
    table.say({"pips": 0}, {"pips": 0}, {"pips": 1})
    assert table.prompt()["detail"] == "Slow is shaken off. Time is up: Thief escapes."
    assert (table.say("confirm")["Slow"].fate, table["Guard"].status) == ("shaken off", "running")


def test_c21_the_outlook_puts_the_quarry_in_most_danger_first():
    table = street(quarry(), quarry("Mate"))
    table.chase.edit("place", "Mate", at="pip 0,0 2 1")
    assert table.chase.view()["outlook"] == [
        "Mate is 1 pip from Guard.",
        "Thief is 3 pips from Guard.",
        "All need a lead of 10.",
    ]


def test_c21_on_different_paths_the_distance_runs_through_the_areas_between():
    table = street(head_start=11).say("2", "6", "9d", "2 2 2")
    table.chase.edit("place", "Guard", at="pip 0,0 2 1")
    assert table.chase.view()["outlook"][0] == "Thief is 10 pips from Guard."


def test_c21_a_pursuer_catches_a_quarry_that_is_coming_the_other_way():
    table = street(head_start=5).say("2 pips", "back", "4 pips", "confirm")
    assert (table.chase.outcome, place(table, "Guard")) == ("caught", ("0,0", 3))
