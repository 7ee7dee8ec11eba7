"""The sliding scale: ranges, penalties and legal moves."""

from pychase.rules.zones.setup import Mover, Zones

RANGES = ("Close", "Short", "Medium", "Long", "Extreme", "Escape")
CLOSE, SHORT, MEDIUM, LONG, EXTREME, ESCAPE = range(6)
PENALTIES = {CLOSE: 0, SHORT: 0, MEDIUM: -2, LONG: -4}  # Z12: no attack from farther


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


def gap(position: int, enemies: list[int]) -> int:
    return min([abs(position - enemy) for enemy in enemies])


def away(mover: Mover, enemy: Mover) -> int:
    """The direction away from an enemy. From Close, a quarry runs on and a pursuer falls back."""
    if mover.position == enemy.position:
        return 1 if mover.side == "quarry" else -1
    return 1 if mover.position > enemy.position else -1


def legal_moves(state: Zones, mover: Mover, steps: int) -> list[int]:
    """Z26 to Z28: how far it may go, as signed steps, with 0 first."""
    enemies = [enemy.position for enemy in state.enemies(mover)] if steps else []
    moves, options = [0], state.options
    if not enemies:
        return moves
    for direction, farthest in ((1, max(enemies)), (-1, min(enemies))):
        room = ESCAPE + (farthest - mover.position) * direction if options.clamp_at_escape else steps
        for move in range(direction, direction * (min(steps, room) + 1), direction):
            moves.append(move)
            if mover.position + move in enemies and not options.allow_passing:
                break
    return moves
