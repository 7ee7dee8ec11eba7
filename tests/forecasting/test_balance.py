import json
import re
from functools import reduce
from operator import getitem

import pytest

from pychase import Chase, Scenario, forecast
from pychase.bridge import Bridge
from pychase.bridge.commands import obey
from pychase.forecasting.balance import Balancer, Goal
from pychase.forecasting.charts import forecast_json
from pychase.planning import edits_to_try, setups_to_try, start_of
from tests.contract.test_play import ENDING
from tests.rules.zones.helpers import pursuer, quarry
from tests.tabletop import press_main_button

LOPSIDED = {"rules": "zones", "options": {"start": "medium"}, "runners": [quarry(), pursuer(bonus=2)]}


def asked(bridge, **request):
    return json.loads(bridge.handle(json.dumps(request)))


def counted(worker, order):
    reply = asked(worker, op="trials", order=order)
    while "counts" not in reply:
        reply = asked(worker, op="trials")
    return reply["counts"]


def finished(**request):
    """The last order of each wave is played first, as another worker might."""
    bridge, worker = Bridge(), Bridge()
    replies = [asked(bridge, op="forecast", policy="plain", **request)]
    while not replies[-1].get("done", True):
        counts = [counted(worker, order) for order in replies[-1]["orders"][::-1]][::-1]
        replies.append(asked(bridge, op="forecast", counts=counts))
    return replies[-1]


def chance(text):
    return int(re.match(r"Chance of escape (\d+)%", text)[1])


def test_the_best_change_to_a_setup_does_what_it_says():
    goal = {"escape": "60 %", "rounds": 4}
    best, *others = finished(subject={"scenario": LOPSIDED}, goal=goal)["changes"]
    assert (len(others), best["path"]) == (2, ["options", "round_limit"])
    result = forecast(Scenario(LOPSIDED | {"options": {"start": "medium", "round_limit": best["value"]}}), seed=9)
    assert forecast(Scenario(LOPSIDED), 500).escaped < 0.25
    assert result.escaped == pytest.approx(0.6, abs=0.15)
    assert chance(best["text"]) == pytest.approx(100 * result.escaped, abs=9)


def test_a_change_in_play_is_an_edit_that_the_gm_can_send():
    chase = Chase(Scenario(LOPSIDED), seed=1)
    subject = {"rules": "zones", "moment": vars(chase._game.moment)}
    best = finished(subject=subject, goal={"escape": 50, "rounds": 5})["changes"][0]
    obey(chase, "gm", best["command"])
    assert forecast(chase, 1000).escaped == pytest.approx(0.5, abs=0.1)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr("pychase.bridge.forecasts.ENOUGH", 0.1)
    monkeypatch.setattr("pychase.forecasting.balance.HEATS", [(20, 0)])
    monkeypatch.setattr("pychase.forecasting.balance.FINAL", [40, 60])


def test_batches_shared_out_add_up_to_the_same_forecast_and_stop_at_a_small_margin():
    shown = finished(subject={"scenario": LOPSIDED})["forecast"]
    assert shown == json.loads(json.dumps(forecast_json(forecast(Scenario(LOPSIDED), 1080))))


def test_a_glimpse_has_figures_before_any_worker_has_played():
    first = asked(Bridge(), op="forecast", policy="plain", subject={"scenario": LOPSIDED}, glimpse=True)
    assert "forecast" in first
    assert first["orders"][0]["first"] == 0


def test_poor_changes_are_dropped_early():
    scenario = Scenario(LOPSIDED)
    choices, fields = setups_to_try(scenario), []
    for wave in Balancer(start_of(scenario), choices, Goal(rounds=5), "plain", 1).waves():
        fields.append(len(wave))
        for trials, count in wave:
            trials.play(count)
    assert fields[0] == len(choices) > 12
    assert fields[1] < fields[0]
    assert fields[-1] == 4


def test_an_offer_names_the_figure_that_the_forecast_then_shows(quick):
    scenario = Scenario.example("stages/collapse").to_dict()
    before = finished(subject={"scenario": scenario})
    assert before["goal"]["values"] == {"escape": 50, "rounds": forecast(Scenario(scenario), 120).tail_rounds}
    offers = finished(subject={"scenario": scenario}, goal=before["goal"]["values"] | {"escape": "70%"})["changes"]
    gaps = [abs(chance(offer["text"]) - 70) for offer in offers]
    assert gaps == sorted(gaps)
    assert gaps[-1] < abs(chance(before["forecast"]["escape"]) - 70)
    *parents, key = offers[0]["path"]
    reduce(getitem, parents, scenario)[key] = offers[0]["value"]
    after = finished(subject={"scenario": scenario})["forecast"]
    assert chance(after["escape"]) == pytest.approx(chance(offers[0]["text"]), abs=14)
    assert after["outcomes"][0]["label"] == "All escape"


@pytest.mark.parametrize(
    ("bonus", "goal", "verdict"),
    [
        (0, {"escape": 0, "rounds": 1}, "No single change reaches this goal."),
        (40, {"escape": 0, "rounds": 50}, "The chase reaches this goal as it is."),
    ],
)
def test_it_says_when_no_change_is_enough_or_none_is_needed(quick, bonus, goal, verdict):
    scenario = LOPSIDED | {"runners": [quarry(), pursuer(bonus=bonus)]}
    assert finished(subject={"scenario": scenario}, goal=goal)["verdict"].startswith(verdict)


def test_a_bad_goal_is_refused():
    assert (
        "outside the limits of 0 to 100"
        in finished(subject={"scenario": LOPSIDED}, goal={"escape": 150, "rounds": 5})["error"]
    )


@pytest.mark.parametrize("name", ENDING)
def test_every_example_has_levers_before_and_during_play(name):
    scenario = Scenario.example(name)
    chase = Chase(scenario, seed=1)
    press_main_button(chase)
    for start, changed in (
        (start_of(scenario), setups_to_try(scenario)),
        (start_of(chase), edits_to_try(start_of(chase))),
    ):
        assert len({lever.label for lever, _ in changed}) == len(changed) >= 5
        assert all(after.moment != start.moment for _, after in changed)
