"""What the page asks of Python to take files, links and parties into the library and out of it."""

import base64
from collections.abc import Callable

from pychase.bridge.characters import characters_form, take_characters
from pychase.bridge.parties import keep_party, party_now
from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json
from pychase.files.characters import character_kind
from pychase.files.documents import decoded
from pychase.files.drafts import pictures_shown
from pychase.files.library import LARGEST, Library, entry_content, is_entry, kind_of, read_library, same_chase
from pychase.files.links import read_link
from pychase.files.parties import with_party
from pychase.files.scenario import Scenario


def _unpack(request: Json) -> Json:
    """A file that is none of ours may be a character."""
    try:
        return _unpacked(request)
    except PychaseError:
        if "content" in request and character_kind(base64.b64decode(request["content"])):
            return {"kind": "character"}
        raise


def _unpacked(request: Json) -> Json:
    """What a link, or a file as base64, holds. An entry that is `held` already comes with the id of that `twin`."""
    if "link" in request:
        kind, library = "scenario", _alone(read_link(request["link"]), request["now"])
    else:
        text = decoded(base64.b64decode(request["content"]), LARGEST)
        kind = kind_of(text)
        if kind == "save":
            return {"kind": kind}
        library = (
            read_library(text, request["now"]) if kind == "library" else _alone(Scenario.loads(text), request["now"])
        )
    held = {entry_content(one): one["id"] for one in request["held"] if is_entry(one) and not one.get("deleted")}
    entries = [entry | {"twin": held.get(entry_content(entry))} for entry in library.entries]
    refused = ["One entry is damaged."] * library.damaged
    return {"kind": kind, "entries": entries, "chases": library.chases, "refused": refused}


def _alone(scenario: Scenario, now: int) -> Library:
    entry = {"kind": "scenario", "title": scenario.title, "rules": scenario._rule_set.title, "updated": now}
    return Library([entry | {"draft": scenario.to_dict()}], [], 0)


LIBRARY: dict[str, Callable[[Json], Json]] = {
    "unpack": _unpack,
    "same_chase": lambda request: {"twin": same_chase(request["head"], request["among"])},
    "pictures_shown": lambda request: {"shown": pictures_shown(request["draft"])},
    "add_party": lambda request: {"runners": with_party(request["draft"], party_now(request), request["side"])},
    "characters_form": characters_form,
    "take_characters": take_characters,
    "keep_party": keep_party,
}
