from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pychase import Chase, Scenario
from pychase.rules.city.play.odds import chance_for, pace_of
from tests.rules.city.helpers import city, friends, full_game, items, place, quarry
from tests.tabletop import clicks_by_round, refused

NAMES = "Ana", "Bo", "Cy", "Di"


def places(table, count):
    return [place(table, name) for name in NAMES[:count]]


def at_fork(count, **options):
    """In round 1, with three pips to run from an area with two ways on."""
    return full_game(*friends(count), length=3, exits="1 3 3", **options).say("run", *["10"] * count)


@pytest.mark.parametrize(
    ("faces", "pips"),
    [(("20", "1"), 2), (("20", "1", "10"), 3), (("20", "20", "20", "1"), 4), (("20", "20", "10", "1"), 3)],
)
def test_c22_each_rolls_and_all_move_at_the_middle_result_or_the_lower_of_two(faces, pips):
    table = full_game(*friends(len(faces)), head_start=1).say("run")
    assert [question.text for question in table.chase.questions()] == [f"{n}: run check" for n in NAMES[: len(faces)]]
    assert places(table.say(*faces), len(faces)) == [("0,0", 1 + pips)] * len(faces)
    assert table.question.text.startswith("Guard")


def test_c22_any_of_the_players_picks_the_exit_for_all():
    table = at_fork(3)
    table.chase.answer(table.prompt("Cy")["id"], "3", seat="Cy")
    table.say("6", "2s", "2 2 2")
    assert {(table[name].heading, table[name].along) for name in NAMES[:3]} == {(3, 3)}
    assert "The party takes the lower right exit" in table.log("Bo")


@pytest.mark.parametrize(("who", "ways"), [("Ana", [1, 3, 3]), ("Cy", [1, 1, 3])])
def test_c22_one_who_splits_off_keeps_its_pips_and_picks_its_own_way(who, ways):
    table = at_fork(3)
    table.say(f"split {table[who].id}", "1", "6", "2s", "2 2 2", "3", "6", "3s", "2 2 2")
    assert [(table[name].heading, table[name].along) for name in NAMES[:3]] == [(way, 3) for way in ways]
    assert table.question.text == "Guard: run check"


@pytest.mark.parametrize(("answer", "along"), [("join", 3), ("on", 4)])
def test_c22_one_who_catches_up_may_join_again(answer, along):
    table = full_game(*friends(2), head_start=1, tricks=False)
    table.chase.edit("place", "Bo", at="area 0,0")
    table.say("2 pips", "4 pips", answer)
    assert places(table, 2) == [("0,0", 3), ("0,0", along)]
    table.chase.edit("change", "Guard", acted=True, pips=0)
    assert (table.question.text, len(table.chase.questions())) == ("Ana: run check", 2 if answer == "join" else 1)


def test_c22_npcs_run_alone_and_so_does_everyone_with_the_switch_off():
    assert places(full_game(*friends(2), together=False).say("run", "1"), 2) == [("0,0", 5), ("0,0", 3)]
    assert place(full_game(*friends(1), quarry()).say("run", "1"), "Thief") == ("0,0", 3)


def test_c22_the_rest_run_on_when_the_gm_removes_the_first_in_mid_question():
    table = at_fork(3)
    table.chase.edit("remove", "Ana")
    table.say("1", "6", "2s", "2 2 2")
    assert place(table, "Bo") == place(table, "Cy") == ("2,0", 3)


def at_bear(*runners, **options):
    table = full_game(*runners, length=3, card="KH", exits="1 3 3", tricks=False, **options)
    return table.say(*["10"] * len(runners))


@pytest.mark.parametrize(
    ("way", "needs", "pips"), [("through", 16 - 1, 3), ("sure", 12 - 5, 2), ("bold", 19 - 1, 4)], ids=str
)
def test_c23_each_way_has_its_trait_its_dc_and_its_pips(way, needs, pips):
    table = at_bear(*friends(1, bonus=1, traits={"survival": 5})).say(way, str(needs))
    assert table.question.text.endswith(f"{pips} pips to run")
    table.chase.undo()
    assert table.say(str(needs - 1))["Ana"].facing


@pytest.mark.parametrize(("passes", "count", "through"), [(2, 4, True), (1, 4, False), (1, 3, False), (1, 2, True)])
def test_c23_a_party_is_through_when_half_pass(passes, count, through):
    table = at_bear(*friends(count)).say("through", *["success"] * passes, *["failure"] * (count - passes))
    assert {table[name].facing for name in NAMES[:count]} == {not through}


@pytest.mark.parametrize(("advantage", "along"), [("advantage", 5), ("disadvantage", 3)])
def test_c23_a_check_may_have_advantage_or_disadvantage(advantage, along):
    assert place(full_game(*friends(1, advantage=advantage), head_start=1).say("run", "1 20"), "Ana")[1] == along


def test_c23_the_gms_own_hazard_has_its_own_ways_or_else_general_ones():
    own = {"card": "KH", "name": "Bees", "line": "Bzz."}
    table = at_bear(*friends(1), scenario={"cards": [own | {"ways": {"Nature": 12, "Stealth": 15}}]})
    assert [choice["hint"] for choice in table.prompt()["choices"][:2]] == ["Nature DC 12", "Stealth DC 15"]
    with refused(table.chase, "ways"):
        table.chase.edit("card", **own, ways={"Nature": "hard"})
    table.chase.edit("card", **own)
    assert table.prompt()["choices"][0]["label"] == "Force a way through"
    assert items(table)["hazard 2,0"]["icon"] == "hazard"


def test_a_partys_odds_match_counting_faces():
    state = full_game(*(one | {"bonus": bonus} for one, bonus in zip(friends(3), (6, 0, -2), strict=True))).state
    party, totals = state.runners[:3], [(a + 6, b, c - 2) for a, b, c in product(range(1, 21), repeat=3)]
    assert chance_for(party, "Stealth", 13) == Fraction(sum(sorted(three)[1] >= 13 for three in totals), 8000)
    for pips, least in ((3, 10), (4, 15)):
        assert pace_of(state, party).chance(pips) == Fraction(sum(sorted(t)[1] >= least for t in totals), 8000)
    helped = pace_of(state, party, (party[0], party[2]))
    assert (helped.chance(3), helped.chance(4)) == (1 - Fraction(11, 20) ** 2, 0)


def test_a_party_of_four_flees_the_watch_in_at_most_four_presses_a_round(full):
    """A run of one-pip streets can bring more forks and hazards than that into one move."""
    scenario = Scenario.example("city/watch")
    presses = Counter(n for seed in range(100 if full else 4) for n in clicks_by_round(scenario, seed).values())
    assert sum(n * rounds for n, rounds in presses.items()) / presses.total() <= 3
    assert sum(rounds for n, rounds in presses.items() if n <= 4) / presses.total() >= 0.95


def test_nobody_is_asked_the_way_in_mid_street_or_where_there_is_only_one():
    table = full_game(quarry(), length=4, tricks=False).say("4 pips")
    assert table.question.text == "Thief: path length"
    assert Chase.loads(table.chase.dumps()).view() == table.chase.view()


def test_doubling_back_in_the_head_start_is_warned_of_and_costs_a_friend_nothing():
    table = city(*friends(2), together=True).say("2 2 5", "split r2", "2", "1", "5S", "2 2 2")
    (back,) = (choice for choice in table.prompt()["choices"] if choice["label"] == "Double back")
    assert back["hint"].startswith("straight at Guard, ")
    table.say(back["id"], "confirm")
    assert (table["Ana"].status, table["Bo"].status, table["Bo"].acted) == ("caught", "running", False)
