"""Damages a save in one place at a time, and tries it."""

import json
import re

from pychase import Chase, PychaseError, Scenario
from pychase.views.replay import Replay
from tests.tabletop import press_main_button

PYTHON = re.compile(r"Error|Traceback|\bNone(Type)?\b|<class|\('")


def paths(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from paths(value, (*path, key))


def spoilt(value):
    """Values of the right type, mostly, since those pass the reader."""
    if isinstance(value, list):
        return [value[:-1] if value else ["nowhere"], None]
    if isinstance(value, dict):
        return [dict(list(value.items())[1:]) if value else {"nowhere": 1}]
    return {int: [-7, 99], bool: [not value]}.get(type(value), ["nowhere"])


def damaged_saves(name, presses):
    """With the last action as its only history, which would otherwise give most damage away."""
    chase = Chase(Scenario.example(name), seed=3)
    for _ in range(presses):
        if not chase.outcome:
            press_main_button(chase)
    save, kinds = json.loads(chase.dumps()), set()
    save |= {"history": [save["history"][0] | {"changes": []}], "done": 1}
    for path in list(paths(save))[1:]:
        kind = tuple("*" if isinstance(key, int) or re.search(r"\d", key) else key for key in path)
        if kind in kinds:
            continue
        kinds.add(kind)
        holder = save
        for key in path[:-1]:
            holder = holder[key]
        whole = holder[path[-1]]
        for value in spoilt(whole):
            holder[path[-1]] = value
            yield path, value, json.dumps(save)
        holder[path[-1]] = whole


def fault_of(save, presses=12):
    """What is wrong with how it is met, if anything. It must be refused by a field's name, or else play on."""
    try:
        chase = Chase.loads(save)
    except PychaseError as error:
        return f"refused with {error}" if PYTHON.search(str(error)) or "cannot play on" in str(error) else None
    try:
        for _ in range(presses):
            if not chase.outcome:
                chase.follow([question.id for question in chase.questions()])
        for seat in ("gm", "table"):
            chase.view(seat)
            chase.recap(seat)
            Replay(chase._rules, chase._game).frame(0, seat)
        Chase.loads(chase.dumps())
    except Exception as error:
        return f"failed later with {error!r:.80}"
    return None
