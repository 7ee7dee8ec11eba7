"""A runner's move in the pip pursuit, one decision to a step (C16 to C18, C21)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pychase.plugin import Choice, ChoiceQuestion, Field, FormQuestion, Table, Wording, propose_partings, step
from pychase.rules.city.grid import area_id, opposite
from pychase.rules.city.play.checks import RUN_DC, RunCheck, speed_of
from pychase.rules.city.play.endings import catches
from pychase.rules.city.play.exits import leave_area
from pychase.rules.city.play.hazards import face_hazard
from pychase.rules.city.play.routes import Reach, arrive, is_facing, stand_together, to_go, whereabouts
from pychase.rules.city.play.sight import audience_of, look
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import name_of, pips_text

Direction = Literal["on", "back"]


@step("pace")
def roll_for_pips(table: Table[City], runner: Sprinter) -> None:
    """A run check gives this round's pips, unless the GM types them from another game (C18)."""
    state = table.state
    if not state.round or runner.pips is not None or runner.acted:
        return
    look(table)
    if state.options.typed_pips and not table.unattended:
        runner.pips = int(TypePips(runner).ask(table)["pips"])
    else:
        runner.pips = RunCheck(runner, "run check", RUN_DC, speed_of(state, runner)).roll(table)


@dataclass
class TypePips(FormQuestion[City]):
    purpose, who = "pips", None
    runner: Sprinter

    def fields(self, state: City) -> Sequence[Field]:
        return [Field(name="pips", kind="number", low=0, high=99, default=speed_of(state, self.runner))]

    def wording(self, state: City, fields: Sequence[Field]) -> Wording:
        return Wording(title=f"How far does {self.runner} run this round?", submit="Run", token=self.runner.id)


@step("leg")
def run_leg(table: Table[City], runner: Sprinter, first: Literal["first", ""] = "") -> None:
    """One leg of a move: a hazard, a detour, or at most one path. Another leg follows if the move goes on."""
    state = table.state
    if runner.acted:
        return
    look(table)
    if not state.round:
        _give_head_start(runner, state.options.head_start)
    elif runner.pips is None:  # the GM has asked for another roll
        table.then(roll_for_pips(runner), run_leg(runner, first))
        return
    if first and runner.side == "pursuer" and _meets_enemy(state, runner):
        table.then(catch(runner))
    elif state.round and is_facing(state, runner):
        if face_hazard(table, runner):
            table.then(run_leg(runner))
    elif runner.pips and runner.owes:
        detour = min(runner.pips, runner.owes)
        runner.pips, runner.owes, runner.ran = runner.pips - detour, runner.owes - detour, runner.ran + detour
        table.then(run_leg(runner))
    elif runner.pips and (runner.heading or leave_area(table, runner)):
        if first and runner.along and PickDirection(runner).ask(table) == "back":
            _turn_back(table, runner)
        table.then(catch(runner) if _run_along(table, runner) else run_leg(runner))


def _give_head_start(runner: Sprinter, pips: int) -> None:
    """It is walked without checks (C17). Given once, so that the GM's pips stand; and again if the option changes."""
    if runner.pips is None or runner.head_start not in (None, pips):
        runner.pips = max(0, pips - runner.ran)
    runner.head_start = pips


@dataclass
class PickDirection(ChoiceQuestion[City, Direction]):
    """A move that begins on a path may go either way (C16)."""

    purpose, routine = "direction", True
    who: Sprinter

    def answers(self, state: City) -> Sequence[Direction]:
        return "on", "back"

    def smart(self, state: City, answers: Sequence[Direction]) -> Direction:
        """Turn back from a pursuer who is waiting ahead, or toward a quarry that is seen behind."""
        runner = self.who
        if runner.side == "quarry":
            on, back = Reach(state, state.enemies(runner)).on_and_back(runner)
            lead_on, lead_back = on - 2 * to_go(state, runner), back - 2 * runner.along
            return "back" if on < back and lead_on <= 0 and lead_on < lead_back else "on"
        seen = [quarry for quarry in state.enemies(runner) if quarry.seen]
        on, back = Reach(state, seen, state.chart).on_and_back(runner) if seen else (0, 0)
        return "back" if back < on else "on"

    def wording(self, state: City, answers: Sequence[Direction]) -> Wording:
        runner = self.who
        ways = ("on", "Run on", runner.bound_for, to_go(state, runner)), ("back", "Turn back", runner.at, runner.along)
        return Wording(
            title=f"{runner} has {pips_text(runner.pips or 0)} to run",
            choices=[
                Choice(way, label, f"{pips_text(pips)} to {name_of(state, state.areas[cell])}", place=area_id(cell))
                for way, label, cell, pips in ways
            ],
        )


def _turn_back(table: Table[City], runner: Sprinter) -> None:
    along, heading = to_go(table.state, runner), opposite(runner.heading)
    runner.at, runner.heading, runner.along = runner.bound_for, heading, along
    table.tell(runner, f"{runner} turns back.", audience=audience_of(runner))


def _run_along(table: Table[City], runner: Sprinter) -> bool:
    """Along its path, as far as its pips go. True if it meets an enemy."""
    state = table.state
    while runner.pips and runner.heading:
        runner.pips, runner.along, runner.ran = runner.pips - 1, runner.along + 1, runner.ran + 1
        if not to_go(state, runner):
            arrive(state, runner, runner.bound_for, opposite(runner.heading))
        if runner.along <= 1:  # only a new path or area changes what is seen
            look(table)
        if _meets_enemy(state, runner):
            return True
    return False


def _meets_enemy(state: City, runner: Sprinter) -> bool:
    ends = runner.at, runner.bound_for
    for enemy in state.enemies(runner):  # noqa: SIM110 (a forecast asks at every pip, and a generator is slower)
        if enemy.at in ends and stand_together(state, runner, enemy):
            return True
    return False


@step("catch")
def catch(table: Table[City], runner: Sprinter) -> None:
    """A pursuer who meets a quarry catches it, and its move ends. A quarry that the GM lets off runs on (C21)."""
    state = table.state
    look(table)
    partings = catches(state, [one for one in state.running("quarry") if stand_together(state, runner, one)])
    propose_partings(table, partings)
    if runner.side == "quarry" or not partings:
        table.then(run_leg(runner))


@step("rest")
def end_move(table: Table[City], runner: Sprinter) -> None:
    if runner.acted:
        return
    runner.pips, runner.acted = 0, True
    if table.telling:
        table.tell(runner, f"{runner} is {whereabouts(table.state, runner)}.", audience=audience_of(runner))
