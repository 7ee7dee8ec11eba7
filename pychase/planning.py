"""Forecasts of a scenario or a chase, and the changes that might balance one."""

from collections.abc import Callable

from pychase.chase import Chase
from pychase.engine.chance import checked_seed
from pychase.engine.edits import apply_edit
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json, plain
from pychase.engine.rules import Lever
from pychase.engine.stepping import Moment
from pychase.files.scenario import Scenario
from pychase.forecasting.results import Forecast, summed_up
from pychase.forecasting.trials import Start, Trials, checked_trials

BATCH = 100


def forecast(
    scenario_or_chase: Scenario | Chase,
    trials: int = 2000,
    seed: int = 1,
    policy: str = "plain",
    *,
    progress: Callable[[int], None] | None = None,
) -> Forecast:
    """Play many chases from here, and sum them up. `progress` is told how many have been played."""
    checked_trials(trials)
    checked_seed(seed)
    start = start_of(scenario_or_chase)
    playing = Trials(start, seed, start.rules.policy(policy))
    while playing.played < trials:
        playing.play(min(BATCH, trials - playing.played))
        if progress:
            progress(playing.played)
    return summed_up(playing, policy)


def start_of(subject: Scenario | Chase) -> Start:
    if isinstance(subject, Scenario):
        return Start(subject._rule_set, Moment(plain(subject._first_state())))
    if isinstance(subject, Chase):
        return Start(subject._rules, subject._game.now.moment)
    raise PychaseError(f"A forecast needs a Scenario or a Chase, not {quoted(subject)}.")


def edits_to_try(start: Start) -> list[tuple[Lever, Start]]:
    """Each lever that can be pulled in play, and where that would leave the chase."""
    found = []
    for lever in start.rules.levers(start.state()):
        if lever.edit:
            state = start.state()
            try:
                apply_edit(start.rules, state, *lever.edit)
            except PychaseError:
                continue
            found.append((lever, Start(start.rules, Moment(plain(state), start.moment.answers))))
    return found


def setups_to_try(scenario: Scenario) -> list[tuple[Lever, Start]]:
    """Each lever that changes the scenario, and the start that it would give."""
    found = []
    for lever in scenario._rule_set.levers(scenario._first_state()):
        if lever.setup:
            (*parents, key), value = lever.setup
            data = scenario.to_dict()
            part: Json = data
            for parent in parents:
                part = part[parent]
            part[key] = value
            try:
                found.append((lever, start_of(Scenario(data))))
            except PychaseError:
                continue
    return found
