"""What everyone aboard does after the move."""

from collections.abc import Callable

from pychase.engine.table import Table
from pychase.rules.zones.ranges import CLOSE, LONG, PENALTIES, between, range_name
from pychase.rules.zones.rolls import (
    RAISE,
    SIDES,
    TARGET,
    Attempt,
    Check,
    modifiers_for,
    opposed_successes,
    paid,
    steering,
    trait_roll,
)
from pychase.rules.zones.setup import Character, Mover, Zones

HOLD, SHOOT, FIGHT, BOARD = "hold", "shoot", "fight", "board"


def act(table: Table[Zones], id: str) -> None:
    """Z29: everyone who kept their action may attack, at the ranges of this moment."""
    state = table.state
    mover = state.still_running(id)
    if mover is None or mover.distracted:
        return
    reach = LONG if mover.shooting or mover.crew else CLOSE
    targets = [enemy for enemy in state.enemies(mover) if abs(enemy.position - mover.position) <= reach]
    if not targets:
        return
    ready: list[Character] = [mover, *[passenger for passenger in mover.crew if passenger.gave is None]]
    chosen = table.each(
        ready, lambda who: table.choose(who, "action", _actions(mover, who, targets), mover, routine=True)
    )
    deeds = []
    for who, action in zip(ready, chosen, strict=True):
        kind, _, target = action.partition(" ")
        if kind != HOLD:
            deeds.append(["board", id, target] if kind == BOARD else ["attack", id, who.id, kind, target])
    table.then(*deeds)


def _actions(mover: Mover, who: Character, targets: list[Mover]) -> list[str]:
    """Z12: melee needs Close, and between vessels it needs boarding."""
    actions = [HOLD]
    for enemy in targets:
        if who.shooting:
            actions.append(f"{SHOOT} {enemy.id}")
        if between(mover, enemy) == CLOSE:
            if not mover.travel == enemy.travel == "vehicle":
                actions.append(f"{FIGHT} {enemy.id}")
            elif who is mover:
                actions.append(f"{BOARD} {enemy.id}")
    return actions


def attack_attempt(mover: Mover, who: Character, kind: str, enemy: Mover) -> Attempt:
    distance = between(mover, enemy)
    if kind == SHOOT:
        trait, needs = who.shooting or "unskilled", TARGET
        modifiers = modifiers_for(mover, who, trait, [(PENALTIES[distance], f"{range_name(distance)} range")])
    else:
        trait, needs = who.fighting, parry(enemy)
        modifiers = modifiers_for(mover, who, trait)

    def result(check: Check) -> str:
        if check.critical or check.total < needs:
            return f"{'a critical failure against' if check.critical else 'misses'} {enemy}"
        return f"hits {enemy}{' with a raise' if check.total >= needs + RAISE else ''}"

    purpose = "shot" if kind == SHOOT else "melee attack"
    return Attempt(who, purpose, trait, modifiers, result, needs, deciding=False, by_total=kind != SHOOT)


def parry(mover: Mover) -> int:
    if mover.parry is not None:
        return mover.parry
    return 2 if mover.fighting == "unskilled" else 2 + SIDES[mover.fighting] // 2


def attack(table: Table[Zones], id: str, attacker: str, kind: str, target: str) -> None:
    """Wounds belong to the base game."""
    mover, enemy = table.state.still_running(id), table.state.still_running(target)
    if mover and enemy and between(mover, enemy) in (PENALTIES if kind == SHOOT else (CLOSE,)):
        for who in mover.aboard():
            if who.id == attacker:
                paid(trait_roll(table, attack_attempt(mover, who, kind, enemy)))


def board(table: Table[Zones], id: str, target: str) -> None:
    """Z30: opposed rolls at Close. If the GM confirms, those two leave for a fight."""
    state = table.state
    mover, enemy = state.still_running(id), state.still_running(target)
    if not (mover and enemy) or between(mover, enemy) != CLOSE or mover.side == enemy.side:
        return
    grapple = paid(trait_roll(table, _opposed(mover, "boarding roll", lambda check: f"a total of {check.total}")))

    def boarded(defence: Check) -> bool:
        return opposed_successes(state, grapple, defence) > 0

    if grapple.critical:
        return
    fending = _opposed(enemy, "fending off", lambda check: "boarded" if boarded(check) else "holds them off")
    fending.needs, fending.raises_count = grapple.total, False
    if not boarded(paid(trait_roll(table, fending))):
        return
    if table.propose([f"{mover} boards {enemy}, and both leave the chase for a fight."]):
        quarry, pursuer = (mover, enemy) if mover.side == "quarry" else (enemy, mover)
        quarry.leave("caught", f"caught at Close range, in a boarding fight with {pursuer}")
        pursuer.leave("out", f"in a boarding fight with {quarry}")
        table.tell(mover, f"{mover} grapples and boards {enemy}.", "warn")
        if state.is_over():
            table.finish()


def _opposed(mover: Mover, purpose: str, result: Callable[[Check], str]) -> Attempt:
    return Attempt(mover, purpose, mover.die, steering(mover, mover), result, by_total=True)
