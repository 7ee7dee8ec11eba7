from collections import Counter
from fractions import Fraction

import pytest

from pychase.rules.track.play import degrees
from pychase.rules.track.state import Preferences
from tests.rules.track.helpers import chaser, hazard, hero, hint, next_turn, statuses, track
from tests.tabletop import refused

SKILLED = {"traits": {"Flight": 9, "Perception": 7}}


def at_hazard(dc=20, options=None, **keys):
    return track(hero(**keys), squares=[hazard(11, dc)], **(options or {})).say("forward")


@pytest.mark.parametrize(
    ("total", "count"),
    [
        (35, 4),
        (34, 3),
        (30, 3),
        (29, 2),
        (25, 2),
        (24, 1),
        (20, 1),
        (19, -1),
        (15, -1),
        (14, -2),
        (10, -2),
        (9, -3),
        (5, -3),
        (4, -4),
    ],
)
def test_k1_each_boundary_between_degrees(total, count):
    assert degrees.degrees(total, 20, face=10) == count


def test_k1_the_working_is_one_line():
    table = at_hazard(**SKILLED).say("trait Flight", "5")
    assert "Kit, hazard check: d20 5, +9 Flight = 14 against DC 20: falls hard (two degrees of failure)" in table.log(
        "Kit"
    )


@pytest.mark.parametrize("typed", ["9", "=14", "2 failures"])
def test_k1_a_face_a_total_and_a_result_come_to_the_same(typed):
    assert statuses(at_hazard().say("bonus", typed)) == {("no_move", 2, False), ("half_speed", 3, False)}


@pytest.mark.parametrize(
    ("dc", "result"),
    [
        (25, "gets through (two degrees of success)"),
        (30, "gets through (one degree of success)"),
        (31, "stumbles (one degree of failure)"),
    ],
)
def test_k2_a_natural_20_is_one_degree_better(dc, result):
    assert f"natural 20, +5 bonus = 25 against DC {dc}: {result}" in at_hazard(dc).say("bonus", "20").log()


def test_k2_a_natural_1_misses_an_attack_and_does_nothing_else():
    assert not statuses(at_hazard(6).say("bonus", "1"))
    table = track(hero(square=2, attack=30, damage=5)).say("attack r2", "1")
    assert "= 31: a miss" in table.log()


def test_k3_initiative_is_rolled_once_and_a_tie_goes_to_the_hero():
    table = track(chaser(initiative=2), hero(), hero("Lu", initiative=3), initiative="roll").say("10", "12", "=19")
    for _ in range(2):
        for name in ("Lu", "Kit", "Brute"):
            assert table.question.text == f"{name}'s turn"
            table.say("wait")


def test_k3_listed_keeps_the_scenarios_order():
    assert track(chaser(), hero(initiative=20)).question.text == "Brute's turn"


@pytest.mark.parametrize("answers", [("scout", "2", "forward"), ("forward", "scout", "2")])
def test_k3_a_move_and_a_standard_action_in_either_order(answers):
    table = track().say(*answers)
    assert (table["Kit"].square, table.question.text) == (11, "Brute's turn")


def test_k3_there_is_one_standard_action():
    assert track().say("scout", "2").question.choices == ("forward", "back", "wait")


@pytest.mark.parametrize("prefers", [{"scout": "Perception"}, {"Scout": "perception"}])
def test_k4_a_button_offers_the_preferred_trait_or_else_the_best(prefers):
    table = track(hero(**SKILLED, prefers=prefers))
    assert (hint(table, "scout"), hint(table, "hinder")) == (
        "Perception +7; +5 at hazards seen",
        "Flight +9; leave a hazard behind",
    )


def test_k4_any_trait_for_any_action_and_the_button_remembers_it():
    table = track(hero(**SKILLED)).say("other", {"action": "hinder", "trait": "trait Perception"}, "allow", "10")
    assert table.state.square(9).dc == 17
    assert hint(next_turn(table), "hinder").startswith("Perception +7;")


def test_k4_a_typed_bonus_and_a_note_go_to_the_gm():
    table = at_hazard().say("other", {"bonus": 12, "how": "I leap the trees"})
    assert (table.question.seat, table.prompt()["detail"]) == ("gm", "“I leap the trees”")
    assert "d20 8, +12 improvised = 20" in table.say("allow", "8").log()


def test_k4_an_overruled_action_is_not_spent():
    table = track().say("other", {"action": "scout", "bonus": 99}, "overrule")
    assert {"run", "scout"} <= set(table.question.choices)
    assert "The GM overrules Kit's improvised +99." in table.log("Kit")


def test_k4_a_player_may_back_out_of_another_way():
    assert "run" in track().say("other", {"action": "none"}).question.choices


def test_k4_the_gm_may_ask_to_rule_on_every_trait_or_on_none():
    table = at_hazard(options={"overrule": "all"}, **SKILLED).say("trait Flight", "overrule")
    assert table.question.choices == ("bonus", "trait Perception", "other")
    assert table.say("bonus").question.kind == "roll"
    assert at_hazard(options={"overrule": "none"}).say("other", {"bonus": 9}).question.kind == "roll"


@pytest.mark.parametrize(("face", "total"), [(1, 16), (10, 25), (11, 16), (19, 24)])
def test_k5_a_reroll_adds_10_to_a_1_to_10(face, total):
    table = at_hazard(hero_points=2).say("bonus", "2", "spend", str(face))
    assert f"= {total} against" in table.log()
    assert (table["Kit"].hero_points, bool(statuses(table))) == (1, total < 20)
    assert table.question.text == "Kit's turn"


def test_k5_a_raised_10_is_not_a_natural_20():
    assert statuses(at_hazard(26, hero_points=1).say("bonus", "2", "spend", "10")) == {("no_move", 2, False)}


def test_k5_the_better_result_stands():
    table = at_hazard(25, hero_points=1).say("bonus", "19", "spend", "11")
    assert statuses(table) == {("no_move", 2, False)}


def test_k5_typed_degrees_may_be_rerolled_with_a_face():
    assert statuses(at_hazard(hero_points=1).say("bonus", "failure", "spend", "1")) == {("no_move", 2, False)}


def test_k5_a_success_is_offered_a_reroll_only_by_the_option():
    assert at_hazard(hero_points=1).say("bonus", "15").question.text == "Kit's turn"
    table = track(hero(hero_points=1), offer_hero_points="all").say("hinder", "2")
    assert table.prompt()["odds"][0]["share"] == 1
    assert table.say("spend", "9").state.square(9).dc == 24


def test_a_hero_point_is_spent_once_however_often_it_is_undone():
    table = at_hazard(hero_points=3).say("bonus", "2", "spend", "1")
    for _ in range(3):
        table.chase.undo()
        table.chase.redo()
    assert table["Kit"].hero_points == 2


@pytest.mark.parametrize(
    ("typed", "message"), [("21", "A d20 has no 21"), ("0", "has no 0"), ("4 4", "too many"), ("QC", "not a roll")]
)
def test_a_bad_roll_is_refused(typed, message):
    table = at_hazard().say("bonus")
    with refused(table.chase, message):
        table.say(typed)


def test_an_action_that_is_not_open_is_refused():
    table = track()
    for answer in ("escape", "attack r2", "recover", "disable ahead"):
        with refused(table.chase, "not a legal answer"):
            table.say(answer)
    table.say("other")
    with refused(table.chase, "bonus: expected a whole number"):
        table.say({"bonus": "lots"})


def counted_out(needs, reroll):
    """One face at a time, in the rulebook's own steps."""
    counts = Counter()
    for face in range(1, 21):
        total = face + 10 if reroll and face <= 10 else face
        count = len(range(needs, total + 1, 5)) if total >= needs else -len(range(total, needs, 5))
        if face == 20:
            count = 1 if count == -1 else count + 1
        counts[count] += Fraction(1, 20)
    return counts


@pytest.mark.parametrize("reroll", [False, True])
def test_the_odds_match_a_count_of_every_face(reroll):
    for needs in range(-12, 42):
        assert degrees.outcomes(needs, reroll) == counted_out(needs, reroll)


def test_odds_at_a_hazard_wait_until_its_dc_is_known():
    table = track(hero(), hero("Lu"), squares=[hazard(11)]).say("forward")
    assert table.prompt()["odds"] == []
    table.say("bonus", "15", "wait")
    assert [line["text"] for line in table.prompt()["odds"]] == ["30%", "80%", "5%", "80%"]  # pass, scout, disable, aid
    assert [line["text"] for line in table.say("forward").prompt()["odds"]] == ["30%", "25%", "25%", "20%"]


def test_the_odds_of_a_hero_point():
    table = at_hazard(hero_points=1).say("bonus", "5")
    assert [(line["label"], line["text"]) for line in table.prompt()["odds"]] == [
        ("A success", "60%"),
        ("A better result", "100%"),
    ]


@pytest.mark.parametrize(("face", "first"), [("7", "Brute"), ("8", "Kit")])
def test_k3_initiative_adds_its_bonus(face, first):
    table = track(hero(initiative=4), initiative="roll")
    assert [question.kind for question in table.chase.questions()] == ["go"]
    assert (table.question.seat, table.say(face, "12").question.text) == ("Kit", f"{first}'s turn")


def test_k4_another_way_is_the_players_form_and_starts_from_the_first_action_and_its_trait():
    table = track(hero(**SKILLED, prefers={"scout": "Perception"})).say("other")
    assert (table.question.seat, table.prompt()["form"]["fields"][0]["kind"]) == ("Kit", "choice")
    assert "Kit, scouting: d20 3, +7 Perception" in table.say({}, "allow", "3").log()


def test_k4_another_way_past_a_hazard_asks_for_no_action_and_starts_from_its_trait():
    table = at_hazard(**SKILLED, prefers={"hazard": "Perception"}).say("other")
    fields = table.prompt()["form"]["fields"]
    assert {field["name"]: field["kind"] for field in fields} == {"trait": "choice", "bonus": "number", "how": "text"}
    assert table.say({}).question.text == "May Kit face the hazard with Perception +7?"


def test_k4_the_gm_may_rule_on_a_buttons_trait_too():
    table = track(hero(**SKILLED), overrule="all").say("scout")
    assert (table.question.seat, table.question.text) == ("gm", "May Kit scout with Flight +9?")
    assert table.say("allow", "3")["Kit"].prefers == Preferences()
    table = at_hazard(options={"overrule": "all"}, **SKILLED).say("trait Flight")
    assert table.question.text == "May Kit face the hazard with Flight +9?"


def test_k5_a_raised_1_is_no_natural_miss():
    table = track(hero(square=2, damage=5, hero_points=1)).say("attack r2", "2", "spend", "1")
    assert "d20 1, +10 hero point, +0 attack bonus = 11: a hit" in table.log()


def test_k5_a_hinder_cannot_fail_so_is_offered_no_reroll():
    assert track(hero(hero_points=1)).say("hinder", "1").question.text == "Kit's turn"


def test_k5_a_reroll_is_typed_by_its_player_who_is_told_what_is_added():
    table = at_hazard(hero_points=1).say("bonus", "2", "spend")
    assert table.question.seat == "Kit"
    assert "+5 is added to the roll, and 10 more to a 1 to 10" in table.prompt()["detail"]


def test_a_hinder_needs_a_total_and_an_attack_has_no_degrees():
    for action, typed in (("hinder", "success"), ("attack r2", "2 successes")):
        table = track(hero(square=2)).say(action)
        with refused(table.chase, "not a roll"):
            table.say(typed)


@pytest.mark.parametrize(("needs", "twentieths"), [(1, [20, 0, 0, 0]), (8, [13, 5, 2, 0]), (40, [0, 0, 0, 20])])
def test_the_odds_of_each_toll(needs, twentieths):
    assert [20 * share for share in degrees.at_hazard(needs)] == twentieths


def test_the_odds_of_a_higher_total():
    table = track(hero(hero_points=1), offer_hero_points="all").say("hinder", "17")
    assert table.prompt()["odds"][0]["text"] == "30%"  # 8 to 10, and 18 to 20


def test_k3_players_read_an_npcs_initiative_but_not_its_bonus():
    table = track(hero(initiative=1), chaser(initiative=4), initiative="roll")
    assert table.prompt()["detail"].startswith("+1 is added to the roll.")
    assert table.say("9", "7").chase.story("Kit")[:2] == [
        "Kit, initiative: d20 9, +1 bonus: 10",
        "Brute, initiative: 11",
    ]
