"""What the editor and the library ask of Python. None of it touches the open chase."""

import base64
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from pychase.bridge.stored import autosave, restored
from pychase.chase import Chase
from pychase.engine.errors import FieldError, PychaseError
from pychase.engine.fields import Json, describe, from_plain
from pychase.engine.looks import NAMED_COLOURS
from pychase.engine.reading import read
from pychase.files.drafts import FIRST_RUNNERS, mistakes, recruited, shaped, whereabouts
from pychase.files.links import write_link
from pychase.files.pictures import picture_hash
from pychase.files.scenario import Scenario
from pychase.rules import rule_set, working_rule_sets
from pychase.views.forms import form_json
from pychase.views.offers import offer_json
from pychase.views.ruleset import RuleSet

MOST_PROBLEMS = 50


def _rule_sets(request: Json) -> Json:
    shown = ("name", "title", "about", "credit")
    return {"rule_sets": [{key: getattr(rules, key) for key in shown} for rules in working_rule_sets()]}


def _setup(request: Json) -> Json:
    """The editor's form, for an example or a draft. A draft with only its `rules` is a fresh one."""
    draft = Scenario.example(request["example"]).to_dict() if "example" in request else request["draft"]
    rules = rule_set(draft.get("rules"))
    group = describe(rules.state)
    fresh = {"runners": FIRST_RUNNERS, **rules.fresh} if draft.keys() == {"rules"} else {}
    form = form_json(group.fields, shaped(group, fresh | draft), "setup")
    pictures = draft["pictures"] if isinstance(draft.get("pictures"), dict) else {}
    return {
        "title": rules.title,
        "fields": form["fields"],
        "draft": {"rules": rules.name, **form["values"], "pictures": pictures},
        "starters": recruited(FIRST_RUNNERS, rules.name),
        "colours": NAMED_COLOURS,
    }


def _check(request: Json) -> Json:
    """A draft's problems; or else the scenario that it makes, and its board."""
    draft = request["draft"]
    rules = rule_set(draft.get("rules"))
    group = describe(rules.state)
    values = shaped(group, draft)
    problems = list(islice(mistakes(group, values), MOST_PROBLEMS))
    offers = [] if problems else _offers(rules, values)
    if not problems:
        try:
            scenario = Scenario(draft)
            view = Chase(scenario, seed=1).view()
        except PychaseError as error:
            problems = [error if isinstance(error, FieldError) else FieldError(str(error))]
        else:
            board, runners = view["scene"]["wide"], scenario._first_state().runners
            return {
                "problems": [],
                "scenario": scenario.to_dict(),
                "board": board | {"tokens": [token | {"free": False, "moves": []} for token in board["tokens"]]},
                "colours": [runner.colour for runner in runners],
                "icons": [runner.icon for runner in runners],
                "warnings": view["controls"]["warnings"],
                "offers": offers,
            }
    first = ": ".join(filter(None, (", ".join(whereabouts(group, values, problems[0].path)), problems[0].cause)))
    listed = [{"path": problem.path, "cause": problem.cause} for problem in problems]
    return {"problems": listed, "first": first, "offers": offers}


def _offers(rules: RuleSet[Any], values: Json) -> list[Json]:
    """A scenario that cannot start yet gets them too, since one may supply what it lacks."""
    try:
        state = from_plain(read(describe(rules.state), values, "setup"), rules.state)
    except PychaseError:
        return []
    state.enlist()
    with suppress(PychaseError):
        rules.begin(state)
    return [offer_json(offer) for offer in rules.offers(state)]


def _shelve(request: Json) -> Json:
    """A chase to store, from a save as base64 or from stored pieces, and perhaps under a new title."""
    chase = Chase.loads(base64.b64decode(request["content"])) if "content" in request else restored(request)
    if "title" in request:
        chase._game.prefer("change", "chase", {"title": request["title"]})
    return {"view": chase.view(), "autosave": autosave(chase, 0)}


PREPARING: dict[str, Callable[[Json], Json]] = {
    "rule_sets": _rule_sets,
    "setup": _setup,
    "check": _check,
    "picture": lambda request: {"hash": picture_hash(request["picture"])},
    "write_scenario": lambda request: {"text": Scenario(request["scenario"]).dumps()},
    "write_link": lambda request: {"link": write_link(Scenario(request["scenario"]))},
    "shelve": _shelve,
    "export_stored": lambda request: {"save": restored(request).dumps()},
}
