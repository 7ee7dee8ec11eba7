"""Cues, as one seat may know them."""

from collections.abc import Iterable

from pychase.engine.cues import Cue
from pychase.engine.fields import plain
from pychase.engine.seats import Seat
from pychase.views import shapes

UNSENT = ("audience", "unless")


def cues_json(cues: Iterable[Cue], seat: Seat) -> list[shapes.Cue]:
    """A token's moves in a row are one path, so that a break betrays nothing that the seat was not shown."""
    shown: list[shapes.Cue] = []
    for cue in cues:
        if cue.is_for(seat):
            data = {key: value for key, value in plain(cue).items() if key not in UNSENT}
            if shown and cue.kind == shown[-1]["kind"] == "moved" and cue.token == shown[-1]["token"]:
                earlier = shown.pop()
                data |= {"path": earlier["path"] + data["path"][1:], "line": cue.line or earlier["line"]}
            shown.append(data)
    return shown
