"""For the GM: warnings, and single changes that may even out a chase."""

from collections.abc import Iterator

from pychase.plugin import Lever, Offer, listed, option_lever, runner_lever
from pychase.rules.dash.play.wind import speed
from pychase.rules.dash.state import REACH, Street

DECISIVE = 20  # feet a round, which is more than complications are likely to undo


def offers(state: Street) -> Iterator[Offer]:
    """Speed settles it when one side gains 20 feet a round, and a slower quarry has no time to hide or outlast it."""
    options, quarries, pursuers = state.options, state.running("quarry"), state.running("pursuer")
    if options.even_speeds or not (quarries and pursuers):
        return
    fastest = max(pursuers, key=lambda one: speed(state, one))
    gains = {one: 2 * (speed(state, one) - speed(state, fastest)) for one in quarries}
    leads = {one: one.at - fastest.at for one in quarries}
    if min(gains.values()) >= DECISIVE:
        told = f"{listed(quarries)} can gain {min(gains.values())} feet a round on {fastest}"
    elif max(gains.values()) <= -DECISIVE and not any(
        leads[one] + gain * (options.round_limit or 99) > REACH or leads[one] + gain > options.sight
        for one, gain in gains.items()
    ):
        told = f"{fastest} can gain {-max(gains.values())} feet a round on {listed(quarries)}"
    else:
        return
    yield Offer("Even the speeds", {("options", "even_speeds"): True}, f"Speed alone is likely to settle this: {told}.")


def levers(state: Street) -> Iterator[Lever]:
    options, quarries = state.options, state.running("quarry")
    if not options.even_speeds and len({(one.speed, one.bonus_dash) for one in state.running()}) > 1:
        yield option_lever("Even the speeds", "even_speeds", True)
    for by in (-30, -15, -5, 5, 15, 30):
        if quarries and min(map(state.gap, quarries)) + by >= 10:
            label = f"Make the lead {abs(by)} feet {'longer' if by > 0 else 'shorter'}"
            yield Lever(label, ("shift", None, {"feet": by}), (("options", "lead"), options.lead + by))
    for sight in (options.sight - 30, options.sight - 15, options.sight + 15, options.sight + 30):
        if sight >= 15:
            yield option_lever(f"Let quarries hide beyond {sight} feet", "sight", sight)
    for cover, words in (("none", "no"), ("some", "some"), ("much", "much")):
        if cover != options.cover:
            yield option_lever(f"Give quarries {words} cover to hide in", "cover", cover)
    for limit in (state.round + 3, state.round + 6):
        yield option_lever(f"End the chase after round {limit}", "round_limit", limit)
    npcs = [one for one in state.running() if not one.player]
    for npc in npcs[:2]:
        for pace in () if options.even_speeds else (npc.speed - 5, npc.speed + 5):
            yield runner_lever(f"Give {npc} a speed of {pace}", state, npc, "speed", pace)
