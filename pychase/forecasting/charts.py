"""A forecast laid out for the page and for a terminal."""

import math

from pychase.engine.fields import Json
from pychase.forecasting.results import ESCAPE, Forecast, escape_share
from pychase.views.wording import percent

MOST_BARS = 14
BAR_WIDTH = 40
POLICIES = {"plain": "everyone just runs", "smart": "everyone takes the suggested answers"}


def forecast_json(forecast: Forecast) -> Json:
    quarries = forecast.quarries if len(forecast.quarries) > 1 else []
    outcomes = [
        ("All escape" if quarries else "Escaped", forecast.escaped, "good"),
        ("Some escape", forecast.split, "warn"),
        ("All caught" if quarries else "Caught", forecast.caught, "bad"),
        ("Never ends", forecast.unresolved, "plain"),
    ]
    return {
        "escape": escape_text(forecast) + (", for the average quarry" if quarries else ""),
        "outcomes": [_bar(label, share) | {"tone": tone} for label, share, tone in outcomes if share],
        "quarries": [f"{one.name}: escapes {percent(one.escaped)}, caught {percent(one.caught)}" for one in quarries],
        "rounds": _length_bars(forecast),
        "length": _length(forecast),
        "warnings": forecast.warnings,
        "method": (
            f"{forecast.trials:,} trials, so shares are within {forecast.margin * 100:.2g} points 19 times in 20. "
            f"Policy {forecast.policy}: {POLICIES[forecast.policy]}."
        ),
    }


def escape_text(forecast: Forecast) -> str:
    return f"{ESCAPE} {percent(escape_share(forecast))}"


def forecast_text(forecast: Forecast) -> str:
    shown = forecast_json(forecast)
    tallest = max((bar["share"] for bar in shown["rounds"]), default=1)
    blocks = [
        [*(_text_bar(bar, 1) for bar in shown["outcomes"]), shown["escape"], *shown["quarries"]],
        ["Ends in round", *(_text_bar(bar, tallest) for bar in shown["rounds"]), shown["length"]],
        [f"Warning: {warning}" for warning in forecast.warnings],
        [shown["method"]],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _bar(label: str, share: float) -> Json:
    return {"label": label, "share": share, "text": percent(share)}


def _text_bar(bar: Json, full: float) -> str:
    return f"{bar['label']:>12} {bar['text']:>4} {'#' * round(BAR_WIDTH * bar['share'] / full)}".rstrip()


def _length_bars(forecast: Forecast) -> list[Json]:
    """Rounds share a bar when there are many, and the longest 1% share the last."""
    bars = []
    if forecast.rounds:
        first, ended = min(forecast.rounds), 1 - forecast.unresolved
        last = next(length for length in forecast.rounds if forecast.ended_by(length) >= ended * 0.99)
        width = math.ceil((last - first + 1) / MOST_BARS)
        for low in range(first, last + 1, width):
            high = low + width - 1
            share = sum(forecast.rounds.get(length, 0) for length in range(low, high + 1))
            marked = low <= (forecast.median_rounds or -1) <= high
            bars.append(_bar(str(low) if width == 1 else f"{low}–{high}", share) | {"median": marked})
        if rest := sum(share for length, share in forecast.rounds.items() if length > high):
            bars.append(_bar(f"{high + 1}+", rest))
    return bars + ([_bar("never", forecast.unresolved)] if forecast.unresolved else [])


def _length(forecast: Forecast) -> str:
    if forecast.median_rounds is None:
        return "Most never end."
    if forecast.median_rounds == forecast.tail_rounds:
        return f"19 in 20 end by round {forecast.tail_rounds}."
    half = f"Half end by round {forecast.median_rounds}"
    return f"{half}." if forecast.tail_rounds is None else f"{half}, and 19 in 20 by round {forecast.tail_rounds}."
