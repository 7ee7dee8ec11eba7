"""Statuses, and the actions and speed that they leave."""

from pychase.rules.track.state import Character, Harm, Status, Track

# The worst first.
NAMES: dict[Harm, str] = {
    "staggered": "Staggered",
    "half_speed": "Half speed",
    "stopped": "Stopped",
    "dazed": "Dazed",
    "no_move": "No move action",
}


def _suffers(runner: Character, kinds: tuple[Harm, ...], round: int) -> bool:
    for status in runner.statuses:
        if status.kind in kinds and (status.round == round or (status.lasting and status.round < round)):
            return True
    return False


def is_slowed(runner: Character, round: int) -> bool:
    """However many statuses slow a runner, it goes at half speed (K19)."""
    return _suffers(runner, ("half_speed", "staggered"), round)


def is_stopped(runner: Character, round: int) -> bool:
    """Only a stunt takes a whole turn away."""
    return _suffers(runner, ("stopped",), round)


def is_lamed(runner: Character) -> bool:
    """Slowed until it recovers."""
    return any(status.lasting for status in runner.statuses) if runner.statuses else False


def next_turn(state: Track, runner: Character) -> int:
    """The round that it falls in."""
    return state.round + runner.acted


def has_move(state: Track, runner: Character) -> bool:
    """However many statuses take an action, only the move action is lost (K19)."""
    if runner.used_move:
        return False
    return not (runner.statuses and _suffers(runner, ("no_move", "dazed", "staggered"), state.round))


def actions_left(state: Track, runner: Character) -> int:
    return has_move(state, runner) + (not runner.used_standard)


def spend_action(state: Track, runner: Character) -> None:
    """The move action goes first, since the standard one can stand in for it."""
    if has_move(state, runner):
        runner.used_move = True
    else:
        runner.used_standard = True


def afflict(runner: Character, new: Status) -> None:
    """The same status twice is one, with the higher DC (K19)."""
    for status in runner.statuses:
        if (status.kind, status.lasting) == (new.kind, new.lasting) and (new.lasting or status.round == new.round):
            status.round, status.dc = min(status.round, new.round), max(status.dc, new.dc)
            return
    runner.statuses.append(new)


def expire(runner: Character, round: int) -> None:
    """A status that does not last ends with the runner's turn in its round."""
    if runner.statuses:
        runner.statuses = [status for status in runner.statuses if status.lasting or status.round > round]


def worst(runner: Character) -> Status:
    """A lasting status is the worst; then it goes by kind, and then the latest (K13)."""
    return min(runner.statuses, key=lambda status: (not status.lasting, list(NAMES).index(status.kind), -status.round))


def when(status: Status) -> str:
    return f"{'from' if status.lasting else 'in'} round {status.round}"


def described(status: Status) -> str:
    return f"{NAMES[status.kind]} {when(status)}"
