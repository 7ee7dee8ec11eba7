"""The GM's edits."""

import pytest

from tests.rules.track.helpers import (
    chaser,
    contents,
    drawn,
    edited,
    face_up,
    hazard,
    hero,
    item,
    place,
    statuses,
    track,
)
from tests.tabletop import refused


def test_the_gm_edits_a_square_before_and_during_play():
    table = track(initiative="roll")
    table.chase.edit(*item(table, "square 11")["edit"], hazard="Pit", dc=12, heroes_know="kind")
    assert drawn(table, 11, "Kit")["label"] == "Hazard"
    table.say("20", "1", "forward")
    table.chase.edit("square", "11", dc=22)
    assert "against DC 22" in table.say("bonus", "9").log()
    table.chase.edit("square", "11", dc=9)
    assert drawn(table, 11, "Kit")["note"] == ""
    table.chase.edit("square", "11", heroes_know="nothing")
    assert 11 not in face_up(table, "Kit")
    table.chase.edit("fill", at=11, enemy="Ogre")
    assert contents(table) == [(11, None, 15, "Ogre")]


def test_an_edit_may_break_the_rules_but_not_leave_the_track():
    table = track(squares=[hazard(20)])
    assert "is ahead of Kit" in table.chase.edit("place", "Brute", at="square 12")[1]
    for edit, target, values, message in [
        ("square", "31", {"hazard": "Pit"}, "off the track"),
        ("square", "x", {}, "Expected the number of a square"),
        ("place", "Kit", {"at": "moon"}, "no place called"),
        ("change", "Kit", {"square": 31}, "Kit is off the track"),
        ("change", "options", {"length": 19}, "Rubble is off the track"),
        ("generate", None, {"length": 9}, "Kit is off the track"),
    ]:
        with refused(table.chase, message):
            table.chase.edit(edit, target, **values)


def test_removing_the_last_runner_on_its_turn_skips_nobody():
    table = track(hero(), chaser(), hero("Lu")).say("wait", "wait", "forward")
    table.chase.edit("remove", "Lu")
    assert (table.chase.round, table.question.text, table.say("wait").question.text) == (
        2,
        "Kit's turn",
        "Brute's turn",
    )


def test_acting_now_does_not_spare_a_hero_its_hazard():
    table = track(squares=[hazard(11)]).say("run")
    table.chase.edit("act_now", "Brute")
    assert table.say("bonus", "3").question.text == "Brute's turn"


def test_a_placed_runner_stands_on_the_track_with_no_half_square_and_sees_its_square():
    table = edited(track(squares=[hazard(15)]), "change", "Kit", statuses=[{"kind": "half_speed"}]).say("forward")
    edited(table, "place", "Kit", at="square 15")
    assert (place(table), table["Kit"].half, drawn(table, 15, "Kit")["label"]) == ((15, 0), 0, "Rubble")


def test_a_runner_must_keep_a_square():
    table = track()
    with refused(table.chase, "Kit must stand on a square"):
        table.chase.edit("change", "Kit", square=None)


def test_an_enemy_on_the_last_square_gets_a_warning():
    assert len(track().chase.edit("fill", at=29, enemy="Ogre")) == 1
    assert "the last square holds no enemy" in track().chase.edit("fill", at=30, enemy="Ogre")[1]


def test_filling_a_square_starts_from_the_one_ahead_of_the_runners():
    assert contents(edited(track(), "fill", hazard="Pit")) == [(11, "Pit", 15, None)]
    assert contents(edited(track(length=10), "fill", hazard="Pit")) == [(10, "Pit", 15, None)]


@pytest.mark.parametrize(("by", "squares"), [(3, [13, 30, 2]), (-3, [7, 26, 2]), (-20, [1, 9, 2])])
def test_moving_all_heroes_stops_at_the_ends(by, squares):
    table = edited(track(hero(), hero("Lu", square=29), chaser(square=2)), "shift", by=by)
    assert [runner.square for runner in table.state.runners] == squares


def test_a_new_track_keeps_the_squares_that_were_reached_and_hides_the_rest():
    table = track(squares=[hazard(10), hazard(11, 99)]).say("scout", "=20")
    edited(table, "generate", length=200, enemies=False)
    assert contents(table)[0] == (10, "Rubble", 20, None)
    assert not any(dc == 99 or enemy for _, _, dc, enemy in contents(table))
    assert face_up(table, "Kit") == [10]


def test_a_shorter_track_still_has_room_for_the_departed():
    table = edited(track(hero(square=30), hero("Lu")).say("escape"), "generate", length=15)
    assert place(table) == (15, 0)


@pytest.mark.parametrize(("done", "next"), [([], "Kit"), (["forward"], "Lu"), (["scout", "2"], "Lu")])
def test_a_turn_that_is_cut_short_comes_round_again_only_if_it_had_not_begun(done, next):
    table = edited(track(hero(), hero("Lu")).say(*done), "act_now", "Brute")
    assert table.say("wait").question.text == f"{next}'s turn"


def test_a_status_ends_with_a_turn_that_is_cut_short():
    table = edited(track(), "change", "Kit", statuses=[{"kind": "half_speed", "round": 1}]).say("forward")
    assert statuses(edited(table, "act_now", "Brute")) == set()


def test_acting_now_spares_nobody_an_enemy_or_a_toughness_check():
    table = edited(track(squares=[hazard(11, enemy="Minions")]).say("forward"), "act_now", "Brute")
    assert place(table.say("bonus", "19")) == (11, 1)
    table = edited(track(hero(square=2, damage=5)).say("attack r2", "hit"), "act_now", "Brute")
    assert table.say("=19")["Brute"].bruises == 1


def test_only_a_running_runner_acts_now_and_only_within_a_round():
    early, gone = track(initiative="roll"), track(hero(square=30), hero("Lu")).say("escape")
    for table, name in ((early, "Kit"), (gone, "Kit"), (track(length=10).say("escape"), "Brute")):
        with refused(table.chase, "has no turn to take"):
            table.chase.edit("act_now", name)


def test_a_runner_is_offered_only_the_overrides_that_can_apply():
    def offered():
        edits = table.chase.view()["controls"]["edits"]
        return [edit["label"] for edit in edits if edit.get("on_runner") and "r1" not in edit.get("not_for", ())]

    table = track(hero(), hero("Lu"))
    assert offered() == ["Edit", "Act now", "To the map", "Down", "Stop at its next turn", "Remove"]
    table.chase.edit("open_map", "Kit")
    assert offered() == ["Edit", "Act now", "Release", "Down", "Stop at its next turn", "Remove"]
    table.chase.edit("down", "Kit")
    assert offered() == ["Edit", "Remove"]
