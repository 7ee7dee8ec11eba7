"""Lines to read aloud, from each setting's tables or the GM's own."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pychase.engine.fields import plain, setting
from pychase.engine.rules import Override
from pychase.engine.seats import EVERYONE
from pychase.engine.state import Actor
from pychase.engine.table import Table
from pychase.kit.data import read_data
from pychase.kit.options import setting_of
from pychase.views.wording import listed

Kind = Literal["complication", "hazard", "hit", "miss", "gain", "stumble", "escaped", "caught"]
NAMED = ("complication", "hazard")


class Line(NamedTuple):
    name: str  # of a complication or hazard
    text: str

    def about(self, who: object = None, target: object = None) -> "Line":
        """With the names filled in."""
        names = {"who": str(who or "someone"), "target": str(target or "the enemy")}
        text = re.sub(r"\{(who|target)\}", lambda found: names[found[1]], self.text)
        return Line(self.name, text[:1].upper() + text[1:])


def _lines(label: str, help: str = "") -> Any:
    return setting(help, label=label, noun="a line", folded=not help)


@dataclass(kw_only=True)
class Tables:
    complication: Annotated[
        list[str],
        _lines("Complications", "Write “Name: what happens”. {who} is the runner, and {target} whom it aims at."),
    ]
    hazard: Annotated[list[str], _lines("Hazards")]
    hit: Annotated[list[str], _lines("Hits")]
    miss: Annotated[list[str], _lines("Near misses")]
    gain: Annotated[list[str], _lines("Gaining ground")]
    stumble: Annotated[list[str], _lines("Stumbles")]
    escaped: Annotated[list[str], _lines("Escapes")]
    caught: Annotated[list[str], _lines("Captures")]


def _stock(name: str) -> dict[str, list[str]]:
    return read_data(__file__, f"stories/{name}.toml")


def _tables(state: Any) -> dict[str, list[str]]:
    own = state.options.lines
    return {kind: own.get(kind, stock) for kind, stock in _stock(setting_of(state)).items()}


def _parted(kind: Kind, line: str) -> Line:
    name, _, text = line.partition(": ") if kind in NAMED and ": " in line else ("", "", line)
    return Line(name, text)


def story_lines(state: Any, kind: Kind) -> list[Line]:
    """All of a kind, with no names filled in. With the story off there are none."""
    return [_parted(kind, line) for line in _tables(state)[kind]] if state.options.story else []


def story_line(table: Table[Any], kind: Kind, who: object = None, target: object = None) -> Line | None:
    """None in a forecast, with the story switched off, or where the GM has emptied that table."""
    lines = _tables(table.state)[kind] if table.telling and table.state.options.story else []
    if not lines:
        return None
    line = table.pick(who if isinstance(who, Actor) else None, f"story of {kind}", lines)
    return _parted(kind, line).about(who, target)


def narrate(table: Table[Any], kind: Kind, who: object = None, target: object = None, audience: str = EVERYONE) -> None:
    if line := story_line(table, kind, who, target):
        text = f"{line.name}! {line.text}" if line.name else line.text
        table.narrate(who if isinstance(who, Actor) else None, text, audience)


def narrate_ending(table: Table[Any]) -> None:
    """A line for those who were caught, and one for those who got away."""
    quarry = [runner for runner in table.state.runners if runner.side == "quarry"]
    if caught := [runner for runner in quarry if runner.status != "escaped"]:
        narrate(table, "caught", listed(caught))
    if escaped := [runner for runner in quarry if runner.status == "escaped"]:
        narrate(table, "escaped", listed(escaped))


def _rewrite(state: Any, target: None, tables: Tables) -> str:
    """Only the tables that differ from the setting's are kept, so the rest follow a change of setting."""
    stock = _stock(setting_of(state))
    written = {kind: list(filter(None, lines)) for kind, lines in plain(tables).items()}
    state.options.lines = {kind: lines for kind, lines in written.items() if lines != stock[kind]}
    return "the story's lines are changed"


EDIT_STORY = Override[Any](
    label="Story lines", apply=_rewrite, values=Tables, current=lambda state, target: Tables(**_tables(state))
)
