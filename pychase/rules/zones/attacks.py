"""What everyone aboard does after the move."""

from pychase.engine.partings import Parting, part
from pychase.engine.table import Table
from pychase.rules.zones.checks import (
    RAISE,
    TARGET,
    Attempt,
    Check,
    bare_total,
    modifiers_for,
    opposed_successes,
    steering,
    trait_roll,
)
from pychase.rules.zones.endings import IN_A_FIGHT
from pychase.rules.zones.ranges import CLOSE, LONG, PENALTIES, between, range_name
from pychase.rules.zones.setup import Character, Mover, Zones
from pychase.rules.zones.traits import UNSKILLED, die_of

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
    """2 plus half of Fighting. A modifier counts only where it takes the trait past d12 (Z38)."""
    if mover.parry is not None:
        return mover.parry
    if mover.fighting == UNSKILLED:
        return 2
    sides, modifier = die_of(mover.fighting)
    return 2 + (sides + (max(modifier, 0) if sides == 12 else 0)) // 2


def attack(table: Table[Zones], id: str, attacker: str, kind: str, target: str) -> None:
    """Wounds belong to the base game."""
    mover, enemy = table.state.still_running(id), table.state.still_running(target)
    if mover and enemy and between(mover, enemy) in (PENALTIES if kind == SHOOT else (CLOSE,)):
        for who in mover.aboard():
            if who.id == attacker:
                trait_roll(table, attack_attempt(mover, who, kind, enemy))


def board(table: Table[Zones], id: str, target: str) -> None:
    """Z30: opposed rolls at Close. If the GM confirms, those two leave for a fight."""
    state = table.state
    mover, enemy = state.still_running(id), state.still_running(target)
    if not (mover and enemy) or between(mover, enemy) != CLOSE or mover.side == enemy.side:
        return
    attempt = Attempt(mover, "boarding roll", mover.die, steering(mover, mover), bare_total, by_total=True)
    grapple = trait_roll(table, attempt)
    if grapple.critical or (state.options.edition == "swade" and grapple.total < TARGET):
        table.tell(mover, f"{mover} fails to grapple {enemy}.")
        return

    def boarded(defence: Check) -> bool:
        return opposed_successes(state, grapple, defence) > 0

    def result(defence: Check) -> str:
        return "boarded" if boarded(defence) else "holds them off"

    fending = Attempt(enemy, "fending off", enemy.die, steering(enemy, enemy), result, by_total=True)
    fending.needs = fending.enough = grapple.total
    if boarded(trait_roll(table, fending)):
        quarry, pursuer = (mover, enemy) if mover.side == "quarry" else (enemy, mover)
        news = f"{mover} boards {enemy}, and both leave the chase for a fight."
        caught = Parting(quarry, "caught", f"caught at Close range, in a boarding fight with {pursuer}", news)
        part(table, [caught, Parting(pursuer, "out", f"{IN_A_FIGHT} {quarry}, after a boarding", "")])
