"""Tables beside the board."""

from dataclasses import dataclass, field

from pychase.views.scene import Tone


@dataclass(frozen=True)
class Cell:
    text: str = ""
    tone: Tone = "plain"
    card: str | None = None
    note: str = ""  # smaller, on a second line


@dataclass(frozen=True)
class Row:
    cells: list[Cell]
    token: str | None = None  # the runner that a click on the row selects
    active: bool = False
    faded: bool = False


@dataclass(frozen=True, kw_only=True)
class Panel:
    id: str
    title: str
    columns: list[str] = field(default_factory=list)
    rows: list[Row]
