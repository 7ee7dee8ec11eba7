"""How a d20 is read, and the exact odds of each reading."""

from fractions import Fraction
from functools import cache

DEGREE = 5


def degrees(total: int, dc: int, face: int) -> int:
    """One for meeting or missing the DC, and one for every 5 beyond. A natural 20 is one better (K1, K2)."""
    margin = total - dc
    count = margin // DEGREE + (margin >= 0)
    return (count + 1 or 1) if face == 20 else count


def boosted(face: int) -> int:
    """A hero point's reroll adds 10 to a face of 1 to 10 (K5)."""
    return face + 10 if face <= 10 else face


@cache
def outcomes(needs: int, reroll: bool = False) -> dict[int, Fraction]:
    """The chance of each number of degrees, when the die must show `needs` to meet the DC."""
    from icepool import Die, d  # slow to import, so not before it is needed

    die: Die[int] = d(20).map(lambda face: degrees(boosted(face) if reroll else face, needs, face))
    return {count: Fraction(die.probability(count)) for count in die.outcomes()}


def at_least(count: int, needs: int, reroll: bool = False) -> Fraction:
    return sum((share for got, share in outcomes(needs, reroll).items() if got >= count), Fraction(0))


def at_hazard(needs: int) -> list[Fraction]:
    """Success, then one, two, and three or more degrees of failure."""
    each = outcomes(needs)
    return [at_least(1, needs), each.get(-1, Fraction(0)), each.get(-2, Fraction(0)), 1 - at_least(-2, needs)]


def higher_total(face: int) -> Fraction:
    """That a hero point's reroll beats this die."""
    from icepool import d

    return Fraction(d(20).map(boosted).probability(">", face))
