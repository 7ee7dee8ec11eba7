"""The scenarios whose results are known exactly."""

import math
import tomllib
from pathlib import Path

from pychase import Scenario
from pychase.rules import RULE_SETS

HERE = Path(__file__).parent
RESULTS = tomllib.loads((HERE / "results.toml").read_text())
SOLVED = [name for name in RESULTS if name.partition("-")[0] in RULE_SETS]


def solved_scenario(name):
    return Scenario.load(HERE / "scenarios" / f"{name}.toml")


def standard_errors_off(name, escapes, rounds):
    """How far a sample's escaped share and mean length are from the exact ones. `rounds` counts trials by length."""
    share, mean = RESULTS[name]
    trials = sum(rounds.values())
    seen = sum(length * count for length, count in rounds.items()) / trials
    variance = sum((length - seen) ** 2 * count for length, count in rounds.items()) / (trials - 1)
    return (
        abs(escapes / trials - share) / math.sqrt(share * (1 - share) / trials),
        abs(seen - mean) / math.sqrt(variance / trials),
    )
