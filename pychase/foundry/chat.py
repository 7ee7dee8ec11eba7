"""The table's log as chat messages. Every browser receives a whisper too, so nothing else is ever posted."""

import hashlib
import re
from html import escape
from itertools import takewhile, zip_longest

from pychase.chase import Chase
from pychase.engine.fields import Json
from pychase.engine.state import TABLE
from pychase.views.directions import marked
from pychase.views.log import log_page

MOST_LINES = 400
SOLIDS = (4, 6, 8, 10, 12, 20)  # that Dice So Nice can show as one die
MOST_THROWN = 20
# Foundry finds [[rolls]], @Links[] and addresses in text after it has decoded the entities.
MARKUP = re.compile(r"\[(?=[\[{])|[@&]|:(?=//)|www(?=\.)", re.IGNORECASE)
WORD_JOINER = "\u2060"


def as_text(text: str) -> str:
    return escape(MARKUP.sub(lambda found: found[0] + WORD_JOINER, marked(text)))


def news(chase: Chase, summary: list[str], posted: Json) -> Json:
    """One message for what has happened since `posted`, which is the last call's, or None for a chase just opened."""
    now = chase._game.state.round
    since = posted["round"] if posted else 0
    page = log_page(chase._game, chase._seat(TABLE), length=MOST_LINES)
    lines = list(takewhile(lambda line: line["round"] >= min(since, now), reversed(page)))[::-1]
    caught_up = now < since or (not posted and now > 1)
    known = set(posted["lines"]) if posted else set()
    fresh = [] if caught_up else [line for line in lines if _mark(line) not in known]
    ending = summary if any(line["kind"] == "ending" for line in fresh) else []
    return {
        "posted": {"round": now, "lines": [_mark(line) for line in lines if line["round"] >= now]},
        "content": _message(fresh, ending) if fresh else None,
        "throws": _throws([die for line in fresh for die in line["dice"]]),
    }


def _mark(line: Json) -> str:
    """An override may change a line and leave its key."""
    return hashlib.sha256(f"{line['key']} {line['text']}".encode(errors="replace")).hexdigest()[:8]


def _message(lines: list[Json], ending: list[str]) -> str:
    told = [f'<p class="pychase-{line["kind"]} pychase-{line["tone"]}">{_line(line)}</p>' for line in lines]
    told += [f"<p>{as_text(text)}</p>" for text in ending[1:]]
    return f'<div class="pychase-chat">{"".join(told)}</div>'


def _line(line: Json) -> str:
    faces = (f'<span class="pychase-face">{face}</span>' for die in line["dice"] for face in die["faces"])
    return " ".join([as_text(line["text"]), *faces])


def _throws(dice: list[Json]) -> list[Json]:
    """For Dice So Nice. A die that aced is thrown again."""
    solid = [die for die in dice if die["sides"] in SOLIDS][:MOST_THROWN]
    runs = [
        [
            {"type": f"d{die['sides']}", "result": face, "resultLabel": face, "vectors": [], "options": {}}
            for face in die["faces"]
        ]
        for die in solid
    ]
    return [{"dice": list(filter(None, throw))} for throw in zip_longest(*runs)]
