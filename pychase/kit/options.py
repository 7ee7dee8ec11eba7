"""The options that every rule set offers."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pychase.engine.fields import setting as described
from pychase.engine.looks import Setting

SETTINGS_BY_BACKDROP: dict[str, Setting] = {
    "sea": "sea",
    "dawn": "sea",
    "plains": "road",
    "desert": "road",
    "town": "city",
    "fire": "city",
    "cavern": "underground",
    "space": "space",
    "skyline": "modern",
    "highway": "modern",
}


@dataclass(kw_only=True)
class TableOptions:
    """A rule set's `Options` extend it."""

    stunts: Annotated[
        bool, described("A player may try an idea, and the GM rules on it.", "our ruling", label="Something else…")
    ] = True
    story: Annotated[bool, described("The log gives lines to read aloud. They change no roll.", "our ruling")] = True
    setting: Annotated[
        Setting | None, described("Whose story lines are used. With none, the backdrop decides.", "our ruling")
    ] = None
    lines: Annotated[
        dict[str, list[str]],
        described("By kind.", "our ruling", label="Own story lines", noun="a kind", when="setup", folded=True),
    ] = field(default_factory=dict)


def setting_of(state: Any) -> Setting:
    chosen: Setting | None = state.options.setting
    return chosen or SETTINGS_BY_BACKDROP.get(state.backdrop, "wilds")
