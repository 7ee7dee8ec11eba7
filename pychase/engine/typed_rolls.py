"""A roll as a person says it, put as it is recorded. What could mean two things gets a question back.

A recorded roll never comes here again: an old one keeps its meaning, and an edit to the dice gives it no new one.
"""

import re

from pychase.engine.dice import Dice, faces_wanted, write_tally
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.spelling import spaced

MOST_ACES = 50  # in one typed sum


def as_recorded(dice: Dice, typed: str) -> str:
    """What is not understood is left for `read_roll` to refuse."""
    if " ".join(typed.casefold().split()) in dice.results:
        return typed
    text = re.sub(r"\bnat(?:ural)? ?(?=[0-9])", "", spaced(typed))
    if re.fullmatch(r"snake[ -]?eyes", text):
        if len(dice.sides) != 2:
            raise PychaseError(f"Snake eyes is two dice that show 1, but this roll is {faces_wanted(dice)}.")
        return "1 1"
    if re.fullmatch(r"[0-9]{1,6}([ +/]+[0-9]{1,6})*", text):
        return " ".join(map(str, _faces(dice, text)))
    if shown := _kinds(dice, text):
        return write_tally(dice, shown)
    meant = [result for result in dice.results if text and result.startswith(text)]
    if len(meant) > 1 and text not in meant:
        raise PychaseError(f"Does {quoted(typed)} mean {' or '.join(meant)}? Type more of it.")
    return meant[0] if len(meant) == 1 else text


def _faces(dice: Dice, text: str) -> list[int]:
    """Among several numbers, one over its acing die's top face is that die's sum. Alone, it may be the total."""
    numbers = [(int(number), bool(plus)) for plus, number in re.findall(r"(\+?) ?([0-9]+)", text)]
    faces, die, aced = list[int](), 0, False
    for number, added in numbers:
        if added and not aced and dice.totals and not dice.summed:
            raise PychaseError(_dice_or_modifier(dice, text, [each for each, _ in numbers]))
        sides = dice.sides[min(die, len(dice.sides) - 1)]
        if dice.aces and not aced and sides < number < sides * MOST_ACES and die < len(dice.sides):
            faces += _aced(dice, die, number, alone=len(numbers) == 1)
        else:
            faces.append(number)
        aced = dice.aces and faces[-1] == sides
        die += not aced
    return faces


def _aced(dice: Dice, die: int, number: int, alone: bool) -> list[int]:
    faces, name = dice.faces(die, number), dice.name(die)
    if alone and dice.totals:
        if not faces[-1] or len(dice.sides) > 1:
            return [number]
        listed = " ".join(map(str, faces))
        raise PychaseError(f"Is {number} the aced {name} alone, or the final total? Type {listed}, or ={number}.")
    if not faces[-1]:
        raise PychaseError(f"The {name} cannot stop at {number}, since a {dice.sides[die]} aces again.")
    return faces


def _dice_or_modifier(dice: Dice, text: str, numbers: list[int]) -> str:
    total = f"For the final total, type ={sum(numbers)}."
    if len(dice.sides) == 1:
        return f"Is there a modifier in {text}? Type only the die, and modifiers are added for you. {total}"
    apart = " ".join(map(str, numbers))
    return f"Is {text} separate dice, or is there a modifier in it? For dice, type {apart}. {total}"


def _kinds(dice: Dice, text: str) -> list[str]:
    """One word or letter for each die: "green red red", "g r r" or "grr"."""
    for words in (text.split(), list(text.replace(" ", ""))):
        meant = [[kind for kind in dice.kinds if kind.startswith(word)] for word in words]
        if words and all(len(kinds) == 1 for kinds in meant):
            if len(words) != len(dice.sides):
                raise PychaseError(f"Type one for each of the {len(dice.sides)} dice, not {len(words)}.")
            return [kind for (kind,) in meant]
    return []
