"""The start of a chase, and of a runner who joins it."""

from pychase.plugin import FieldError, Json, take_turns
from pychase.rules.city.grid import START
from pychase.rules.city.play.dealing import first_exits
from pychase.rules.city.state import Area, City, Sprinter


def begin(state: City) -> None:
    if not state.running("pursuer"):
        raise FieldError("a chase needs at least one pursuer.", "runners")
    state.areas[START], state.chart[START] = Area(), Area()
    state.agenda = [first_exits()] if state.map_alone else [first_exits(), take_turns()]


def join(state: City, newcomer: Sprinter) -> None:
    """A newcomer stands with the first of its side, or else where the chase began."""
    for ally in [runner for runner in state.running(newcomer.side) if runner is not newcomer][:1]:
        for key in ("at", "heading", "along", "came_by", "facing", "owes", "hiding", "seen", "last_seen"):
            setattr(newcomer, key, getattr(ally, key))
        newcomer.ran = 0 if state.round else ally.ran  # it gets no second head start


def keep_first_rules(moment: Json) -> None:
    """A chase that was saved before parties, ways and tricks plays on without them, until the GM switches them on."""
    moment["state"]["options"] |= {"together": False, "ways": False, "tricks": False, "ask_every_way": True}
