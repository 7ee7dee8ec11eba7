"""Combat maps: a square's enemy, and being caught."""

from pychase.plugin import Table, listed
from pychase.rules.track.play.knowledge import look_around, see
from pychase.rules.track.state import Character, Track


def meet_enemy(table: Table[Track], hero: Character, enemy: str) -> None:
    """A square's enemy puts a hero at the left edge of its combat map (K20)."""
    hero.column = 1
    see(table.state, "pursuer", hero.at)
    table.tell(hero, f"{hero} enters the combat map of square {hero.at}.")
    table.tell(hero, f"{hero} runs into {enemy}.", "warn", audience=hero.side)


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
    runner.column = 0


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
