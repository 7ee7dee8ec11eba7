"""The ending, in words for the whole screen."""

from typing import Any

from pychase.engine.events import Tone
from pychase.engine.looks import COLOURS
from pychase.engine.state import Runner, State
from pychase.views import shapes
from pychase.views.wording import listed

TITLES = {"escaped": "Escaped!", "caught": "Caught!", "split": "Not all got away"}
MOST_FACES = 6  # in each group


def finale_json(state: State[Any]) -> shapes.Finale | None:
    """Who got away and who did not. Every seat's summary tells as much."""
    if state.outcome is None:
        return None
    quarries = [runner for runner in state.runners if runner.side == "quarry"]
    free = [runner for runner in quarries if runner.status == "escaped"]
    taken = [runner for runner in quarries if runner.status != "escaped"]
    lines = [f"{listed(free)} got away."] if free else []
    lines += [f"{listed(taken)} did not {'make it' if free else 'get away'}."] if taken else []
    groups: list[tuple[str, Tone, list[Runner]]] = [("Got away", "good", free), ("Did not", "bad", taken)]
    return {
        "title": TITLES[state.outcome],
        "line": " ".join(lines),
        "tone": _tone(state),
        "groups": [_group(label, tone, runners) for label, tone, runners in groups if runners],
    }


def _tone(state: State[Any]) -> Tone:
    """Good if the players won. With players on both sides or neither, the table cheers for the quarries."""
    hoped = "caught" if state.played_sides() == {"pursuer"} else "escaped"
    return "warn" if state.outcome == "split" else "good" if state.outcome == hoped else "bad"


def _group(label: str, tone: Tone, runners: list[Runner]) -> shapes.FinaleGroup:
    return {
        "label": label,
        "tone": tone,
        "more": max(0, len(runners) - MOST_FACES),
        "runners": [
            {
                "name": str(runner),
                "icon": runner.icon,
                "picture": runner.picture,
                "colour": runner.colour or COLOURS[runner.side][0],
                "fate": runner.fate or "",
            }
            for runner in runners[:MOST_FACES]
        ],
    }
