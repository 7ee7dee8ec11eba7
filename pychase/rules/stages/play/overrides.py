"""The GM's own changes: a total by dragging, the stage, and who goes next."""

from dataclasses import dataclass, field
from typing import Annotated

from pychase.plugin import Override, PychaseError, quoted, read_value, setting
from pychase.rules.stages.play.rounds import TURNS
from pychase.rules.stages.play.standings import TILES, stage_name
from pychase.rules.stages.state import HIGHEST_TOTAL, Racer, Stages


@dataclass(kw_only=True)
class Stage:
    properties: Annotated[list[str], setting()] = field(default_factory=list)
    stage: Annotated[int, setting(low=1)] = 1
    played: Annotated[int, setting(label="Rounds played in it", low=0)] = 0


def put(state: Stages, racer: Racer, place: str) -> None:
    """At a total, or at a mark on the road, where a pursuer's total counts half."""
    kind, _, number = place.partition(" ")
    if kind in ("total", "mark"):
        times = 2 if (kind, racer.side) == ("mark", "pursuer") else 1
        at = read_value(setting(kind="number", low=0, high=HIGHEST_TOTAL), number, "play")
        racer.total = min(HIGHEST_TOTAL, at * times)
    elif place != TILES:
        raise PychaseError(f'There is no place called {quoted(place)}. Name one such as "total 12".')


def current_stage(state: Stages, target: object) -> Stage:
    return Stage(properties=state.current, stage=state.stage, played=state.played)


def stage_choices(state: Stages) -> dict[str, dict[str, str]]:
    return {"properties": {id: one.name for id, one in state.known_properties().items()}}


def change_stage(state: Stages, target: object, values: Stage) -> str:
    state.current = list(dict.fromkeys(values.properties))
    state.stage, state.played = values.stage, values.played
    return f"this is stage {state.stage} ({stage_name(state, state.current)}), with {state.played} played"


OVERRIDES: dict[str, Override[Stages]] = {
    "act_now": TURNS.act_now("Act next", "goes next"),
    "stage": Override(
        label="Change the stage", apply=change_stage, values=Stage, current=current_stage, choices=stage_choices
    ),
}
