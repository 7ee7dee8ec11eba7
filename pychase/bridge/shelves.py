"""A rule set's part of the gallery."""

from typing import Any

from pychase.engine.fields import Json
from pychase.engine.state import State
from pychase.files.scenario import Scenario
from pychase.rules import example_files, rule_set
from pychase.views.wording import counted

MOST_PICTURED = 3


def shelf(name: str) -> Json:
    rules = rule_set(name)
    return {
        "title": rules.title,
        "game": rules.game,
        "about": rules.about,
        "credit": rules.credit,
        "settings": list(rules.quick.settings) if rules.quick else [],
        "examples": list(map(_entry, example_files(name))),
    }


def _entry(name: str) -> Json:
    state = Scenario.example(name)._first_state()
    pictured = {
        side: [{"icon": runner.icon, "colour": runner.colour} for runner in state.running(side)[:MOST_PICTURED]]
        for side in ("pursuer", "quarry")
    }
    scene = {"title": state.title, "blurb": state.blurb, "backdrop": state.backdrop}
    return {"name": name, "whom": _whom(state), **scene, **pictured}


def _whom(state: State[Any]) -> str:
    players = counted(len(state.players()), "player")
    sides = state.played_sides()
    if len(sides) != 1:
        return f"For {players}, on both sides" if sides else "For the GM alone, or seat anyone"
    return f"For {players}, {'fleeing' if 'quarry' in sides else 'giving chase'}"
