"""The log, as one seat may read it."""

from itertools import islice
from typing import Any

from pychase.engine.events import Event
from pychase.engine.game import Game
from pychase.engine.seats import Seat
from pychase.views import shapes

PAGE = 40


def log_page(game: Game[Any], seat: Seat, skip: int = 0, length: int | None = PAGE) -> list[shapes.LogLine]:
    """Oldest first, leaving out the newest `skip` lines."""
    known = (event for event in game.events() if seat.knows(event.audience))
    page = islice(known, skip, None if length is None else skip + length)
    return [event_json(event, seat) for event in page][::-1]


def event_json(event: Event, seat: Seat) -> shapes.LogLine:
    """Where a line has a public wording, players get that, and none of its dice."""
    public = None if seat.is_gm else event.public
    line: shapes.LogLine = {
        "key": event.key,
        "round": event.round,
        "kind": event.kind,
        "tone": event.tone,
        "who": event.who,
        "text": event.text if public is None else public,
        "dice": [vars(die) | {"faces": list(die.faces)} for die in event.dice] if public is None else [],
        "cards": list(event.cards),
    }
    return line | {"lead": event.lead, "working": event.working} if event.lead and public is None else line
