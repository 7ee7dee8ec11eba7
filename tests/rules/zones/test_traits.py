"""Z38: traits as sheets print them."""

from fractions import Fraction

import pytest

from pychase import Chase, PychaseError
from pychase.bridge.commands import obey
from pychase.engine.sheets import Sheet, StepDie
from pychase.rules.zones.play.attacks import parry
from pychase.rules.zones.sheets import from_sheet
from tests.rules.zones.helpers import chase_roll, dealt, hand, quarry, zones
from tests.tabletop import refused

TRAITS = ("die", "notice", "shooting", "fighting")
PRINTED = {"d12+1": "d12+1", "d4-2": "d4-2", "1d8": "d8", "W8": "d8", "1W6 − 1": "d6-1", "\uff44\uff18": "d8"}
PRINTED |= {"d6+0": "d6", "D8": "d8", 8: "d8", "Unskilled": "unskilled"}


@pytest.mark.parametrize(("printed", "kept"), PRINTED.items())
def test_every_trait_is_read_from_a_scenario_an_edit_and_a_save(printed, kept):
    traits = dict.fromkeys(TRAITS, printed)
    table = zones(quarry(**traits, crew=[hand("Bo", **traits)]))
    table.chase.edit("change", "Frigate", **traits)
    table.chase = Chase.loads(table.chase.dumps())
    everyone = [who for mover in table.state.runners for who in mover.aboard()]
    assert [getattr(who, trait) for who in everyone for trait in TRAITS] == [kept] * 12


@pytest.mark.parametrize("printed", ["d7", "2d8", "d8+", "d20", "d8+d6", "d8+100", ""])
def test_anything_else_is_refused_with_examples(printed):
    with pytest.raises(PychaseError, match=r"is not a choice.*d12\+1"):
        zones(quarry(die=printed))
    chase = zones().chase
    with refused(chase, "is not a choice"):
        chase.edit("change", "Gull", notice=printed)


def test_the_form_lets_the_gm_type_a_trait():
    form = obey(zones(quarry(die="d12+1")).chase, "gm", {"do": "form", "edit": "change", "target": "r1"})["form"]
    assert [field["kind"] for field in form["fields"] if field["name"] in TRAITS] == ["text"] * 4
    assert form["values"]["die"] == "d12+1"


def test_the_modifier_counts_on_the_better_die_and_beside_the_bonus():
    assert chase_roll("7 2", die="d12+1") == (8, 2, False)
    assert chase_roll("1 5", die="d4-2") == (3, 0, False)
    assert chase_roll("5 2", die="d12+1", bonus=2) == (8, 2, False)
    assert chase_roll("1 1", die="d12+3")[2]


def test_it_counts_in_notice_help_complications_and_attacks():
    assert "+2 trait = 4" in zones(quarry(notice="d6+2"), start="notice").say("2 1").log()
    assert "+1 trait = 4" in zones(quarry(crew=[hand("Bo", die="d6+1")])).say("help", "3 1").log()
    assert "+1 trait, -2 complication = 4" in dealt(zones(quarry(die="d8+1")), (0, "9C"), (0, "3H")).say("5 1").log()
    for action, trait in (("shoot", "shooting"), ("fight", "fighting")):
        table = dealt(zones(quarry(travel="foot", **{trait: "d6-1"}), start="close"), (0, "9H"), (0, "3H"))
        assert "-1 trait = 4" in table.say(f"{action} r2", "5 1").log()


@pytest.mark.parametrize(("die", "chance"), [("d4-2", Fraction(31, 96)), ("d12+1", Fraction(17, 18))])
def test_it_counts_in_the_odds(die, chance):
    (line,) = zones(quarry(crew=[hand("Bo", die=die)])).prompt()["odds"]
    assert line["share"] == pytest.approx(float(chance), abs=0.001)


def test_parry_counts_a_modifier_only_past_d12():
    fighting = ("d4-2", "d8+2", "d12-2", "d12+1", "d12+2")
    assert [parry(zones(quarry(fighting=one))["Gull"]) for one in fighting] == [4, 6, 8, 8, 9]


def test_a_sheet_keeps_every_modifier_once():
    keys = from_sheet(Sheet(name="Bo", dice=dict.fromkeys(("agility", *TRAITS[1:]), StepDie(12, 1))))
    assert [keys[key] for key in (*TRAITS, "bonus")] == ["d12", "d12+1", "d12+1", "d12+1", 1]
