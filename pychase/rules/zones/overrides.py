"""The GM's overrides that are this rule set's own."""

from dataclasses import dataclass
from typing import Annotated

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import setting
from pychase.engine.rules import Override, is_running
from pychase.rules.zones.setup import Mover, Zones
from pychase.views.wording import counted

TURN_STEPS = ("complication", "move", "act")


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


def act_now(state: Zones, mover: Mover, values: None) -> str:
    """A turn that is cut short before its move comes round again."""
    if mover.status != "running" or mover.card is None or ["turn"] not in state.agenda:
        raise PychaseError(f"{mover} has no turn to take until it is running and has kept a card.")
    later = [step for step in state.agenda if step[0] not in TURN_STEPS]
    mover.acted, state.turn = False, mover.id
    state.agenda = [[step, mover.id] for step in TURN_STEPS] + later
    return f"{mover} acts now"


def shift(state: Zones, target: None, values: Shift) -> str:
    for quarry in state.running("quarry"):
        quarry.position += values.by
    return shifted(values.by).lower()


def shifted(by: int) -> str:
    return f"Put the quarries {counted(abs(by), 'range')} {'farther ahead' if by > 0 else 'back'}"


OVERRIDES: dict[str, Override[Zones]] = {
    "act_now": Override(label="Act now", apply=act_now, on_runner=True, offered=is_running),
    "shift": Override(label="Shift the quarries", apply=shift, values=Shift),
}
