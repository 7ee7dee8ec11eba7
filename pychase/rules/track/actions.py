"""The standard actions that take a check. An action is a verb and, for some, its object: "disable ahead"."""

from collections.abc import Callable

from pychase.engine.fields import Field
from pychase.engine.seats import only
from pychase.engine.table import Table
from pychase.rules.track.checks import CRITICAL_DAMAGE, CRITICAL_HIT, MISS, Attempt, Way, check
from pychase.rules.track.knowledge import circle, known_to, learn, see
from pychase.rules.track.moves import end_if_over
from pychase.rules.track.setup import Character, Square, Status, Track
from pychase.rules.track.statuses import afflict, described, worst
from pychase.rules.track.ways import usual_way

SCOUT, HINDER, DISABLE, ATTACK, RECOVER = "scout", "hinder", "disable", "attack", "recover"
SIDES = {"ahead": 1, "behind": -1}
SCOUT_DC, HARDER_TO_DISABLE, TO_HIT, TO_RESIST = 10, 5, 10, 15
OWN_ATTACK = "attack bonus"


def checked_actions(state: Track, runner: Character) -> list[str]:
    """Those open to a runner on the track, by what it knows. Only a hero hinders or attacks."""
    at = runner.at
    open = [SCOUT] if at < state.options.length else []
    if runner.is_hero and at > 1:
        open.append(HINDER)
    for side, step in SIDES.items():
        if state.square(at + step) and (known := known_to(state, runner, at + step)) and known.hazard:
            open.append(f"{DISABLE} {side}")
    if runner.is_hero:
        open += [f"{ATTACK} {chaser.id}" for chaser in state.enemies(runner) if abs(chaser.at - at) == 1]
    if runner.statuses and not runner.used_move:
        open.append(RECOVER)
    return open


def named(state: Track, runner: Character, action: str) -> str:
    verb, _, object = action.partition(" ")
    if verb == DISABLE:
        return f"Disable square {runner.at + SIDES[object]}"
    return f"Attack {state.runner(object)}" if verb == ATTACK else verb.capitalize()


def way_for(runner: Character, verb: str) -> Way:
    """What its button offers."""
    return Way(OWN_ATTACK, runner.attack) if verb == ATTACK and runner.damage is not None else usual_way(runner, verb)


def scout(table: Table[Track], runner: Character, way: Way, _: str) -> None:
    """K9: one square for each degree, the kind only."""
    state, shared = table.state, table.state.options.shared_scouting
    result = check(table, Attempt(runner, "scouting", way, SCOUT_DC))
    squares = range(runner.at + 1, min(runner.at + result.degrees, state.options.length) + 1)
    for at in squares:
        see(state, runner.side if shared else runner.id, at)
    if squares and table.telling:
        found = "; ".join(f"{at}, {known_to(state, runner, at)}" for at in squares)
        audience = circle(state, runner) if shared else only(runner)
        table.tell(runner, f"{runner} sees ahead: square {found}.", "info", audience=audience)


def hinder(table: Table[Track], runner: Character, way: Way, _: str) -> None:
    """K10: the total becomes the DC of the square behind, unless that is higher already."""
    state, at, audience = table.state, runner.at - 1, circle(table.state, runner)
    total = check(table, Attempt(runner, "hindering", way, None, audience)).total
    square = state.square(at) or Square(at=at)
    if square.hazard and square.dc >= total:
        line = f"The hazard on square {at} keeps its DC of {square.dc}."
    else:
        if not square.hazard:
            square.hazard, square.icon, square.old_dc = f"{runner}'s hazard", "spikes", None
        elif not square.hindered:
            square.old_dc = square.dc
        square.dc, square.hindered, square.tried = total, True, []
        line = f"Square {at} now has a hazard of DC {total}."
    state.keep(square)
    learn(state, runner.side, at, "everything")
    table.tell(runner, line, "info", audience=audience)
    see(state, "pursuer", at)


def disable(table: Table[Track], runner: Character, way: Way, side: str) -> None:
    """K11."""
    state, audience = table.state, circle(table.state, runner)
    square = state.square(runner.at + SIDES[side])
    assert square is not None
    if check(table, Attempt(runner, "disabling", way, square.dc + HARDER_TO_DISABLE, audience), square.at).degrees > 0:
        table.tell(runner, f"{runner} removes {square.hazard} from square {square.at}.", "good", audience=audience)
        square.hazard, square.hindered, square.old_dc, square.tried = None, False, None, []
        state.keep(square)


def attack(table: Table[Track], runner: Character, way: Way, id: str) -> None:
    """K12: to hit. Anything but the hero's own attack has its damage DC from the GM. K2: a critical hit adds 5."""
    chaser = table.state.find(id)
    hit = check(table, Attempt(runner, "attack", way, TO_HIT + chaser.defence, attack=True)).degrees
    if hit == MISS:
        return
    extra = CRITICAL_DAMAGE if hit == CRITICAL_HIT else 0
    if runner.damage is not None and way == way_for(runner, ATTACK):
        dc = TO_RESIST + runner.damage
    else:
        asked = Field(name="dc", kind="number", label="Damage DC", help="15 plus its rank.", default=TO_RESIST + 5)
        dc = table.fill(None, "damage", [asked], (runner, way, chaser, extra))["dc"]
    table.then(["toughness", id, str(dc + extra), runner.id])


def toughness(table: Table[Track], id: str, damage: str, attacker: str) -> None:
    """K12: to resist."""
    state, dc = table.state, int(damage)
    chaser = state.still_running(id)
    if chaser is None:
        return
    way = Way("Toughness, less bruises" if chaser.bruises else "Toughness", chaser.toughness - chaser.bruises)
    failure = -check(table, Attempt(chaser, "Toughness check", way, dc)).degrees
    if failure < 0:
        return
    if failure > 3 or (failure == 3 and any(status.kind == "staggered" for status in chaser.statuses)):
        chaser.leave("out", f"taken out by {state.runner(attacker)}")
        table.tell(chaser, f"{chaser} is out.", "good")
        end_if_over(table)
        return
    chaser.bruises += 1
    harm = f"{chaser} is at -{chaser.bruises} on Toughness"
    if failure > 1:
        lasting = failure == 3
        status = Status(
            kind="staggered" if lasting else "dazed", round=state.round + chaser.acted, lasting=lasting, dc=dc
        )
        afflict(chaser, status)
        harm += f", and {described(status).lower()}"
    table.tell(chaser, f"{harm}.", "good")


def recover(table: Table[Track], runner: Character, way: Way, _: str) -> None:
    """K13: it takes the whole turn."""
    status, runner.used_move = worst(runner), True
    if check(table, Attempt(runner, "recovering", way, status.dc, circle(table.state, runner))).degrees > 0:
        runner.statuses.remove(status)
        table.tell(runner, f"{runner} shakes off “{described(status).lower()}”.", "good")
    else:
        table.tell(runner, f"{runner} does not recover.", "bad")


ACTIONS: dict[str, Callable[[Table[Track], Character, Way, str], None]] = {
    SCOUT: scout,
    HINDER: hinder,
    DISABLE: disable,
    ATTACK: attack,
    RECOVER: recover,
}
