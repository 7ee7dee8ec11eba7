"""What the site needs before Python has started. The build runs this, with the file to write."""

import json
import sys
from pathlib import Path

from pychase.bridge.shelves import shelf
from pychase.engine.fields import Json
from pychase.engine.looks import BOARD_ICONS, RUNNER_ICONS
from pychase.rules import RULE_SETS


def gallery() -> list[Json]:
    return [shelf(name) for name in RULE_SETS]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps({"icons": RUNNER_ICONS | BOARD_ICONS, "gallery": gallery()}), "utf-8")
