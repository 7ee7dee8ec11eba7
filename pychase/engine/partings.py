"""Runners leaving a chase, once the GM agrees."""

from typing import Any, NamedTuple

from pychase.engine.state import Runner, Status
from pychase.engine.table import Table


class Parting(NamedTuple):
    runner: Runner
    status: Status
    fate: str  # for the summary
    news: str  # for the proposal and the log; empty if another's line tells it


def part(table: Table[Any], partings: list[Parting]) -> None:
    """Propose them all together, and end the chase if that leaves a side with nobody."""
    if not partings or not table.propose([parting.news for parting in partings if parting.news]):
        return
    for runner, status, fate, news in partings:
        runner.leave(status, fate)
        if news:
            table.tell(runner, news, "good" if status == "escaped" else "bad")
    if table.state.is_over():
        table.finish()
