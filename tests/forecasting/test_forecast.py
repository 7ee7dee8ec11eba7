import json
import math
from collections import Counter

import pytest

from pychase import Chase, PychaseError, Scenario, examples, forecast
from pychase.cli import main
from pychase.forecasting.charts import forecast_json
from pychase.forecasting.results import _how_many
from tests.reference.exact import HERE, SOLVED, solved_scenario, standard_errors_off
from tests.rules.zones.helpers import dealt, pursuer, quarry, zones
from tests.tabletop import press_main_button

EVEN = str(HERE / "scenarios" / "zones-even.toml")


@pytest.mark.parametrize("name", SOLVED)
def test_a_forecast_comes_within_four_standard_errors_of_the_exact_results(name, full):
    trials = 20_000 if full else 2000
    result = forecast(solved_scenario(name), trials=trials)
    rounds = Counter({length: round(share * trials) for length, share in result.rounds.items()})
    assert max(standard_errors_off(name, result.escaped * trials, rounds)) < 4
    assert result.escaped + result.caught == pytest.approx(1)
    assert result.mean_rounds == pytest.approx(sum(length * share for length, share in result.rounds.items()))


@pytest.mark.parametrize("name", examples())
def test_a_forecast_changes_neither_the_chase_nor_its_dice_and_knows_nothing_of_its_seed(name):
    chase, untouched = (Chase(Scenario.example(name), seed=3) for _ in range(2))
    for _ in range(6):
        result = forecast(chase, trials=2, policy="smart")
        assert result.escaped + result.caught + result.split + result.unresolved == 1
        assert chase.dumps() == untouched.dumps()
        if not chase.outcome:
            press_main_button(chase)
            press_main_button(untouched)
    untouched._game.seed = "another"
    assert forecast(chase, trials=3) == forecast(untouched, trials=3)


def test_the_same_seed_gives_the_same_forecast():
    scenario = Scenario.load(EVEN)
    assert forecast(scenario, 100, seed=2) == forecast(scenario, 100, seed=2) != forecast(scenario, 100, seed=3)


def test_dice_already_on_the_table_stand():
    def after(roll):
        return forecast(zones(quarry(bennies=1), round_limit=1, complications=False).say(roll).chase, 400).caught

    assert after("=20") < 0.05 < 0.2 < after("=0")


def test_each_quarry_has_its_own_chances():
    table = dealt(zones(quarry(starts_at=0), quarry("Tern", starts_at=5)), (0, "9H"), (0, "8H"), (0, "7H"))
    result = forecast(table.chase, trials=10)
    assert [(one.name, one.escaped, one.caught) for one in result.quarries] == [("Gull", 0, 1), ("Tern", 1, 0)]
    assert (result.split, result.median_rounds) == (1, 1)


def test_a_chase_that_never_ends_is_unresolved_and_says_so():
    stuck = {"handling": -900, "wild_card": False}
    result = forecast(zones(quarry(**stuck), pursuer(**stuck), complications=False).chase, trials=3)
    assert (result.unresolved, result.mean_rounds, result.median_rounds) == (1, None, None)
    assert result.warnings == ["No chase had ended by round 200."]
    assert [bar["label"] for bar in forecast_json(result)["rounds"]] == ["never"]


def test_the_chart_the_margin_and_the_long_tail():
    result = forecast(Scenario.load(EVEN))
    assert result.warnings == ["1 chase in 7 runs past 10 rounds."]
    assert result.margin == pytest.approx(0.98 / math.sqrt(2000))
    assert result.ended_by(result.median_rounds - 1) < 0.5 <= result.ended_by(result.median_rounds)
    assert result.ended_by(result.tail_rounds - 1) < 0.95 <= result.ended_by(result.tail_rounds) + 1e-9
    assert sum(bar["share"] for bar in forecast_json(result)["rounds"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.001, "1 chase in 1,000 is"), (0.34, "1 chase in 3 is"), (0.7, "7 chases in 10 are"), (0.97, "Nearly every")],
)
def test_shares_are_put_in_plain_words(share, words):
    assert _how_many(share, "is", "are", "long").startswith(words)


@pytest.mark.parametrize("trials", [0, -5, 2.5, "many", True, None, 10_000_001])
def test_a_bad_number_of_trials_is_refused(trials, capsys):
    with pytest.raises(PychaseError, match="whole number from 1 to 10,000,000"):
        forecast(Scenario.load(EVEN), trials=trials)
    assert main(["forecast", EVEN, f"--trials={trials}"]) == 2
    assert capsys.readouterr().err.startswith("pychase: The number of trials is a whole number")


def test_the_command_prints_json(capsys):
    main(["forecast", EVEN, "--trials", "200", "--seed", "4", "--policy", "smart", "--json"])
    printed, result = capsys.readouterr(), forecast(Scenario.load(EVEN), 200, 4, "smart")
    assert (json.loads(printed.out), printed.err) == (json.loads(json.dumps(result.to_dict())), "")


def test_a_terminal_gets_a_progress_bar_and_a_chart(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(["forecast", EVEN, "--trials", "200"])
    printed = capsys.readouterr()
    assert f"[{'#' * 15:30}] 100 of 200" in printed.err
    assert all(
        part in printed.out for part in ("Escaped", "Ends in round", "####", "within 6.9 points", "Policy plain")
    )
