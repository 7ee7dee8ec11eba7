"""Movement, in the order that it happens.

`set_off` spends an action. For each square, `stride` enters it, `face_hazard` takes any check, and `arrive` stops the
runner or strides on. These are separate steps so that the GM can edit, and a save can fall, between any two.
"""

from pychase.plugin import Table, end_if_over, is_step, step
from pychase.rules.track.play.hazards import face_hazard, hazard_dc
from pychase.rules.track.play.knowledge import look_around
from pychase.rules.track.play.maps import catch, leave_map, meet_enemy, room_on_map
from pychase.rules.track.play.places import where
from pychase.rules.track.play.statuses import has_move, is_slowed
from pychase.rules.track.state import Character, Track


def set_off(table: Table[Track], runner: Character, direction: int, only: int | None = None) -> None:
    """Either action buys a move, forward or back (K6, K8). One that goes `only` part way leaves any half square be."""
    state = table.state
    if has_move(state, runner):
        runner.used_move = True
    else:
        runner.used_standard = True
    distance, half = pace(state, runner, direction)
    if only is None:
        runner.half = half
    distance = min(only or distance, room(state, runner, direction))
    _go_on(table, runner, distance * direction)


def pace(state: Track, runner: Character, direction: int, moves: int = 1) -> tuple[int, int]:
    """A move covers `move` squares, or half that when slowed (K6, K7). Gives whole squares, and the half left over."""
    slowed = runner.statuses and is_slowed(runner, state.round)
    halves = runner.half * direction + moves * runner.move * (1 if slowed else 2)
    return halves // 2, halves % 2 * direction


def room(state: Track, runner: Character, direction: int) -> int:
    """A move goes no farther than the end of the track, or the square of an enemy runner (K23, K24)."""
    at = runner.at
    most = state.options.length - at if direction > 0 else at - 1
    if runner.column:
        return room_on_map(state, runner, direction, track_goes_on=most > 0)
    for other in state.runners:  # a forecast spends its time here, and `enemies` is slower
        if other.side != runner.side and other.status == "running" and 0 < (gap := (other.at - at) * direction) < most:
            most = gap
    return most


def _go_on(table: Table[Track], runner: Character, left: int) -> None:
    """Stride, or halt. A whole move or run has one line, so that the number of lines betrays no hazard."""
    if left:
        table.then(stride(runner, left))
    elif table.telling and not any(is_step(planned, run_on) for planned in table.state.agenda):
        table.tell(runner, f"{runner} reaches {where(runner)}.")


@step("stride")
def stride(table: Table[Track], runner: Character, left: int) -> None:
    """A move resolves each square, or column of a map, in turn (K6). `left` is below 0 going back."""
    state, direction = table.state, 1 if left > 0 else -1
    if not room(state, runner, direction):
        return
    if not runner.column:
        _enter_square(table, runner, direction, left - direction)
    elif 0 < runner.column + direction < state.width(runner.at):
        runner.column += direction
        _go_on(table, runner, left - direction)
    else:
        _cross_edge(table, runner, direction)


def _cross_edge(table: Table[Track], runner: Character, direction: int) -> None:
    """A map's edge leads to the next square, and ends the turn. The last map's right edge escapes (K21)."""
    runner.used_move = runner.used_standard = True
    _cut_run_short(table.state)
    leave_map(table.state, runner)
    if direction > 0 and runner.at == table.state.options.length:
        escape(table, runner)
    else:
        _enter_square(table, runner, direction, 0)


def _enter_square(table: Table[Track], runner: Character, direction: int, left: int) -> None:
    """Its hazard comes before its enemy (K15, K22)."""
    runner.square = at = runner.at + direction
    look_around(table.state, runner)
    if hazard_dc(table.state, runner, at) is None:
        table.then(arrive(runner, left))
    else:
        table.then(face_hazard(runner), arrive(runner, left))


@step("arrive")
def arrive(table: Table[Track], runner: Character, left: int) -> None:
    """An enemy runner on the square means a catch (K23), and its own enemy a fight (K20). Either stops the move."""
    state, at = table.state, runner.at
    if at in [other.square for other in state.runners if other.side != runner.side and other.status == "running"]:
        _cut_run_short(state)
        catch(table, at, state.options.catch_takes_party)
    elif runner.is_hero and (square := state.square(at)) and square.enemy:
        _cut_run_short(state)
        meet_enemy(table, runner, square.enemy)
    else:
        _go_on(table, runner, left)


@step("run_on")
def run_on(table: Table[Track], runner: Character) -> None:
    """In a run, the standard action moves again, or escapes from the last square (K8, K14)."""
    if runner.used_standard:
        return
    if can_escape(table.state, runner):
        escape(table, runner)
    elif room(table.state, runner, 1):
        set_off(table, runner, 1)


def _cut_run_short(state: Track) -> None:
    """After a catch, or going onto or off a map, the runner chooses afresh."""
    state.agenda = [planned for planned in state.agenda if not is_step(planned, run_on)]


def can_escape(state: Track, runner: Character) -> bool:
    return runner.square == state.options.length and runner.is_hero and not runner.column


def escape(table: Table[Track], hero: Character) -> None:
    """A hero who escapes from the last square is safe (K14)."""
    hero.leave("escaped", f"escaped in round {table.state.round}")
    table.tell(hero, f"{hero} escapes, and is safe.", "good")
    if table.state.is_over():
        table.then(end_if_over())
