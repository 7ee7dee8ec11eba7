"""A side knows only the squares that it has scouted or met (K26). Boards, wording and policies look through here."""

from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

from pychase.plugin import Seat, Side
from pychase.rules.track.state import Character, Square, Track

Level = Literal["nothing", "kind", "names", "everything"]
OTHER_SIDE: dict[Side, Side] = {"quarry": "pursuer", "pursuer": "quarry"}


class Sight(NamedTuple):
    """A square as someone knows it."""

    hazard: str | None = None
    dc: int | None = None
    enemy: str | None = None
    icon: str = "hazard"
    hindered: bool = False

    def __str__(self) -> str:
        hazard = self.hazard if self.dc is None else f"{self.hazard} (DC {self.dc})"
        return " and ".join(filter(None, (hazard, self.enemy))) or "Clear"


def level(state: Track, knowers: Collection[str], at: int) -> Level:
    """Knowers are sides, and the ids of runners that scout for themselves."""
    for knower in knowers:
        if at in state.seen.get(knower, ()):
            break
    else:
        return "nothing"
    square = state.square(at)
    if square and any(side in knowers for side in square.tried):
        return "everything"
    return "names" if square and any(side in knowers for side in square.met) else "kind"


def sight(square: Square | None, known: Level) -> Sight | None:
    if known == "nothing":
        return None
    if square is None:
        return Sight()
    if known == "kind":
        return Sight(square.hazard and "Hazard", enemy=square.enemy and "Enemy")
    if known == "names" or not square.hazard:
        return Sight(square.hazard, None, square.enemy, square.icon)
    return Sight(square.hazard, square.dc, square.enemy, square.icon, square.hindered)


def known_to(state: Track, runner: Character, at: int) -> Sight | None:
    return sight(state.square(at), level(state, (runner.side, runner.id), at))


def has_seen(state: Track, runner: Character, at: int) -> bool:
    return at in state.seen.get(runner.side, ()) or at in state.seen.get(runner.id, ())


def known_hazard(state: Track, runner: Character, at: int) -> Square | None:
    """The square, if the runner knows it to hold a hazard. Its DC is still a secret unless the side has `tried` it."""
    square = state.square(at)
    return square if square and square.hazard and has_seen(state, runner, at) else None


def forewarning(state: Track, runner: Character, square: Square) -> int:
    """A hazard that has been scouted is easier to pass (K31)."""
    return state.options.forewarning if runner.side in square.warned or runner.id in square.warned else 0


def shown_to(state: Track, seat: Seat, at: int) -> Sight | None:
    return sight(state.square(at), "everything" if seat.is_gm else players_level(state, seat, at))


def players_level(state: Track, seat: Seat, at: int) -> Level:
    """What this seat's players know. A display between two sides shows what both know of the squares behind them.

    It keeps the squares ahead face down, or else each side would learn what the other has scouted.
    """
    if theirs := knowers(state, seat):
        return level(state, theirs, at)
    if not all(any(one.at >= at for one in state.runners if one.side == side) for side in OTHER_SIDE):
        return "nothing"
    return min((level(state, [side], at) for side in OTHER_SIDE), key=get_args(Level).index)


def knowers(state: Track, seat: Seat) -> list[str]:
    """Whose knowledge a seat has. For the GM, it is what the players know. With no players, the heroes stand in."""
    played = [runner for runner in state.runners if runner.player]
    if seat.is_gm:
        return [*{runner.side for runner in played}, *(runner.id for runner in played)] or [*state.stand_ins()]
    own = (one.id for one in played if one.player == seat.name and seat.knows(one.side))
    return [*(side for side in OTHER_SIDE if seat.knows(side)), *own]


def see(state: Track, knower: str, at: int) -> None:
    seen = state.seen.setdefault(knower, [])
    if at not in seen:
        seen.append(at)


def learn(state: Track, side: Side, at: int, known: Level) -> None:
    """Raise what a side knows of a square."""
    see(state, side, at)
    if known != "kind" and (square := state.square(at)):
        if side not in square.met:
            square.met.append(side)
        if known == "everything" and side not in square.tried:
            square.tried.append(side)


def look_around(state: Track, runner: Character) -> None:
    """Its side learns what is on its square, short of the DC."""
    learn(state, runner.side, runner.at, "names")


def everyone_of(state: Track, side: Side) -> list[str]:
    """A side, and each of its runners, who may scout for themselves."""
    return [side, *(runner.id for runner in state.runners if runner.side == side)]


def forget(state: Track, side: Side, at: int) -> None:
    for knower in everyone_of(state, side):
        if at in state.seen.get(knower, ()):
            state.seen[knower].remove(at)
    if square := state.square(at):
        square.warned = [one for one in square.warned if one not in everyone_of(state, side)]
        square.met, square.tried = ([one for one in sides if one != side] for sides in (square.met, square.tried))
