"""Forecasts for the page. The Python that runs the chase plans them, and other workers play the trials."""

import time
from collections.abc import Callable, Iterator

from pychase.engine.fields import Json, describe, from_plain, plain
from pychase.engine.reading import read
from pychase.engine.rules import Lever
from pychase.engine.stepping import Moment
from pychase.files.scenario import Scenario
from pychase.forecasting.balance import Balancer, Goal, usual_goal
from pychase.forecasting.charts import escape_text, forecast_json
from pychase.forecasting.results import Forecast, margin, summed_up
from pychase.forecasting.trials import BATCH, Start, Trials, Wave
from pychase.planning import edits_to_try, setups_to_try, start_of
from pychase.rules import package_of, rule_set
from pychase.views.forms import form_json
from pychase.views.wording import percent

SEED = 1
ENOUGH = 0.03  # a margin small enough to act on
WAVE, ORDER = 6 * BATCH, 2 * BATCH
SLICE_SECONDS = 0.1
GOAL = describe(Goal)


class Job:
    """A forecast, or with a `goal` a search for balance, of a `scenario` or of a chase's `moment`.

    Its orders do not depend on how many workers share them, so neither does its result.
    """

    def __init__(self, request: Json) -> None:
        subject, self._policy = request["subject"], request["policy"]
        scenario = Scenario(subject["scenario"]) if "scenario" in subject else None
        self._start = start = start_of(scenario) if scenario else _start_of(subject)
        self._waves: Iterator[Wave]
        self._report: Callable[[], Json]
        self._ordered: list[Trials] = []
        if "goal" in request:
            choices = setups_to_try(scenario) if scenario else edits_to_try(start)
            balancer = Balancer(start, choices, _goal(request["goal"]), self._policy, SEED)
            self._waves, self._report = balancer.waves(), lambda: _offers(balancer) | {"share": balancer.share}
        else:
            trials = self._trials()
            self._waves = _until_sure(trials)
            self._report = lambda: self._figures(trials) if trials.played else {}

    def glimpse(self) -> Json:
        """Rough figures at once, while the workers start. A plug-in might hang, so it waits for them."""
        if package_of(self._start.rules.name):
            return {}
        trials = self._trials()
        _play_a_slice(trials, WAVE)
        return self._figures(trials)

    def more(self, counts: list[Json]) -> Json:
        """Take in what the last orders came to, and give the next."""
        for trials, counted in zip(self._ordered, counts, strict=True):
            trials.add(counted)
        wave = next(self._waves, [])
        parts = [(one, at, min(ORDER, count - at)) for one, count in wave for at in range(0, count, ORDER)]
        self._ordered = [trials for trials, _, _ in parts]
        orders = [
            {"rules": one.start.rules.name, "moment": vars(one.start.moment), "policy": self._policy}
            | {"seed": one.seed, "first": one.played + at, "count": count}
            for one, at, count in parts
        ]
        return self._report() | {"orders": orders, "done": not orders}

    def _trials(self) -> Trials:
        return Trials(self._start, SEED, self._start.rules.policy(self._policy))

    def _figures(self, trials: Trials) -> Json:
        result = summed_up(trials, self._policy)
        goal = form_json(GOAL.fields, plain(usual_goal(result, self._start)))
        return {"forecast": forecast_json(result), "goal": goal, "share": min(1, (ENOUGH / result.margin) ** 2)}


class Order:
    """A worker's share of a job. It is played a slice at a time, so that the page can stop asking."""

    def __init__(self, order: Json) -> None:
        start, self._count = _start_of(order), order["count"]
        self._trials = Trials(start, order["seed"], start.rules.policy(order["policy"]), order["first"])

    def more(self) -> Json:
        _play_a_slice(self._trials, self._count)
        return {"counts": self._trials.counts()} if self._trials.played == self._count else {}


def _until_sure(trials: Trials) -> Iterator[Wave]:
    while not trials.played or margin(trials.played) > ENOUGH:
        yield [(trials, WAVE)]


def _start_of(described: Json) -> Start:
    return Start(rule_set(described["rules"]), Moment(**described["moment"]))


def _play_a_slice(trials: Trials, most: int) -> None:
    until = time.monotonic() + SLICE_SECONDS
    while trials.played < most and time.monotonic() < until:
        trials.play(1)


def _goal(typed: Json) -> Goal:
    escape = str(typed.get("escape", "")).strip().rstrip("%\uff05")
    return from_plain(read(GOAL, typed | {"escape": escape}, "setup"), Goal)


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
