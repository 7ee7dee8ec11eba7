"""A round, and the order of play."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from pychase.plugin import (
    Check,
    Dice,
    LogTone,
    PychaseError,
    Roll,
    Step,
    Table,
    Turns,
    end_if_over,
    is_step,
    open_round,
    step,
    take_turns,
)
from pychase.rules.track.play.attacks import resist
from pychase.rules.track.play.checks import BY_TOTAL
from pychase.rules.track.play.hazards import face_hazard
from pychase.rules.track.play.maps import dismiss_guards
from pychase.rules.track.play.moves import arrive
from pychase.rules.track.play.statuses import expire, is_stopped
from pychase.rules.track.play.turns import act
from pychase.rules.track.state import Character, Track

BY_ORDER = attrgetter("order")


@step("round")
def new_round(table: Table[Track]) -> None:
    """Everyone has a turn. A round in which no player has a say waits for the GM."""
    dismiss_guards(table.state)
    open_round(table, lambda runner: runner.player and not runner.autopilot)
    table.then(take_turns())


@step("initiative")
def roll_initiative(table: Table[Track]) -> None:
    """Initiative is rolled once, by whoever has no place in the order (K3)."""
    runners = [runner for runner in table.state.runners if runner.order is None and runner.status == "running"]
    if runners and not table.state.round:
        table.go("Roll initiative")
    for runner, total in zip(runners, table.each(runners, lambda one: Initiative(one).roll(table)), strict=True):
        runner.order = total


@dataclass
class Initiative(Check[Track, int]):
    purpose = "initiative"
    who: Character

    def __post_init__(self) -> None:
        self.modifiers = ((self.who.initiative, "bonus"),)

    def dice(self) -> Dice:
        return BY_TOTAL

    def judge(self, table: Table[Track], total: int, values: tuple[int, ...]) -> int:
        return total

    def working(self, roll: Roll, total: int) -> str:
        return f"d20 {roll.values[0]}, {self.bonus():+} bonus" if roll.values else "typed"

    def verdict(self, state: Track, result: int) -> tuple[str, LogTone]:
        return str(result), "plain"


def in_order(runners: list[Character]) -> list[Character]:
    """The highest initiative goes first. Of two that tie, a hero does, and then the first listed (K3)."""
    return sorted(runners, key=lambda runner: (-(runner.order or 0), runner.side != "quarry"))


class InitiativeOrder(Turns[Track, Character]):
    def waiting(self, state: Track) -> list[Character]:
        """Only the next matters, unless a latecomer has yet to roll. Ties go as in `in_order`."""
        waiting = [runner for runner in state.runners if not runner.acted and runner.status == "running"]
        orders = [*map(BY_ORDER, waiting)]
        if not waiting or None in orders:
            return waiting
        highest = max(orders)
        if orders.count(highest) == 1:
            return [waiting[orders.index(highest)]]
        return in_order([runner for runner in waiting if runner.order == highest])

    def before_turn(self, state: Track, waiting: Sequence[Character]) -> Sequence[Step]:
        """A latecomer rolls for its place."""
        return [roll_initiative()] if None in [runner.order for runner in waiting] else ()

    def begin(self, state: Track, runner: Character) -> None:
        state.turn = runner.id
        runner.acted, runner.hidden = True, False
        runner.used_move = runner.used_standard = bool(runner.statuses) and is_stopped(runner, state.round)

    def turn(self, table: Table[Track], runner: Character, waiting: Sequence[Character]) -> Sequence[Step]:
        return [act(runner)]

    def end(self, state: Track) -> None:
        if last := state.runner(state.turn):
            expire(last, state.round)
        state.turn = None

    def cut_in(self, state: Track, runner: Character, unfinished: list[Step]) -> Sequence[Step]:
        """A turn cut short before any action comes round again. A square entered or a hit still takes its toll."""
        if end_if_over() in unfinished:
            raise PychaseError(f"{runner} has no turn to take: the chase is about to end.")
        if last := state.runner(state.turn):
            last.acted = last.used_move or last.used_standard
            if last.acted:
                expire(last, state.round)
        self.begin(state, runner)
        return [*(planned for planned in unfinished if is_step(planned, face_hazard, arrive, resist)), act(runner)]


TURNS = InitiativeOrder()
