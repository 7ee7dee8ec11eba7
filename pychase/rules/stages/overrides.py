"""The GM's own changes: a total by dragging, the stage, and who goes next."""

from dataclasses import dataclass, field
from typing import Annotated

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import setting
from pychase.engine.reading import read
from pychase.engine.rules import Override, is_running
from pychase.rules.stages.layout import place_id
from pychase.rules.stages.setup import HIGHEST_TOTAL, Racer, Stages
from pychase.rules.stages.standings import stage_name


@dataclass(kw_only=True)
class Stage:
    properties: Annotated[list[str], setting()] = field(default_factory=list)
    stage: Annotated[int, setting(low=1)] = 1
    played: Annotated[int, setting(label="Rounds played in it", low=0)] = 0


def put(state: Stages, racer: Racer, place: str) -> None:
    kind, _, total = place.partition(" ")
    if kind == "total":
        racer.total = read(setting(kind="number", low=0, high=HIGHEST_TOTAL), total, "play")
    elif place != "tiles":
        raise PychaseError(f'There is no place called {quoted(place)}. Name one such as "{place_id(12)}".')


def current_stage(state: Stages, target: object) -> Stage:
    return Stage(properties=state.current, stage=state.stage, played=state.played)


def stage_choices(state: Stages) -> dict[str, dict[str, str]]:
    return {"properties": {id: one.name for id, one in state.known_properties().items()}}


def change_stage(state: Stages, target: object, values: Stage) -> str:
    state.current = list(dict.fromkeys(values.properties))
    state.stage, state.played = values.stage, values.played
    return f"this is stage {state.stage} ({stage_name(state, state.current)}), with {state.played} played"


def act_now(state: Stages, racer: Racer, values: None) -> str:
    if racer.status != "running":
        raise PychaseError(f"{racer} is no longer in the chase.")
    if ["turn"] not in state.agenda:
        raise PychaseError("No turns are being taken now. Start the round first.")
    state.agenda.insert(state.agenda.index(["turn"]), ["turn of", racer.id])
    return f"{racer} goes next"


OVERRIDES: dict[str, Override[Stages]] = {
    "act_now": Override(label="Act next", apply=act_now, on_runner=True, offered=is_running),
    "stage": Override(
        label="Change the stage", apply=change_stage, values=Stage, current=current_stage, choices=stage_choices
    ),
}
