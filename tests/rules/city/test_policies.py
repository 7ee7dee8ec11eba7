import copy
from collections import Counter
from fractions import Fraction
from random import Random
from statistics import median

import pytest

from pychase import Chase, Scenario
from pychase.engine.cards import FULL_DECK, SUITED
from pychase.engine.rules import decide
from pychase.engine.trial import TrialTable
from pychase.rules.city import RULES
from pychase.rules.city.play.dealing import hazard_next
from pychase.rules.city.play.routes import Reach
from pychase.rules.city.state import Area
from tests.rules.city.helpers import city, friends, full_game, go, map_alone, pursuer, quarry, street
from tests.rules.city.secrets import disguise_map
from tests.sides import by_side


def trials(count, quarry="plain", pursuer="plain"):
    scenario = Scenario.example("city/even")
    table = TrialTable(RULES, None, Random(1), by_side(RULES.policy(quarry), RULES.policy(pursuer)))
    for _ in range(count):
        table.play(state := scenario._first_state(), 200)
        yield state


def shares(prompt):
    return {line["label"]: line["share"] for line in prompt["odds"]}


def test_even_runners_have_the_intended_length_and_balance(full):
    chases = list(trials(20_000 if full else 1500))
    rounds = [state.round for state in chases]
    assert 4 <= median(rounds) <= 8
    assert sum(length <= 15 for length in rounds) / len(chases) >= 0.95
    assert 0.35 <= sum(state.outcome == "escaped" for state in chases) / len(chases) <= 0.65


def test_plain_quarries_take_an_unexplored_exit_at_random_and_go_through_hazards():
    table = street(length=3, exits="1 2 6").say("10")
    table.chase.edit("area", "0,0", add_exit=1)
    (ask,) = table.chase._game.now.asks
    table.state.areas["1,-1"] = table.state.areas["0,0"]
    picks = Counter()
    for luck in range(10):
        ask.luck = lambda luck=luck: luck / 10
        picks[decide(RULES.plain, table.state, ask)] += 1
    assert picks == {"1": 5, "2": 5}
    table = street(length=3, card="joker").say("10")
    assert decide(RULES.plain, table.state, table.chase._game.now.asks[0]) == "through"


@pytest.mark.parametrize(("card", "bonus", "way"), [("JH", 5, "through"), ("KH", 0, "round"), ("KH", 12, "through")])
def test_smart_goes_round_a_hazard_when_that_is_cheaper(card, bonus, way):
    assert street(quarry(bonus=bonus), length=3, card=card).say("3 pips").question.suggested == way


@pytest.mark.parametrize(
    ("party", "detour", "tactic"),
    [
        ([-4], 2, "block"),  # 35% of a delay, for 0.45 pips
        ([2], 2, "run"),  # 65% of a delay, for 1.05 pips
        ([9, 0], 2, "block"),  # the strongest builds, and the slowest sets the pace
        ([9, 0], 0, "run"),  # going round is free
    ],
)
def test_smart_blocks_only_when_the_pursuer_should_lose_more_than_it_costs(party, detour, tactic):
    runners = [one | {"bonus": bonus} for one, bonus in zip(friends(2), party, strict=False)]
    assert full_game(*runners, head_start=2, detour=detour).question.suggested == tactic


def test_smart_turns_back_from_a_pursuer_ahead_and_toward_a_quarry_behind():
    table = street().say("3 pips")
    assert table.question.suggested == "on"
    table.chase.edit("place", "Guard", at="pip 0,0 2 5")
    assert table.question.suggested == "back"
    assert table.say("back", "3 pips").question.suggested == "back"


def test_smart_policies_use_only_what_their_side_knows():
    rng, smart, asked = Random(1), RULES.policy("smart"), Counter()

    def watched(rule):
        def answer(state, ask):
            luck = rng.random()
            ask.luck = lambda: luck
            other, again = copy.deepcopy((state, ask))
            for enemy in other.enemies(again.who):
                enemy.bonus, enemy.speed, enemy.traits = rng.randint(-9, 9), rng.randint(1, 9), {}
            if ask.who.side == "pursuer":
                disguise_map(other, rng)
                asked["blind"] += (
                    ask.purpose == "exit" and not ask.about.trail and any(runner.hidden for runner in state.runners)
                )
            assert str(rule(other, again)) == str(rule(state, ask))
            return rule(state, ask)

        return answer

    table = TrialTable(RULES, None, rng, {purpose: watched(rule) for purpose, rule in smart.items()})
    for name in ("thief", "breakout") * 14:
        table.play(Scenario.example(f"city/{name}")._first_state(), 200)
    assert asked["blind"] > 30


@pytest.mark.parametrize("bonus", [-9, 0, 3, 15])
def test_the_odds_of_a_hazard_check_match_counting_faces(bonus):
    table = street(quarry(bonus=bonus), length=3, card="QH").say("3 pips")
    assert shares(table.prompt()) == {"Gets through": sum(face + bonus >= 13 for face in range(1, 21)) / 20}


def test_the_odds_of_a_new_card_count_only_the_cards_that_the_side_has_seen():
    table = city(pursuer(player="Ana")).say("2 5 5", "2", "3", "5s", "2 2 2", "2 pips", "2")
    table.say("6", "KD", "2 2 2", "4 pips", "failure")
    unseen = [card for card in FULL_DECK if card != "5S"]
    hazards = [card for card in unseen if card[0] in "JQK"]
    assert shares(table.prompt("Ana")) == {
        "A new card is a hazard": len(hazards) / len(unseen),
        "It is in reach this move": sum(length <= 4 for length in range(1, 7)) / 6,
    }
    assert hazard_next(table.state, table["Thief"]) == Fraction(len(hazards) - 1, len(unseen) - 1)
    assert shares(go(map_alone(jokers=False), 2, "1", "JS", "2 2 2").prompt()) == {"A new card is a hazard": 11 / 51}


@pytest.mark.parametrize(
    ("left", "shuffles", "share"), [(2, 0, 0), (1, 0, Fraction(12, 52)), (1, 1, 0), (0, 1, Fraction(12, 52))]
)
def test_the_odds_are_a_fresh_decks_once_only_the_face_down_card_is_left(left, shuffles, share):
    state = map_alone(jokers=False).state
    state.deck.out, state.deck.shuffles = list(SUITED[left:]), shuffles
    assert hazard_next(state) == share
    state.chart = {card: Area(card=card) for card in SUITED[left:]}
    assert shuffles or hazard_next(state, state.runners[1]) == share


@pytest.mark.parametrize("name", ["city/even", "city/breakout"])
def test_every_lever_changes_a_scenario_and_a_chase(name):
    scenario = Scenario.example(name)
    levers = list(RULES.levers(scenario._first_state()))
    assert 15 <= len(levers) <= 25
    for lever in levers:
        (*path, key), value = lever.setup
        part = data = scenario.to_dict()
        for step in path:
            part = part[step]
        part[key] = value
        assert Scenario(data).to_dict() != scenario.to_dict()
        edit, target, values = lever.edit
        assert "no change" not in Chase(scenario, seed=1).edit(edit, target, **values)[0]


def test_a_way_is_measured_from_the_area_that_it_leaves():
    table = street()
    assert Reach(table.state, [table["Thief"]]).by("0,0", 2) == 3
