from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pychase import PychaseError, Scenario
from pychase.engine.cards import JOKERS
from pychase.engine.dice import Roll
from pychase.engine.seats import seat_at
from pychase.engine.trial import TrialTable
from pychase.rules.city import RULES
from pychase.rules.city.grid import SIDES, beyond, opposite
from pychase.rules.city.play import dealing
from pychase.rules.city.play.routes import Reach
from pychase.rules.city.state import Area
from pychase.views.scene import Card, Path
from tests.rules.city.helpers import cards, city, go, items, map_alone, pursuer, quarry
from tests.tabletop import refused


def fresh_map(**options):
    runners = [quarry(), pursuer()]
    return Scenario({"rules": "city", "runners": runners, "options": {"pursuit": "map", **options}})._first_state()


def grown(seed, areas, **options):
    """A city dealt by the real steps, each time from an unexplored exit anywhere on the map."""
    rng, state = Random(seed), fresh_map(**options)
    table, (runner, _) = TrialTable(RULES, state, rng, RULES.plain), state.runners
    table.step()
    frontier = [("0,0", side) for side in state.areas["0,0"].exits]
    while len(state.areas) < areas:
        if not frontier:  # every way is explored, so the GM adds one
            cell = max(state.areas, key=lambda cell: int(cell.split(",")[0]))
            state.areas[cell].open(2)
            frontier.append((cell, 2))
        runner.at, side = frontier.pop(rng.randrange(len(frontier)))
        if side in state.areas[runner.at].exits and dealing.explore(table, runner, side):
            frontier += [(beyond(runner.at, side), way) for way in state.areas[beyond(runner.at, side)].exits]
    return state


class Loaded(TrialTable):
    """A stand-in table whose exit dice always show the same faces."""

    def roll(self, who, purpose, dice, note=""):
        return Roll(self.faces if purpose == "exits" else (1,))


@pytest.mark.parametrize("jokers", [True, False])
def test_c1_c14_one_deck_less_the_face_down_card_then_a_fresh_one(jokers):
    size = 54 if jokers else 52
    dealt = [area.card for area in grown(1, 2 * size, jokers=jokers).areas.values()][1:]
    assert len(set(dealt[: size - 1])) == size - 1
    assert len(set(dealt[size - 1 :])) == size
    assert (set(JOKERS) <= set(dealt)) == jokers


def test_c1_a_typed_joker_needs_jokers_and_a_repeated_card_is_allowed_with_a_warning():
    table = go(map_alone(jokers=False), 2, "3")
    with refused(table.chase, "no Jokers"):
        table.say("joker")
    go(table.say("5s", "2 2 2"), 2, "3", "5s", "2 2 2")
    assert "5♠ is already out" in table.log()
    assert table["Thief"].at == "4,0"


def test_c2_the_first_card_stays_face_down_and_harmless():
    table = go(go(map_alone(), 2, "1", "5s", "2 2 2"), 5)
    assert "card" not in items(table)["area 0,0"]
    assert items(table)["area 0,0"]["label"] == "The start"
    assert table.token("Thief")["tags"] == []


@pytest.mark.parametrize(
    ("side", "across", "down"), [(1, 1, -1), (2, 1, 0), (3, 1, 1), (4, -1, 1), (5, -1, 0), (6, -1, -1)]
)
def test_c3_sides_run_clockwise_from_upper_right_and_lead_in_by_the_opposite(side, across, down):
    table = go(map_alone(exits=f"{side} {side} {side}"), side, "2", "5s", "1 2 3")
    card = items(table)[f"area {table['Thief'].at}"]
    assert ((card["x"] > 0) - (card["x"] < 0), (card["y"] > 0) - (card["y"] < 0)) == (across, down)
    assert table["Thief"].came_by == {1: 4, 2: 5, 3: 6, 4: 1, 5: 2, 6: 3}[side]


@settings(max_examples=4)
@pytest.mark.parametrize("join_loops", [True, False])
@given(st.integers(0, 10**6))
def test_c3_through_500_areas_no_cards_overlap_and_every_path_joins_opposite_sides(join_loops, seed):
    state = grown(seed, 500, join_loops=join_loops)
    state.check()
    scene = RULES.board(state, seat_at(state, "gm"))
    laid = {item.id.split()[1]: item for item in scene.items if isinstance(item, Card)}
    assert len(laid) == 500
    assert all(abs(a.x - b.x) >= a.w or abs(a.y - b.y) >= a.h for a, b in combinations(laid.values(), 2))
    paths = [item for item in scene.items if isinstance(item, Path) and item.id.startswith("path ")]
    assert len(paths) >= 499
    for path in paths:
        _, cell, side = path.id.split()
        near, far, (x, y) = laid[cell], laid[beyond(cell, int(side))], path.points[0]
        assert abs(path.x - near.x) == near.w / 2 or abs(path.y - near.y) == near.h / 2
        assert (path.x - near.x, path.y - near.y) == (far.x - x, far.y - y)
    for cell, area in state.areas.items():
        for side in area.exits:
            if neighbour := state.areas.get(beyond(cell, side)):
                assert opposite(side) in neighbour.exits


@pytest.mark.parametrize("side", SIDES)
def test_c4_exit_counts_over_all_216_rolls(side):
    first, later, scenario = Counter(), Counter(), fresh_map()
    table = Loaded(RULES, scenario, Random(1), RULES.plain)
    for table.faces in product(range(1, 7), repeat=3):
        scenario.areas = {"0,0": Area()}
        RULES.steps["first_exits"](table)
        first[len(scenario.areas["0,0"].exits)] += 1
        dealing.explore(table, scenario.runners[0], side)
        later[len(scenario.areas[beyond("0,0", side)].exits) - 1] += 1
    assert first == {1: 6, 2: 90, 3: 120}
    assert later == {0: 1, 1: 35, 2: 120, 3: 60}


def test_c5_c6_only_the_chosen_exit_is_rolled_then_a_card_and_its_exits():
    table = go(map_alone(seconds_per_pip=20), 2, "4", "9d")
    assert table.prompt()["detail"].startswith("The ways out of Cathedral Square.")
    table.say("1 1 5")
    shown = items(table)
    assert {id: item["face"] for id, item in shown.items() if item["kind"] == "die"} == {
        "exit 0,0 3": 3,
        "exit 0,0 5": 5,
        "exit 2,0 1": 1,
    }
    assert (shown["path 0,0 2"]["pips"], shown["length 0,0 2"]["label"], shown["area 2,0"]["card"]) == (
        3,
        "4 pips",
        "9D",
    )
    assert "4 pips, about 1 min 20 s" in table.log()
    assert "Cathedral Square (9♦). The great bell" in table.log()


@pytest.mark.parametrize(
    ("before", "typed", "cause"),
    [
        ((), "r1 1", "not a legal answer"),
        (("r1 2",), "7", "A d6 has no 7"),
        (("r1 2", "3"), "11h", "not a card"),
        (("r1 2", "3", "5h"), "1 2", "missing"),
        (("r1 2", "3", "5h"), "=9", "A total will not do"),
    ],
)
def test_a_bad_answer_names_its_cause_and_changes_nothing(before, typed, cause):
    table = map_alone().say(*before)
    with refused(table.chase, cause):
        table.say(typed)


@pytest.mark.parametrize(
    ("card", "hazard"), [("AS", False), ("10H", False), ("JC", True), ("KD", True), ("joker", True)]
)
def test_c9_face_cards_and_jokers_are_hazards_and_an_ace_is_not(card, hazard):
    table = go(map_alone(), 2, "1", card, "2 2 2")
    assert (items(table)["area 2,0"]["tone"] != "plain") == hazard
    assert ("meets a hazard" in table.question.text) == hazard


def test_c11_a_dead_end_leaves_the_way_back_or_an_exit_that_the_gm_adds():
    table = go(map_alone(), 2, "1", "5s", "5 5 5")
    assert "a dead end" in table.log()
    assert [move["value"] for move in table.token("Thief")["moves"]] == ["r1 5"]
    table.chase.edit(*items(table)["area 2,0"]["edit"], add_exit=1)
    assert go(table, 1, "2", "6s", "1 2 3")["Thief"].at == "3,-1"


def test_c11_dead_ends_may_be_rolled_again():
    table = go(map_alone(reroll_dead_ends=True), 2, "1", "5s", "5 5 5", "5 5 5", "1 5 5")
    assert table.state.areas["2,0"].exits == [1, 5]


@pytest.mark.parametrize(("first", "third"), [("2 2 2", "6 6 6"), ("2 3 3", "4 4 4"), ("2 3 3", "6 6 6")])
def test_c12_c13_an_exit_of_either_card_joins_them_and_its_length_is_rolled_once(first, third):
    table = go(go(map_alone(exits=first), 2, "1", "5s", "4 4 4"), 4, "2", "6s", third)
    go(go(go(table, 6, "5"), 3), 6)
    assert (table["Thief"].at, table["Thief"].ran) == ("0,0", 1 + 2 + 5 + 5 + 5)
    assert cards(table) == {None, "5S", "6S"}
    assert table.state.areas["0,0"].exits == [2, 3]


def test_c12_without_joining_such_exits_are_walls_until_the_gm_opens_one():
    table = go(go(map_alone(exits="2 3 3", join_loops=False), 2, "1", "5s", "4 4 4"), 4, "2", "6s", "6 4 4")
    assert (table.state.areas["0,0"].exits, table.state.areas["1,1"].exits) == ([2], [1, 4])
    assert items(table)["exit 0,0 3"]["label"] == items(table)["exit 1,1 6"]["label"] == "Wall"
    table.chase.edit("area", "0,0", add_exit=3)
    assert (items(table)["exit 0,0 3"]["kind"], items(table)["exit 1,1 6"]["kind"]) == ("die", "die")


@pytest.mark.parametrize(
    ("options", "rolls", "told"),
    [
        ({}, ["1 1 1"], "upper left (joined)"),
        ({}, ["1 4 4"], "lower left and upper left (joined)"),
        ({}, ["1 6 6"], "upper left"),
        ({"join_loops": False}, ["1 6 6"], "a dead end, with a wall to the upper left"),
        ({"reroll_dead_ends": True}, ["1 1 1", "6 6 6"], "no new exit, so it is rolled again"),
    ],
)
def test_c12_the_log_names_the_exits_that_the_map_has(options, rolls, told):
    table = go(go(map_alone(exits="2 3 3", **options), 2, "1", "5s", "4 4 4"), 4, "2", "6s", *rolls)
    assert f"Exits: {rolls[0]}: {told}" in table.chase.story()


def test_c14_the_second_deck_is_announced_and_real_cards_are_not_warned_of():
    table = map_alone(exits="2 2 2", jokers=False)
    table.chase._game.moment.state["deck"]["out"] = [*table.state.deck.cards[:50]]
    go(table, 2, "1", "AS", "2 2 2")
    assert "run out" not in table.log()
    go(table, 2, "1", "2C", "2 2 2")
    assert "The deck has run out" in table.log("table")
    assert "already out" not in table.log()
    assert cards(table) == {None, "AS", "2C"}


def test_at_the_limit_of_areas_no_more_are_dealt_and_the_gm_is_told(monkeypatch):
    for module in ("play.dealing", "advice", "state"):
        monkeypatch.setattr(f"pychase.rules.city.{module}.MOST_AREAS", 2)
    table = map_alone()
    assert table.chase.view()["controls"]["warnings"] == []
    go(table, 2, "1", "2s", "2 2 2").state.check()
    assert table.question.choices == ("r1 5", "r2 2", "escaped")
    assert "limit of 2 areas" in table.chase.view()["controls"]["warnings"][0]
    monkeypatch.setattr("pychase.rules.city.state.MOST_AREAS", 1)
    with pytest.raises(PychaseError, match="areas: there are 2 areas; the limit is 1"):
        table.state.check()


@pytest.mark.parametrize(("side", "pursuit"), [("quarry", "map"), ("pursuer", "map"), ("quarry", "pips")])
def test_a_runner_with_real_dice_deals_for_itself(side, pursuit):
    ana = {"name": "Ada", "side": side, "dice": "typed", "player": "Ana"}
    table = city(ana, pursuit=pursuit, reroll_dead_ends=True, scenario={"dice": "software"})
    out = table.state.areas["0,0"].exits[0]
    table.say(f"{table['Ada'].id} {out}" if pursuit == "map" else str(out))
    dead_end = " ".join(str(opposite(out)) * 3)
    for asked, typed in (("path length", "6"), ("next area", "5s"), ("exits", dead_end), ("exits", "1 2 3")):
        assert (table.question.text, table.question.seat) == (f"Ada: {asked}", "Ana")
        table.say(typed)


def test_no_way_leads_anywhere_before_a_path_is_rolled():
    state = map_alone(exits="1 2 3").state
    assert Reach(state, state.runners).way_from("0,0") == 0


def test_a_runner_dropped_on_a_path_whose_ends_are_equally_near_faces_as_it_was_dropped():
    table = city(head_start=2).say("2 3 3", "2", "1", "5s", "4 4 4", "4", "1", "9d", "6 6 6")
    state = table.state
    state.areas["0,0"].lengths[3] = state.areas["1,1"].lengths[6] = 1
    state.areas["2,0"].lengths[4] = state.areas["1,1"].lengths[1] = 4
    RULES.put(state, guard := state.find("Guard"), "pip 2,0 4 1")
    assert (guard.at, guard.heading, guard.along) == ("2,0", 4, 1)
