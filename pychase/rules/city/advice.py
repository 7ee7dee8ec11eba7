"""For the GM: warnings, and single changes that may even out a chase."""

from collections.abc import Iterator

from pychase.plugin import Lever, option_lever, runner_lever
from pychase.rules.city.play.checks import speed_of
from pychase.rules.city.state import MOST_AREAS, City
from pychase.rules.city.theme import pips_text

MOST_TUNED = 2


def warnings(state: City) -> list[str]:
    full = len(state.areas) >= MOST_AREAS
    return [f"The map has reached its limit of {MOST_AREAS:,} areas, so no more are dealt."] if full else []


def levers(state: City) -> Iterator[Lever]:
    if not state.map_alone:
        yield from _option_levers(state)
        yield from _runner_levers(state)


def _option_levers(state: City) -> Iterator[Lever]:
    options = state.options
    for pips in (options.head_start + change for change in (-2, -1, 1, 2) if not state.round):
        if 0 <= pips <= 60:
            yield option_lever(f"Give a head start of {pips_text(pips)}", "head_start", pips)
    for dc in (options.spot_dc + change for change in (-6, -3, 3, 6)):
        if abs(dc) <= 999:
            yield option_lever(f"Pick up the trail at DC {dc}", "spot_dc", dc)
    for pips in (options.shake_off + change for change in (-4, -2, 2, 4)):
        if 1 <= pips <= 999:
            yield option_lever(f"Shake off a pursuer at {pips_text(pips)}", "shake_off", pips)
    for limit in (max(state.round, 1) + more for more in (2, 3, 4, 7)):
        if limit != options.round_limit:
            yield option_lever(f"End the chase after round {limit}", "round_limit", limit)


def _runner_levers(state: City) -> Iterator[Lever]:
    for runner in sorted(state.running(), key=lambda runner: runner.player is not None)[:MOST_TUNED]:
        for bonus in (runner.bonus + change for change in (-3, 3)):
            if abs(bonus) <= 999:
                yield runner_lever(f"Give {runner} a bonus of {bonus:+}", state, runner, "bonus", bonus)
        for speed in (speed_of(state, runner) + change for change in (-1, 1)):
            if 1 <= speed <= 30:
                yield runner_lever(f"Give {runner} a speed of {speed}", state, runner, "speed", speed)
