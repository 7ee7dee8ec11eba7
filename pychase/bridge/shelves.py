"""A rule set's part of the gallery."""

from pychase.engine.fields import Json
from pychase.files.scenario import Scenario
from pychase.rules import example_files, rule_set

MOST_PICTURED = 3


def shelf(name: str) -> Json:
    rules = rule_set(name)
    return {"title": rules.title, "credit": rules.credit, "examples": list(map(_entry, example_files(name)))}


def _entry(name: str) -> Json:
    state = Scenario.example(name)._first_state()
    pictured = {
        side: [{"icon": runner.icon, "colour": runner.colour} for runner in state.running(side)[:MOST_PICTURED]]
        for side in ("pursuer", "quarry")
    }
    return {"name": name, "title": state.title, "blurb": state.blurb, "backdrop": state.backdrop, **pictured}
