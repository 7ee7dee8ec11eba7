"""Smart against plain, for the tests and the benchmark."""

import math

from pychase import Scenario
from pychase.forecasting.trials import Trials
from pychase.planning import start_of
from tests.sides import by_side

# For each rule set, an example with real decisions, and the side that is to play better.
CONTESTS = {
    "zones": ("zones/gull", "quarry"),
    "stages": ("stages/wagon", "pursuer"),
    "dash": ("dash/cutpurse", "pursuer"),
    "points": ("points/hunt", "quarry"),
    "track": ("track/lair", "quarry"),
    "city": ("city/even", "quarry"),
}


def contest(rules, trials):
    """That side's share of wins with plain and with smart, against plain, and the gain in standard errors."""
    name, side = CONTESTS[rules]
    start, wins = start_of(Scenario.example(name)), []
    for policy in ("plain", "smart"):
        sides = {"quarry": start.rules.policy("plain"), "pursuer": start.rules.policy("plain")}
        playing = Trials(start, len(wins), by_side(**sides | {side: start.rules.policy(policy)}))
        playing.play(trials)
        wins.append(playing.outcomes["escaped" if side == "quarry" else "caught"] / trials)
    plain, smart = wins
    return plain, smart, (smart - plain) / math.sqrt(sum(share * (1 - share) for share in wins) / trials)
