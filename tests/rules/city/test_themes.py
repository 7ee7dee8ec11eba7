from importlib.resources import files

import pytest

from pychase import Chase, PychaseError, Scenario
from pychase.engine.cards import FULL_DECK, SUITED
from pychase.rules.city.state import TRAITS
from pychase.rules.city.theme import built_in, is_hazard, written_for
from tests.rules.city.helpers import city, go, items, map_alone
from tests.tabletop import refused


def entries(cards):
    return [{"card": card, "name": f"Cave {card}", "line": "It drips."} for card in cards]


@pytest.mark.parametrize("theme", ["fantasy", "modern", "station"])
def test_c10_a_theme_has_40_areas_12_hazards_and_2_jokers_that_fit_their_cards(theme):
    cards = built_in(theme)
    assert set(cards) == set(FULL_DECK)
    assert sum(map(is_hazard, cards)) == 12 + 2
    assert len({entry.name for entry in cards.values()}) == len({entry.line for entry in cards.values()}) == 54
    assert all(len(entry.name) <= 24 and 40 < len(entry.line) < 120 for entry in cards.values())


@pytest.mark.parametrize("theme", ["fantasy", "modern", "station"])
def test_c23_every_hazard_has_its_own_picture_and_three_ways_by_three_traits(theme):
    state = city(theme=theme).state
    hazards = [written_for(state, card) for card in FULL_DECK if is_hazard(card)]
    icons = files("pychase.engine").joinpath("icons.txt").read_text("utf-8").split()
    assert len({hazard["art"] for hazard in hazards} & set(icons)) == 14
    for hazard in hazards:
        words, traits = zip(*(hazard[manner] for manner in ("usual", "sure", "bold")), strict=True)
        assert len(set(words)) == len(set(traits) & set(TRAITS)) == 3


@pytest.mark.parametrize(
    ("card", "name"),
    [("AS", "Debtors’ Terrace"), ("10S", "Dukes’ Parade"), ("2C", "Rat’s Elbow"), ("9H", "Victory Plaza")],
)
def test_c7_c8_suit_and_value_name_the_area_which_has_a_line_to_read(card, name):
    table = go(map_alone(), 2, "1", card, "2 2 2")
    assert items(table)["area 2,0"]["label"] == name
    assert table.prompt()["detail"] == built_in("fantasy")[card].line


def test_c10_the_gm_changes_an_entry_before_or_after_it_is_dealt_and_only_changes_are_saved():
    table = go(map_alone(), 2, "1", "9d", "2 2 2")
    table.chase.edit("area", "2,0", name="<b>Our</b> temple")
    table.chase.edit("card", card="3s", name="Our shop", line="It is shut.")
    table.chase.edit("area", "0,0", name="Our inn")
    table.chase.edit("change", "options", theme="station")
    go(go(table, 2, "1", "3s", "2 2 2"), 2, "1", "4s", "2 2 2")
    names = [item["label"] for item in items(table).values() if item["kind"] == "card"]
    assert names == ["Our inn", "<b>Our</b> temple", "Our shop", "Riggers’ Guild"]
    assert "Clone Clinic" not in table.chase.dumps()
    assert Chase.loads(table.chase.dumps()).view() == table.chase.view()
    assert built_in("fantasy")["9D"].name == "Cathedral Square"


def test_c10_a_scenario_brings_a_theme_of_its_own():
    table = city(pursuit="map", theme="own", jokers=False, scenario={"cards": entries(SUITED)}).say("2 2 2")
    assert "Cave QC (Q♣), a hazard. It drips." in go(table, 2, "1", "qc", "2 2 2").log()
    with refused(table.chase, "lacks JOKER1 and JOKER2"):
        table.chase.edit("change", "options", jokers=True)


def test_c10_a_joker_on_the_table_keeps_a_name_under_a_theme_that_has_none():
    table = go(map_alone(), 2, "1", "joker", "2 2 2")
    table.chase.edit("change", "chase", cards=entries(SUITED))
    table.chase.edit("change", "options", theme="own", jokers=False)
    assert items(table)["area 2,0"]["label"] == built_in("fantasy")["JOKER1"].name


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (entries(FULL_DECK[1:]), "cards: a theme of your own needs every card, and lacks 2C"),
        (entries(["9d", "9 of diamonds"]), r"cards: 9D is listed twice\.$"),
        (entries(["joker", "joker"]), "The Jokers are joker1 and joker2"),
        (entries(["1d"]), r"cards > #1 \(Cave 1d\) > card: .* is not a card"),
        ([{"card": "9d", "name": "Cave"}], "line: this is missing"),
        ([{"card": "9d", "name": " ", "line": "It drips."}], "name: this cannot be empty"),
    ],
)
def test_an_incomplete_theme_is_refused_with_its_cause(given, cause):
    with pytest.raises(PychaseError, match=cause):
        city(theme="own", scenario={"cards": given})


def test_a_bad_edit_of_a_theme_changes_nothing():
    table = go(map_alone(), 2, "1", "9d", "2 2 2")
    with refused(table.chase, "needs every card"):
        table.chase.edit("change", "options", theme="own")
    with refused(table.chase, "line: this cannot be empty"):
        table.chase.edit("area", "2,0", line="", add_exit=1)
    with refused(table.chase, "no area at"):
        table.chase.edit("area", "8,0", name="Nowhere")


def test_a_scenario_needs_a_pursuer():
    with pytest.raises(PychaseError, match="runners: a chase needs at least one pursuer"):
        Scenario({"rules": "city", "runners": [{"name": "Thief", "side": "quarry"}]})
