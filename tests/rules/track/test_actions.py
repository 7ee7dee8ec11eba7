import json

import pytest

from tests.rules.track.helpers import (
    chaser,
    drawn,
    edited,
    enemy,
    face_up,
    hazard,
    hero,
    hint,
    next_turn,
    place,
    statuses,
    track,
    wait_for,
)


def struck(toughness_total, table=None):
    table = table or track(hero(square=2, attack=5, damage=5), chaser(defence=3, toughness=4))
    return table.say("attack r2", "8", toughness_total)


@pytest.mark.parametrize(("total", "last"), [(9, 10), (10, 11), (14, 11), (15, 12), (20, 13)])
def test_k9_scouting_turns_one_square_over_for_each_degree(total, last):
    assert face_up(track().say("scout", f"={total}"), "Kit") == list(range(10, last + 1))


def test_k9_scouting_tells_the_kind_only_and_stops_at_the_end():
    table = track(squares=[hazard(11, 27), enemy(12)], length=13).say("scout", "=40")
    assert "square 11, Hazard; 12, Enemy; 13, Clear." in table.log("Kit")
    assert not any(secret in json.dumps(table.chase.view("Kit")) for secret in ("Rubble", "DC 27", "Minions"))


@pytest.mark.parametrize("shared", [True, False])
def test_k9_the_side_shares_it_by_the_option(shared):
    table = track(hero(), hero("Lu"), squares=[hazard(11)], shared_scouting=shared).say("scout", "=10", "wait")
    assert 11 in face_up(table, "Kit")
    seen = [11 in face_up(table, "Lu"), 11 in face_up(table, "table"), "Hazard" in table.log("Lu")]
    assert [*seen, "disable ahead" in table.question.choices] == [shared] * 4


def test_k10_a_hinder_puts_its_total_on_the_square_behind():
    table = track(chaser(square=7)).say("hinder", "13", "wait", "run", "bonus", "=17")
    assert "17 against DC 18: stumbles (one degree of failure)" in table.log()
    assert "Brute, hazard check: stumbles (one degree of failure)" in table.log("Kit")


@pytest.mark.parametrize("trips", [True, False])
def test_k10_it_trips_allies_with_a_warning_by_the_option(trips):
    table = track(hero(), hero("Lu", square=8), hinder_trips_allies=trips)
    assert ("may trip Lu" in hint(table, "hinder")) == trips
    assert ("faces" in table.say("hinder", "13", "wait", "forward").question.text) == trips


def test_k10_spared_allies_still_face_the_hazard_that_was_there():
    table = track(hero(), hero("Lu", square=8), squares=[hazard(9, 12)], hinder_trips_allies=False)
    assert "against DC 12" in table.say("hinder", "=25", "wait", "forward", "bonus", "9").log()


def test_k10_whoever_stands_there_is_unaffected():
    table = track(hero(), hero("Lu", square=9)).say("hinder", "13", "wait", "run")
    assert (place(table, "Lu"), statuses(table, "Lu")) == ((11, 0), set())


@pytest.mark.parametrize(("total", "dc"), [(19, 20), (21, 21)])
def test_k10_the_higher_dc_stays(total, dc):
    assert [square.dc for square in track(squares=[hazard(9)]).say("hinder", f"={total}").state.squares] == [dc]


def test_k10_not_on_square_1():
    table = track()
    table.chase.edit("place", "Brute", at="square 5")
    table.chase.edit("place", "Kit", at="square 1")
    assert "hinder" not in table.question.choices


@pytest.mark.parametrize(("total", "stays"), [(24, True), (25, False)])
def test_k11_disabling_takes_the_dc_plus_5_and_a_failure_only_wastes_the_action(total, stays):
    table = track(squares=[hazard(11)])
    assert "disable ahead" not in table.question.choices
    next_turn(table.say("scout", "=10")).say("disable ahead", f"={total}")
    assert (bool(table.state.squares), statuses(table), table.question.choices[0]) == (stays, set(), "forward")


def test_k11_a_hazard_met_or_made_is_known_and_an_enemy_outlasts_it():
    table = track(squares=[hazard(11)]).say("run", "bonus", "19")
    assert "disable behind" in wait_for(table, "Kit").question.choices
    table = next_turn(track(squares=[enemy(9)]).say("hinder", "5")).say("disable behind", "=15")
    assert (table.state.square(9).hazard, table.state.square(9).enemy) == (None, "Minions")


def test_k12_only_from_the_square_ahead_or_behind():
    table = track(chaser(square=8))
    for square, may in ((8, False), (9, True), (11, True), (12, False)):
        table.chase.edit("place", "Brute", at=f"square {square}")
        assert ("attack r2" in table.question.choices) == may


def test_k12_a_hit_needs_10_plus_defence_which_stays_secret():
    table = track(hero(square=2, attack=5, damage=5), chaser(defence=3)).say("attack r2", "7")
    assert "Kit, attack: d20 7, +5 attack bonus = 12: a miss" in table.log("Kit")
    assert "= 13: a hit" in struck("=20").log("Kit")


@pytest.mark.parametrize(
    ("total", "bruises", "harm"),
    [
        (20, 0, set()),
        (19, 1, set()),
        (15, 1, set()),
        (14, 1, {("dazed", 1, False)}),
        (10, 1, {("dazed", 1, False)}),
        (9, 1, {("staggered", 1, True)}),
        (5, 1, {("staggered", 1, True)}),
    ],
)
def test_k12_each_degree_of_damage(total, bruises, harm):
    table = struck(f"={total}")
    assert (table["Brute"].bruises, statuses(table, "Brute"), table["Brute"].status) == (bruises, harm, "running")


def test_k12_four_degrees_or_staggered_twice_is_out():
    for table in (struck("=4"), struck("=9", next_turn(struck("=9")))):
        table.chase.answer(table.chase.questions()[0].id, "go")
        assert table.chase.outcome == "escaped"
        assert table.chase.view()["summary"][2].startswith("Brute: taken out by Kit")


def test_k12_bruises_count_against_later_checks():
    assert "d20 16, +3 Toughness, less bruises = 19" in struck("16", next_turn(struck("=19"))).log()


@pytest.mark.parametrize(("total", "reaches"), [(14, 2), (9, 1.5)])
def test_k12_dazed_leaves_one_action_and_staggered_halves_it(total, reaches):
    table = struck(f"={total}").say("forward", "forward")
    assert (table["Brute"].square + table["Brute"].half / 2, table.question.text) == (reaches, "Kit's turn")


def test_k12_a_chaser_that_has_acted_is_dazed_next_round():
    table = track(hero(square=2, damage=5), chaser())
    table.chase.edit("act_now", "Brute")
    assert statuses(table.say("wait", "attack r2", "15", "=14"), "Brute") == {("dazed", 2, False)}


def test_k12_the_gm_sets_the_damage_of_an_improvised_attack():
    table = track(hero(square=2)).say("attack r2", "15")
    assert (table.question.kind, table.question.seat) == ("form", "gm")
    assert "against DC 31" in table.say({"dc": 31}, "=30").log()


@pytest.mark.parametrize(("total", "left"), [(19, {("half_speed", 2, True)}), (20, set())])
def test_k13_recovering_takes_the_turn_and_clears_the_worst_at_its_dc(total, left):
    table = wait_for(track(squares=[hazard(11)]).say("run", "bonus", "=9"), "Kit").say("recover", f"={total}")
    assert (statuses(table), table.question.text) == (left, "Brute's turn")


def test_k13_not_after_a_move_and_no_move_after_it():
    table = track()
    table.chase.edit("change", "Kit", statuses=[{"kind": "half_speed", "round": 1, "lasting": True}])
    assert "recover" not in table.say("forward").question.choices
    table.chase.undo()
    assert table.say("recover", "19").question.text == "Brute's turn"


@pytest.mark.parametrize(("square", "open"), [(2, {"scout", "hinder"}), (29, {"scout", "hinder"}), (30, {"hinder"})])
def test_k9_k10_a_scout_needs_a_square_ahead_and_a_hinder_one_behind(square, open):
    assert {"scout", "hinder"} & set(track(hero(square=square)).question.choices) == open


def test_k9_a_failed_scout_reports_nothing():
    assert "sees ahead" not in track().say("scout", "=9").log()


def test_k10_an_equal_total_leaves_the_hazard_as_it_was():
    table = track(hero(), hero("Lu", square=8), squares=[hazard(9)]).say("hinder", "=20")
    assert "keeps its DC of 20" in table.log("Kit")
    assert drawn(table, 9, "Kit")["note"] == "DC 20"


def test_k11_a_failed_attempt_shows_the_dc():
    table = next_turn(track(squares=[hazard(11)]).say("scout", "=10")).say("disable ahead", "=3")
    assert drawn(table, 11, "Kit")["note"] == "DC 20 · +5"


def test_k12_the_attack_bonus_is_for_attacks_alone():
    table = track(hero(square=2, attack=9, damage=5))
    assert (hint(table, "attack r2"), hint(table, "scout")) == ("attack bonus +9", "bonus +5; +5 at hazards seen")


@pytest.mark.parametrize(("typed", "next"), [("hit", "Brute: Toughness check"), ("miss", "Kit's turn")])
def test_k12_an_attack_may_be_typed_as_a_hit_or_a_miss(typed, next):
    assert track(hero(square=2, damage=5)).say("attack r2", typed).question.text == next


def test_k12_bruises_add_up():
    assert struck("=19", next_turn(struck("=19")))["Brute"].bruises == 2


def test_k12_the_gm_is_offered_the_damage_of_rank_5():
    table = track(hero(square=2)).say("attack r2", "15")
    assert [(field["kind"], field["default"]) for field in table.prompt()["form"]["fields"]] == [("number", 20)]


def test_k13_every_status_is_shaken_off_at_the_dc_that_caused_it():
    stumbled = track(squares=[hazard(11, 23)]).say("run", "bonus", "=14")
    assert [status.dc for status in stumbled["Kit"].statuses] == [23, 23]
    assert [status.dc for status in struck("=14")["Brute"].statuses] == [20]


def test_k13_the_worst_is_lasting_then_staggered_half_speed_dazed_and_a_lost_move_and_then_the_latest():
    worst_first = [("no_move", 1, True), ("staggered", 9, False), ("half_speed", 9, False), ("half_speed", 8, False)]
    worst_first += [("dazed", 9, False), ("no_move", 9, False)]
    given = [{"kind": kind, "round": round, "lasting": lasting} for kind, round, lasting in reversed(worst_first)]
    table = edited(track(), "change", "Kit", statuses=given)
    for gone in range(1, 7):
        wait_for(table, "Kit").say("recover", "success")
        assert statuses(table) == set(worst_first[gone:])


def test_k10_a_hero_who_is_moved_to_the_first_square_while_hindering_leaves_nothing():
    table = track(hero(hero_points=1), chaser(square=1), offer_hero_points="all").say("hinder", "12")
    table.chase.edit("change", "Kit", square=1)
    table.say("spend", "19")
    assert table.state.squares == []
    assert "There is no square behind Kit." in table.log()
