"""Library files, and telling whether the library has something already."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json, describe
from pychase.engine.reading import read
from pychase.files import saves
from pychase.files.documents import MB, parse_json
from pychase.files.drafts import shaped
from pychase.rules import rule_set

FORMAT, VERSION = "pychase library", 1
LARGEST = 200 * MB
NAMED_FORMAT = re.compile(rf'"format"\s*:\s*"({FORMAT}|{saves.FORMAT})"')
# Two heads that agree on these are one chase at one moment, whichever release wrote them.
MOMENT_KEYS = ("rules", "seed", "revision", "done", "state", "answers")
LATEST_DATE = 8.64e15  # that JavaScript can show


@dataclass
class Library:
    entries: list[Json]  # scenarios and parties, as the editor left them
    chases: list[Json]  # as they were stored, and still unchecked
    damaged: int  # how many more it held


def kind_of(text: str) -> Literal["library", "save", "scenario"]:
    found = NAMED_FORMAT.search(text)
    return "scenario" if not found else "library" if found[1] == FORMAT else "save"


def read_library(text: str, now: int) -> Library:
    """Dates are in milliseconds since 1970. What has none is dated `now`, in the order of the file."""
    try:
        data = parse_json(text)
    except PychaseError:
        data = None
    if isinstance(data, dict) and type(data.get("version")) is int and data["version"] > VERSION:
        raise PychaseError("it comes from a newer pychase. Update first.")
    if not isinstance(data, dict) or not all(isinstance(data.get(key), list) for key in ("entries", "chases")):
        raise PychaseError("this library file is cut short or damaged.")
    entries = [entry for entry in data["entries"] if is_entry(entry)]
    chases = [chase for chase in data["chases"] if isinstance(chase, dict)]
    damaged = len(data["entries"]) + len(data["chases"]) - len(entries) - len(chases)
    return Library(_dated(entries, now), _dated(chases, now), damaged)


def _dated(things: list[Json], now: int) -> list[Json]:
    def date(given: Json, place: int) -> Json:
        return given if type(given) in (int, float) and 0 <= given <= LATEST_DATE else now - place

    return [thing | {"updated": date(thing.get("updated"), place)} for place, thing in enumerate(things)]


def is_entry(entry: Json) -> bool:
    return (
        isinstance(entry, dict)
        and entry.get("kind") in ("scenario", "party")
        and all(isinstance(entry.get(key), str) for key in ("id", "title", "rules"))
        and isinstance(entry.get("draft"), dict)
    )


def entry_content(entry: Json) -> str:
    """Alike for entries that say the same: the editor's "+2" is a file's 2. A picture counts by its hash."""
    draft = {key: value for key, value in entry["draft"].items() if key != "pictures"}
    if entry["kind"] == "party":
        return json.dumps([entry["title"], draft], sort_keys=True)
    with suppress(PychaseError):  # one with mistakes is compared as it was typed
        rules = rule_set(draft.get("rules"))
        group = describe(rules.state)
        draft = {"rules": rules.name, **read(group, shaped(group, draft), "setup")}
    return json.dumps(draft, sort_keys=True)


def same_chase(head: str, stored: Iterable[tuple[str, Json]]) -> str | None:
    """Of some ids and heads, the id of one that is this chase at this moment."""
    wanted = _moment(head)
    return next((id for id, other in stored if _moment(other) == wanted), None)


def _moment(head: Json) -> list[Json] | None:
    with suppress(PychaseError):
        if isinstance(head, str) and isinstance(data := parse_json(head), dict):
            return [data.get(key) for key in MOMENT_KEYS]
    return None
