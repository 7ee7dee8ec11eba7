"""Movement, in the order that it happens.

`set_off` spends an action. For each square, `stride` enters it, `face_hazard` takes any check, and `arrive` stops the
runner or strides on. These are separate steps so that the GM can edit, and a save can fall, between any two. A
forecast has no need of that, and goes straight from one to the next.
"""

from collections.abc import Sequence

from pychase.plugin import Table, end_if_over, is_step, step
from pychase.rules.track.play.carrying import passenger, stand
from pychase.rules.track.play.checks import Attempt
from pychase.rules.track.play.hazards import face_hazard, hazard_dc
from pychase.rules.track.play.knowledge import look_around
from pychase.rules.track.play.maps import blocker_of, catch, leave_map, meet_enemy, room_on_map
from pychase.rules.track.play.places import where
from pychase.rules.track.play.statuses import is_slowed, spend_action
from pychase.rules.track.play.ways import usual_way
from pychase.rules.track.state import Character, Track


def set_off(table: Table[Track], runner: Character, direction: int, only: int | None = None) -> None:
    """Either action buys a move, forward or back (K6, K8). One that goes `only` part way leaves any half square be."""
    state = table.state
    spend_action(state, runner)
    distance, half = pace(state, runner, direction)
    if only is None:
        runner.half = half
    distance = only or distance
    if distance > 1 or not _can_step(state, runner, direction):
        distance = min(distance, room(state, runner, direction))
    _go_on(table, runner, distance * direction)


def pace(state: Track, runner: Character, direction: int, moves: int = 1) -> tuple[int, int]:
    """A move covers `move` squares, or half that when slowed or laden (K6, K7, K28). Gives squares, and a half over."""
    slowed = (runner.statuses and is_slowed(runner, state.round)) or (runner.carries and is_laden(state, runner))
    halves = runner.half * direction + moves * runner.move * (1 if slowed else 2)
    return halves // 2, halves % 2 * direction


def is_laden(state: Track, runner: Character) -> bool:
    return not runner.strong and passenger(state, runner) is not None


def room(state: Track, runner: Character, direction: int, enemies: Sequence[Character] | None = None) -> int:
    """A move goes no farther than the end of the track, or the square of an enemy runner (K23, K24)."""
    at = runner.at
    most = state.options.length - at if direction > 0 else at - 1
    if runner.column:
        return room_on_map(state, runner, direction, track_goes_on=most > 0)
    for other in state.enemies(runner) if enemies is None else enemies:
        if 0 < (gap := (other.at - at) * direction) < most:
            most = gap
    return most


def _can_step(state: Track, runner: Character, direction: int) -> bool:
    """On the track, only its ends stop a single step."""
    return room(state, runner, direction) > 0 if runner.column else 1 <= runner.at + direction <= state.options.length


def _go_on(table: Table[Track], runner: Character, left: int) -> None:
    """Stride, or halt. A whole move or run has one line, so that the number of lines betrays no hazard."""
    if not table.telling:
        if left:
            _stride(table, runner, left)
    elif left:
        table.then(stride(runner, left))
    elif not any(is_step(planned, run_on) for planned in table.state.agenda):
        table.tell(runner, f"{runner} reaches {where(runner)}.")


def _stride(table: Table[Track], runner: Character, left: int) -> None:
    """A move resolves each square, or column of a map, in turn (K6). `left` is below 0 going back."""
    state, direction = table.state, 1 if left > 0 else -1
    if not _can_step(state, runner, direction):
        return
    if not runner.column:
        _enter_square(table, runner, direction, left - direction)
    elif direction > 0 and not _gets_past(table, runner):
        return
    elif 0 < runner.column + direction < state.width(runner.at):
        stand(state, runner, runner.at, runner.column + direction)
        _go_on(table, runner, left - direction)
    else:
        _cross_edge(table, runner, direction)


def _gets_past(table: Table[Track], runner: Character) -> bool:
    """A blocked hero must meet the blocker's check, or the move is lost. With no GM to fight it, all pass (K29)."""
    if table.unattended or not blocker_of(table.state, runner):
        return True
    check = Attempt(runner, "getting past", usual_way(runner, "hazard"), runner.block_dc, vital=True)
    if check.make(table).degrees < 0:
        return False
    runner.blocker = None
    return True


def _cross_edge(table: Table[Track], runner: Character, direction: int) -> None:
    """A map's edge leads to the next square, and ends the turn. The last map's right edge escapes (K21)."""
    runner.used_move = runner.used_standard = True
    _cut_run_short(table.state)
    leave_map(table.state, runner)
    if direction > 0 and runner.at == table.state.options.length:
        escape(table, runner)
    else:
        _enter_square(table, runner, direction, 0)


def leap(table: Table[Track], runner: Character, squares: int) -> None:
    """A stunt goes over what lies between, though never past an enemy runner. Where it lands takes effect."""
    if distance := min(squares, room(table.state, runner, 1)):
        if runner.column:
            runner.blocker = None
            _go_on(table, runner, distance)
        else:
            _enter_square(table, runner, distance, 0)


def _enter_square(table: Table[Track], runner: Character, ahead: int, left: int) -> None:
    """Its hazard comes before its enemy (K15, K22)."""
    state, at = table.state, runner.at + ahead
    stand(state, runner, at, 0)
    look_around(state, runner)
    if hazard_dc(state, runner, at) is not None:
        table.then(face_hazard(runner), arrive(runner, left))
    elif table.telling:
        table.then(arrive(runner, left))
    else:
        _arrive(table, runner, left)


def _meets_enemy(state: Track, runner: Character) -> bool:
    at, side = runner.square, runner.side
    for other in state.runners:  # a forecast spends its time here, and `enemies` is slower
        if other.square == at and other.side != side and other.status == "running" and not other.guard:
            return True
    return False


def _arrive(table: Table[Track], runner: Character, left: int) -> None:
    """An enemy runner on the square means a catch (K23), and its own enemy a fight (K20). Either stops the move."""
    state, at = table.state, runner.at
    if _meets_enemy(state, runner):
        _cut_run_short(state)
        catch(table, at, state.options.catch_takes_party)
    elif runner.is_hero and (square := state.square(at)) and square.enemy:
        _cut_run_short(state)
        meet_enemy(table, runner, square)
    else:
        _go_on(table, runner, left)


stride, arrive = step("stride")(_stride), step("arrive")(_arrive)


@step("run_on")
def run_on(table: Table[Track], runner: Character) -> None:
    """In a run, the standard action moves again, or escapes from the last square (K8, K14)."""
    if runner.used_standard:
        return
    if can_escape(table.state, runner):
        escape(table, runner)
    elif _can_step(table.state, runner, 1):
        set_off(table, runner, 1)


def _cut_run_short(state: Track) -> None:
    """After a catch, or going onto or off a map, the runner chooses afresh."""
    state.agenda = [planned for planned in state.agenda if not is_step(planned, run_on)]


def can_escape(state: Track, runner: Character) -> bool:
    return runner.square == state.options.length and runner.is_hero and not runner.column


def escape(table: Table[Track], hero: Character) -> None:
    """A hero who escapes from the last square is safe, with any that it carries (K14, K28)."""
    for one in filter(None, (hero, passenger(table.state, hero))):
        one.leave("escaped", f"escaped in round {table.state.round}")
        table.tell(one, f"{one} escapes, and is safe.", "good")
    if table.state.is_over():
        table.then(end_if_over())
