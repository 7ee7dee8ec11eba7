"""The parties that the page stores."""

from contextlib import suppress

from pychase.bridge.stored import restored
from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json
from pychase.files.parties import LOOKS, corrected_in, members_of, taught
from pychase.rules import rule_set_names
from pychase.views.quick import Keys


def since_last_chase(request: Json) -> tuple[Json, Keys]:
    """The party with the GM's corrections from its last chase, and who rolled, if that is still stored and sound."""
    party = request.get("party") or {}
    with suppress(PychaseError):
        last = restored(request.get("last") or {})._game
        return corrected_in(last, party), {"dice": last.state.dice}
    return party, {}


def party_now(request: Json) -> Json:
    return since_last_chase(request)[0]


def keep_party(request: Json) -> Json:
    """The editor's runners, saved over a party of the same title. It keeps what it knew from other rule sets."""
    saved, old = request["saved"], party_now(request)
    names = [runner.get("name") for runner in saved["runners"]]
    party = taught(saved, saved["rules"], [])
    for rules in {old.get("rules"), *old.get("statistics", ())} & {*rule_set_names()} - {saved["rules"]}:
        staying = [member for member in members_of(old, rules) if member.get("name") in names]
        news = [(one["name"], {key: one[key] for key in one.keys() - LOOKS}) for one in staying]
        party = taught(party, rules, news)
    return {"party": party}
