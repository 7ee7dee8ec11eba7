"""Z1 to Z5, and Z9."""

import pytest

from tests.rules.zones.helpers import chase_roll, dealt, hand, pursuer, quarry, zones


@pytest.mark.parametrize(
    ("faces", "keys", "total"),
    [
        ("7 3", {}, 7),
        ("2 5", {}, 5),
        ("8 8 2 3", {}, 18),
        ("3 6 6 2", {}, 14),
        ("6 6 2", {"die": "d6", "wild_card": False}, 14),
        ("7 3", {"bonus": 1}, 8),
        ("4 2 1", {"die": "unskilled"}, 4),
    ],
)
def test_z1_the_better_die_aces_and_then_takes_its_modifiers(faces, keys, total):
    assert chase_roll(faces, **keys)[0] == total


def test_z1_a_pilot_with_no_skill_is_an_unskilled_extra_and_the_working_says_so():
    table = zones({"name": "Hulk", "side": "quarry"}).say("3")
    assert "Hulk, chase roll: d4 3, -2 unskilled = 1: no steps" in table.log()


@pytest.mark.parametrize(("total", "steps"), [(-1, 0), (3, 0), (4, 1), (7, 1), (8, 2), (11, 2), (12, 3)])
def test_z2_z18_a_success_and_each_raise_are_one_step(total, steps):
    assert chase_roll(f"={total}")[1] == steps


@pytest.mark.parametrize(("typed", "steps"), [("fail", 0), ("Success", 1), ("raise", 2), ("2 raises", 3)])
def test_z2_a_result_may_be_typed(typed, steps):
    assert chase_roll(typed)[1:] == (steps, False)


def test_z2_only_two_ones_are_critical_whatever_the_modifier():
    assert chase_roll("2 1") == (2, 0, False)
    assert chase_roll("1 1", handling=4) == (5, 0, True)
    assert chase_roll("critical")[2]


def test_z2_an_extra_fails_critically_only_in_swade_and_only_if_confirmed():
    assert not chase_roll("1", wild_card=False)[2]
    assert not chase_roll("1|2", "swade", wild_card=False)[2]
    assert chase_roll("1|1", "swade", wild_card=False)[2]


def test_z3_bennies_reroll_any_number_of_times_and_the_best_stands():
    table = zones(quarry(bennies=3)).say("2 3", "spend", "7 1", "spend", "1 1", "keep", "=0")
    assert (table["Gull"].total, table["Gull"].slips, table["Gull"].bennies) == (7, False, 1)


def test_z3_z20_a_critical_failure_that_is_rerolled_away_gives_no_benny():
    table = zones(quarry(bennies=1, handling=4)).say("1 1", "spend", "=2", "=0")
    assert (table["Gull"].total, table["Gull"].slips, table["Gull"].bennies) == (2, False, 0)


def test_z3_in_swade_a_critical_failure_is_final():
    assert chase_roll("1 1", "swade", bennies=2)[2]
    assert chase_roll("7 1|spend|1 1", "swade", bennies=2) == (1, 0, True)


@pytest.mark.parametrize(("offer", "asked"), [("deciding", "Gull: chase roll"), ("all", "Pike, help roll: is no help")])
def test_z3_a_helper_is_offered_a_benny_by_option(offer, asked):
    table = zones(quarry(crew=[hand("Pike", bennies=1)]), offer_bennies=offer).say("help", "2 2")
    assert table.question.text == asked


@pytest.mark.parametrize(
    ("edition", "notice", "stealth", "start"),
    [
        ("deluxe", 5, 5, "Long"),
        ("deluxe", 5, 6, "Medium"),
        ("deluxe", 5, 8, "Medium"),
        ("deluxe", 5, 9, "Close"),
        ("deluxe", 2, 3, "Medium"),
        ("swade", 2, 3, "Long"),
        ("swade", 2, 4, "Medium"),
        ("swade", 5, 5, "Long"),
        ("swade", 5, 6, "Medium"),
        ("deluxe", 5, 13, "Close"),
    ],
)
def test_z4_z16_stealth_must_beat_notice(edition, notice, stealth, start):
    table = zones(start="hunt", edition=edition).say(f"={notice}", f"={stealth}")
    assert f"The chase starts at {start} range." in table.log()


@pytest.mark.parametrize(
    ("edition", "rolls", "help"),
    [
        ("deluxe", ["=3", "=4"], 1),
        ("deluxe", ["=12", "1 1"], 3),
        ("deluxe", ["=12", "=12"], 4),
        ("swade", ["=12", "=4"], 3),
        ("swade", ["=4", "1 1"], -1),
    ],
)
def test_z5_z19_helpers_roll_first_and_add_to_the_chase_roll(edition, rolls, help):
    table = zones(quarry(crew=[hand("Pike"), hand("Wren")]), edition=edition).say("help", "help", *rolls, "7 3", "=0")
    assert table["Gull"].total == 7 + help


def test_z5_the_working_is_one_line():
    table = zones(quarry(crew=[hand("Pike")])).say("help", "=4", "7 3")
    assert "Gull, chase roll: d8 7, wild 3, +1 help = 8: two steps" in table.chase.story()


def test_help_counts_once_through_rerolls_undo_and_redo():
    table = zones(quarry(bennies=3, crew=[hand("Pike")])).say("help", "=4", "2 2")
    for _ in range(3):
        table.say("spend", "5 2")
        table.chase.undo()
        table.chase.redo()
    assert table.say("=0")["Gull"].total == 6


def test_the_same_faces_give_the_same_total_as_notice_stealth_help_and_chase():
    hunter = pursuer(die="d6", fatigue=1, crew=[hand("Pike", fatigue=1)])
    table = zones(quarry(notice="d6", fatigue=1), hunter, start="hunt").say("6 2 3", "6 2 3", "help", "=0", "6 2 3")
    helpless = zones(pursuer(die="d6", fatigue=1)).say("=0", "6 2 3")
    for log, purpose in [(table, "Notice"), (table, "stealth"), (table, "help"), (helpless, "chase")]:
        assert f"{purpose} roll: d6 6+2, wild 3, -1 Fatigue = 7" in log.log()


@pytest.mark.parametrize(
    ("own", "enemies", "options", "working"),
    [
        (10, [10], {}, " = 5"),
        (11, [10], {}, ", +2 speed = 7"),
        (19, [10], {}, ", +2 speed = 7"),
        (20, [10], {}, ", +4 speed = 9"),
        (20, [10, 20], {}, " = 5"),
        (20, [None], {}, " = 5"),
        (None, [10], {}, " = 5"),
        (20, [10], {"speed_bonus": False}, " = 5"),
        (None, [10], {"difficult_terrain": True}, ", -2 terrain = 3"),
    ],
)
def test_z9_speed_and_terrain_are_named_in_the_working(own, enemies, options, working):
    table = zones(quarry(top_speed=own), *(pursuer(top_speed=speed) for speed in enemies), **options).say("5 2")
    assert f"d8 5, wild 2{working}:" in table.log()


def test_z9_handling_is_named_in_the_working():
    assert "d8 5, wild 2, -1 handling = 4" in zones(quarry(handling=-1)).say("5 2").log()


@pytest.mark.parametrize(
    ("roll", "asked"), [("=4", "Gull has one step"), ("=3", "Gull, complication roll: runs into it")]
)
def test_z3_no_benny_is_offered_where_it_could_change_nothing(roll, asked):
    table = zones(quarry(bennies=1)).say("=4", "keep", "=0", "JC", "2H", "JC", roll)
    assert table.question.text == asked


def test_z2_the_check_for_a_critical_failure_is_the_rollers_and_an_npcs_is_kept_from_players():
    table = zones(quarry(player="Ana", wild_card=False), pursuer(wild_card=False), edition="swade").say("1")
    assert table.question.seat == "Ana"
    table.say("1", "1", "2")
    assert "Gull, check for a critical failure: d6 1: critical" in table.log("table")
    assert "d6 2: not critical" in zones(quarry(player="Ana", wild_card=False), edition="swade").say("1", "2").log()
    assert [table.log(seat).count("check for a critical") for seat in ("gm", "Ana", "table")] == [2, 1, 1]


@pytest.mark.parametrize(("total", "word"), [(3, "late"), (4, "in time"), (7, "in time"), (8, "far off")])
def test_z2_the_log_grades_a_roll(total, word):
    assert (
        zones(start="notice").say(f"={total}").chase.story()[0]
        == f"Gull, Notice roll: typed total {total}: spots them {word}"
    )


@pytest.mark.parametrize(
    ("offer", "question"), [("deciding", "Frigate has one step"), ("all", "Gull, shot: misses Frigate")]
)
def test_z3_a_benny_is_offered_on_an_attack_by_option(offer, question):
    table = dealt(zones(quarry(shooting="d8"), offer_bennies=offer), (0, "KH"), (1, "2H"))
    table.chase.edit("change", "Gull", bennies=1)
    assert table.say("shoot r2", "=3").question.text == question


def test_z3_a_helper_pays_for_their_own_reroll():
    table = zones(quarry(crew=[hand("Pike", bennies=1)]), offer_bennies="all").say(
        "help", "=3", "spend", "=8", "=0", "=0"
    )
    assert [(one.bennies, one.gave) for one in table["Gull"].crew] == [(0, 2)]
    assert "Pike, help roll, for a Benny: typed total 8: helps Gull, by +2" in table.log()


def test_z3_a_benny_prompt_shows_the_total_that_stands_and_the_bennies_left():
    table = zones(quarry(bennies=3)).say("=0", "spend", "=-1")
    assert [choice["hint"] for choice in table.prompt()["choices"]] == ["a total of 0", "reroll; 2 left"]


@pytest.mark.parametrize(("start", "before"), [("medium", []), ("notice", []), ("hunt", ["=2"])])
def test_z2_the_log_names_a_critical_failure(start, before):
    assert ": critical failure" in zones(start=start).say(*before, "1 1").log()


def test_z1_whoever_types_faces_is_told_what_is_added():
    assert zones(quarry(handling=2)).prompt()["detail"].startswith("+2 is added to the roll.")
    assert "added to the roll" not in zones().prompt()["detail"]
