"""Combat maps: a square's enemy, and being caught."""

from pychase.plugin import MOST_RUNNERS, Table, listed
from pychase.rules.track.play.carrying import stand
from pychase.rules.track.play.knowledge import look_around, see
from pychase.rules.track.state import Character, Square, Track


def meet_enemy(table: Table[Track], hero: Character, square: Square) -> None:
    """A square's enemy puts a hero at the left edge of its combat map (K20)."""
    state = table.state
    stand(state, hero, square.at, 1)
    see(state, "pursuer", square.at)
    if table.telling:
        table.tell(hero, f"{hero} enters the combat map of square {square.at}.")
        table.tell(hero, f"{hero} runs into {square.enemy}.", "warn", audience=hero.side)
    if state.options.enemy_turns and not table.unattended:
        _post_guard(state, square)


def _post_guard(state: Track, square: Square) -> None:
    """The enemy gets a token and a place in the order, with its square's rank for every number (K29)."""
    if state.guards(square.at) or len(state.runners) >= MOST_RUNNERS or not square.enemy:
        return
    rank, column = square.rank, state.width(square.at) - 1
    guard = Character(name=square.enemy, side="pursuer", guard=True, square=square.at, column=column)
    guard.icon = square.enemy_icon
    guard.bonus = guard.attack = guard.damage = guard.defence = guard.toughness = rank
    if state.options.initiative == "listed":
        guard.order = min(runner.order or 0 for runner in state.runners) - 1
    state.runners.append(guard)
    state.enlist()


def dismiss_guards(state: Track) -> None:
    """A beaten guard's square is cleared. It leaves the board, as does one that every hero has passed (K29)."""
    for guard in [runner for runner in state.runners if runner.guard]:
        if guard.status != "running":
            clear_square(state, guard.at)
        if guard.status != "running" or all(hero.at > guard.at for hero in state.running("quarry")):
            state.runners.remove(guard)


def clear_square(state: Track, at: int) -> None:
    """Once its enemy is beaten, a map stays open only for a fight between heroes and a chaser (K22)."""
    if square := state.square(at):
        square.enemy = None
        state.set_square(square)
    for guard in state.guards(at):
        guard.leave("out", f"beaten at square {at}")
    here = [runner for runner in state.running() if runner.at == at]
    if len({runner.side for runner in here}) < 2:
        for runner in here:
            runner.column = 0


def blocker_of(state: Track, hero: Character) -> Character | None:
    """Whoever has blocked it, for as long as both are on one map (K29)."""
    blocker = state.still_running(hero.blocker) if hero.blocker and hero.column else None
    return blocker if blocker and blocker.at == hero.at and state.options.enemy_turns else None


def room_on_map(state: Track, runner: Character, direction: int, track_goes_on: bool) -> int:
    """A hero may cross either edge (K21). A chaser passes no hero, and stays on the map while any is there (K24)."""
    at, column = runner.at, runner.column
    to_edge = state.width(at) - column if direction > 0 else column
    if runner.is_hero:
        return to_edge if track_goes_on or direction > 0 else to_edge - 1
    if gaps := [(hero.column - column) * direction for hero in state.enemies(runner) if hero.at == at]:
        return min([to_edge - 1, *(gap for gap in gaps if gap >= 0)])
    return to_edge if track_goes_on and runner.held != state.round else to_edge - 1


def leave_map(state: Track, runner: Character) -> None:
    """A chaser cannot follow a hero off a map in the same round (K24)."""
    if runner.is_hero:
        for chaser in state.enemies(runner):
            if chaser.at == runner.at and chaser.column:
                chaser.held = state.round
    stand(state, runner, runner.at, 0)
    runner.blocker = None


def catch(table: Table[Track], at: int, whole_party: bool) -> None:
    """Both sides go to the square's map (K23), or the heroes are removed if the GM agrees to that (K25)."""
    state = table.state
    heroes = [hero for hero in state.running("quarry") if whole_party or hero.at == at]
    chasers = [chaser for chaser in state.running("pursuer") if chaser.at == at]
    fate = f"caught by {listed(chasers)} at square {at}"
    news = f"{listed(heroes)} {'is' if len(heroes) == 1 else 'are'} {fate}"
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


def settle_contact(table: Table[Track]) -> bool:
    """There is also a catch where the GM has put the sides together, or where nobody can run a fight (K25)."""
    state = table.state
    heroes = state.running("quarry")
    for chaser in state.running("pursuer"):
        for hero in heroes:
            if hero.square == chaser.square and (table.unattended or not (hero.column and chaser.column)):
                catch(table, hero.at, state.options.catch_takes_party and not (hero.column and chaser.column))
                return True
    return False
