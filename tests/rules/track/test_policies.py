"""Suggestions, clicks and levers."""

import random
from collections import Counter

import pytest

from pychase import Chase, Scenario
from pychase.engine.seats import Seat
from pychase.engine.trial import TrialTable
from pychase.rules.track import RULES
from tests.contract.random_play import answer_at_random
from tests.contract.test_secrecy import disguise_npcs
from tests.rules.track.helpers import EXAMPLES, chaser, edited, hazard, hero, place, track
from tests.rules.track.secrets import disguise
from tests.sides import by_side
from tests.tabletop import clicks_by_round, press_main_button


def test_four_heroes_take_at_most_12_clicks_a_round(full):
    scenario = Scenario.example("track/colossus")
    assert max(max(clicks_by_round(scenario, seed).values()) for seed in range(300 if full else 12)) <= 12


@pytest.mark.parametrize("name", EXAMPLES)
def test_smart_answers_from_its_own_sides_knowledge_alone(name):
    rng, chase = random.Random(name), Chase(Scenario.example(name), seed=3)
    for _ in range(70):
        ask = chase._game.now.asks[0]
        if ask.who:
            other = Chase.loads(chase.dumps())._game
            own = other.now.asks[0].who
            sheet = dict(vars(own))
            disguise_npcs(other.state, rng)
            vars(own).update(sheet)
            disguise(other.state, Seat(own.player or "", frozenset({own.side})), rng)
            assert other.suggestion(other.now.asks[0]) == chase._game.suggestion(ask)
        if rng.random() < 0.3:
            answer_at_random(chase, rng)
        else:
            chase.answer(chase.questions()[0].id, chase.questions()[0].suggested)
        if chase.outcome:
            break


def test_smart_heroes_escape_far_more_often_than_plain_ones():
    scenario, escapes = Scenario.example("track/colossus"), Counter()
    for policy in ("plain", "smart"):
        table = TrialTable(RULES, None, random.Random(1), by_side(RULES.policy(policy), RULES.policy("plain")))
        for _ in range(150):
            table.play(scenario._first_state(), 200)
            escapes[policy] += table.state.outcome == "escaped"
    assert escapes["smart"] > 2 * escapes["plain"] > 0


def test_smart_hinders_scouts_disables_recovers_and_attacks_when_each_pays():
    strong = {"traits": {"Strength": 12}}
    assert track(hero(**strong), chaser(square=6)).say("forward").question.suggested == "hinder"
    assert track(hero(**strong), hero("Lu", square=8), chaser(square=6)).question.suggested == "scout"
    table = track(hero(square=20, **strong), hero("Lu"), squares=[hazard(22)])
    assert table.question.suggested == "scout"
    table.chase.edit("square", "21", hazard="Pit", heroes_know="kind")
    assert table.question.suggested == "disable ahead"
    table = track(hero(**strong))
    table.chase.edit("change", "Kit", statuses=[{"kind": "half_speed", "lasting": True}])
    assert table.question.suggested == "recover"
    table = track(hero(damage=9), chaser(square=9))
    table.chase.edit("change", "Kit", statuses=[{"kind": "no_move"}])
    assert table.question.suggested == "attack r2"


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_lever_applies_in_play_and_to_the_scenario(name):
    scenario = Scenario.example(name)
    levers = list(RULES.levers(scenario._first_state()))
    assert 10 <= len(levers) <= 25
    for lever in levers:
        edit, target, values = lever.edit
        assert "no change" not in Chase(scenario, seed=1).edit(edit, target, **values)[0]
        if lever.setup:
            (*path, key), value = lever.setup
            part = data = scenario.to_dict()
            for step in path:
                part = part[step]
            assert part[key] != value
            part[key] = value
            Scenario(data)


def test_the_main_button_plays_an_npc_chaser_on_the_track_with_its_hazards_and_hero_points():
    table = edited(track(chaser(hero_points=1), squares=[hazard(2, 90)]), "change", "chase", dice="software")
    press_main_button(table.chase)
    assert (table.chase.round, table.question.text, place(table, "Brute")) == (2, "Kit's turn", (3, 0))


def test_the_main_button_leaves_a_fight_and_an_npc_hero_to_the_gm():
    fighting = edited(track(), "place", "Brute", at="map 5 1")
    for table, name in ((fighting, "Brute"), (track(hero(), hero("Lu", player=None)), "Lu")):
        press_main_button(table.chase)
        assert table.question.text == f"{name}'s turn"


@pytest.mark.parametrize(("keys", "waits"), [({}, False), ({"player": None}, True), ({"autopilot": True}, True)])
def test_a_round_waits_for_the_gm_if_no_player_has_a_say_in_it(keys, waits):
    assert (track(hero(**keys)).chase.questions()[0].kind == "go") == waits


def test_a_lever_on_a_listed_hazard_names_its_entry_in_the_scenario():
    levers = RULES.levers(track(squares=[hazard(20), hazard(15)]).state)
    assert {lever.edit[1]: lever.setup[0][1] for lever in levers if lever.edit[0] == "square"} == {"15": 1, "20": 0}
