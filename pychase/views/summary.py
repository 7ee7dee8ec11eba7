"""How the chase ended, as text to paste."""

from pychase.engine.rules import S
from pychase.engine.seats import Seat
from pychase.engine.table import VERDICTS
from pychase.views.ruleset import RuleSet

STANDINGS = {"running": "still in pursuit", "escaped": "escaped", "caught": "caught", "out": "out of the chase"}


def summary(rules: RuleSet[S], state: S, seat: Seat) -> list[str]:
    """The verdict, then each runner's fate, quarries first. Nothing until the chase has ended."""
    if state.outcome is None:
        return []
    when = f"in round {state.round}" if state.round else "before the chase began"
    colon = "" if state.title.endswith(("!", "?", ".", ":")) else ":"
    lines = [f"{state.title}{colon} {VERDICTS[state.outcome]}, {when}."]
    for runner in sorted(state.runners, key=lambda runner: runner.side != "quarry"):
        condition = rules.condition(state, runner, seat)
        lines.append(f"{runner}: {'; '.join(filter(None, (runner.fate or STANDINGS[runner.status], condition)))}.")
    return lines
