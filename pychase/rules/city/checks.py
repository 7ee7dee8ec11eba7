"""The d20 checks of the pip pursuit."""

from functools import cache

from pychase.engine.dice import Dice, Roll
from pychase.engine.fields import Field
from pychase.engine.table import Table
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.sight import audience_of
from pychase.rules.city.theme import pips_text

RUN_DC, FAST_BY = 10, 5
TOTALS = range(-998, 1020)
CHECK = Dice((20,), totals=TOTALS, results=("success", "failure"))


def speed_of(state: City, runner: Sprinter) -> int:
    return runner.speed or state.options.speed


def run_check(table: Table[City], runner: Sprinter) -> int:
    """C18: this round's pips."""
    speed = speed_of(table.state, runner)
    if table.state.options.typed_pips and not table.unattended:
        field = Field(name="pips", kind="number", low=0, high=99, default=speed)
        return int(table.fill(None, "pips", [field], runner)["pips"])
    dice = _run_dice(speed)
    roll = table.roll(runner, "run check", dice, _note(table, runner, RUN_DC))
    if roll.result:
        change = dice.results.index(roll.result) - 1
    else:
        total = _total(runner, roll)
        change = 1 if total >= RUN_DC + FAST_BY else 0 if total >= RUN_DC else -1
    if table.telling:
        working, result = _working(runner, roll, RUN_DC), pips_text(speed + change)
        audience = audience_of(runner)
        table.tell_roll(
            runner, "run check", dice, roll, working, result, ("bad", "plain", "good")[change + 1], audience=audience
        )
    return speed + change


def check(table: Table[City], runner: Sprinter, purpose: str, dc: int, success: str, failure: str) -> bool:
    roll = table.roll(runner, purpose, CHECK, _note(table, runner, dc))
    passed = roll.result == "success" if roll.result else _total(runner, roll) >= dc
    if table.telling:
        working, result, audience = _working(runner, roll, dc), success if passed else failure, audience_of(runner)
        table.tell_roll(runner, purpose, CHECK, roll, working, result, "good" if passed else "bad", audience=audience)
    return passed


@cache
def _run_dice(speed: int) -> Dice:
    return Dice((20,), totals=TOTALS, results=tuple(pips_text(speed + change) for change in (-1, 0, 1)))


def _total(runner: Sprinter, roll: Roll) -> int:
    return roll.values[0] + runner.bonus if roll.total is None else roll.total


def _note(table: Table[City], runner: Sprinter, dc: int) -> str:
    return f"At {runner.bonus:+}, against {dc}." if table.telling else ""


def _working(runner: Sprinter, roll: Roll, dc: int) -> str:
    if roll.result:
        return ""
    bonus = f", {runner.bonus:+} = {_total(runner, roll)}" if runner.bonus else ""
    return f"{f'd20 {roll.values[0]}{bonus}' if roll.values else f'a total of {roll.total}'} against {dc}"
