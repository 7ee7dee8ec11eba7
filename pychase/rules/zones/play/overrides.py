"""The GM's overrides that are this rule set's own."""

from dataclasses import dataclass
from typing import Annotated

from pychase.plugin import EDIT_STORY, Override, PychaseError, counted, quoted, setting
from pychase.rules.zones.play.turns import TURNS
from pychase.rules.zones.state import Mover, Zones


@dataclass(kw_only=True)
class Shift:
    by: Annotated[int, setting("Below 0 moves them back.", label="Ranges ahead", low=-9, high=9)] = 1


def put(state: Zones, mover: Mover, place: str) -> None:
    number = place.removeprefix("at ")
    digits = number.removeprefix("-")
    if not digits.isdecimal() or len(digits) > 5:
        raise PychaseError(f'{quoted(place)} is not a place. Give a position, such as "at 3".')
    mover.position = int(number)
    if not state.started:
        mover.starts_at = mover.position


def shift(state: Zones, target: None, values: Shift) -> str:
    for quarry in state.running("quarry"):
        quarry.position += values.by
    return shifted(values.by).lower()


def shifted(by: int) -> str:
    return f"Put the quarries {counted(abs(by), 'range')} {'farther ahead' if by > 0 else 'back'}"


OVERRIDES: dict[str, Override[Zones]] = {
    "act_now": TURNS.act_now(),
    "shift": Override(label="Shift the quarries", apply=shift, values=Shift),
    "story": EDIT_STORY,
}
