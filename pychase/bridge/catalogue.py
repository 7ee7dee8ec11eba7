"""What the site needs before Python has started. The build runs this, with the file to write."""

import json
import sys
from pathlib import Path

from pychase.bridge.shelves import shelf
from pychase.engine.fields import Json
from pychase.engine.looks import BOARD_ICONS, RUNNER_ICONS, SETTINGS
from pychase.files.quick import DIFFICULTY_LABELS
from pychase.rules import RULE_SETS
from pychase.views.quick import backdrop_of


def gallery() -> list[Json]:
    """By the name of the game, and last those that suit any."""
    return sorted(map(shelf, RULE_SETS), key=lambda shelf: (not shelf["game"], shelf["game"]))


def quick() -> Json:
    return {
        "settings": [{"id": name, "label": name.capitalize(), "backdrop": backdrop_of(name)} for name in SETTINGS],
        "difficulties": [{"id": name, "label": label} for name, label in DIFFICULTY_LABELS.items()],
    }


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(
        json.dumps({"icons": RUNNER_ICONS | BOARD_ICONS, "gallery": gallery(), "quick": quick()}), "utf-8"
    )
