"""A trait as character sheets print it: a die, with or without a modifier (Z38)."""

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

from pychase.plugin import Field, FieldError, quoted, setting

Trait = str  # as `read_trait` spells it: "d8", "d12+1" or "unskilled"

UNSKILLED = "unskilled"
DIE_SIDES = (4, 6, 8, 10, 12)
USUAL = {name: name for name in (*(f"d{sides}" for sides in DIE_SIDES), UNSKILLED)}
PRINTED = re.compile(r"1?\s*[dw]\s*(4|6|8|10|12)\s*(?:([-+−–])\s*([0-9]{1,2}))?")  # German sheets have W for d


class TraitDie(NamedTuple):
    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.modifier:+}" if self.modifier else f"d{self.sides}"


@cache
def die_of(trait: Trait) -> TraitDie:
    """Unskilled is a d4 at -2 (Z1)."""
    return TraitDie(4, -2) if trait == UNSKILLED else _printed(trait)


def read_trait(text: str) -> Trait:
    return str(_printed(text))


def _printed(text: str) -> TraitDie:
    found = PRINTED.fullmatch(unicodedata.normalize("NFKC", text).strip().casefold())
    if not found:
        raise FieldError(
            f"{quoted(text)} is not a choice here. Use one of: {', '.join(USUAL)}. A die may have a modifier: d12+1."
        )
    return TraitDie(int(found[1]), int(found[3] or 0) * (1 if found[2] == "+" else -1))


def trait_setting(help: str = "", **details: Any) -> Field:
    return setting(help, choices=USUAL, read_other=read_trait, secret=True, **details)
