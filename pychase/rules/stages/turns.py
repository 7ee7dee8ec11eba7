"""A turn: the effect dice, the move, and what red allows."""

from pychase.engine.table import ENDING, Table
from pychase.rules.stages import attacks, crews, hazards
from pychase.rules.stages.checks import BEST_FIRST, Check, roll_check, roll_effect
from pychase.rules.stages.setup import Character, Colour, Crewmate, Racer, Stages
from pychase.rules.stages.standings import reflex

GUARD, HELP = "guard", "help"


def next_turn(table: Table[Stages]) -> None:
    """T5: the highest card that has not acted. T29: the chase ends when a side has nobody left."""
    state = table.state
    state.turn = None
    waiting = [racer for racer in state.running() if not racer.acted]
    if state.is_over():
        table.then(["harm"], [ENDING], ["turn"])
    elif not waiting:
        table.then(["harm"], ["round end"])
    elif (racer := max(waiting, key=reflex)).card is None:  # it joined in mid-round
        table.then(["flip"], ["turn"])
    else:
        table.then(["turn of", racer.id], ["turn"])


def take_turn(table: Table[Stages], id: str) -> None:
    """T6, T8, T31: guards are refreshed, and everyone aboard rolls an effect die and says what they do with it."""
    state = table.state
    racer = state.still_running(id)
    if racer is None:
        return
    state.turn, racer.acted, racer.guards = id, True, 1
    pools = _roll_pools(table, racer)
    chosen = table.each(racer.aboard(), lambda who: _declare(table, racer, who, pools[who]))
    own, _, rest = chosen[0].partition(" ")
    racer.effect = next((colour for colour in BEST_FIRST if colour == own), "green")
    if len(pools[racer]) > 1:
        table.tell(racer, f"{racer} takes the {racer.effect} die.")
    before, after = crews.orders(racer, chosen[1:])
    steps = [*before, ["hazards", id], ["strike out", id, rest] if own == attacks.ATTACK else ["move", id]]
    table.then(*steps, *([["red", id, rest]] if own == "red" else []), *after)


def _roll_pools(table: Table[Stages], racer: Racer) -> dict[Character, list[Colour]]:
    """T8, T13: the colours on offer to each, best first. Dice from help and momentum form one pool."""
    dice: list[tuple[Character, Character, str]] = []
    for who in racer.aboard():
        dice += [(who, who, "effect die"), (who, who, "momentum die")][: 1 + who.momentum]
    dice += [(racer, helper, "helping die") for helper in helpers(table.state, racer)]
    rolled = table.each(dice, lambda die: (die[0], roll_effect(table, die[1], die[2])))
    pools = {who: [colour for colour in BEST_FIRST if (who, colour) in rolled] for who in racer.aboard()}
    for who, pool in pools.items():
        who.effect, who.momentum = pool[0], False
    return pools


def _declare(table: Table[Stages], racer: Racer, who: Character, pool: list[Colour]) -> str:
    """T10: a colour, or an attack in place of a green move. One question settles both."""
    if isinstance(who, Crewmate):
        return crews.declare(table, racer, who)
    options: list[str] = [*pool, *(attacks.options(table.state, racer, racer) if "green" in pool else ())]
    if "red" in pool and len(pool) > 1:  # the usual sequel can be chosen with the die, which saves a click
        ally = neediest(table.state, racer)
        options.insert(1, f"red {HELP} {ally.id}" if ally else f"red {GUARD}")
    return table.choose(racer, "turn", options, routine=True)


def neediest(state: Stages, racer: Racer) -> Racer | None:
    """The ally best helped: one on the edge, then one who would get the bonus, then the one who decides a catch."""
    sign = 1 if racer.side == "quarry" else -1
    allies = (ally for ally in state.running(racer.side) if ally is not racer)
    return min(allies, key=lambda one: (not one.teetering, one.total > racer.total, sign * one.total), default=None)


def helpers(state: Stages, racer: Racer) -> list[Racer]:
    return [helper for id in racer.helpers if (helper := state.still_running(id))]


def helms_check(state: Stages, racer: Racer, check: Check, colour: Colour | None) -> Check:
    """T11, T13, T15, T32: the turn's check, with its bonuses and penalties."""
    bonuses, penalties = [], list(check.penalties)
    own_blue = colour == "blue" and (state.options.blue_does_both or not hazards.effects_on(state, racer))
    if own_blue or any(mate.effect == "blue" for mate in racer.crew):
        penalties.append("blue")
    for helper in helpers(state, racer):
        bonuses.append(f"from {helper}")
        if racer.helpers[helper.id]:
            penalties.append("for help from behind")
    bonuses += [f"from {mate}" for mate in racer.crew if mate.cooperates]
    return check._replace(bonuses=bonuses, penalties=penalties) if bonuses or penalties else check


def move_check(state: Stages, racer: Racer, colour: Colour | None) -> Check:
    return helms_check(state, racer, Check(racer, racer.skill, racer.skill, racer.score), colour)


def half_speed(state: Stages, speed: int) -> int:
    return (speed + (state.options.half_speed == "up")) // 2


def move(table: Table[Stages], id: str) -> None:
    """T9: speed plus the margin, or half speed and a consequence. T21: nothing, for one who has just teetered."""
    state = table.state
    racer = state.still_running(id)
    if racer is None:
        return
    stalled = "teeter" in hazards.fired(state, racer)

    def gain(margin: int) -> int:
        return 0 if stalled else half_speed(state, racer.speed) if margin < 0 else racer.speed + margin

    def result(margin: int) -> str:
        return f"gains {gain(margin)}{hazards.cost(state, margin)}"

    margin = roll_check(table, move_check(state, racer, racer.effect), result)
    if not stalled:
        racer.moves, racer.covered = racer.moves + 1, racer.covered + gain(margin)
        racer.failures += margin < 0
    _settle(table, racer, gain(margin), margin)


def strike_out(table: Table[Stages], id: str, target: str) -> None:
    """T10: an attack in place of the move. Failing it brings the consequence."""
    state = table.state
    racer, enemy = state.still_running(id), state.still_running(target)
    if racer is None:
        return
    margin = 0
    if enemy is not None:
        check = helms_check(state, racer, attacks.attack_check(racer, racer, enemy), racer.effect)
        margin = attacks.roll_attack(table, check, enemy, costly=True)
    _settle(table, racer, 0, margin)


def _settle(table: Table[Stages], racer: Racer, gain: int, margin: int) -> None:
    before = racer.total
    racer.total += gain
    if margin < 0:
        hazards.suffer(table, racer, -margin)
    racer.gain, racer.helpers = racer.total - before, {}


def red(table: Table[Stages], id: str, declared: str) -> None:
    """T12: after a red move, attack, help an ally, or gain a guard."""
    state = table.state
    racer = state.still_running(id)
    if racer is None:
        return
    allies = [f"{HELP} {ally.id}" for ally in state.running(racer.side) if ally is not racer]
    options = [GUARD, *allies, *attacks.options(state, racer, racer)]
    chosen = declared if declared in options else table.choose(racer, "red", options, routine=True)
    kind, _, other = chosen.partition(" ")
    if kind == GUARD:
        racer.guards += 1
        table.tell(racer, f"{racer} gains an extra guard.")
    elif kind == HELP:
        ally = state.find(other)
        ally.helpers[id] = ally.total > racer.total
        table.tell(racer, f"{racer} helps {ally}.", "good")
    else:
        table.then(["attack", id, id, other])
