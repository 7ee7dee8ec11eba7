import json
import re

import pytest

from tests.rules.stages.helpers import BLUE, GREEN, Race, pursuer, quarry
from tests.tabletop import press_main_button, refused


@pytest.mark.parametrize(
    ("cards", "first"), [("KS AC", "P"), ("9S 9H", "Q"), ("9D 9H", "P"), ("9D 9C", "Q"), ("2S 3C", "P")]
)
def test_t5_the_highest_card_goes_first_with_aces_high_and_ties_by_suit(cards, first):
    assert Race().say(*cards.split()).question.text == f"{first}: effect die"


def test_t5_the_deck_has_no_jokers_and_a_card_already_out_gets_a_warning():
    race = Race()
    assert race.question.kind == "cards"
    with refused(race.chase, "no Jokers"):
        race.say("joker")
    with refused(race.chase, "no Jokers"):
        race.chase.edit("change", "Q", card="joker")
    assert "already out" in race.say("QC", "QC").log()


def test_t5_the_deck_is_shuffled_between_stages():
    race = Race(rounds_per_stage=2).round().round()
    assert race.state.deck.shuffles == 0
    race.follow().follow()
    assert (race.state.stage, race.state.deck.shuffles, race.state.deck.out) == (2, 1, [])


@pytest.mark.parametrize("reflex", ["flip", "hands"])
def test_t5_a_deck_that_runs_dry_gives_everyone_a_card(reflex):
    race = Race(*[quarry("Guard")] * 19, pursuer(), dice="software", reflex=reflex)
    for _ in range(4):
        press_main_button(race.chase)
        cards = [racer.card for racer in race.state.runners]
        assert None not in cards
        assert reflex == "hands" or len(set(cards)) == 20
    assert race.state.deck.shuffles


def dealt(**options):
    race = Race(quarry(player="Ana"), pursuer(player="Bo"), reflex="hands", **options)
    return race.say("2C 3C 4C 5C 6C", "2D 3D 4D 5D QD")


def seen(race, seat):
    return set(re.findall(r'"([2-6Q][CD])"', json.dumps(race.chase.view(seat))))


def test_t5_hands_are_secret_and_played_cards_are_revealed_together():
    race = dealt()
    ana, bo, go = race.chase.questions()
    race.chase.answer(bo.id, "QD", "Bo")
    assert (seen(race, "Ana"), seen(race, "table")) == ({"2C", "3C", "4C", "5C", "6C"}, set())
    with refused(race.chase, "not a legal answer"):
        race.chase.answer(ana.id, "2D", "Ana")
    race.chase.answer(ana.id, "3C", "Ana")
    race.chase.answer(go.id, "go")
    assert seen(race, "table") == {"3C", "QD"}
    assert race.say(GREEN).question.text == "P: move"
    assert race.say("10").jog().question.choices == ("6C", "5C", "4C", "2C")


def test_t5_each_stage_brings_new_hands_and_a_long_one_tops_them_up():
    race = dealt(rounds_per_stage=1).follow().follow().jog(2).follow().follow()
    assert race.question.text == "Q: hand of reflex cards"
    race = Race(dice="software", reflex="hands", rounds_per_stage=7)
    held = []
    for _ in range(7):
        held.append(len(race["Q"].hand))
        press_main_button(race.chase)
    assert held == [5, 4, 3, 2, 1, 5, 4]


def test_t31_the_helm_plays_from_the_hands_of_the_whole_crew():
    van = quarry(player="Ana", crew=[{"name": "Cook", "player": "Cy"}])
    race = Race(van, pursuer(), reflex="hands").say("2C 3C 4C 5C 6C", "2D 3D 4D 5D QD", "7S 8S 9S 10S JS")
    assert (len(seen(race, "Ana")), len(seen(race, "Cy"))) == (10, 5)
    race.say("QD", "JS")
    assert race.question.text == "Q: effect die"
    assert [len(who.hand) for who in race["Q"].aboard()] == [5, 4]


def test_t5_only_its_holder_reads_what_a_hand_was_dealt():
    race = dealt()
    assert "Q is dealt 2♣, 3♣, 4♣, 5♣ and 6♣." in race.log("Ana")
    assert "♣" not in race.log("Bo") + race.log("table")


def test_t5_the_log_gives_the_order_highest_first():
    assert "Reflex: P A♣, Q K♠." in Race().say("KS", "AC").log("table")


def test_t5_t31_only_the_cards_in_play_stay_out_of_a_shuffle():
    race = Race(quarry(crew=[{"name": "Cook"}], operate=10), pursuer()).say("AS", "2C", "KS", "AS")
    assert sorted(race.state.deck.held) == ["AS", "KS"]
    race.say(GREEN, BLUE, "8").jog().say("3C", "4C", "5C", "3C")
    assert sorted(race.state.deck.held) == ["3C", "5C"]


def test_t5_a_card_played_last_stage_and_dealt_again_counts_as_held():
    race = dealt(rounds_per_stage=1).say("6C", "QD").jog(2).follow().follow()
    race.say("2C 3C 4C 5C 6C", "2D 3D 4D 5D QD", "2C", "2D")
    assert race.question.text == "P: effect die"
    assert len(race.state.deck.held) == 10


def test_t5_going_from_hands_to_flips_throws_the_hands_in():
    race = dealt().say("6C", "QD").jog()
    race.chase.edit("change", "options", reflex="flip")
    race.jog().say("AS", "KS")
    assert (race["Q"].hand, sorted(race.state.deck.held)) == ([], ["AS", "KS"])


def test_t5_a_hand_is_offered_highest_first():
    race = Race(reflex="hands").say("9C AC 10C KC QC", "2D 3D 4D 5D QD")
    assert race.question.choices == ("AC", "KC", "QC", "10C", "9C")


def test_t5_a_newcomer_draws_after_everyone_with_a_card_and_they_keep_theirs():
    race = Race().say("3C", "2C")
    race.chase.edit("add", name="New", side="pursuer")
    assert race.jog(2).asked() == ["New: reflex card"]
    race.say("AS")
    assert [racer.card for racer in race.state.runners] == ["3C", "2C", "AS"]


@pytest.mark.parametrize(("reflex", "told"), [("flip", True), ("hands", False)])
def test_t5_the_table_hears_of_a_shuffle_unless_it_came_in_a_secret_deal(reflex, told):
    race = Race(*[quarry("Guard")] * 10, pursuer(), dice="software", reflex=reflex)
    while not race.state.deck.shuffles:
        race.press()
    assert "run out" in race.log()
    assert ("run out" in race.log("table")) == told


def test_t5_a_latecomers_flip_deals_nothing_to_one_who_has_had_its_turn():
    race = Race().flip().jog()
    race.chase.edit("change", "Q", card=None)
    race.chase.edit("add", name="Late", side="pursuer")
    assert race.jog().asked() == ["Late: reflex card"]
    assert (race.say("2C")["Q"].card, race["Late"].card) == (None, "2C")


def test_t5_only_the_gm_hears_that_a_card_in_a_hand_was_out_already():
    race = Race(quarry(player="Ana"), pursuer(player="Bo"), reflex="hands").say("2C 3C 4C 5C 6C", "2C 3D 4D 5D QD")
    assert ["already out" in race.log(seat) for seat in ("gm", "Bo", "Ana")] == [True, False, False]


def test_t5_a_shuffle_in_a_secret_deal_is_told_to_whoever_was_being_dealt():
    race = Race(*[quarry("Guard")] * 10, pursuer(player="Bo"), dice="software", reflex="hands")
    assert ["run out" in race.log(seat) for seat in ("Bo", "table")] == [True, False]
