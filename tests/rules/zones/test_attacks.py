"""Z12, Z29 and Z30."""

import pytest

from tests.rules.zones.helpers import dealt, hand, pursuer, quarry, statuses, zones
from tests.tabletop import refused


def test_z29_each_target_has_its_own_penalty():
    table = zones(quarry(shooting="d8"), pursuer(starts_at=2), pursuer("Cutter", starts_at=-1))
    dealt(table, (0, "KH"), (0, "3H"), (0, "2H"))
    hints = {choice["label"]: choice["hint"] for choice in table.prompt()["choices"]}
    assert (hints["Fire at Frigate"], hints["Fire at Cutter"]) == ("Close, no penalty", "Long, −4 to hit")


@pytest.mark.parametrize(("start", "total"), [("close", 7), ("short", 7), ("medium", 5), ("long", 3)])
def test_z12_a_shot_takes_its_ranges_penalty(start, total):
    table = dealt(zones(quarry(shooting="d8"), start=start), (0, "KH"), (1, "2H")).say("shoot r2", "7 2")
    assert f"= {total}: {'hits' if total >= 4 else 'misses'} Frigate" in table.log()


def test_z12_nobody_shoots_from_extreme():
    assert dealt(zones(quarry(shooting="d8"), start="extreme"), (0, "KH"), (0, "2H")).chase.round == 2


@pytest.mark.parametrize(("travel", "offered"), [("vehicle", "board r2"), ("foot", "fight r2")])
def test_z12_melee_needs_close_and_between_vessels_boarding(travel, offered):
    assert dealt(zones(quarry(travel=travel), start="close"), (0, "KH"), (0, "2H")).question.choices == (
        "hold",
        offered,
    )
    assert dealt(zones(quarry(travel=travel), start="short"), (0, "KH"), (0, "2H")).chase.round == 2


@pytest.mark.parametrize(("total", "result"), [(5, "misses Frigate"), (6, "hits Frigate"), (10, "with a raise")])
def test_z12_melee_is_against_parry(total, result):
    table = dealt(zones(quarry(travel="foot"), pursuer(fighting="d8"), start="close"), (0, "KH"), (1, "2H"))
    assert next(line for line in table.say("fight r2", f"={total}").chase.story() if "melee" in line).endswith(result)


def test_z29_everyone_who_did_not_help_acts_at_the_ranges_after_the_move():
    crew = [hand("Pike", shooting="d6"), hand("Oda", shooting="d6")]
    table = zones(quarry(shooting="d8", crew=crew)).say("help", "act", "=0")
    dealt(table, (1, "3H"), (0, "2H")).say("1")
    assert [question.text for question in table.chase.questions()] == ["Gull may act", "Oda may act"]
    assert table.prompt()["choices"][1]["hint"] == "Long, −4 to hit"


def boarding():
    table = zones(quarry(), quarry("Tern", starts_at=3), pursuer(), pursuer("Cutter"), start="close")
    return dealt(table, (1, "4H"), (0, "3H"), (0, "KH"), (0, "2H")).say("board r1", "=6")


def test_z30_boarding_takes_only_those_two_out_once_the_gm_confirms():
    statuses = [mover.status for mover in boarding().say("=5", "confirm").state.runners]
    assert statuses == ["caught", "running", "out", "running"]
    assert boarding().say("=5", "play_on").question.text == "Gull has one step"
    assert boarding().say("=6").question.text == "Gull has one step"


def melee(attacker=None, **defender):
    """The Gull, on foot, is about to roll."""
    table = zones(quarry(travel="foot", **(attacker or {})), pursuer(**defender), start="close")
    return dealt(table, (0, "KH"), (1, "2H")).say("fight r2")


@pytest.mark.parametrize(
    ("defender", "parry"), [({}, 2), ({"fighting": "d4"}, 4), ({"fighting": "d12", "parry": 7}, 7)]
)
def test_z12_parry_is_2_and_half_fighting_unless_given(defender, parry):
    assert "misses Frigate" in melee(**defender).say(f"={parry - 1}").log()
    assert "hits Frigate" in melee(**defender).say(f"={parry}").log()


def test_z1_z2_an_attack_may_be_unskilled_and_double_ones_never_hit():
    assert "melee attack: d4 3, wild 2, -2 unskilled = 1: misses" in melee().say("3 2").log()
    table = dealt(zones(quarry(travel="foot", fighting="d8"), start="close"), (0, "joker"), (1, "2H"))
    assert "= 3: a critical failure against Frigate" in table.say("now", "fight r2", "1 1").log()


def test_a_shot_may_be_typed_as_a_result_but_melee_needs_its_total():
    table = dealt(zones(quarry(shooting="d8")), (0, "KH"), (1, "2H")).say("shoot r2", "raise")
    assert "Gull, shot: typed: hits Frigate with a raise" in table.log()
    table = melee()
    with refused(table.chase, "success"):
        table.say("success")


@pytest.mark.parametrize(("travel", "action"), [("foot", "fight r2"), ("vehicle", "board r2")])
@pytest.mark.parametrize(
    ("who", "change"), [("Frigate", {"position": -1}), ("Frigate", {"status": "out"}), ("Gull", {"status": "out"})]
)
def test_an_attack_is_dropped_if_the_gm_parts_the_two_before_the_roll(travel, action, who, change):
    table = zones(quarry(travel=travel), pursuer(), quarry("Tern", starts_at=3), pursuer("Cutter"), start="close")
    dealt(table, (0, "KH"), (0, "2H"), (1, "QH"), (0, "3H")).say(action)
    table.chase.edit("change", who, **change)
    assert table.question.text == "Tern has one step"


def grappling(edition="deluxe", **defender):
    """The Gull is about to roll to board its pursuer."""
    table = dealt(zones(quarry(bonus=1), start="close", edition=edition), (0, "KH"), (1, "2H"))
    if defender:
        table.chase.edit("change", "Frigate", **defender)
    return table.say("board r2")


def test_z30_a_quarry_that_boards_counts_as_caught_and_both_roll_the_chase_die():
    table = grappling(bonus=-1).say("5 2", "6 2", "confirm")
    assert statuses(table) == {"Gull": "caught", "Frigate": "out"}
    assert "Gull, boarding roll: d8 5, wild 2, +1 bonus = 6: a total of 6" in table.log()
    assert "Frigate, fending off: d8 6, wild 2, -1 bonus = 5: boarded" in table.log()
    assert table.chase.view()["summary"][1:] == [
        "Gull: caught at Close range, in a boarding fight with Frigate; unharmed.",
        "Frigate: in a fight with Gull, after a boarding; unharmed.",
    ]


@pytest.mark.parametrize(
    ("edition", "roll", "defends"),
    [("deluxe", "1 1", False), ("deluxe", "=3", True), ("swade", "=3", False), ("swade", "=4", True)],
)
def test_z4_z30_a_boarding_that_has_failed_already_is_not_fended_off(edition, roll, defends):
    assert (grappling(edition).say(roll).question.text == "Frigate: fending off") == defends


@pytest.mark.parametrize("before", [[], ["=6"]])
def test_z30_both_rolls_need_a_total(before):
    table = grappling().say(*before)
    with refused(table.chase, "success"):
        table.say("success")


def test_z3_z30_the_defender_is_offered_bennies_until_it_holds():
    table = grappling(bennies=2).say("=9", "=8")
    assert (table.question.text, table.question.suggested) == ("Frigate, fending off: boarded", "spend")
    assert (table.say("spend", "=9").question.text, table["Frigate"].bennies) == ("Frigate may act", 1)


def test_z1_an_unskilled_shot_is_at_minus_2():
    table = dealt(zones(quarry(shooting="unskilled"), start="short"), (0, "KH"), (1, "2H"))
    assert "d4 3, wild 5, -2 unskilled = 3: misses" in table.say("shoot r2", "3 5").log()


def test_z30_the_gm_is_told_how_a_boarding_went():
    assert (
        grappling().say("=6", "=5").prompt()["detail"] == "Gull boards Frigate, and both leave the chase for a fight."
    )
    assert grappling().say("=6", "=6").chase.story()[-2].endswith("holds them off")
    assert "= 2: critical failure" in grappling().say("1 1").log()
