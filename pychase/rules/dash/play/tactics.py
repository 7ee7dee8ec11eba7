"""How `smart` spends an action. It weighs feet, and uses no enemy's secrets."""

from pychase.plugin import d20_chance
from pychase.rules.dash.play.attacks import in_range
from pychase.rules.dash.play.running import feet
from pychase.rules.dash.play.wind import most_dashes, speed, wind
from pychase.rules.dash.state import REACH, Sprinter, Street, Trick

USUAL_SAVE = 2
MARGIN = 30  # feet past the edge of sight, to stay there for another try at hiding
STRIDES = {"held": 2.0, "slowed": 1.0, "prone": 0.5}  # what each setback costs, in speeds


def wise_dashes(state: Street, runner: Sprinter, most: int) -> int:
    """Every Dash that is free. Beyond those, none that would cripple the runner unless the chase hangs on it."""
    free = wind(state, runner)
    if free >= most:
        return most
    enemy = state.nearest(runner)
    if enemy is None or not feet(state, runner, most):
        return 0
    gap, pace = abs(enemy.at - runner.at), speed(state, runner)
    theirs, sight = feet(state, enemy, most_dashes(state, enemy)), state.options.sight
    crippling = 2 * speed(state, runner, 1) <= pace
    for dashes in range(free, most):
        far, farther = feet(state, runner, dashes), feet(state, runner, dashes + 1)
        if runner.side == "quarry":
            lead, dashed = gap + far - theirs, gap + farther - theirs
            enough = lead > sight + MARGIN or (crippling and lead > REACH and not lead <= sight < dashed)
        else:
            left, dashed = gap - far, gap - farther
            enough = left <= REACH or (crippling and dashed > REACH and not dashed <= sight < left)
        if enough:
            return dashes
    return most


def best_trick(state: Street, runner: Sprinter, dashes: int) -> int | None:
    """The one that is worth more feet than the Dash it replaces, unless running would catch the quarry."""
    if runner.side == "pursuer" and state.gap(runner) - feet(state, runner, dashes) <= REACH:
        return None
    replaced = feet(state, runner, dashes) - feet(state, runner, min(dashes, most_dashes(state, runner) - 1))
    best, most = None, replaced * (0.9 if wind(state, runner) else 0.5)
    for index, trick in enumerate(runner.tricks):
        if trick.uses and (worth := _worth(state, runner, trick)) > most:
            best, most = index, worth
    return best


def _worth(state: Street, runner: Sprinter, trick: Trick) -> float:
    if trick.effect == "jump":
        return trick.feet
    targets = [one for one in in_range(state, runner, trick) if not one.held]
    if not targets:
        return 0
    # A setback helps the whole side, and there may be other enemies to outrun.
    shared = min(2, len(state.running(runner.side)) / len(state.enemies(runner)))
    works = 1 - float(d20_chance(trick.dc - USUAL_SAVE))
    return works * STRIDES[trick.effect] * speed(state, targets[0]) * shared
