"""Forecasts for the page. They run in a worker of their own, a slice at a time, so the page can stop asking."""

import time
from collections.abc import Callable, Iterator

from pychase.engine.fields import Json, describe, from_plain, plain
from pychase.engine.reading import read
from pychase.engine.rules import Lever
from pychase.engine.stepping import Moment
from pychase.files.scenario import Scenario
from pychase.forecasting.balance import Balancer, Goal, usual_goal
from pychase.forecasting.charts import escape_text, forecast_json
from pychase.forecasting.results import Forecast, summed_up
from pychase.forecasting.trials import Start, Trials
from pychase.planning import edits_to_try, setups_to_try, start_of
from pychase.rules import rule_set
from pychase.views.forms import form_json
from pychase.views.wording import percent

TRIALS, SEED = 2000, 1
SLICE_SECONDS = 0.15
GOAL = describe(Goal)


class Job:
    """A forecast, or with a `goal` a search for balance, of a `scenario` or of a chase's `moment`."""

    def __init__(self, request: Json) -> None:
        subject, policy = request["subject"], request["policy"]
        scenario = Scenario(subject["scenario"]) if "scenario" in subject else None
        start = start_of(scenario) if scenario else Start(rule_set(subject["rules"]), Moment(**subject["moment"]))
        self._work: Iterator[None]
        self._report: Callable[[], Json]
        if "goal" in request:
            choices = setups_to_try(scenario) if scenario else edits_to_try(start)
            balancer = Balancer(start, choices, _goal(request["goal"]), policy, SEED)
            self._work, self._needed = balancer.work(), balancer.needed
            self._report = lambda: _offers(balancer)
        else:
            trials = Trials(start, SEED, start.rules.policy(policy))
            self._work, self._needed = trials.one_by_one(TRIALS), TRIALS
            self._report = lambda: _figures(summed_up(trials, policy), start)
        self._played = 0

    def more(self) -> Json:
        until = time.monotonic() + SLICE_SECONDS
        for _ in self._work:
            self._played += 1
            if time.monotonic() > until:
                return self._report() | {"done": False, "share": self._played / self._needed}
        return self._report() | {"done": True, "share": 1}


def _goal(typed: Json) -> Goal:
    escape = str(typed.get("escape", "")).strip().rstrip("%\uff05")
    return from_plain(read(GOAL, typed | {"escape": escape}, "setup"), Goal)


def _figures(result: Forecast, start: Start) -> Json:
    return {"forecast": forecast_json(result), "goal": form_json(GOAL.fields, plain(usual_goal(result, start)))}


def _offers(balancer: Balancer) -> Json:
    goal, best = balancer.goal, balancer.best()
    if balancer.unchanged and goal.is_reached(balancer.unchanged):
        verdict = "The chase reaches this goal as it is."
    elif not best:
        verdict = "No single change brings the chase nearer to this goal."
    elif not goal.is_reached(best[0][1]):
        verdict = "No single change reaches this goal. Apply the nearest, and look again."
    else:
        verdict = ""
    return {"changes": [_change(lever, result, goal) for lever, result in best], "verdict": verdict}


def _change(lever: Lever, result: Forecast, goal: Goal) -> Json:
    change: dict[str, Json] = {
        "label": lever.label,
        "text": f"{escape_text(result)}, and {percent(result.ended_by(goal.rounds))} over by round {goal.rounds}",
        "forecast": forecast_json(result),
    }
    if lever.edit:
        change["command"] = {"do": "edit"} | dict(zip(("edit", "target", "values"), lever.edit, strict=True))
    if lever.setup:
        change["path"], change["value"] = lever.setup
    return change
