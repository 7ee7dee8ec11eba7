"""Cues, as one seat may know them."""

from collections.abc import Iterable

from pychase.engine.cues import Cue
from pychase.engine.fields import plain
from pychase.engine.seats import Seat
from pychase.views import shapes

UNSENT = ("audience", "unless")


def is_one_run(last: Cue | None, cue: Cue) -> bool:
    """A token's moves in a row are one path, so that a break betrays nothing that the seat was not shown."""
    return last is not None and last.kind == cue.kind == "moved" and last.token == cue.token


def cues_json(cues: Iterable[Cue], seat: Seat) -> list[shapes.Cue]:
    shown: list[shapes.Cue] = []
    last = None
    for cue in cues:
        if cue.is_for(seat):
            data = {key: value for key, value in plain(cue).items() if key not in UNSENT}
            if is_one_run(last, cue):
                earlier = shown.pop()
                data |= {"path": earlier["path"] + data["path"][1:], "line": cue.line or earlier["line"]}
            shown.append(data)
            last = cue
    return shown
