"""Setting a chase up, and the GM's edits."""

from dataclasses import dataclass, replace
from typing import Annotated

from pychase.plugin import EDIT_STORY, FieldError, Override, PychaseError, Side, counted, quoted, setting
from pychase.rules.points.dealing import deal_course, deal_one, eased
from pychase.rules.points.play.moves import doing, judge, move_to
from pychase.rules.points.state import MOST_OBSTACLES, SIDES, Course, Member, Obstacle


def begin(state: Course) -> None:
    """What is left to a default is settled now, so that no change of seats or numbers moves it (P5, P6, P14)."""
    options = state.options
    options.steady = state.steady()  # type: ignore[assignment]
    if options.deal and not state.obstacles:
        state.obstacles = deal_course(state, options.deal, options.deal_seed)
    state.check()
    if not options.deadline and not state.running("pursuer"):
        raise FieldError("add a pursuer, or set a deadline in the options.", "runners")
    if options.lead >= len(state.obstacles):
        raise FieldError(
            f"the quarries would start past the last of {counted(len(state.obstacles), 'obstacle')}.", "options", "lead"
        )
    for at in range(len(state.obstacles)):
        _count_points(state, at)
    state.sides["quarry"].at = options.lead


def _count_points(state: Course, at: int) -> None:
    obstacle = state.obstacles[at]
    for path in obstacle.paths():
        path.points = path.points or obstacle.points or state.usual_points(at)


def place_id(at: int) -> str:
    return f"at {at + 1}"


def _moved(state: Course, side: Side, at: int) -> None:
    move_to(state, side, at)
    if state.running(side) and state.outcome is None:
        state.agenda.insert(0, judge(side))


def put(state: Course, member: Member, place: str) -> str:
    """The whole side goes with it (P6)."""
    places = [place_id(at) for at in range(len(state.obstacles) + 1)]
    if place not in places:
        raise PychaseError(f"{quoted(place)} is not a place on the course.")
    at = places.index(place)
    if at != state.sides[member.side].at:
        _moved(state, member.side, at)
    where = "the finish" if state.is_through(member.side) else f"obstacle {at + 1}"
    return f"{doing(state, member.side, 'is', 'are')} at {where}"


def _index(state: Course, target: object) -> int:
    if target not in [str(at + 1) for at in range(len(state.obstacles))]:
        raise PychaseError(f"There is no obstacle {quoted(target)}. They go from 1 to {len(state.obstacles)}.")
    return int(str(target)) - 1


def _rewrite(state: Course, target: object, obstacle: Obstacle) -> str:
    at = _index(state, target)
    old, state.obstacles[at] = state.obstacles[at], obstacle
    _count_points(state, at)
    same = [path.name for path in old.paths()] == [path.name for path in obstacle.paths()]
    obstacle.taken = old.taken if same else {}
    for side in (side for side in SIDES if state.sides[side].at == at):
        state.sides[side].met &= same
        if state.sides[side].points >= state.needs(side):
            _moved(state, side, at + 1)
    return f"obstacle {at + 1} is now {obstacle.name}"


def _redeal(state: Course, target: object, values: None) -> str:
    old = state.obstacles[_index(state, target)]
    return _rewrite(state, target, replace(deal_one(state, old.name), points=old.points))


def _deal(state: Course, target: None, values: None) -> str:
    """It goes in just ahead of whichever side leads."""
    if len(state.obstacles) >= MOST_OBSTACLES:
        raise PychaseError(f"A course has at most {MOST_OBSTACLES} obstacles.")
    at = min(len(state.obstacles), max(one.at for one in state.sides.values()) + 1)
    state.obstacles.insert(at, deal_one(state))
    _count_points(state, at)
    return f"{state.obstacles[at].name} is dealt as obstacle {at + 1}"


@dataclass(kw_only=True)
class Score:
    points: Annotated[int, setting("At the obstacle in hand. Enough of them clears it.", low=0, high=200)] = 0


def _score(state: Course, member: Member, values: Score) -> str:
    side = member.side
    if state.is_through(side):
        raise PychaseError(f"{member} is at the finish, and needs no points.")
    state.sides[side].points = values.points
    if values.points >= state.needs(side):
        _moved(state, side, state.sides[side].at + 1)
    return f"{doing(state, side, 'has', 'have')} {counted(values.points, 'point')}"


@dataclass(kw_only=True)
class Shift:
    by: Annotated[int, setting("Below 0 is easier.", low=-20, high=20)] = -2


def _shift(state: Course, target: None, values: Shift) -> str:
    for path in (path for obstacle in state.obstacles for path in obstacle.paths()):
        path.ways = eased(path.ways, -values.by)
    return f"every DC changes by {values.by:+}"


OVERRIDES: dict[str, Override[Course]] = {
    "points": Override(
        label="Set its side's points",
        apply=_score,
        values=Score,
        current=lambda state, member: Score(points=state.sides[member.side].points),
        on_runner=True,
        offered=lambda state, member: member.status == "running" and member.side != state.steady(),
    ),
    "obstacle": Override(
        label="Edit the obstacle",
        apply=_rewrite,
        values=Obstacle,
        current=lambda state, target: state.obstacles[_index(state, target)],
        listed=False,
    ),
    "redeal": Override(label="Deal another in its place", apply=_redeal, listed=False),
    "deal": Override(label="Deal an obstacle ahead", apply=_deal),
    "dcs": Override(label="Change every DC", apply=_shift, values=Shift),
    "story": EDIT_STORY,
}
