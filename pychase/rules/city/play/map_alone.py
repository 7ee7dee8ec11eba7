"""The map alone: the GM's own game does the running, and a round lasts until someone moves again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pychase.plugin import (
    EVERYONE,
    Answer,
    Choice,
    ChoiceQuestion,
    MetHazard,
    Parting,
    Table,
    Wording,
    listed,
    propose_partings,
    step,
)
from pychase.rules.city.grid import beyond, opposite
from pychase.rules.city.play.dealing import cue_card, explore, hazard_next, tell_area, tell_exits, tell_path, ways_from
from pychase.rules.city.play.endings import catches, getaway
from pychase.rules.city.play.exits import exit_choice, onward_sides
from pychase.rules.city.play.routes import Reach, arrive, is_facing
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, name_of


@dataclass
class TakeExit(Answer):
    runner: Sprinter
    side: int


@dataclass
class ClearHazard(Answer):
    runner: Sprinter  # who stands at it
    verb: Literal["clear"] = "clear"


Move = TakeExit | ClearHazard | Literal["follow", "caught", "escaped"]


@step("move")
def move_anyone(table: Table[City]) -> None:
    """The GM takes any runner by any exit (C5, C6, C16), clears a hazard (C9) or declares an ending (C15)."""
    state = table.state
    question = PickMove(followers(state))
    held, state.next_move = state.next_move, None
    still_legal = [move for move in question.answers(state) if str(move) == held] if held else []
    move = still_legal[0] if still_legal else question.ask(table)
    if move == "caught" or move == "escaped":
        propose_partings(table, _caught(state) if move == "caught" else getaway(state))
    elif isinstance(move, ClearHazard):
        area = state.areas[move.runner.at]
        area.cleared = True
        table.tell(None, f"{name_of(state, area)} is dealt with, and no longer a hazard.", "good")
    elif any(one.runner.acted for one in (question.following if move == "follow" else [move])):
        state.next_move = str(move)
        return
    elif move == "follow":
        _follow(table, question.following)
    else:
        _take(table, move.runner, move.side)
    table.then(move_anyone())


@dataclass
class PickMove(ChoiceQuestion[City, Move]):
    purpose, who = "move", None
    following: list[TakeExit]

    def answers(self, state: City) -> Sequence[Move]:
        running = state.running()
        moves: list[Move] = [TakeExit(one, side) for one in running for side in ways_from(state, state.areas, one.at)]
        moves += [ClearHazard(one) for one in running if hazard_dc(state.areas[one.at])]
        if self.following:
            moves.append("follow")
        if _caught(state):
            moves.append("caught")
        return [*moves, "escaped"]

    def plain(self, state: City, answers: Sequence[Move]) -> Move:
        """A quarry takes an exit, then the others follow."""
        if self.following and not any(one.runner.acted for one in self.following):
            return "follow"
        first = leader(state)
        runner = first if first.side == "quarry" else (state.running("quarry") or [first])[0]
        sides = [move.side for move in answers if isinstance(move, TakeExit) and move.runner is runner]
        onward = onward_sides(state, runner, sides)
        return TakeExit(runner, onward[int(self.luck() * len(onward))]) if onward else answers[0]

    def wording(self, state: City, answers: Sequence[Move]) -> Wording:
        first = leader(state)
        entry = entry_for(state, state.areas[first.at].card)
        return Wording(
            title=f"{first} {'meets a hazard:' if is_facing(state, first) else 'is at'} {entry.name}",
            detail=entry.line or "Pick a runner, then click an exit.",
            choices=[self._choice(state, move) for move in answers],
            token=first.id,
            odds=lambda: [("A new card is a hazard", hazard_next(state))],
        )

    def _choice(self, state: City, move: Move) -> Choice:
        if isinstance(move, TakeExit):
            return exit_choice(state, move.runner, move.side, move)
        if isinstance(move, ClearHazard):
            return Choice(move, "Clear the hazard", "for everyone", token=move.runner.id)
        if move == "follow":
            names = listed((one.runner for one in self.following), 3)
            return Choice(move, f"{names} follow{'' if self.following[1:] else 's'}", "one area nearer")
        if move == "caught":
            return Choice(move, "Caught", listed((parting.runner for parting in _caught(state)), 3))
        return Choice(move, "Shaken off", "ends the chase")


def _caught(state: City) -> list[Parting]:
    return catches(state, state.running("quarry"))


def leader(state: City) -> Sprinter:
    """Who last took an exit, or else the first quarry."""
    return state.still_running(state.turn) or (state.running("quarry") or state.runners)[0]


def followers(state: City) -> list[TakeExit]:
    """Who can come one area nearer the leader, and by which exit. Pursuers stop short of a quarry unless one leads."""
    first = leader(state)
    behind = [one for one in state.running(None if first.side == "quarry" else "pursuer") if one.at != first.at]
    if not behind:
        return []
    reach = Reach(state, [first])
    ways = [TakeExit(runner, reach.way_from(runner.at)) for runner in behind]
    if first.side == "pursuer":
        return ways
    taken = {first.at} | {beyond(way.runner.at, way.side) for way in ways if way.runner.side == "quarry"}
    return [way for way in ways if way.runner.side == "quarry" or beyond(way.runner.at, way.side) not in taken]


def _take(table: Table[City], runner: Sprinter, side: int) -> None:
    state = table.state
    state.turn = runner.id
    new_exits = explore(table, runner, side)
    if table.telling:
        tell_path(table, runner, side, EVERYONE)
    _cross(state, runner, side)
    if new_exits and table.telling:
        tell_area(table, state.areas[runner.at], EVERYONE)
        cue_card(table, runner.at)
        _cue_hazard(table, runner)
        tell_exits(table, new_exits, EVERYONE)
    elif table.telling:
        _tell_arrival(table, runner.at, [runner])


def _follow(table: Table[City], following: list[TakeExit]) -> None:
    arrivals: dict[str, list[Sprinter]] = {}
    for way in following:
        _cross(table.state, way.runner, way.side)
        arrivals.setdefault(way.runner.at, []).append(way.runner)
    for cell, runners in arrivals.items() if table.telling else ():
        _tell_arrival(table, cell, runners)


def _cross(state: City, runner: Sprinter, side: int) -> None:
    runner.acted = True
    runner.ran += state.areas[runner.at].lengths[side]
    arrive(state, runner, beyond(runner.at, side), opposite(side))


def _tell_arrival(table: Table[City], cell: str, runners: list[Sprinter]) -> None:
    area = table.state.areas[cell]
    reach = f"{listed(runners)} {'reach' if runners[1:] else 'reaches'} {name_of(table.state, area)}"
    if hazard_dc(area):
        table.tell(None, f"{reach}, and must deal with the hazard.", "warn")
    else:
        table.tell(None, f"{reach}.")
    for runner in runners:
        _cue_hazard(table, runner)


def _cue_hazard(table: Table[City], runner: Sprinter) -> None:
    if runner.facing:
        table.cue(MetHazard(token=runner.id, name=name_of(table.state, table.state.areas[runner.at])))
