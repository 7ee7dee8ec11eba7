"""The starting range, and places for latecomers."""

from dataclasses import replace

from pychase.engine.errors import FieldError
from pychase.engine.state import Side
from pychase.engine.table import Table
from pychase.rules.zones.checks import (
    RAISE,
    TARGET,
    Attempt,
    Check,
    bare_total,
    grade,
    grade_of,
    modifiers_for,
    opposed_successes,
    opposed_target,
    rerolled,
    roll_once,
    steering,
    trait_roll,
)
from pychase.rules.zones.ranges import CLOSE, EXTREME, LONG, MEDIUM, RANGES, SHORT, between, nearest, range_name
from pychase.rules.zones.setup import Character, Mover, Zones
from pychase.views.wording import listed

UNSETTLED = MEDIUM  # where the quarries are shown until the range is rolled
MOST_FATIGUE = 2


def begin(state: Zones) -> None:
    """Z11: each side starts together, quarries ahead, unless the scenario places them."""
    if not state.running("pursuer"):
        raise FieldError("a chase needs at least one pursuer.", "runners")
    start = state.options.start
    rolled = start in ("notice", "hunt")
    for mover in state.runners:
        ahead = UNSETTLED if rolled else RANGES.index(start.capitalize())
        mover.position = (ahead if mover.side == "quarry" else 0) if mover.starts_at is None else mover.starts_at
    state.started = not rolled or all(quarry.starts_at is not None for quarry in state.running("quarry"))
    if not state.started:
        state.agenda.append([start])


def join(state: Zones, newcomer: Mover) -> None:
    """Unless the GM gave a position, a newcomer starts with the hindmost of its side, or else at Medium range."""
    allies = [mover.position for mover in state.running(newcomer.side) if mover is not newcomer]
    enemies = [enemy.position for enemy in state.enemies(newcomer)]
    newcomer.last_round = state.round
    if newcomer.position:
        return
    if allies:
        newcomer.position = min(allies)
    elif enemies:
        newcomer.position = max(enemies) + MEDIUM if newcomer.side == "quarry" else min(enemies) - MEDIUM


def warnings(state: Zones) -> list[str]:
    """Z25: harm is only recorded, so taking anyone out is left to the GM."""
    spent = [who for mover in state.running() for who in mover.aboard() if who.fatigue > MOST_FATIGUE]
    return [f"{who} has Fatigue {who.fatigue}, which the base game counts as Incapacitated." for who in spent]


def _players_side(state: Zones) -> Side:
    sides = {mover.side for mover in state.runners if any(one.player for one in mover.aboard())}
    return "pursuer" if sides == {"pursuer"} else "quarry"


def notice(table: Table[Zones]) -> None:
    """Z13, Z14: the group's best Notice roll sets the range."""
    table.go("Roll Notice for the starting range")
    attempts = [_notice(mover, who) for mover, who in _everyone(table.state, _players_side(table.state))]
    firsts = table.each(attempts, lambda attempt: roll_once(table, attempt, attempt.purpose))
    for attempt in attempts:  # one raise is all that the group can use
        attempt.enough, attempt.deciding = TARGET + RAISE, all(first.successes < 2 for first in firsts)
    pairs = zip(attempts, firsts, strict=True)
    checks = table.each(pairs, lambda pair: rerolled(table, *pair))
    best = max(check.successes for check in checks)
    criticals = [check.critical for check in checks]
    if all(criticals) or (table.state.options.any_critical_counts and any(criticals) and not best):
        for check in checks:
            check.who.bennies += 1
        table.tell(None, "A critical failure: everyone in the group gains a Benny.", "info")
        table.then(["scout", str(CLOSE)])
    else:
        table.then(["scout", str((SHORT, MEDIUM, LONG)[min(best, 2)])])


def scout(table: Table[Zones], rolled: str) -> None:
    """Z15: one Scout may shift the start by one range."""
    distance = int(rolled)
    group = _everyone(table.state, _players_side(table.state))
    for mover, who in [pair for pair in group if "scout" in pair[1].edges][:1]:
        modifiers = modifiers_for(mover, who, who.notice, [(-2, "Scout")])
        attempt = Attempt(who, "Scout roll", who.notice, modifiers, grade, enough=TARGET)
        if trait_roll(table, attempt).successes:
            shifts = {"farther": distance + 1, "nearer": distance - 1}
            options = [shift for shift, to in shifts.items() if CLOSE <= to <= EXTREME]
            distance = shifts[table.choose(who, "Scout", options, shifts)]
    _settle(table, distance)


def hunt(table: Table[Zones]) -> None:
    """Z16: the hunter's pilot, as stealth, against the prey's best Notice."""
    state = table.state
    table.go("Roll stealth against the prey's Notice")
    lookouts = [replace(_notice(*pair), result=bare_total, by_total=True) for pair in _everyone(state, "quarry")]
    defence = max(table.each(lookouts, lambda one: trait_roll(table, one)), key=lambda check: check.total)
    hunters = state.running("pursuer")
    hunter = next((mover for mover in hunters if mover.player), hunters[0])

    def result(check: Check) -> str:
        return "critical failure" if check.critical else grade_of(opposed_successes(state, check, defence))

    needs = opposed_target(state, defence)
    attempt = Attempt(hunter, "stealth roll", hunter.die, steering(hunter, hunter), result, needs, by_total=True)
    attempt.enough = max(needs, defence.total + RAISE)
    check = trait_roll(table, attempt)
    if check.critical and table.propose(["The prey sees the hunters coming, and is gone."]):
        for quarry in state.running("quarry"):
            quarry.leave("escaped", "escaped before the hunters came in range")
        state.started = True
        table.finish()
    else:
        _settle(table, (LONG, MEDIUM, CLOSE)[min(opposed_successes(state, check, defence), 2)])


def _everyone(state: Zones, side: Side) -> list[tuple[Mover, Character]]:
    return [(mover, who) for mover in state.running(side) for who in mover.aboard()]


def _notice(mover: Mover, who: Character) -> Attempt:
    return Attempt(who, "Notice roll", who.notice, modifiers_for(mover, who, who.notice), grade)


def _settle(table: Table[Zones], distance: int) -> None:
    for quarry in table.state.running("quarry"):
        if quarry.starts_at is None:
            quarry.position += distance - UNSETTLED
    table.state.started = True
    if table.telling:
        table.tell(None, _starting_line(table.state, distance), "info")


def _starting_line(state: Zones, rolled: int) -> str:
    """A runner that the GM has placed stays there, so the roll may not be the range."""
    ranges = {one: between(one, enemy) for one in state.running("quarry") if (enemy := nearest(state, one))}
    placed = [f"{quarry} starts at {range_name(at)}" for quarry, at in ranges.items() if at != rolled]
    if placed:
        return f"The roll gives {RANGES[rolled]} range, but as the runners were placed, {listed(placed)}."
    return f"The chase starts at {RANGES[rolled]} range."
