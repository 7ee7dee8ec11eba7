"""How `smart` spends an action. It weighs feet, and uses no enemy's secrets."""

from pychase.plugin import d20_chance
from pychase.rules.dash.play.wind import feet, most_dashes, speed, wind
from pychase.rules.dash.state import REACH, Sprinter, Street

USUAL_SAVE = 2
MARGIN = 30  # feet past the edge of sight, to stay there for another try at hiding
STRIDES = {"held": 2.0, "slowed": 1.0, "prone": 0.5}  # what each setback costs, in speeds


def wise_dashes(state: Street, runner: Sprinter, enemy: Sprinter, most: int) -> int:
    """Every Dash that is free. Beyond those, none that would cripple the runner unless the chase hangs on it."""
    free = wind(state, runner)
    if free >= most:
        return most
    if not feet(state, runner, most):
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


def best_trick(state: Street, runner: Sprinter, enemy: Sprinter, dashes: int, numbers: list[int]) -> int | None:
    """The trick that is worth more feet than the Dash it replaces, unless a failure or a delay would end in a catch."""
    gap, far = abs(enemy.at - runner.at), feet(state, runner, dashes)
    slower = feet(state, runner, min(dashes, most_dashes(state, runner) - 1))
    if runner.side == "pursuer":
        pressed, shared = gap - far <= REACH, 2 if len(state.running("pursuer")) > len(state.running("quarry")) else 1
    else:
        pressed, shared = gap + slower <= feet(state, enemy, most_dashes(state, enemy)) + REACH < gap + far, 1
    best, most = None, (far - slower) * (0.9 if wind(state, runner) else 0.5)
    for number in numbers:
        trick = runner.tricks[number - 1]
        worth: float = trick.feet
        if trick.effect != "jump":
            works = 0 if pressed or enemy.held else 1 - float(d20_chance(trick.dc - USUAL_SAVE))
            worth = works * STRIDES[trick.effect] * speed(state, enemy) * shared
        if worth > most:
            best, most = number, worth
    return best
