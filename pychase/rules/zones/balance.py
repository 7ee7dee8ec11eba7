"""Single changes that may even out a chase."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pychase.engine.fields import setting
from pychase.engine.rules import Lever, option_lever, runner_lever
from pychase.rules.zones.ranges import ESCAPE, RANGES, between
from pychase.rules.zones.setup import Zones
from pychase.views.wording import counted

MOST_TUNED = 3


@dataclass(kw_only=True)
class Shift:
    by: Annotated[int, setting("Below 0 moves them back.", label="Ranges ahead", low=-9, high=9)] = 1


def shift(state: Zones, target: None, values: Shift) -> str:
    for quarry in state.running("quarry"):
        quarry.position += values.by
    return _shifted(values.by).lower()


def levers(state: Zones) -> Iterator[Lever]:
    for name in RANGES[:ESCAPE]:
        if name.lower() != state.options.start:
            yield Lever(f"Start at {name} range", setup=(("options", "start"), name.lower()))
    lead = min((between(one, other) for one in state.running("quarry") for other in state.enemies(one)), default=0)
    for by in (-2, -1, 1, 2):
        if 0 < lead + by < ESCAPE:
            yield Lever(_shifted(by), edit=("shift", None, {"by": by}))
    for limit in (max(state.round, 1) + more for more in (1, 2, 3, 4, 5, 7)):
        if limit != state.options.round_limit:
            yield option_lever(f"End the chase after round {limit}", "round_limit", limit)
    for mover in sorted(state.running(), key=lambda mover: mover.player is not None)[:MOST_TUNED]:
        for bonus in (mover.bonus + change for change in (-2, -1, 1, 2)):
            yield runner_lever(f"Give {mover} a bonus of {bonus:+}", state, mover, "bonus", bonus)


def _shifted(by: int) -> str:
    return f"Put the quarries {counted(abs(by), 'range')} {'farther ahead' if by > 0 else 'back'}"
