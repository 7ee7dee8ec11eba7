"""Attacks and spells, which the GM settles (D10), and tricks, which the software does (D18)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from pychase.plugin import Attacked, Choice, ChoiceQuestion, Field, FormQuestion, Table, Wording, narrate, step
from pychase.rules.dash.play.running import catch, fallen, landing, send_off
from pychase.rules.dash.play.wind import feet, trait_check
from pychase.rules.dash.state import Setback, Sprinter, Street, Trick

Outcome = Literal["nothing", "slowed", "prone", "held", "out", "jump"]
SETBACKS: dict[Setback, tuple[str, str]] = {
    "slowed": ("is slowed", "Half speed for its next move"),
    "prone": ("is knocked down", "It spends half its speed to stand"),
    "held": ("is held", "It loses its next move"),
}


def set_back(table: Table[Street], runner: Sprinter, setback: Setback) -> None:
    setattr(runner, setback, True)
    table.tell(runner, f"{runner} {SETBACKS[setback][0]}.", "bad")


def jump(table: Table[Street], runner: Sprinter, far: int) -> None:
    """Ground gained apart from a move. A pursuer may catch with it."""
    was, runner.at = runner.at, landing(runner, table.state.nearest(runner), far)
    table.tell(runner, f"{runner} gains {abs(runner.at - was)} feet.", "good")
    if runner.side == "pursuer":
        table.then(catch(runner))


def acts_from(state: Street, runner: Sprinter, enemy: Sprinter | None) -> int:
    """Each acts when the enemy is nearest: a quarry before its move, and a pursuer after."""
    return runner.at if runner.side == "quarry" else landing(runner, enemy, feet(state, runner, 0))


def in_range(state: Street, runner: Sprinter, trick: Trick) -> list[Sprinter]:
    at = acts_from(state, runner, state.nearest(runner))
    return [enemy for enemy in state.enemies(runner) if abs(enemy.at - at) <= trick.feet]


@dataclass
class Target(ChoiceQuestion[Street, str]):
    purpose = "target"
    routine = True
    who: Sprinter
    among: list[Sprinter]

    def answers(self, state: Street) -> Sequence[str]:
        """The nearest first."""
        self.among.sort(key=lambda one: (one is self.who, abs(one.at - self.who.at)))
        return [one.id for one in self.among]

    def wording(self, state: Street, answers: Sequence[str]) -> Wording:
        at = acts_from(state, self.who, state.nearest(self.who))
        choices = [
            Choice(one.id, "Yourself", "A spell that carries you forward")
            if one is self.who
            else Choice(one.id, f"Aim at {one}", f"{abs(one.at - at)} feet away")
            for one in self.among
        ]
        return Wording(title=f"{self.who}: at whom?", choices=choices)


@step("attack")
def attack(table: Table[Street], runner: Sprinter, target: Sprinter) -> None:
    """The table plays it by the base game's rules, and the GM says what comes of it."""
    aim = "casts a spell" if target is runner else f"attacks {target}, {abs(target.at - runner.at)} feet away"
    table.tell(runner, f"{runner} {aim}.")
    outcome = "jump" if target is runner else WhatComes(None, runner, target).ask(table)
    if target is not runner:
        table.cue(Attacked(token=runner.id, target=target.id, hit=outcome != "nothing"))
        if outcome not in ("nothing", "jump"):
            narrate(table, "hit", runner, target)
    if outcome == "jump":
        jump(table, runner, HowFar(None, runner).ask(table)["feet"])
    elif outcome == "out":
        send_off(table, [fallen(target, f"is brought down by {runner}")])
    elif outcome == "nothing":
        table.tell(target, f"{target} runs on.")
    else:
        set_back(table, target, outcome)


@dataclass
class WhatComes(ChoiceQuestion[Street, Outcome]):
    purpose = "what comes of it"
    who: None
    runner: Sprinter
    target: Sprinter

    def answers(self, state: Street) -> Sequence[Outcome]:
        return get_args(Outcome)

    def wording(self, state: Street, answers: Sequence[Outcome]) -> Wording:
        choices = [
            Choice("nothing", f"{self.target} runs on", "A miss, or only damage"),
            *(Choice(id, f"{self.target} {told}", hint) for id, (told, hint) in SETBACKS.items()),
            Choice("out", f"{self.target} is out of the chase"),
            Choice("jump", f"{self.runner} gains ground", "You say how far"),
        ]
        detail = f"Play it by your game's rules, at {abs(self.target.at - self.runner.at)} feet."
        return Wording(title=f"What comes of {self.runner}'s attack?", detail=detail, choices=choices)


@dataclass
class HowFar(FormQuestion[Street]):
    purpose = "how far"
    who: None
    runner: Sprinter

    def fields(self, state: Street) -> Sequence[Field]:
        return [Field(name="feet", kind="number", default=30, low=0)]

    def wording(self, state: Street, fields: Sequence[Field]) -> Wording:
        return Wording(title=f"How far does it carry {self.runner}?", submit="Jump")


@step("trick")
def use_trick(table: Table[Street], runner: Sprinter, index: int, target: Sprinter) -> None:
    """A jump needs no roll. Anything else works unless the target makes its roll against the trick's DC."""
    for trick in runner.tricks[index : index + 1]:  # the GM may have taken it away
        trick.uses = max(0, trick.uses - 1)
        table.tell(runner, f"{runner} uses {trick.name}{f' on {target}' * (target is not runner)}.")
        if trick.effect == "jump":
            jump(table, runner, trick.feet)
            return
        check = trait_check(table.state, target, "resisting", trick.resisted_by, trick.dc)
        check.on_success, check.on_failure = f"shakes off {trick.name}", f"is hit by {trick.name}"
        hit = not check.roll(table)
        table.cue(Attacked(token=runner.id, target=target.id, hit=hit))
        if hit:
            set_back(table, target, trick.effect)
