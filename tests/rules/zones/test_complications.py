"""Z25."""

import pytest

from pychase import PychaseError
from pychase.rules.zones.state import standard_complications
from tests.rules.zones.helpers import dealt, quarry, statuses, zones


@pytest.mark.parametrize(("card", "fails", "passes"), [("3C", 5, 6), ("10C", 5, 6), ("JC", 3, 4), ("QC", 3, 4)])
@pytest.mark.parametrize(("travel", "harm"), [("vehicle", "collisions"), ("foot", "fatigue"), ("riding", "fatigue")])
def test_z25_an_obstacle_needs_a_roll_and_costs_no_steps(card, fails, passes, travel, harm):
    for face, harmed in ((fails, 1), (passes, 0)):
        table = dealt(zones(quarry(travel=travel), harm=False), (1, card), (0, "2H")).say(f"{face} 2")
        assert (getattr(table["Gull"], harm), table["Gull"].steps) == (harmed, 1)


def test_z25_the_two_of_clubs_takes_a_mover_out():
    assert dealt(zones(), (0, "2C"), (0, "KH")).say("7 2", "confirm").chase.outcome == "caught"
    assert dealt(zones(), (0, "KH"), (0, "2C")).say("7 2", "confirm").chase.outcome == "escaped"
    assert dealt(zones(), (0, "2C"), (0, "KH")).say("3 6 2").chase.round == 2


@pytest.mark.parametrize(("card", "on", "round"), [("KC", True, 2), ("AC", True, 2), ("KC", False, 1), ("KS", True, 1)])
def test_z25_a_king_or_ace_of_clubs_stops_the_attack(card, on, round):
    assert dealt(zones(quarry(shooting="d8"), complications=on), (0, card), (0, "2H")).chase.round == round


def test_z25_a_scenario_may_replace_the_table():
    reef = {"name": "Reef", "ranks": ["k", 7], "effect": "damage"}
    table = dealt(zones(scenario={"complications": [reef]}, harm=False), (0, "KC"), (0, "2C"))
    assert (table["Gull"].collisions, table["Frigate"].status, table.chase.round) == (1, "running", 2)
    with pytest.raises(PychaseError, match="complications: the K of clubs is listed twice"):
        zones(scenario={"complications": [reef, reef]})


def test_z25_the_standard_table_covers_every_club():
    table = {rank: (entry.roll, entry.effect) for entry in standard_complications() for rank in entry.ranks}
    assert table == {
        "2": (-4, "out"),
        **{str(rank): (-2, "damage") for rank in range(3, 11)},
        **dict.fromkeys("JQ", (0, "damage")),
        **dict.fromkeys("KA", (None, "no_attack")),
    }


@pytest.mark.parametrize(("travel", "harm"), [("vehicle", "collisions"), ("foot", "fatigue")])
def test_z25_damage_adds_up(travel, harm):
    table = zones(quarry(travel=travel), harm=False)
    for card in ("JC", "QC"):
        dealt(table, (0, card), (0, "2H")).say("=3")
    assert getattr(table["Gull"], harm) == 2


def test_z25_the_gm_is_warned_of_a_third_level_of_fatigue():
    chase = zones(quarry(fatigue=2)).chase
    assert chase.view()["controls"]["warnings"] == []
    chase.edit("change", "Gull", fatigue=3)
    assert chase.view()["controls"]["warnings"] == ["Gull has Fatigue 3, which the base game counts as Incapacitated."]


@pytest.mark.parametrize(
    ("cards", "left", "line"),
    [
        (("2C", "KH"), {"Gull": "caught", "Frigate": "running"}, "Gull: caught after a complication (Disaster)"),
        (("KH", "2C"), {"Gull": "escaped", "Frigate": "out"}, "Frigate: out after a complication (Disaster)"),
    ],
)
def test_z25_a_quarry_that_is_out_is_caught_and_a_pursuer_is_only_out(cards, left, line):
    table = dealt(zones(), *((0, card) for card in cards)).say("=3", "confirm")
    assert statuses(table) == left
    assert line in "".join(table.chase.view()["summary"])


def test_z25_a_turn_that_is_cut_short_does_not_bring_its_complication_again():
    table = dealt(zones(harm=False), (1, "QC"), (1, "2H")).say("=3")
    table.chase.edit("act_now", "Frigate")
    assert (table.say("0").question.text, table["Gull"].collisions) == ("Gull has one step", 1)


def test_z25_a_distraction_lasts_one_round():
    table = dealt(dealt(zones(quarry(shooting="d8")), (0, "KC"), (0, "2H")), (0, "KH"), (0, "3H"))
    assert table.question.text == "Gull may act"


@pytest.mark.parametrize(("travel", "harm"), [("vehicle", "a collision"), ("riding", "Fatigue")])
def test_a_club_says_what_it_would_bring(travel, harm):
    prompt = zones(quarry(travel=travel)).say("=4", "=0", "7C", "2H").prompt()
    assert (prompt["detail"], prompt["choices"][0]["hint"]) == (
        "One step. 7♣: Big obstacle.",
        f"roll at −2 or take {harm}",
    )


@pytest.mark.parametrize(
    ("cards", "proposal"),
    [(("2C", "KH"), "Gull is out of the chase, and so caught."), (("KH", "2C"), "Frigate is out of the chase.")],
)
def test_z25_the_gm_may_spare_a_mover_its_disaster(cards, proposal):
    table = dealt(zones(), *((0, card) for card in cards)).say("=3")
    assert table.prompt()["detail"] == proposal
    assert (table.say("play_on").chase.round, set(statuses(table).values())) == (2, {"running"})


def test_z25_a_mover_that_the_gm_takes_out_does_not_roll_for_its_complication():
    table = dealt(zones(quarry(), quarry("Tern")), (0, "QC"), (1, "3H"), (0, "2H"))
    table.chase.edit("change", "Gull", status="escaped")
    assert table.question.text == "Tern has one step"
