"""The pole's pick, and the start of the stage that it picked."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from pychase.plugin import Field, FieldError, FormQuestion, Json, Table, Wording, counted, listed, step
from pychase.rules.stages.play import judgement, odds
from pychase.rules.stages.play.reflex import gather_cards
from pychase.rules.stages.play.standings import pole, slowest_first, stage_name
from pychase.rules.stages.properties import STANDARD, Property
from pychase.rules.stages.state import Racer, Stages

MOST_ODDS = 6  # a panel has the rest


@step("pick")
def pick_stage(table: Table[Stages]) -> None:
    """The pole picks the next stage's properties (T27)."""
    state = table.state
    leader = pole(state)
    offered = {id: one for id, one in state.known_properties().items() if id not in _lasting(state)}
    if leader is None or not state.options.max_properties or not offered:
        return
    state.picking = True
    picks = PickProperties(leader, offered).ask(table)["properties"]
    state.picking = False
    state.picked = list(dict.fromkeys([*_lasting(state), *picks]))
    table.tell(leader, f"{leader} has the pole, and picks the next stage: {stage_name(state, state.picked)}.", "info")


def _lasting(state: Stages) -> list[str]:
    """Properties are chosen afresh, unless they accumulate: then the next stage keeps this one's (T23)."""
    return state.current if state.options.properties_accumulate else []


@dataclass
class PickProperties(FormQuestion[Stages]):
    purpose = "pick"
    who: Racer
    offered: dict[str, Property]

    def fields(self, state: Stages) -> list[Field]:
        most = counted(state.options.max_properties, "property", "properties")
        label = f"{'Add' if _lasting(state) else 'Pick'} up to {most}"
        tick = Field(kind="choice", choices={id: f"{one.name}: {one.meaning}" for id, one in self.offered.items()})
        return [Field(name="properties", kind="list", label=label, item=tick, default=self._unchanged(state))]

    def _unchanged(self, state: Stages) -> list[str]:
        return [id for id in state.current if id in self.offered]

    def check(self, state: Stages, values: dict[str, Json]) -> None:
        """There is a limit to the picks (T23), but leaving the properties as they are is always allowed."""
        picks, most = set(values["properties"]), state.options.max_properties
        if len(picks) > most and picks != set(self._unchanged(state)):
            raise FieldError(f"pick at most {counted(most, 'property', 'properties')}, not {len(picks)}.", "properties")

    def smart(self, state: Stages, fields: Sequence[Field]) -> dict[str, Json]:
        """Add the property that does its side most good, and then the best of the others that did it any."""
        prospects, lasting = judgement.Prospects(state, self.who, state.running("quarry")), _lasting(state)

        def worth(picks: list[str]) -> float:
            return prospects.worth(state.terrain_of((*lasting, *picks)))

        offered = sorted(self.offered, key=lambda id: id in STANDARD)  # the scenario's own win a tie
        picks: list[str] = []
        best = worth(picks)
        for _ in range(state.options.max_properties):
            rated = {id: rating for id in offered if id not in picks and (rating := worth([*picks, id])) > best}
            if not rated:
                break
            picks.append(max(rated, key=rated.__getitem__))
            offered, best = list(rated), rated[picks[-1]]
        return {"properties": picks}

    def wording(self, state: Stages, fields: Sequence[Field]) -> Wording:
        suggested = stage_name(state, [*_lasting(state), *self.smart(state, fields)["properties"]])
        return Wording(
            title=f"{self.who} has the pole. Suggested: {suggested}",
            detail="The leader picks the hazards of the next stage. They bear on everyone, friend and foe.",
            submit=f"Set stage {state.stage + 1}",
            odds=lambda: self._odds(state),
        )

    def _odds(self, state: Stages) -> list[tuple[str, Fraction]]:
        """Properties that bring the same risk share a line."""
        names: dict[tuple[str, str, Fraction], list[str]] = {}
        for id, added in self.offered.items():
            for risk in self._risks(state, id):
                names.setdefault(risk, []).append(added.name)
        lines, last = [], ""
        for (mishap, who, share), called in names.items():
            opening = f"{', '.join(called)}: {mishap} "
            lines.append((f"{opening * (opening != last)}for {who}", share))
            last = opening
        return lines

    def _risks(self, state: Stages, id: str) -> list[tuple[str, str, Fraction]]:
        """Each mishap that a property brings, who risks it, and the chance. A player gets no NPC's odds."""
        terrain, everyone = state.terrain_of((*_lasting(state), id)), state.running()
        groups: dict[str, dict[Fraction, list[Racer]]] = {}
        for racer in slowest_first(racer for racer in everyone if self.who.player is None or racer.player):
            for mishap, share in odds.risks(state, racer, self.offered[id], terrain).items():
                groups.setdefault(mishap, {}).setdefault(share, []).append(racer)
        return [
            (mishap, "each runner" if 1 < len(group) == len(everyone) else listed(group, 3), share)
            for mishap, by_share in groups.items()
            for share, group in list(by_share.items())[:MOST_ODDS]
        ]


@step("next stage")
def begin_next_stage(table: Table[Stages]) -> None:
    """Totals carry over (T29), and teetering does not (T21)."""
    state = table.state
    state.current = state.coming()
    state.stage, state.played, state.picked, state.closing = state.stage + 1, 0, None, False
    for racer in state.runners:
        racer.teetering = False
    gather_cards(state)
    table.tell(None, f"Stage {state.stage} begins: {stage_name(state, state.current)}.", "info")
