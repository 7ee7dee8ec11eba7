"""What the benchmarks share. Every other module here is one benchmark, which `build.py bench` runs as a program."""

import statistics


def interleaved(rounds, **sides):
    """The median of what each function returns. They take turns, so that a change in load falls on all of them."""
    results = {name: [] for name in sides}
    for _ in range(rounds):
        for name, measure in sides.items():
            results[name].append(measure())
    return {name: statistics.median(values) for name, values in results.items()}


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(what, value, unit="", most=None):
    """Print one figure, beside its target if it has one. A miss is shown, and fails nothing: times are noisy."""
    figure = f"{value:,.{2 if value < 10 else 0}f} {unit}"
    verdict = "" if most is None else f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    print(f"  {what:<66}{figure:>12}  {verdict}".rstrip(), flush=True)
