"""A chase may deal and roll as it starts, before anyone can ask for real dice and cards."""

from pychase.engine.amending import pinned
from pychase.engine.fields import Json, from_plain, plain
from pychase.engine.live import PIN
from pychase.engine.patches import patch_between, patched
from pychase.engine.rules import Rules, S
from pychase.engine.stepping import Moment, Progress, advance


def dealt_again(rules: Rules[S], seed: str, first: Json, now: Progress[S]) -> Moment | None:
    """The start with real dice and the GM's edits since. None once play has begun, or if nothing was dealt."""
    opening = advance(rules, seed, Moment(first))
    answers = {key: answer for key, answer in now.moment.answers.items() if not key.startswith(PIN)}
    if not opening.rolled or (opening.reached, opening.moment.answers) != (now.reached, answers):
        return None
    was, state = (plain(from_plain(one.moment.state, rules.state)) for one in (opening, now))
    edits = [*patch_between(was, state), *pinned(now.moment.answers)]
    if any(path[0] in ("round", "agenda", "counts", "outcome") for path, *_ in edits):
        return None
    return Moment(patched(plain(from_plain(first, rules.state)), [*edits, [["dice"], "typed"]]))
