"""Dice to roll, and what a person may type in their place."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pychase.engine.errors import PychaseError, quoted


@dataclass(frozen=True)
class Dice:
    """What one roll throws, and what a person may type in its place."""

    sides: tuple[int, ...]
    names: tuple[str, ...] = ()  # such as "wild die"; otherwise "d6"
    aces: bool = False  # a top face rolls again and adds
    summed: bool = False  # only their sum matters, so one typed number is the total
    totals: range | None = None  # the totals that may be typed
    results: tuple[str, ...] = ()  # the results that may be typed
    kinds: tuple[str, ...] = ()  # of face: the result may be typed as how many dice show each

    def name(self, index: int) -> str:
        return self.names[index] if self.names else f"d{self.sides[index]}"

    def faces(self, index: int, value: int) -> list[int]:
        """The faces behind one die's value: 14 on an acing d6 is 6, 6, 2."""
        sides = self.sides[index]
        return [sides] * (value // sides) + [value % sides] if self.aces else [value]


class Roll(NamedTuple):
    """Exactly one of the three is given."""

    values: tuple[int, ...] = ()  # one per die, aces added up
    total: int | None = None  # typed, with every modifier in it already
    result: str | None = None  # typed, one of Dice.results or a tally of Dice.kinds


def write_roll(dice: Dice, values: tuple[int, ...]) -> str:
    return " ".join(str(face) for index, value in enumerate(values) for face in dice.faces(index, value))


def read_roll(dice: Dice, typed: str) -> Roll:
    """Typed text is a total, the faces, a tally or a result, tried in that order."""
    text = " ".join(typed.casefold().replace("−", "-").split())
    if found := re.fullmatch(r"(?:=|total:?) ?([+-]?[0-9]{1,6})", text):
        return _total(dice, int(found[1]))
    if re.fullmatch(r"[0-9]{1,6}([ ,+/;]+[0-9]{1,6})*", text):
        faces = [int(face) for face in re.findall("[0-9]+", text)]
        if dice.summed and len(faces) == 1 < len(dice.sides):
            return _total(dice, faces[0])
        return _faces(dice, faces)
    if dice.kinds and re.fullmatch(r"([0-9]{1,6} ?[a-z]+\b[ ,+/;]*)+", text):
        return _tally(dice, text)
    meant = [result for result in dice.results if text[2:] and result.startswith(text)]
    if text in dice.results or len(meant) == 1:
        return Roll(result=text if text in dice.results else meant[0])
    raise PychaseError(f"{quoted(typed)} is not a roll. {how_to_type(dice)}")


def faces_wanted(dice: Dice) -> str:
    names = [dice.name(index) for index in range(len(dice.sides))]
    return f"{len(names)}{names[0]}" if len(names) > 1 and len(set(names)) == 1 else ", ".join(names)


def how_to_type(dice: Dice) -> str:
    ways = [f"Type the {'face' if len(dice.sides) == 1 else 'faces'}{', and each reroll of an ace' * dice.aces}"]
    if dice.totals:
        ways.append("Or their sum" if dice.summed else "Or the final total, as =9")
    if dice.results:
        ways.append(f"Or the result: {', '.join(dice.results)}")
    if dice.kinds:
        example = f"{len(dice.sides) - 1} {dice.kinds[0]} 1 {dice.kinds[-1]}"
        ways.append(f"Or how many are {', '.join(dice.kinds)}, as {example}")
    return ". ".join(ways) + "."


def write_tally(dice: Dice, shown: Sequence[str]) -> str:
    return ", ".join(f"{shown.count(kind)} {kind}" for kind in dice.kinds)


def _tally(dice: Dice, text: str) -> Roll:
    counts = Counter[str]()
    for count, typed in re.findall("([0-9]+) ?([a-z]+)", text):
        meant = [kind for kind in dice.kinds if kind.startswith(typed.removesuffix("s") or typed)]
        if len(meant) != 1:
            raise PychaseError(f"These dice do not show {quoted(typed)}. {how_to_type(dice)}")
        counts[meant[0]] += int(count)
    if counts.total() != len(dice.sides):
        raise PychaseError(f"Those add up to {counts.total()}, but there are {len(dice.sides)} dice.")
    return Roll(result=write_tally(dice, list(counts.elements())))


def _total(dice: Dice, total: int) -> Roll:
    if dice.totals is None:
        raise PychaseError(f"A total will not do here. {how_to_type(dice)}")
    if total not in dice.totals:
        raise PychaseError(f"A total of {total} cannot be: it runs from {dice.totals[0]} to {dice.totals[-1]}.")
    return Roll(total=total)


def _faces(dice: Dice, faces: list[int]) -> Roll:
    rest = iter(faces)
    values = tuple(_one_die(dice, index, rest) for index in range(len(dice.sides)))
    if next(rest, None) is not None:
        raise PychaseError(f"That is too many faces for {faces_wanted(dice)}. {how_to_type(dice)}")
    return Roll(values)


def _one_die(dice: Dice, index: int, faces: Iterator[int]) -> int:
    sides, value = dice.sides[index], 0
    for face in faces:
        if not 1 <= face <= sides:
            as_total = f" For a total, type ={face}." if dice.totals and face in dice.totals else ""
            raise PychaseError(f"A d{sides} has no {face}.{as_total}")
        value += face
        if not (dice.aces and face == sides):
            return value
    if value:
        raise PychaseError(f"The {sides} on the {dice.name(index)} aces: roll it again, and type that face too.")
    raise PychaseError(f"The {dice.name(index)} is missing. {how_to_type(dice)}")
