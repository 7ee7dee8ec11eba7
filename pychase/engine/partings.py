"""Runners leaving a chase, once the GM agrees."""

from typing import Any, NamedTuple

from pychase.engine.state import Runner, Status
from pychase.engine.table import Table


class Parting(NamedTuple):
    runner: Runner
    status: Status
    fate: str  # for the summary
    news: str  # for the proposal and the log; empty if another's line tells it


def propose_partings(table: Table[Any], partings: list[Parting]) -> None:
    """Propose them all together, and carry them out if the GM agrees."""
    if partings and agreed(table, partings):
        carry_out(table, partings)


def agreed(table: Table[Any], partings: list[Parting]) -> bool:
    return table.propose([parting.news for parting in partings if parting.news])


def carry_out(table: Table[Any], partings: list[Parting]) -> None:
    """They leave, and the chase ends if that leaves a side with nobody."""
    for runner, status, fate, news in partings:
        runner.leave(status, fate)
        if news:
            table.tell(runner, news, "good" if status == "escaped" else "bad")
    if table.state.is_over():
        table.finish()
