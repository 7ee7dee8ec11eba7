"""What the site needs before Python has started. The build runs this, with the file to write."""

import json
import sys
from pathlib import Path

from pychase.engine.fields import Json
from pychase.engine.looks import BOARD_ICONS, RUNNER_ICONS
from pychase.files.scenario import Scenario, examples
from pychase.rules import RULE_SETS, rule_set

MOST_PICTURED = 3


def gallery() -> list[Json]:
    return [
        {
            "title": rule_set(name).title,
            "credit": rule_set(name).credit,
            "examples": [_entry(example) for example in examples() if example.startswith(f"{name}/")],
        }
        for name in RULE_SETS
    ]


def _entry(name: str) -> Json:
    state = Scenario.example(name).first_state()
    pictured = {
        side: [{"icon": runner.icon, "colour": runner.colour} for runner in state.running(side)[:MOST_PICTURED]]
        for side in ("pursuer", "quarry")
    }
    return {"name": name, "title": state.title, "blurb": state.blurb, "backdrop": state.backdrop, **pictured}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps({"icons": RUNNER_ICONS | BOARD_ICONS, "gallery": gallery()}), "utf-8")
