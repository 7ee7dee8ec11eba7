"""Whom a player plays, and in what state."""

from pychase.engine.rules import S
from pychase.engine.seats import Seat
from pychase.views import shapes
from pychase.views.ruleset import RuleSet
from pychase.views.wording import listed


def own_runners(rules: RuleSet[S], state: S, seat: Seat) -> list[shapes.Own]:
    """A runner is a player's own if they play it, or anyone aboard it."""
    own: list[shapes.Own] = []
    for runner in state.runners:
        played = [actor for actor in runner.aboard() if actor.player == seat.name]
        if played:
            name = str(runner) if runner in played else f"{listed(played)}, with {runner}"
            status = "" if runner.status == "running" else runner.fate or runner.status
            text = "; ".join(filter(None, (status, rules.condition(state, runner, seat))))
            own.append({"token": runner.id, "name": name, "state": text[:1].upper() + text[1:]})
    return own
