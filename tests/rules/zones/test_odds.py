"""The exact odds, and those that questions show."""

from fractions import Fraction
from itertools import product

import pytest

from pychase.plugin import chance_of
from pychase.rules.zones.play.action_cards import club_chance
from pychase.rules.zones.play.rolls import critical_chance, trait_dice
from tests.rules.zones.helpers import chase_roll, dealt, hand, quarry, zones

ODDS = {
    die: tuple(map(Fraction, shares.split()))
    for die, shares in {
        "d4": "5/8 37/192 11/256 1/24",
        "d6": "3/4 335/1296 71/1296 1/36",
        "d8": "13/16 71/288 239/2304 1/48",
        "d10": "17/20 143/360 83/720 1/60",
        "d12": "7/8 215/432 47/432 1/72",
    }.items()
}


@pytest.mark.parametrize("die", ODDS)
def test_the_odds_table(die):
    exact = [chance_of(trait_dice(die, "d6"), total, best_die=True) for total in (4, 8, 12)]
    assert (*exact, critical_chance(zones().state, die, zones()["Gull"])) == ODDS[die]


def test_an_unskilled_wild_card_succeeds_31_times_in_96():
    assert chance_of(trait_dice("unskilled", "d6"), 6, best_die=True) == Fraction(31, 96)


def test_the_rules_themselves_give_the_odds_table():
    def throws(sides):
        """Every way to roll under 12, and one that stands for all the rest."""
        low = [[sides] * (total // sides) + [total % sides] for total in range(12) if total % sides]
        weighed = [(faces, Fraction(1, sides ** len(faces))) for faces in low]
        return [*weighed, ([sides] * 3 + [1], 1 - sum(chance for _, chance in weighed))]

    found = [0] * 4
    for (trait, one), (wild, other) in product(throws(8), throws(6)):
        _, steps, critical = chase_roll(" ".join(map(str, trait + wild)))
        for index, happened in enumerate([steps >= 1, steps >= 2, steps >= 3, critical]):
            found[index] += one * other * happened
    assert tuple(found) == ODDS["d8"]


def shown_odds(table):
    return {line["label"]: line["share"] for line in table.prompt()["odds"]}


def test_a_benny_prompt_gives_the_chance_of_each_better_number_of_steps():
    table = zones(quarry(bennies=1)).say("2 3")
    assert shown_odds(table) == {"One step or more": 13 / 16, "Two steps or more": 71 / 288}
    table.chase.edit("change", "chase", odds=False)
    assert shown_odds(table) == {}


def test_a_bonus_never_turns_double_ones_into_odds_of_success():
    assert shown_odds(zones(quarry(bennies=1, handling=4)).say("1 1"))["One step or more"] == 47 / 48


def test_z23_the_chance_of_a_club_is_the_live_one():
    assert shown_odds(zones().say("=4", "=0", "3C", "4C")) == {"The next card is a club": 11 / 52}


def test_a_shot_shows_its_chance():
    table = dealt(zones(quarry(shooting="d8"), start="long"), (0, "KH"), (0, "2H"))
    assert shown_odds(table) == {"Hits at Long": 71 / 288}


@pytest.mark.parametrize(("edition", "chance"), [("deluxe", 1), ("swade", 47 / 48)])
def test_z2_an_extra_that_cannot_miss_fails_only_critically_in_swade(edition, chance):
    table = zones(quarry(crew=[hand("Pike", die="d8", wild_card=False, bonus=3)]), edition=edition)
    assert shown_odds(table) == {"Helps": chance}


def test_double_ones_are_not_taken_off_the_odds_twice():
    assert shown_odds(zones(quarry(crew=[hand("Pike", bonus=2)]))) == {"Helps": 35 / 36}


def test_a_benny_prompt_gives_odds_only_of_results_that_count():
    def after(total):
        return shown_odds(zones(quarry(notice="d8", bennies=1), start="notice").say(f"={total}"))

    assert (after(3), after(4)) == ({"Success": 13 / 16, "Raise": 71 / 288}, {"Raise": 71 / 288})


def test_z23_from_an_empty_deck_the_chance_of_a_club_is_that_after_the_shuffle():
    state = zones().state
    state.deck.out, state.deck.held = list(state.deck.cards), ["2C", "3C", "4C", "KH"]
    assert club_chance(state) == Fraction(10, 50)
    state.deck.held = list(state.deck.cards)
    assert club_chance(state) == Fraction(13, 54)
