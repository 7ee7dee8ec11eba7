"""A hazard in the pip pursuit (C19)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pychase.plugin import Choice, ChoiceQuestion, MetHazard, Table, Wording
from pychase.rules.city.play.checks import PassOrFail, speed_of
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, name_of, pips_text

WayPast = Literal["through", "round"]


def face_hazard(table: Table[City], runner: Sprinter) -> bool:
    """Going through takes a check, and failing it ends the move. Going round costs pips. True if the move goes on."""
    state = table.state
    area = state.areas[runner.at]
    question = PickWayPast(runner, hazard_dc(area) or 0)
    if question.ask(table) == "through":
        runner.facing = not question.check().roll(table)
    else:
        runner.facing, runner.owes = False, state.options.detour
        table.tell(runner, f"{runner} goes round, for {pips_text(runner.owes)}.", audience=audience_of(runner))
    if table.telling:
        table.cue(MetHazard(token=runner.id, name=name_of(state, area)))
    return not runner.facing


@dataclass
class PickWayPast(ChoiceQuestion[City, WayPast]):
    purpose, routine = "hazard", True
    who: Sprinter
    dc: int

    def check(self) -> PassOrFail:
        return PassOrFail(self.who, "hazard check", self.dc, "gets through", "is held up")

    def answers(self, state: City) -> Sequence[WayPast]:
        return "through", "round"

    def smart(self, state: City, answers: Sequence[WayPast]) -> WayPast:
        """Go round when that costs fewer pips than a check is expected to."""
        runner, detour = self.who, state.options.detour
        fails = min(20, max(0, self.dc - runner.bonus - 1)) / 20
        next_round = detour if fails == 1 else min(detour, speed_of(state, runner) * fails / (1 - fails))
        return "round" if detour <= fails * ((runner.pips or 0) + next_round) else "through"

    def wording(self, state: City, answers: Sequence[WayPast]) -> Wording:
        runner = self.who
        entry = entry_for(state, state.areas[runner.at].card)
        loss = f"lose {pips_text(runner.pips)} and " if runner.pips else ""
        return Wording(
            title=f"{runner} meets a hazard: {entry.name}",
            detail=entry.line,
            choices=[
                Choice("through", "Go through", f"DC {self.dc}, or {loss}face it again"),
                Choice("round", "Go round", f"no check, but costs {pips_text(state.options.detour)}"),
            ],
            odds=lambda: [("Gets through", self.check().chance(self.dc))],
        )
