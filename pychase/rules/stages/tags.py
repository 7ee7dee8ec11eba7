"""Short words for a runner's state, shared by the board and the panels."""

from pychase.rules.stages.hazards import tallied
from pychase.rules.stages.setup import Racer, Stages
from pychase.rules.stages.turns import helpers
from pychase.views.scene import Tag, Tone

COLOUR_TONES: dict[str, Tone] = {"green": "good", "blue": "info", "red": "bad"}


def statuses(state: Stages, racer: Racer) -> list[Tag]:
    marks = (
        (Tag("teetering", "bad"), racer.teetering),
        (Tag("locked", "bad"), racer.locked),
        (Tag("interference", "warn"), racer.interference),
        (Tag("momentum", "good"), racer.momentum),
        (Tag("helped", "good"), helpers(state, racer)),
    )
    return [tag for tag, has in marks if has and racer.status == "running"]


def harms(racer: Racer) -> list[str]:
    return [tallied(tally, getattr(racer, tally)) for tally in ("grit", "hits", "burn") if getattr(racer, tally)]


def tallies(racer: Racer) -> list[str]:
    guards = f"{racer.guards or 'no'} guard{'s' * (racer.guards > 1)}"
    return [*harms(racer), *([guards] if racer.status == "running" else [])]
