"""The actions that take no check: moving, escaping and ending the turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from pychase.plugin import Answer, Choice, Table, listed
from pychase.rules.track.play.knowledge import has_seen, known_to
from pychase.rules.track.play.moves import escape, pace, room, run_on, set_off
from pychase.rules.track.play.places import landing_id, place_id
from pychase.rules.track.play.statuses import actions_left
from pychase.rules.track.state import Character, Track


class Action(Answer):
    """One thing to do on a turn. It is typed as its verb, then any fields: "disable ahead"."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.verb} {super().__str__()}".strip()

    def take(self, table: Table[Track], runner: Character) -> None:
        raise NotImplementedError

    def choice(self, state: Track, runner: Character) -> Choice:
        """Its button, from what the runner knows."""
        raise NotImplementedError


@dataclass(eq=False)
class Move(Action):
    """A move goes forward by the runner's pace, or by fewer squares (K6)."""

    verb, name, direction, moves, cost = "forward", "Move", 1, 1, "one action"
    only: int | None = None

    def take(self, table: Table[Track], runner: Character) -> None:
        set_off(table, runner, self.direction, self.only)

    def choice(self, state: Track, runner: Character) -> Choice:
        wanted = self.only or pace(state, runner, self.direction, self.moves)[0]
        distance = min(wanted, room(state, runner, self.direction)) * self.direction
        if not distance:
            return Choice(self, f"{self.name} half a {'column' if runner.column else 'square'}", self.cost)
        return self._on_map(state, runner, distance) if runner.column else self._on_track(state, runner, distance)

    def _on_track(self, state: Track, runner: Character, distance: int) -> Choice:
        at, hint = runner.at, self.cost
        to = (_first_enemy(state, runner, distance) if runner.is_hero else None) or at + distance
        if met := [enemy for enemy in state.enemies(runner) if enemy.at == to]:
            hint = f"{'caught by' if runner.is_hero else 'catches'} {listed(met, 2)}"
        elif ahead := _in_the_way(state, runner, range(at + self.direction, to + self.direction, self.direction)):
            hint = f"meets {listed(ahead, 2)}"
        return Choice(self, f"{self.name} to {to}", hint, place=landing_id(to), sign=self.name)

    def _on_map(self, state: Track, runner: Character, distance: int) -> Choice:
        at, column, beyond = runner.at, runner.column + distance, runner.at + self.direction
        if 0 < column < state.width(at):
            return Choice(
                self, f"{self.name} to column {column}", self.cost, place=place_id(at, column), sign=self.name
            )
        hint = "and escape" if beyond > state.options.length else f"to {beyond}; ends the turn"
        place = place_id(at, column) if column else landing_id(beyond)
        return Choice(self, f"{self.name} off the map", hint, place=place, sign="Leave the map")


class Back(Move):
    verb, name, direction = "back", "Back", -1


class Run(Move):
    """Both actions at once, so that the commonest turn is one choice (K8)."""

    verb, name, moves, cost = "run", "Run", 2, "both actions"

    def take(self, table: Table[Track], runner: Character) -> None:
        table.then(run_on(runner))
        set_off(table, runner, 1)

    def _on_track(self, state: Track, runner: Character, distance: int) -> Choice:
        if runner.is_hero and runner.at + pace(state, runner, 1)[0] >= state.options.length:
            return Choice(self, "Run and escape", self.cost, place=place_id(state.options.length + 1), sign="Escape")
        return super()._on_track(state, runner, distance)


class Escape(Action):
    verb = "escape"

    def take(self, table: Table[Track], runner: Character) -> None:
        escape(table, runner)

    def choice(self, state: Track, runner: Character) -> Choice:
        return Choice(self, "Escape", "and be safe", place=place_id(runner.at + 1), sign="Escape")


class Wait(Action):
    """On a map, a standard action that is not spent here goes to the base game's fight (K20)."""

    verb = "wait"

    def take(self, table: Table[Track], runner: Character) -> None:
        table.tell(runner, f"{runner} {'stays to fight' if self._fights(runner) else 'ends the turn'}.")
        runner.used_move = runner.used_standard = True

    def choice(self, state: Track, runner: Character) -> Choice:
        if self._fights(runner):
            return Choice(self, "Fight", "in your own game; ends the turn")
        return Choice(self, "Pass" if runner.guard else "End the turn")

    def _fights(self, runner: Character) -> bool:
        return runner.column > 0 and not runner.used_standard and not runner.guard


RUN, FORWARD, BACK, ESCAPE, WAIT = Run(), Move(), Back(), Escape(), Wait()


def open_moves(state: Track, runner: Character, enemies: Sequence[Character]) -> list[Action]:
    moves: list[Action] = []
    for move in FORWARD, BACK:
        if most := room(state, runner, move.direction, enemies):
            # At a pace of one, only a run depends on the distance.
            distance = min(pace(state, runner, move.direction)[0], most) if move is FORWARD or runner.move > 1 else 0
            if move is FORWARD and actions_left(state, runner) == 2 and _may_run(state, runner, distance, most):
                moves.append(RUN)
            moves.append(move)
            if distance > 1:
                moves += map(type(move), range(1, distance))
    return moves


def _may_run(state: Track, runner: Character, distance: int, most: int) -> bool:
    """Not when the first move is known to end at an enemy or off a map."""
    if runner.column or not runner.is_hero:
        return distance < most
    if distance == most and any(chaser.at == runner.at + most for chaser in state.enemies(runner)):
        return False
    return _first_enemy(state, runner, distance) is None


def _first_enemy(state: Track, hero: Character, distance: int) -> int | None:
    """The nearest square within this distance that is known to hold one. The distance is below 0 going back."""
    direction = 1 if distance > 0 else -1
    for at in range(hero.at + direction, hero.at + distance + direction, direction):
        if (square := state.square(at)) and square.enemy and has_seen(state, hero, at):
            return at
    return None


def _in_the_way(state: Track, runner: Character, squares: range) -> list[str]:
    """What it knows that it would meet on them."""
    names = []
    for at in squares:
        if known := known_to(state, runner, at):
            names += [known.hazard] if known.hazard and not runner.ignores_hazards else []
            names += [known.enemy] if known.enemy and runner.is_hero else []
    return names
