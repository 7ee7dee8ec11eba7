"""For the GM: warnings, and single changes that may even out a chase."""

from collections.abc import Iterator

from pychase.plugin import Lever, option_lever, runner_lever
from pychase.rules.stages.play.standings import slowest_first
from pychase.rules.stages.state import Stages


def warnings(state: Stages) -> list[str]:
    options = state.options
    if options.stage_limit or options.deadline or options.tile_rows:
        return []
    return ["With no stage limit, evenly matched runners may never finish. Try a limit of 3."]


def levers(state: Stages) -> Iterator[Lever]:
    if state.options.tile_rows:
        return
    yield from _limits(state)
    # The slowest quarry and the fastest pursuer decide the catches.
    quarries, pursuers = (
        sorted(state.running(side), key=lambda racer: racer.speed + racer.score) for side in ("quarry", "pursuer")
    )
    for racer in [*slowest_first(quarries)[:1], *slowest_first(pursuers)[-1:]]:
        for more in (3, 6, 12):
            label = f"Put {racer} {more} further ahead" if state.played else f"Give {racer} a head start of {more} more"
            yield runner_lever(label, state, racer, "total", racer.total + more)
        for key in ("speed", racer.skill):
            for value in (getattr(racer, key) + change for change in (-2, -1, 1, 2)):
                if 1 <= value <= 30 and (key == "speed" or abs(value - racer.score) == 2):
                    yield runner_lever(f"Set {racer}'s {key} to {value}", state, racer, key, value)


def _limits(state: Stages) -> Iterator[Lever]:
    options = state.options
    if options.goal is None:
        for limit in range(state.stage, state.stage + 4):
            if limit != options.stage_limit:
                yield option_lever(f"End the chase after stage {limit}", "stage_limit", limit)
        return
    for goal in sorted({round(options.goal * share) for share in (0.7, 0.85, 1.15, 1.3)} - {options.goal}):
        yield option_lever(f"Move the goal to {goal}", "goal", goal)
    for deadline in ((options.deadline or 1) + change for change in (-1, 1)):
        if deadline >= state.stage:
            yield option_lever(f"Set the deadline to stage {deadline}", "deadline", deadline)
