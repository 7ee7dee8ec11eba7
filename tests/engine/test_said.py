"""Rolls and cards as people say them, on any keyboard."""
# ruff: noqa: RUF001 (other keyboards are the subject)

import pytest

from pychase import PychaseError
from pychase.engine.cards import read_cards
from pychase.engine.dice import Dice, Roll, read_roll
from pychase.engine.reading import as_id
from pychase.engine.typed_rolls import as_recorded

TOTALS, COLOURS = range(-9, 99), ("green", "blue", "red")
WILD = Dice((8, 6), ("d8", "wild die"), aces=True, totals=TOTALS, results=("failure", "raise", "2 raises"))
EXTRA = Dice((6,), aces=True, totals=TOTALS)
D20 = Dice((20,), totals=TOTALS, results=("critical success", "success", "critical failure"))
THREE = Dice((6, 6, 6), summed=True, totals=range(3, 19))
EFFECT, MOB = Dice((6,), results=COLOURS), Dice((6, 6, 6), kinds=COLOURS)


@pytest.mark.parametrize(
    ("dice", "typed", "roll"),
    [
        *((WILD, typed, Roll((7, 3))) for typed in ("７　３", "７、３", "٧ ٣", "7 and 3", "7 3,", "7 & 3.", "7/3")),
        (WILD, "3 14", Roll((3, 14))),
        (WILD, "11 7", Roll((11, 7))),
        (WILD, "8+2, 6+6+1", Roll((10, 13))),
        (WILD, "Snake eyes", Roll((1, 1))),
        (WILD, "＝９", Roll(total=9)),
        (WILD, "total: −2", Roll(total=-2)),
        (WILD, "2 raises", Roll(result="2 raises")),
        (D20, "nat 20", Roll((20,))),
        (D20, "Natural 1", Roll((1,))),
        (THREE, "3+4+5", Roll((3, 4, 5))),
        (THREE, "11", Roll(total=11)),
        *((EFFECT, colour[0], Roll(result=colour)) for colour in COLOURS),
        *((MOB, typed, Roll(result="1 green, 0 blue, 2 red")) for typed in ("grr", "red, g, r", "1 green and 2 red")),
    ],
)
def test_a_roll_is_understood(dice, typed, roll):
    assert read_roll(dice, as_recorded(dice, typed)) == roll


@pytest.mark.parametrize(
    ("dice", "typed", "reply"),
    [
        (WILD, "7+2", "separate dice, or is there a modifier in it. For dice, type 7 2. For the final total, type =9"),
        (WILD, "6 + 2", "separate dice"),
        (D20, "15+3", "Type only the die.* type =18"),
        (EXTRA, "14", "the aced d6 alone, or the final total. Type 6 6 2, or =14"),
        (D20, "crit", "critical success or critical failure"),
        (WILD, "14", "For a total, type =14"),
        (WILD, "3 12", "cannot stop at 12"),
        (WILD, "8 9 3", "A d8 has no 9"),
        (WILD, "3 999999", "A d6 has no 999999"),
        (WILD, "3 14 2", "too many faces"),
        (D20, "snake eyes", "this roll is d20"),
        (MOB, "g r", "each of the 3 dice, not 2"),
        (WILD, "2.5", "is not a roll"),
    ],
)
def test_a_roll_that_needs_a_guess_is_asked_back(dice, typed, reply):
    with pytest.raises(PychaseError, match=reply):
        read_roll(dice, as_recorded(dice, typed))


def test_cards_are_understood():
    typed = "ＱＣ、ten of hearts and Two of Clubs, red joker black joker."
    assert read_cards(typed) == ["QC", "10H", "2C", "JOKER1", "JOKER2"]


def test_a_word_that_saves_hold_as_an_id_loses_only_its_width():
    assert as_id("Ｉｃｅ² ahead…") == "ice²_ahead…"
