"""The sliding scale: ranges, penalties and legal moves."""

from collections.abc import Iterable

from pychase.rules.zones.state import Mover, Zones

RANGES = ("Close", "Short", "Medium", "Long", "Extreme", "Escape")
CLOSE, SHORT, MEDIUM, LONG, EXTREME, ESCAPE = range(6)
PENALTIES = {CLOSE: 0, SHORT: 0, MEDIUM: -2, LONG: -4}  # no attack from farther (Z12)


def place_id(position: int) -> str:
    return f"at {position}"


def between(one: Mover, other: Mover) -> int:
    return abs(one.position - other.position)


def range_name(distance: int) -> str:
    return RANGES[min(distance, ESCAPE)]


def penalty_text(distance: int) -> str:
    if distance not in PENALTIES:
        return "no attacks"
    return f"{PENALTIES[distance]} to hit".replace("-", "−") if PENALTIES[distance] else "no penalty"


def nearest(state: Zones, mover: Mover) -> Mover | None:
    """Ties go to the first listed."""
    found, least = None, 0
    for enemy in state.runners:
        if enemy.side != mover.side and enemy.status == "running":
            distance = abs(enemy.position - mover.position)
            if found is None or distance < least:
                found, least = enemy, distance
    return found


def targets_within(state: Zones, mover: Mover, reach: int) -> list[Mover]:
    """An enemy in cover is no target (Z39)."""
    side, first, last = mover.side, mover.position - reach, mover.position + reach
    return [
        one
        for one in state.runners
        if one.side != side and first <= one.position <= last and one.status == "running" and not one.hidden
    ]


def enemy_positions(state: Zones, mover: Mover) -> list[int]:
    """Each once, the lowest first."""
    side = mover.side
    return sorted({one.position for one in state.runners if one.side != side and one.status == "running"})


def gap(position: int, enemies: list[int]) -> int:
    return min([abs(position - enemy) for enemy in enemies])


def away(mover: Mover, enemy: Mover) -> int:
    """The direction away from an enemy. From Close, a quarry runs on and a pursuer falls back."""
    if mover.position == enemy.position:
        return 1 if mover.side == "quarry" else -1
    return 1 if mover.position > enemy.position else -1


def boarding_rival(mover: Mover, others: Iterable[Mover]) -> Mover | None:
    """The first enemy vessel where the pursuer of the two can board only by moving before the quarry."""
    for other in others if mover.travel == "vehicle" else ():
        if other.side != mover.side and other.travel == "vehicle":
            quarry, pursuer = (mover, other) if mover.side == "quarry" else (other, mover)
            if 0 <= (pursuer.steps or 0) - between(mover, other) < (quarry.steps or 0):
                return other
    return None


def legal_moves(state: Zones, mover: Mover, steps: int) -> list[int]:
    """As signed steps, with 0 first. A move stops on reaching an enemy (Z27), or Escape range (Z28)."""
    enemies = enemy_positions(state, mover) if steps else []
    moves, options, here = [0], state.options, mover.position
    if not enemies:
        return moves
    for direction, farthest in ((1, enemies[-1]), (-1, enemies[0])):
        room = ESCAPE + (farthest - here) * direction if options.clamp_at_escape else steps
        for count in range(1, (steps if steps < room else room) + 1):
            moves.append(count * direction)
            if here + count * direction in enemies and not options.allow_passing:
                break
    return moves
