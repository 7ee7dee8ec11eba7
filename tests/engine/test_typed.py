"""Real dice and cards, as people type them."""

import pytest

from pychase import PychaseError
from pychase.engine.cards import read_cards
from pychase.engine.dice import Dice, Roll, read_roll

ACING = Dice((6,), aces=True, totals=range(-9, 99), results=("failure", "success"))
THREE = Dice((6, 6, 6), summed=True, totals=range(3, 19))


@pytest.mark.parametrize(
    ("dice", "typed", "roll"),
    [
        (ACING, "6 6 2", Roll((14,))),
        (ACING, " 6+6, 2 ", Roll((14,))),
        (ACING, "=14", Roll(total=14)),
        (ACING, "Total −2", Roll(total=-2)),
        (ACING, "FAIL", Roll(result="failure")),
        (THREE, "1 1 6", Roll((1, 1, 6))),
        (THREE, "11", Roll(total=11)),
        (Dice((20,)), "20", Roll((20,))),
    ],
)
def test_faces_totals_and_results_are_read(dice, typed, roll):
    assert read_roll(dice, typed) == roll


@pytest.mark.parametrize(
    ("dice", "typed", "cause"),
    [
        (ACING, "7", "A d6 has no 7. For a total, type =7"),
        (ACING, "0", "A d6 has no 0"),
        (ACING, "6", "aces: roll it again"),
        (ACING, "3 4", "too many faces"),
        (ACING, "", "is not a roll"),
        (ACING, "2.5", "is not a roll"),
        (ACING, "-3", "is not a roll"),
        (THREE, "19", "runs from 3 to 18"),
        (THREE, "3 4", "The d6 is missing"),
        (Dice((6,)), "=4", "A total will not do"),
    ],
)
def test_an_impossible_roll_is_refused_with_its_cause(dice, typed, cause):
    with pytest.raises(PychaseError, match=cause):
        read_roll(dice, typed)


def test_cards_are_read_in_any_usual_spelling():
    typed = "QC 10h, joker;th  ace of Spades 4♠\ufe0f Joker"
    assert read_cards(typed) == ["QC", "10H", "JOKER1", "10H", "AS", "4S", "JOKER2"]


@pytest.mark.parametrize("typed", ["1H", "QX", "11S", "Q", "QCKH"])
def test_an_impossible_card_is_refused(typed):
    with pytest.raises(PychaseError, match=f'"{typed.lower()}" is not a card'):
        read_cards(typed)
