"""What a set of trials says."""

import math
from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from pychase.forecasting.trials import Trials

WORTH_A_WARNING = 0.05
FOREGONE = 0.9
ESCAPE = "Chance of escape"  # what `escape_share` is called, wherever it shows


@dataclass(frozen=True)
class QuarryForecast:
    name: str
    escaped: float
    caught: float


@dataclass(frozen=True)
class Forecast:
    """Shares run from 0 to 1. Rounds count from the start of the chase."""

    trials: int
    escaped: float
    caught: float
    split: float
    unresolved: float  # still running when autoplay would stop
    mean_rounds: float | None  # of the trials that ended
    median_rounds: int | None  # None if half never end
    tail_rounds: int | None  # 19 trials in 20 end by then
    rounds: dict[int, float]  # the share that ends in each round
    quarries: list[QuarryForecast]
    margin: float  # of every share, 19 times in 20
    policy: str
    warnings: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def ended_by(self, round: int) -> float:
        return sum(share for length, share in self.rounds.items() if length <= round)


def escape_share(forecast: Forecast) -> float:
    """The average quarry's chance."""
    return sum(quarry.escaped for quarry in forecast.quarries) / len(forecast.quarries)


def margin(trials: int) -> float:
    """It is widest at a share of one half, so that is the one given."""
    return min(1.0, 1.96 * math.sqrt(0.25 / trials))


def summed_up(trials: Trials, policy: str) -> Forecast:
    count, ended = trials.played, trials.lengths.total()
    quarries = [
        QuarryForecast(
            name,
            escaped=trials.standings[id, "escaped"] / count,
            caught=(trials.standings[id, "caught"] + trials.standings[id, "out"]) / count,
        )
        for id, name in trials.quarries.items()
    ]
    return Forecast(
        trials=count,
        escaped=trials.outcomes["escaped"] / count,
        caught=trials.outcomes["caught"] / count,
        split=trials.outcomes["split"] / count,
        unresolved=trials.outcomes[None] / count,
        mean_rounds=sum(length * times for length, times in trials.lengths.items()) / ended if ended else None,
        median_rounds=_reached(trials.lengths, count / 2),
        tail_rounds=_reached(trials.lengths, count * 19 / 20),
        rounds={length: trials.lengths[length] / count for length in sorted(trials.lengths)},
        quarries=quarries,
        margin=margin(count),
        policy=policy,
        warnings=[*_warnings(trials), *trials.start.rules.caveats(trials.start.state())],
    )


def _reached(lengths: Counter[int], wanted: float) -> int | None:
    so_far = 0
    for length in sorted(lengths):
        so_far += lengths[length]
        if so_far >= wanted:
            return length
    return None


def _warnings(trials: Trials) -> list[str]:
    count, endless, most = trials.played, trials.outcomes[None], trials.long_chase
    long = endless + sum(times for length, times in trials.lengths.items() if length > most)
    quick = trials.lengths[0] + trials.lengths[1]
    found = []
    if endless == count:
        found.append(f"No chase had ended by round {trials.last_round}.")
    elif endless:
        found.append(_how_many(endless / count, "never ends", "never end", f"(we stop at round {trials.last_round})"))
    if long / count >= WORTH_A_WARNING and long > endless:
        found.append(_how_many(long / count, "runs", "run", f"past {most} rounds"))
    if quick / count >= 1 / 3:
        found.append(_how_many(quick / count, "is", "are", "over by the end of round 1"))
    for outcome, verdict in (("escaped", "an escape"), ("caught", "a catch")):
        if trials.outcomes[outcome] / count >= FOREGONE:
            found.append(f"It is close to a foregone conclusion: {verdict}.")
    return found


def _how_many(share: float, one: str, many: str, rest: str) -> str:
    if share >= 0.95:
        return f"{'Every' if share == 1 else 'Nearly every'} chase {one} {rest}."
    if share > 0.28 and abs(1 / round(1 / share) - share) > 0.03:
        return f"{round(share * 10)} chases in 10 {many} {rest}."
    return f"1 chase in {round(1 / share):,} {one} {rest}."
