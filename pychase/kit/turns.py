"""Turn order. The state needs a `turn`, the id of whoever is up or None, and each runner an `acted`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from pychase.engine.errors import PychaseError
from pychase.engine.rules import Override, S, is_running
from pychase.engine.state import R, Runner
from pychase.engine.table import Table
from pychase.kit.steps import Step
from pychase.views.panels import Cell, Panel, Row

TURN = "turn"


def open_round(table: Table[Any], has_say: Callable[[Any], object]) -> None:
    """Nobody has acted yet. A round in which no runner has a say waits for the GM."""
    state = table.state
    for runner in state.runners:
        runner.acted = False
    if table.telling and not any(map(has_say, state.running())):
        table.go(f"Play round {state.round}")


def take_turns() -> Step:
    """The step that gives a turn to everyone who has not acted."""
    return [TURN]


class Turns(Generic[S, R]):
    """Extend it, and put one in a chapter. The order is worked out afresh before each turn, so edits take effect."""

    def waiting(self, state: S) -> Sequence[R]:
        """Those who are running and have not acted, the next first."""
        raise NotImplementedError

    def turn(self, table: Table[S], runner: R, waiting: Sequence[R]) -> Sequence[Step]:
        """The steps of this runner's turn. One of them, or `begin`, sets its `acted`; with none it is ranked again."""
        raise NotImplementedError

    def before_turn(self, state: S, waiting: Sequence[R]) -> Sequence[Step]:
        """Any steps that must come first, such as those that give a latecomer its place."""
        return ()

    def in_a_row(self, waiting: Sequence[R]) -> int:
        """How many of these go next, in this order, whatever happens short of an edit. A forecast ranks them once."""
        return 1

    def after_all(self, state: S) -> Sequence[Step]:
        return ()

    def begin(self, state: Any, runner: R) -> None:
        state.turn = runner.id

    def end(self, state: Any) -> None:
        """Between turns. `state.turn` still names whoever went last."""
        state.turn = None

    def cut_in(self, state: S, runner: R, unfinished: list[Step]) -> Sequence[Step]:
        """For "act now": what replaces the unfinished steps of the turn in hand. It may refuse."""
        raise NotImplementedError

    def next_turn(self, table: Table[S], ranked: str = "") -> None:
        """What must precede a turn comes first, then the first runner waiting. With none left, the turns are over."""
        state = table.state
        self.end(state)
        if ranked:
            if runner := state.still_running(ranked):
                self.begin(state, runner)
                state.agenda[:0] = self.turn(table, runner, (runner,))
            return
        waiting = self.waiting(state)
        if first := self.before_turn(state, waiting):
            state.agenda[:0] = [*first, [TURN]]
        elif waiting:
            self.begin(state, waiting[0])
            steps = self.turn(table, waiting[0], waiting)
            if not table.telling and (row := self.in_a_row(waiting)) > 1:
                steps = [*steps, *([TURN, one.id] for one in waiting[1:row])]
            state.agenda[:0] = [*steps, [TURN]]
        else:
            state.agenda[:0] = self.after_all(state)

    def act_now(self, label: str = "Act now", told: str = "acts now") -> Override[S]:
        """The GM's override that gives a runner a turn out of order."""

        def apply(state: S, runner: R, values: None) -> str:
            if runner.status != "running":
                raise PychaseError(f"{runner} has no turn to take: it is no longer in the chase.")
            if [TURN] not in state.agenda:
                raise PychaseError(f"{runner} has no turn to take. No turns are being taken now: start the round.")
            end = state.agenda.index([TURN])
            state.agenda[:end] = self.cut_in(state, runner, state.agenda[:end])
            return f"{runner} {told}"

        return Override(label=label, apply=apply, on_runner=True, offered=is_running)


def has_turn(state: Any, runner: Runner) -> bool:
    return bool(state.turn == runner.id and runner.status == "running" and state.outcome is None)


def name_cell(runner: Runner, *more: str) -> Cell:
    """Its name, over its side, its player and any more notes."""
    return Cell(str(runner), note=", ".join(filter(None, (runner.side, runner.player, *more))))


def order_panel(
    state: Any, order: Iterable[R], columns: list[str], cells: Callable[[R], list[Cell]], fade_acted: bool = True
) -> Panel:
    """A row for each runner: those in `order`, then the rest, who have left."""
    rows = []
    everyone: list[Any] = [*order, *state.runners]
    for runner in dict.fromkeys(everyone):
        active = has_turn(state, runner)
        faded = runner.status != "running" or (fade_acted and runner.acted and not active)
        rows.append(Row(cells(runner), runner.id, active, faded))
    return Panel(id="order", title="Order of play", columns=columns, rows=rows)
