"""Dodging harm with a guard, and the harm that the GM enters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pychase.plugin import Choice, ChoiceQuestion, Field, FormQuestion, Table, Wording, counted, listed, step
from pychase.rules.stages.play.checks import SkillCheck
from pychase.rules.stages.state import Blow, Racer, Stages

Defence = Literal["dodge", "take", "always"]
TALLIES = ("hits", "grit", "burn")


def dodges(table: Table[Stages], racer: Racer, threat: str) -> bool:
    """A dodge takes a guard, and cannot be tried while locked (T6, T22)."""
    if racer.locked or not racer.guards:
        return False
    defence = "always" if racer.always_dodges else SpendGuard(racer, threat).ask(table)
    if defence == "take":
        return False
    racer.always_dodges = defence == "always"
    margin = _dodge_check(table.state, racer).roll(table)
    racer.guards -= 1
    return margin >= 0


def _dodge_check(state: Stages, racer: Racer) -> SkillCheck:
    """Under cover, sneak serves if it is better than dodge (T19)."""
    sneaks = racer.sneak > racer.dodge and state.terrain().cover
    skill, score = ("sneak", racer.sneak) if sneaks else ("dodge", racer.dodge)
    return SkillCheck(
        racer, "dodge roll", skill, score, lambda margin: "too slow" if margin < 0 else "dodges", needs_margin=False
    )


@dataclass
class SpendGuard(ChoiceQuestion[Stages, Defence]):
    purpose, routine = "dodge", True
    who: Racer
    threat: str

    def answers(self, state: Stages) -> Sequence[Defence]:
        return "dodge", "take", "always"

    def obvious(self, state: Stages, answers: Sequence[Defence]) -> Defence | None:
        """A guard that is saved is lost as the next turn begins."""
        return "dodge" if state.options.skip_obvious else None

    def wording(self, state: Stages, answers: Sequence[Defence]) -> Wording:
        check, left = _dodge_check(state, self.who), counted(self.who.guards - 1, "guard")
        return Wording(
            title=f"{self.threat} is about to hit {self.who}",
            choices=[
                Choice("dodge", "Spend a guard to dodge", f"{check.target_working()}; leaves {left}"),
                Choice("take", "Take it", "and keep the guard"),
                Choice("always", "Always dodge", "now, and from now on without asking", rare=True),
            ],
            odds=lambda: [("The dodge succeeds", check.odds())],
        )


@step("harm")
def enter_harm(table: Table[Stages]) -> None:
    """Harm is the base game's, so the GM enters it. One form takes the whole round's (T6, T15)."""
    state = table.state
    if not state.blows:
        return
    blows = [(racer, blow) for blow in state.blows if (racer := state.runner(blow.target))]
    values = HarmDone(blows).ask(table) if blows else {}
    for n, (racer, _) in enumerate(blows, 1):
        taken = {tally: amount for tally in TALLIES if (amount := values[f"{tally}_{n}"])}
        for tally, amount in taken.items():
            setattr(racer, tally, getattr(racer, tally) + amount)
        if taken and table.telling:
            table.tell(racer, f"{racer} takes {listed(tallied(*pair) for pair in taken.items())}.", "bad")
    state.blows = []


@dataclass
class HarmDone(FormQuestion[Stages]):
    purpose, who = "harm", None
    blows: list[tuple[Racer, Blow]]

    def fields(self, state: Stages) -> list[Field]:
        return [
            Field(
                name=f"{tally}_{n}",
                kind="number",
                label=f"{tally.capitalize()} to {racer}",
                help=blow.cause,
                default=blow.hits if tally == "hits" else 0,
                low=0,
                folded=tally != "hits",
            )
            for n, (racer, blow) in enumerate(self.blows, 1)
            for tally in TALLIES
        ]

    def wording(self, state: Stages, fields: Sequence[Field]) -> Wording:
        return Wording(
            title="What harm was done this round?",
            detail="Hits are wounds, grit is strain and burn is fire. They count after the chase, and slow nobody.",
            submit="Record the harm",
        )


def tallied(tally: str, amount: int) -> str:
    return "1 hit" if (tally, amount) == ("hits", 1) else f"{amount} {tally}"
