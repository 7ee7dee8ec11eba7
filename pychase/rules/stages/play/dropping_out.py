"""Between stages, a runner may drop out, or slip away under cover."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pychase.plugin import Choice, ChoiceQuestion, Table, Wording, end_if_over, step
from pychase.rules.stages.play import judgement, odds
from pychase.rules.stages.play.checks import SkillCheck
from pychase.rules.stages.play.standings import pole, searchers, stage_name
from pychase.rules.stages.play.tactics import is_hopeless
from pychase.rules.stages.state import UNLISTED, Racer, Stages

Course = Literal["continue", "drop", "hide"]


@step("drop out")
def drop_out(table: Table[Stages]) -> None:
    """A pursuer who drops out is out, and a quarry who does is caught (T28)."""
    state = table.state
    leader, cover = pole(state), state.terrain().cover and bool(state.running("pursuer"))
    courses = table.each(state.running(), lambda racer: (racer, RunOn(racer, racer is leader, cover).ask(table)))
    for racer, course in courses:
        if course == "drop":
            caught = racer.side == "quarry"
            racer.leave(racer.failing_status, f"dropped out after stage {state.stage}{', and was caught' * caught}")
            table.tell(racer, f"{racer} drops out{', and is caught' * caught}.", "bad")
    table.then(*[hide(racer) for racer, course in courses if course == "hide"], end_if_over())


@dataclass
class RunOn(ChoiceQuestion[Stages, Course]):
    purpose, routine = "drop out", True
    who: Racer
    has_pole: bool
    cover: bool

    def answers(self, state: Stages) -> Sequence[Course]:
        """Everyone but the pole may drop out (T28). From cover, any quarry may try to slip away instead (T19)."""
        if self.cover and self.who.side == "quarry":
            return "continue", "hide"
        return ("continue",) if self.has_pole else ("continue", "drop")

    def obvious(self, state: Stages, answers: Sequence[Course]) -> Course | None:
        """No quarry asks to be caught, and no pursuer shies from a simple stage."""
        real = "hide" in answers or (self.who.side == "pursuer" and state.coming())
        return "continue" if state.options.skip_obvious and not real else None

    def smart(self, state: Stages, answers: Sequence[Course]) -> Course:
        """Hide if that is likelier to work than running on. A pursuer with no hope spares itself a harmful stage."""
        if "hide" not in answers:
            return "drop" if self.who.side == "pursuer" and is_hopeless(state) else "continue"
        racer, coming = self.who, state.terrain_of(state.coming())
        running, _ = judgement.Prospects(state, racer, [racer]).hope_and_harm(coming)
        return "hide" if judgement.hiding_chance(state, racer, racer) > running else "continue"

    def wording(self, state: Stages, answers: Sequence[Course]) -> Wording:
        choices = {
            "continue": Choice("continue", "Keep running", stage_name(state, state.coming())),
            "drop": Choice("drop", "Drop out", "and be caught" if self.who.side == "quarry" else ""),
            "hide": Choice("hide", "Slip away", "escape if your sneak beats their sense; if not, you are caught"),
        }
        return Wording(
            title=f"{self.who}: run stage {state.stage + 1}?",
            choices=[choices[course] for course in answers],
            odds=(lambda: self._odds(state)) if "hide" in answers else None,
        )

    def _odds(self, state: Stages) -> list[tuple[str, Fraction]]:
        """A player does not know an NPC's sense, and gets the odds against a few."""
        racer, seeking = self.who, searchers(state, self.who)
        if racer.player and not all(who.player for who in seeking):
            return [(f"Beats a sense of {one}", odds.outsneaks(racer.sneak, one)) for one in (UNLISTED, 10, 12)]
        return [("Slips away", odds.outsneaks(racer.sneak, max(who.sense for who in seeking)))]


@step("hide")
def hide(table: Table[Stages], racer: Racer) -> None:
    """Sneak is checked against the best sense. The better margin wins, and a tie goes to the pursuer (T19)."""
    state = table.state
    if searcher := max(searchers(state, racer), key=lambda who: who.sense, default=None):
        sneak = SkillCheck(racer, "sneak", "sneak", racer.sneak, lambda margin: "goes to ground").roll(table)

        def words(margin: int) -> str:
            return f"{'finds' if margin >= sneak else 'loses'} {racer}"

        if SkillCheck(searcher, "sense", "sense", searcher.sense, words).roll(table) >= sneak:
            racer.leave("caught", f"caught in hiding by {searcher}")
            table.tell(racer, f"{racer} is caught in hiding.", "bad")
            return
    racer.leave("escaped", f"slipped away unseen after stage {state.stage}")
    table.tell(racer, f"{racer} slips away, and escapes.", "good")
