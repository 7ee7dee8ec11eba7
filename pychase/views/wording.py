"""How a rule set words a question, and small helpers for sentences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class Choice:
    option: object  # one of the question's own
    label: str  # says what it will do: it may stand on the main button
    hint: str = ""
    card: str | None = None  # show it as this card
    place: str | None = None  # the board item that gives this answer, by a click or a drop
    sign: str = ""  # what stands on that place, if not the label
    token: str | None = None  # where one question moves any of several runners: offered while this one is selected
    rare: bool = False  # it is kept under "More"


@dataclass(frozen=True, kw_only=True)
class Wording:
    """It goes to the question's seat, so it may use only what that seat knows."""

    title: str
    detail: str = ""
    choices: list[Choice] = field(default_factory=list)
    submit: str = "Done"  # a form's button
    token: str | None = None  # whose moves the places are, if not the asked runner's
    odds: Callable[[], list[tuple[str, Fraction]]] | None = None  # not called if the GM has turned odds off


def counted(number: int, thing: str, things: str = "") -> str:
    """Such as "no steps", "one step" and "12 steps"."""
    amount = NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else str(number)
    return f"{amount} {thing if number == 1 else things or thing + 's'}"


def listed(names: Iterable[object], most: int = 4) -> str:
    words = [str(name) for name in names]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} others"]
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def percent(share: Fraction | float) -> str:
    """Never 0% or 100% for what is merely unlikely or likely."""
    if 0 < share <= 0.005 or 0.995 <= share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{float(share):.0%}"
