"""The policies and the click budget."""

from collections import Counter

import pytest

from pychase import Scenario
from pychase.engine.rules import decide
from pychase.rules.zones import RULES
from tests.rules.zones.helpers import dealt, hand, pursuer, quarry, zones
from tests.tabletop import clicks_by_round


@pytest.mark.parametrize(
    ("movers", "steps", "move"),
    [
        ([quarry(starts_at=0), pursuer()], 2, "2"),
        ([quarry(starts_at=0), pursuer(), pursuer("Cutter")], 3, "3"),
        ([quarry(starts_at=0), pursuer(), pursuer("Picket", starts_at=6)], 4, "3"),
        ([quarry(starts_at=-1), pursuer()], 2, "-2"),
        ([quarry(starts_at=1), pursuer(), pursuer("Picket", starts_at=6)], 4, "2"),
        ([pursuer(), quarry(starts_at=2), quarry("Tern", starts_at=-2)], 3, "2"),
        ([pursuer(), quarry(starts_at=0), quarry("Tern", starts_at=2)], 3, "0"),
    ],
)
def test_the_policies_run_as_the_manual_says(movers, steps, move):
    table = zones(*movers, allow_passing=movers[0]["side"] == "pursuer")
    dealt(table, (steps, "KH"), *((0, f"{2 + index}H") for index in range(len(movers) - 1)))
    assert table.question.suggested == move


def test_plain_never_helps_spends_buys_or_attacks():
    table = zones(quarry(bennies=3, shooting="d8", crew=[hand("Pike")]), start="long")
    table.chase.autoplay("plain")
    assert table.chase.outcome
    assert not any(word in table.log() for word in ("help roll", "for a Benny", "gives up", "shot", "boarding"))


@pytest.mark.parametrize(
    ("cards", "roll", "suggested"),
    [("9H 4H", "=0", "4H"), ("9H 4C", "=0", "9H"), ("joker 2H", "=0", "last"), ("2C 2C", "=4", "buy")],
)
def test_smart_keeps_the_card_that_acts_last_without_trouble(cards, roll, suggested):
    assert zones(quarry(edges=["level_headed"])).say(roll, "=0", cards, "KH").question.suggested == suggested


def test_smart_spreads_its_fire_over_the_nearest_so_that_being_listed_first_is_no_danger():
    fleet = [quarry(name, starts_at=at) for name, at in (("Gull", 1), ("Far", 2), ("Tern", 1))]
    table = dealt(zones(*fleet, pursuer(shooting="d8", starts_at=0)), (0, "2H"), (0, "3H"), (0, "4H"), (0, "KH"))
    (ask,), shots = table.chase._game.now.asks, Counter()
    for luck in range(10):
        ask.luck = lambda luck=luck: luck / 10
        shots[decide(RULES.policy("smart"), table.state, ask)] += 1
    assert shots == {f"shoot {table[name].id}": 5 for name in ("Gull", "Tern")}


@pytest.mark.parametrize(("roll", "suggested"), [("=3", "spend"), ("=4", "keep")])
def test_smart_spends_a_benny_on_a_failed_chase_roll(roll, suggested):
    assert zones(quarry(bennies=1)).say(roll).question.suggested == suggested


@pytest.mark.parametrize("name", ["zones/gull", "zones/privateers"])
def test_a_round_of_three_ships_takes_8_clicks_and_one_for_each_reroll_or_extra_card(name, full):
    scenario, extras = Scenario.example(name), ("spend", "redraw", "buy")
    seeds = range(2000) if full else [*range(11), 57]  # in the last, the Gull holds a Joker and shoots
    assert max(max(clicks_by_round(scenario, seed, extras).values()) for seed in seeds) <= 8


def routine(table):
    """Whether the open question would ride along with a click of the main button."""
    assert table.question
    return table.chase._game.now.asks[0].routine


def test_of_an_npcs_choices_only_its_move_takes_a_click_of_its_own():
    table, kinds = zones(quarry(bennies=1, shooting="d8", crew=[hand("Pike")])), {}
    for answer in ("act", "=4", "keep", "=0", "joker", "2H", "joker", "now", "0", "hold"):
        if table.question.kind == "choice":
            kinds[answer] = routine(table)
        table.say(answer)
    assert kinds == {"act": True, "keep": True, "joker": True, "now": True, "0": False, "hold": True}


@pytest.mark.parametrize(("passing", "move"), [(False, "1"), (True, "3")])
def test_smart_leaves_a_quarry_that_is_as_good_as_caught_for_the_next(passing, move):
    table = zones(quarry(), quarry("Tern", starts_at=3), pursuer(starts_at=2), pursuer("Cutter"), allow_passing=passing)
    dealt(table, (0, "KH"), (0, "QH"), (0, "JH"), (3, "2H")).say("hold", "hold")
    assert (table.question.text, table.question.suggested) == ("Cutter has three steps", move)


@pytest.mark.parametrize(("wounds", "steps", "move"), [(3, 1, "give_up"), (3, 2, "2"), (2, 1, "1")])
def test_smart_gives_up_one_wound_from_a_wreck_unless_it_can_reach_its_quarry(wounds, steps, move):
    assert dealt(zones(pursuer(wounds=wounds)), (0, "2H"), (steps, "KH")).question.suggested == move


@pytest.mark.parametrize(("steps", "card"), [(1, "4H"), (2, "9H"), (3, "4H")])
def test_smart_keeps_the_higher_card_when_only_moving_first_avoids_a_boarding(steps, card):
    assert zones(quarry(edges=["level_headed"])).say("=4", f"={4 * steps}", "9H 4H", "7H").question.suggested == card
