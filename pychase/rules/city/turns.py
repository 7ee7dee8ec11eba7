"""C17 to C20: a runner's turn in the pip pursuit, one decision to a step."""

from pychase.engine.seats import EVERYONE
from pychase.engine.state import GM
from pychase.engine.table import Table
from pychase.rules.city.checks import check, run_check
from pychase.rules.city.dealing import explore, tell_area, tell_exits, tell_path, ways_from
from pychase.rules.city.grid import SIDES, beyond, opposite, path_of
from pychase.rules.city.routes import Reach, arrive, is_facing, to_go, together
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.sight import all_flee, audience_of, chart_path, look, map_of, sight_of
from pychase.rules.city.theme import hazard_dc, name_of, pips_text

ON, BACK, STAND, THROUGH, ROUND = "on", "back", "stand", "through", "round"


def order_of_play(state: City) -> list[Sprinter]:
    return state.running("quarry") + state.running("pursuer")


def next_turn(table: Table[City]) -> None:
    """C18: quarries first. C17: before round 1, only they move."""
    state = table.state
    for runner in order_of_play(state) if state.round else state.running("quarry"):
        if not runner.acted:
            state.turn = runner.id
            table.then(["pace", runner.id], ["leg", runner.id, "first"], ["rest", runner.id], ["turn"])
            return
    state.turn = None
    if state.round:
        table.then(["round_end"])


def pace(table: Table[City], id: str) -> None:
    runner = table.state.still_running(id)
    if runner and table.state.round and runner.pips is None and not runner.acted:
        look(table)
        runner.pips = run_check(table, runner)


def leg(table: Table[City], id: str, first: str = "") -> None:
    """Do the next thing that the move calls for, and come back for more."""
    state = table.state
    runner = state.still_running(id)
    if runner is None or runner.acted:
        return
    look(table)
    if not state.round:
        _give_head_start(runner, state.options.head_start)
    elif runner.pips is None:  # the GM has asked for another roll
        table.then(["pace", id], ["leg", id, first])
        return
    if first and runner.side == "pursuer" and _meets(state, runner):
        table.then(["catch", id])
    elif state.round and is_facing(state, runner):
        if _hazard(table, runner):
            table.then(["leg", id])
    elif runner.pips and runner.owes:
        paid = min(runner.pips, runner.owes)
        runner.pips, runner.owes, runner.ran = runner.pips - paid, runner.owes - paid, runner.ran + paid
        table.then(["leg", id])
    elif runner.pips and (runner.heading or _leave(table, runner)):
        if first and runner.along:
            _turn_back(table, runner)
        table.then(["catch" if _run(table, runner) else "leg", id])


def _give_head_start(runner: Sprinter, pips: int) -> None:
    """Once, so that pips set by the GM stand; and again if the option changes."""
    if runner.pips is None or runner.head_start not in (None, pips):
        runner.pips = max(0, pips - runner.ran)
    runner.head_start = pips


def rest(table: Table[City], id: str) -> None:
    state = table.state
    runner = state.still_running(id)
    if runner is None or runner.acted:
        return
    runner.pips, runner.acted = 0, True
    if table.telling:
        table.tell(runner, f"{runner} is {whereabouts(state, runner)}.", audience=audience_of(runner))


def whereabouts(state: City, runner: Sprinter) -> str:
    name = name_of(state, state.areas[runner.bound_for])
    return f"{pips_text(to_go(state, runner))} short of {name}" if runner.heading else f"at {name}"


def _hazard(table: Table[City], runner: Sprinter) -> bool:
    """C19: whether the move goes on."""
    state = table.state
    dc = hazard_dc(state.areas[runner.at]) or 0
    if table.choose(runner, "hazard", (THROUGH, ROUND), dc, routine=True) == THROUGH:
        runner.facing = not check(table, runner, "hazard check", dc, "gets through", "is held up")
    else:
        runner.facing, runner.owes = False, state.options.detour
        table.tell(runner, f"{runner} goes round, for {pips_text(runner.owes)}.", audience=audience_of(runner))
    return not runner.facing


def _turn_back(table: Table[City], runner: Sprinter) -> None:
    """C16: a move that begins on a path may go either way."""
    if table.choose(runner, "direction", (ON, BACK), routine=True) == BACK:
        along, heading = to_go(table.state, runner), opposite(runner.heading)
        runner.at, runner.heading, runner.along = runner.bound_for, heading, along
        table.tell(runner, f"{runner} turns back.", audience=audience_of(runner))


def _leave(table: Table[City], runner: Sprinter) -> bool:
    """Pick an exit and set foot on its path. C11: at a dead end, a runner may stand instead."""
    state = table.state
    trail = _trail(table, runner) if runner.side == "pursuer" else 0
    options: list[int | str] = [*ways_from(state, map_of(state, runner), runner.at)]
    if options in ([], [runner.came_by]):
        options.append(STAND)
    side = table.choose(runner, "exit", options, trail, routine=runner.side == "pursuer")
    if isinstance(side, str):
        return False
    dealt = explore(table, runner, side, guess=runner.side == "pursuer" and side != trail)
    watched = runner.side == "pursuer" or path_of(runner.at, side) in sight_of(state, state.running("pursuer"))
    if table.telling:
        tell_path(table, runner, side, EVERYONE if watched else "quarry")
    if watched:
        chart_path(table, runner.at, side)
    if dealt and table.telling and (not watched or all_flee(state)):
        tell_area(table, state.areas[beyond(runner.at, side)], "quarry")
    if dealt:
        tell_exits(table, dealt, "quarry" if runner.side == "quarry" else GM)
    runner.heading = side
    return True


def _trail(table: Table[City], pursuer: Sprinter) -> int:
    """C20: the exit toward the nearest quarry, if it sees one or makes the check. Otherwise 0."""
    state = table.state
    sight, quarries = sight_of(state, [pursuer]), state.running("quarry")
    if in_sight := [quarry for quarry in quarries if quarry.ground in sight]:
        return Reach(state, in_sight, state.chart).way_from(pursuer.at)
    onward = [side for side in state.chart[pursuer.at].exits if side != pursuer.came_by]
    if len(onward) < 2 or not quarries:
        return 0
    side = Reach(state, quarries).way_from(pursuer.at)
    found = f"the trail leads {'back' if side == pursuer.came_by else SIDES[side]}"
    if not check(table, pursuer, "spot check", state.options.spot_dc, found, "no sign of the trail"):
        return 0
    state.chart[pursuer.at].open(side)
    state.chart[pursuer.at].trail = side
    return side


def _run(table: Table[City], runner: Sprinter) -> bool:
    """Along its path, as far as its pips go. True if it meets an enemy."""
    state = table.state
    while runner.pips and runner.heading:
        runner.pips, runner.along, runner.ran = runner.pips - 1, runner.along + 1, runner.ran + 1
        if not to_go(state, runner):
            arrive(state, runner, runner.bound_for, opposite(runner.heading))
        if runner.along <= 1:  # only a new path or area changes what is seen
            look(table)
        if _meets(state, runner):
            return True
    return False


def _meets(state: City, runner: Sprinter) -> bool:
    ends = runner.at, runner.bound_for
    return any(together(state, runner, enemy) for enemy in state.enemies(runner) if enemy.at in ends)
