"""What each card stands for (C7 to C10). Built-in themes are files, so a state holds only the GM's own entries."""

from functools import cache
from typing import Any

from pychase.plugin import FULL_DECK, rank_of, read_data
from pychase.rules.city.state import Area, City, Entry, Options

HAZARD_DCS = {"J": 10, "Q": 13, "K": 16, "JOKER": 18}


def _file(theme: str) -> dict[str, Any]:
    return read_data(__file__, f"themes/{theme}.toml")


@cache
def built_in(theme: str) -> dict[str, Entry]:
    return {card: Entry(card=card, name=_file(theme)[card][0], line=_file(theme)[card][1]) for card in FULL_DECK}


def written_for(state: City, card: str) -> dict[str, Any] | None:
    """A built-in hazard's art and ways through. None once the GM has given its card another name."""
    theme = state.options.theme
    if theme == "own" or entry_for(state, card).name != built_in(theme)[card].name:
        return None
    hazard: dict[str, Any] = _file(theme)["hazards"][card]
    return hazard


def entry_for(state: City, card: str | None) -> Entry:
    if card is None:
        return Entry(card="", name=state.first_area or City.first_area, line=state.first_line)
    for entry in state.cards:
        if entry.card == card:
            return entry
    # Your own theme can lack only a Joker that was dealt before the GM took them out.
    return built_in(Options.theme if state.options.theme == "own" else state.options.theme)[card]


def name_of(state: City, area: Area) -> str:
    return entry_for(state, area.card).name


def is_hazard(card: str | None) -> bool:
    return card is not None and rank_of(card) in HAZARD_DCS


def hazard_dc(area: Area) -> int | None:
    """None where there is no hazard, or the GM has cleared it."""
    return None if area.card is None or area.cleared else HAZARD_DCS.get(rank_of(area.card))


def running_time(state: City, pips: int) -> str:
    minutes, seconds = divmod(pips * state.options.seconds_per_pip, 60)
    return f"{minutes} min {seconds} s".removeprefix("0 min ").removesuffix(" 0 s")


def pips_text(pips: int) -> str:
    return f"{pips} pip{'' if pips == 1 else 's'}"
