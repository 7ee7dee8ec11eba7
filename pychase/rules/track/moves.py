"""Moving along the track and across combat maps, and what a square does to whoever enters."""

from pychase.engine.seats import EVERYONE
from pychase.engine.table import ENDING, Table
from pychase.rules.track.checks import Attempt, check
from pychase.rules.track.knowledge import OTHER, circle, level, look_around, see
from pychase.rules.track.setup import Character, Square, Track
from pychase.rules.track.statuses import has_move, pace, stumble
from pychase.rules.track.ways import way_past_hazard
from pychase.views.wording import listed


def room(state: Track, runner: Character, direction: int) -> int:
    """How far a move can go: to the end of the track, to an enemy runner, or off the map (K21, K24)."""
    at, column = runner.at, runner.column
    to_end = state.options.length - at if direction > 0 else at - 1
    if not column:
        gaps = [(enemy.at - at) * direction for enemy in state.enemies(runner)]
        return min([to_end, *(gap for gap in gaps if gap > 0)])
    to_edge = state.width(at) - column if direction > 0 else column
    if runner.is_hero:
        return to_edge if to_end or direction > 0 else to_edge - 1
    if gaps := [(hero.column - column) * direction for hero in state.enemies(runner) if hero.at == at]:
        return min([to_edge - 1, *(gap for gap in gaps if gap >= 0)])
    return to_edge if to_end and runner.held != state.round else to_edge - 1


def set_off(table: Table[Track], runner: Character, direction: int, only: int | None = None) -> None:
    """K6 to K8: spend an action on a move. One that stops short leaves the half square as it was."""
    state = table.state
    if has_move(state, runner):
        runner.used_move = True
    else:
        runner.used_standard = True
    distance, half = pace(state, runner, direction)
    if only is None:
        runner.half = half
    distance = min(only or distance, room(state, runner, direction))
    if distance:
        table.then(["stride", runner.id, str(distance * direction)])
    else:
        _halt(table, runner)


def _halt(table: Table[Track], runner: Character) -> None:
    """One line for a whole move or run, so that the number of lines betrays no hazard."""
    if table.telling and not any(step[0] == "run_on" for step in table.state.agenda):
        table.tell(runner, f"{runner} reaches {where(runner)}.")


def where(runner: Character) -> str:
    half = {1: " and a half", -1: " less a half", 0: ""}[runner.half]
    return f"column {runner.column}{half} of map {runner.at}" if runner.column else f"square {runner.at}{half}"


def stride(table: Table[Track], id: str, left: str) -> None:
    """K6: the next square or column of a move. `left` is below 0 going back."""
    state, direction = table.state, 1 if int(left) > 0 else -1
    runner, rest = state.still_running(id), int(left) - direction
    if runner is None or not room(state, runner, direction):
        return
    if runner.column and 0 < runner.column + direction < state.width(runner.at):
        runner.column += direction
        if rest:
            table.then(["stride", id, str(rest)])
        else:
            _halt(table, runner)
        return
    if runner.column:
        # K21: leaving a map ends the turn.
        runner.used_move = runner.used_standard = True
        _stop_running(state)
        leave_map(state, runner)
        if direction > 0 and runner.at == state.options.length:
            escape(table, runner)
            return
        rest = 0
    runner.square = at = runner.at + direction
    look_around(state, runner)
    table.then(["arrive", id, str(rest)])
    if hazard_dc(state, runner, state.square(at)) is not None:
        table.then(["hazard", id])


def _stop_running(state: Track) -> None:
    """After a catch, or a step onto or off a map, the runner chooses afresh."""
    state.agenda = [step for step in state.agenda if step[0] != "run_on"]


def leave_map(state: Track, runner: Character) -> None:
    """K24: a chaser cannot follow in the same round."""
    if runner.is_hero:
        for chaser in state.enemies(runner):
            if chaser.at == runner.at and chaser.column:
                chaser.held = state.round
    runner.column = 0


def escape(table: Table[Track], hero: Character) -> None:
    """K14."""
    hero.leave("escaped", f"escaped in round {table.state.round}")
    table.tell(hero, f"{hero} escapes, and is safe.", "good")
    end_if_over(table)


def end_if_over(table: Table[Track]) -> None:
    if table.state.is_over():
        table.then([ENDING])


def hazard_dc(state: Track, runner: Character, square: Square | None) -> int | None:
    """K10, K24: the DC that this runner must beat there, if any."""
    if square is None or square.hazard is None or runner.ignores_hazards:
        return None
    spared = square.hindered and runner.is_hero and not state.options.hinder_trips_allies
    return square.old_dc if spared else square.dc


def hazard(table: Table[Track], id: str) -> None:
    """K15: a check against the hazard, which stays."""
    state = table.state
    runner = state.still_running(id)
    if runner is None or (dc := hazard_dc(state, runner, state.square(runner.at))) is None:
        return
    audience = EVERYONE
    if table.telling and (square := state.square(runner.at)):
        audience, line = _onlookers(state, runner), f"{runner} meets {square.hazard}, on square {square.at}."
        table.tell(runner, line, "warn", audience=circle(state, runner))
    way = way_past_hazard(table, runner, audience)
    result = check(table, Attempt(runner, "hazard check", way, dc, audience), runner.at)
    if result.degrees < 0:
        stumble(table, runner, -result.degrees, dc)


def _onlookers(state: Track, runner: Character) -> str:
    """The other side reads a hazard check once it would learn nothing of the square. An NPC's line has no DC."""
    theirs = level(state, (OTHER[runner.side],), runner.at)
    return EVERYONE if theirs == "everything" or (theirs != "nothing" and not runner.player) else circle(state, runner)


def arrive(table: Table[Track], id: str, rest: str) -> None:
    """K20, K22, K23: after the hazard, a catch or an enemy stops the move."""
    state = table.state
    runner = state.still_running(id)
    if runner is None:
        return
    at, square = runner.at, state.square(runner.at)
    if any(enemy.at == at for enemy in state.enemies(runner)):
        catch(table, at, state.options.catch_takes_party)
    elif runner.is_hero and square and square.enemy:
        runner.column = 1
        _stop_running(state)
        see(state, "pursuer", at)
        table.tell(runner, f"{runner} enters the combat map of square {at}.")
        table.tell(runner, f"{runner} runs into {square.enemy}.", "warn", audience=circle(state, runner))
    elif int(rest):
        table.then(["stride", id, rest])
    else:
        _halt(table, runner)


def settle_contact(table: Table[Track]) -> bool:
    """Catch where the GM has put the sides together, or (K25) where a fight has nobody to run it."""
    state = table.state
    for chaser in state.running("pursuer"):
        for hero in state.running("quarry"):
            if hero.square == chaser.square and (table.unattended or not (hero.column and chaser.column)):
                catch(table, hero.at, state.options.catch_takes_party and not (hero.column and chaser.column))
                return True
    return False


def catch(table: Table[Track], at: int, whole_party: bool) -> None:
    """K23, K25. If the GM plays on from a removal, it is a fight."""
    state = table.state
    heroes = [hero for hero in state.running("quarry") if whole_party or hero.at == at]
    chasers = [chaser for chaser in state.running("pursuer") if chaser.at == at]
    fate = f"caught by {listed(chasers)} at square {at}"
    news = f"{listed(heroes)} {'is' if len(heroes) == 1 else 'are'} {fate}"
    _stop_running(state)
    if (table.unattended or state.options.after_catch == "remove") and table.propose([f"{news}."]):
        for hero in heroes:
            hero.leave("caught", fate)
        table.tell(None, f"{news}.", "bad")
        if state.is_over():
            table.finish()
        return
    for runner in (*heroes, *chasers):
        if runner.at != at or not runner.column:
            runner.square, runner.column = at, 1
        look_around(state, runner)
    table.tell(None, f"{news}: both sides go to its combat map.", "bad")
