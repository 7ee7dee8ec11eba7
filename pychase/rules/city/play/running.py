"""A move in the pip pursuit, one decision to a step (C17, C18, C21). A runner's party moves with it (C22)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pychase.plugin import Choice, Field, FormQuestion, Table, Wording, propose_partings, step
from pychase.rules.city.grid import area_id, opposite
from pychase.rules.city.play.checks import run_party, speed_of
from pychase.rules.city.play.cunning import should_turn_back
from pychase.rules.city.play.endings import catches, search
from pychase.rules.city.play.exits import leave_area
from pychase.rules.city.play.hazards import face_hazard
from pychase.rules.city.play.party import (
    Party,
    PartyQuestion,
    called,
    fall_in,
    friend_met,
    offer_to_join,
    party_of,
    set_pips,
)
from pychase.rules.city.play.routes import arrive, at_barricade, is_facing, stand_together, to_go, whereabouts
from pychase.rules.city.play.sight import audience_of, look, look_for_edits
from pychase.rules.city.play.tricks import turn_back
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import name_of, pips_text

Direction = Literal["on", "back"]


@step("pace")
def roll_for_pips(table: Table[City], runner: Sprinter) -> None:
    """A run check gives this round's pips, unless the GM types them from another game (C18)."""
    state = table.state
    if not state.round or runner.pips is not None or runner.acted:
        return
    look_for_edits(table, runner)
    party = party_of(state, runner)
    if state.options.typed_pips and not table.unattended:
        set_pips(party, int(TypePips(party).ask(table)["pips"]))
    else:
        set_pips(party, run_party(table, party))


@dataclass
class TypePips(FormQuestion[City]):
    purpose, who = "pips", None
    party: Party

    def fields(self, state: City) -> Sequence[Field]:
        return [Field(name="pips", kind="number", low=0, high=99, default=speed_of(state, self.party[0]))]

    def wording(self, state: City, fields: Sequence[Field]) -> Wording:
        title = f"How far does {called(state, self.party, 'the')} run this round?"
        return Wording(title=title, submit="Run", token=self.party[0].id)


@step("leg")
def run_leg(table: Table[City], runner: Sprinter, first: Literal["first", ""] = "") -> None:
    """One leg of a move: a hazard, a detour, or at most one path. Another leg follows if the move goes on."""
    _leg(table, runner, first)


@step("next leg")
def next_leg(table: Table[City], runner: Sprinter) -> None:
    """Most legs are not the first, and a step that takes only a runner is quicker."""
    _leg(table, runner, "")


def _leg(table: Table[City], runner: Sprinter, first: Literal["first", ""]) -> None:
    state = table.state
    if runner.acted:
        return
    look_for_edits(table, runner)
    party = party_of(state, runner)
    if not state.round:
        _give_head_start(runner, state.options.head_start)
        fall_in(party)
    elif runner.pips is None:  # the GM has asked for another roll
        table.then(roll_for_pips(runner), run_leg(runner, first))
        return
    if first and runner.side == "pursuer" and _meets(state, runner, _enemies_near(state, runner)):
        table.then(catch(runner))
    elif state.round and is_facing(state, runner):
        if idea := face_hazard(table, party):
            table.then(idea.step(), run_on_if_past(runner))
        elif not runner.facing:
            table.then(next_leg(runner))
    elif runner.pips and runner.owes:
        detour = min(runner.pips, runner.owes)
        runner.pips, runner.owes = runner.pips - detour, runner.owes - detour
        fall_in(party, detour)
        table.then(next_leg(runner))
    elif runner.pips and (runner.heading or leave_area(table, party)):
        if first and runner.along and state.options.ask_every_way and PickDirection(party).ask(table) == "back":
            turn_back(table, party)
        _run_along(table, party)


@step("past")
def run_on_if_past(table: Table[City], runner: Sprinter) -> None:
    """An idea at a hazard takes the place of its check, so the move ends unless it got them past."""
    if not is_facing(table.state, runner):
        table.then(next_leg(runner))


def _give_head_start(runner: Sprinter, pips: int) -> None:
    """It is walked without checks (C17). Given once, so that the GM's pips stand; and again if the option changes."""
    if runner.pips is None or runner.head_start not in (None, pips):
        runner.pips = max(0, pips - runner.ran)
    runner.head_start = pips


@dataclass
class PickDirection(PartyQuestion[Direction]):
    """With `ask_every_way`, a move that begins on a path may go either way once its pips are known (C16)."""

    purpose, routine = "direction", True

    def answers(self, state: City) -> Sequence[Direction]:
        return "on", "back"

    def smart(self, state: City, answers: Sequence[Direction]) -> Direction:
        return "back" if should_turn_back(state, self.who) else "on"

    def wording(self, state: City, answers: Sequence[Direction]) -> Wording:
        runner = self.who
        ways = ("on", "Run on", runner.bound_for, to_go(state, runner)), ("back", "Turn back", runner.at, runner.along)
        return Wording(
            title=f"{called(state, self.party)} has {pips_text(runner.pips or 0)} to run",
            choices=[
                Choice(way, label, f"{pips_text(pips)} to {name_of(state, state.areas[cell])}", place=area_id(cell))
                for way, label, cell, pips in ways
            ],
        )


def _run_along(table: Table[City], party: Party) -> None:
    """Along their path, until they are out of pips, or come to an area, a barricade, an enemy or a friend."""
    state, runner = table.state, party[0]
    enemies, length, ran, met = _enemies_near(state, runner), state.areas[runner.at].lengths[runner.heading], 0, False
    while runner.pips and runner.heading and not met:
        runner.pips, runner.along, ran = runner.pips - 1, runner.along + 1, ran + 1
        if runner.along == length:
            arrive(state, runner, runner.bound_for, opposite(runner.heading))
        else:
            runner.facing = at_barricade(state, runner)
        if runner.along <= 1:  # only a new path or area changes what is seen
            fall_in(party)
            look(table)
        met = bool(enemies) and _meets(state, runner, enemies)
        if runner.facing or (runner.player and friend_met(state, runner)):
            break
    if not runner.along:  # the GM may have taken its pips while it was choosing the exit
        runner.heading = 0
    fall_in(party, ran)
    if met:
        table.then(catch(runner))
    elif runner.pips and runner.player and friend_met(state, runner):
        table.then(offer_to_join(runner), next_leg(runner))
    elif runner.pips != 0 or runner.facing:
        table.then(next_leg(runner))


def _enemies_near(state: City, runner: Sprinter) -> list[Sprinter]:
    ends, side = (runner.at, runner.bound_for), runner.side
    return [one for one in state.runners if one.side != side and one.at in ends and one.status == "running"]


def _meets(state: City, runner: Sprinter, others: list[Sprinter]) -> bool:
    return any(stand_together(state, runner, other) for other in others)


@step("catch")
def catch(table: Table[City], runner: Sprinter) -> None:
    """A pursuer who meets a quarry catches it, and its move ends. A quarry that the GM lets off runs on (C21)."""
    state = table.state
    look_for_edits(table, runner)
    # In the head start, a quarry who runs back does not give away a friend who has yet to leave.
    at_risk = state.running("quarry") if state.round or runner.side == "pursuer" else party_of(state, runner)
    met = [one for one in at_risk if one.status == "running" and stand_together(state, runner, one)]
    if runner.side == "pursuer" and met and all(one.hiding is not None for one in met):
        search(table, party_of(state, runner), met)
        if runner.status != "running":
            return
    partings = catches(state, [one for one in met if one.hiding is None])
    propose_partings(table, partings)
    if runner.side == "quarry" or not partings:
        table.then(next_leg(runner))


@step("rest")
def end_move(table: Table[City], runner: Sprinter) -> None:
    if runner.acted:
        return
    party = party_of(table.state, runner)
    for one in party:
        one.end_move()
    if table.telling:
        where = f"{'hiding ' * (runner.hiding is not None)}{whereabouts(table.state, runner)}"
        table.tell(runner, f"{called(table.state, party)} is {where}.", audience=audience_of(runner))
