"""Statuses, and the actions and speed that they leave."""

from pychase.engine.table import Table
from pychase.rules.track.setup import Character, Harm, Status, Track

NAMES: dict[Harm, str] = {
    "staggered": "Staggered",
    "half_speed": "Half speed",
    "dazed": "Dazed",
    "no_move": "No move action",
}
SLOWING = ("half_speed", "staggered")
ONE_ACTION = ("no_move", "dazed", "staggered")


def suffers(runner: Character, kinds: tuple[str, ...], round: int) -> bool:
    for status in runner.statuses:
        if status.kind in kinds and (status.round == round or (status.lasting and status.round < round)):
            return True
    return False


def has_move(state: Track, runner: Character) -> bool:
    """K19: however many statuses take an action, the standard one is left, and it can move."""
    return not runner.used_move and not suffers(runner, ONE_ACTION, state.round)


def actions_left(state: Track, runner: Character) -> int:
    return has_move(state, runner) + (not runner.used_standard)


def pace(state: Track, runner: Character, direction: int, moves: int = 1) -> tuple[int, int]:
    """K6, K7: the whole squares that these moves cover, and the half square that is then in hand."""
    halves = runner.half * direction + moves * runner.move * (1 if suffers(runner, SLOWING, state.round) else 2)
    return halves // 2, halves % 2 * direction


def afflict(runner: Character, new: Status) -> None:
    """K19: the same status twice is one, with the higher DC."""
    for status in runner.statuses:
        if (status.kind, status.lasting) == (new.kind, new.lasting) and (new.lasting or status.round == new.round):
            status.round, status.dc = min(status.round, new.round), max(status.dc, new.dc)
            return
    runner.statuses.append(new)


def stumble(table: Table[Track], runner: Character, failure: int, dc: int) -> None:
    """K16 to K18."""
    next_turn = table.state.round + 1
    gained = [Status(kind="no_move", round=next_turn, dc=dc)]
    if failure == 2:
        gained.append(Status(kind="half_speed", round=next_turn + 1, dc=dc))
    elif failure > 2:
        gained.append(Status(kind="half_speed", round=next_turn, lasting=True, dc=dc))
    for status in gained:
        afflict(runner, status)
    if table.telling:
        table.tell(runner, f"{runner} stumbles: {', and '.join(described(one).lower() for one in gained)}.", "bad")


def expire(runner: Character, round: int) -> None:
    """Once its turn in this round is over."""
    if runner.statuses:
        runner.statuses = [status for status in runner.statuses if status.lasting or status.round > round]


def worst(runner: Character) -> Status:
    """K13: a lasting status first, then in the order of NAMES, then the latest."""
    return min(runner.statuses, key=lambda status: (not status.lasting, list(NAMES).index(status.kind), -status.round))


def when(status: Status) -> str:
    return f"{'from' if status.lasting else 'in'} round {status.round}"


def described(status: Status) -> str:
    return f"{NAMES[status.kind]} {when(status)}"
