"""For the GM: warnings, and single changes that may even out a chase."""

from collections.abc import Iterator

from pychase.plugin import Lever, counted, option_lever, runner_lever
from pychase.rules.zones.play.harm import WITHOUT_NUMBERS, is_finished
from pychase.rules.zones.play.overrides import shifted
from pychase.rules.zones.play.ranges import ESCAPE, RANGES, between
from pychase.rules.zones.state import Zones

MOST_TUNED = 3
MOST_FATIGUE = 2


def warnings(state: Zones) -> list[str]:
    """No rule of the chase takes out a mover for its Fatigue, or for Wounds that the GM wrote in (Z25, Z36)."""
    spent = [who for mover in state.running() for who in mover.aboard() if who.fatigue > MOST_FATIGUE]
    ailing = [f"{who} has Fatigue {who.fatigue}" for who in spent]
    ailing += [f"{one} has {counted(one.wounds, 'Wound')}" for one in state.running() if is_finished(one)]
    return [f"{ailment}, which the base game counts as Incapacitated." for ailment in ailing]


def caveats(state: Zones) -> list[str]:
    """What a forecast must assume where a GM would rule (Z35)."""
    movers = state.running() if state.options.harm else []
    armed = [(one, who) for one in movers for who in one.aboard() if who.shooting or one.travel != "vehicle"]
    if any(not who.damage or not all(enemy.toughness for enemy in state.enemies(one)) for one, who in armed):
        return [WITHOUT_NUMBERS]
    return []


def levers(state: Zones) -> Iterator[Lever]:
    for name in RANGES[:ESCAPE]:
        if name.lower() != state.options.start:
            yield Lever(f"Start at {name} range", setup=(("options", "start"), name.lower()))
    lead = min((between(one, other) for one in state.running("quarry") for other in state.enemies(one)), default=0)
    for by in (-2, -1, 1, 2):
        if 0 < lead + by < ESCAPE:
            yield Lever(shifted(by), edit=("shift", None, {"by": by}))
    for limit in (max(state.round, 1) + more for more in (1, 2, 3, 4, 5, 7)):
        if limit != state.options.round_limit:
            yield option_lever(f"End the chase after round {limit}", "round_limit", limit)
    for mover in sorted(state.running(), key=lambda mover: mover.player is not None)[:MOST_TUNED]:
        for bonus in (mover.bonus + change for change in (-2, -1, 1, 2)):
            yield runner_lever(f"Give {mover} a bonus of {bonus:+}", state, mover, "bonus", bonus)
