"""The order of play, and what a runner may do with its turn."""

from pychase.engine.table import Table
from pychase.rules.track.actions import ACTIONS, checked_actions, named, way_for
from pychase.rules.track.checks import BY_TOTAL
from pychase.rules.track.knowledge import circle, known_to
from pychase.rules.track.moves import escape, room, set_off, settle_contact
from pychase.rules.track.setup import Character, Track
from pychase.rules.track.statuses import actions_left, expire, pace
from pychase.rules.track.ways import OTHER_WAY, Proposal, allowed, improvise

RUN, FORWARD, BACK, ESCAPE, WAIT = "run", "forward", "back", "escape", "wait"
NEVER_MIND = "none"
DIRECTIONS = {FORWARD: 1, BACK: -1}


def order_of_play(state: Track) -> list[Character]:
    """K3. Of two that tie, a hero goes first, and then the first listed."""
    return sorted(state.running(), key=lambda runner: (-(runner.order or 0), not runner.is_hero))


def initiative(table: Table[Track]) -> None:
    """K3: once, for whoever has no place in the order."""

    def roll(runner: Character) -> int:
        rolled = table.roll(runner, "initiative", BY_TOTAL, f"{runner.initiative:+} is added to the face.")
        total = rolled.values[0] + runner.initiative if rolled.total is None else rolled.total
        working = f"d20 {rolled.values[0]}, {runner.initiative:+} bonus" if rolled.values else "typed"
        table.tell_roll(runner, "initiative", BY_TOTAL, rolled, working, str(total))
        return total

    runners = [runner for runner in table.state.running() if runner.order is None]
    if runners and not table.state.round:
        table.go("Roll initiative")
    for runner, total in zip(runners, table.each(runners, roll), strict=True):
        runner.order = total


def next_turn(table: Table[Track]) -> None:
    state = table.state
    if last := state.runner(state.turn):
        expire(last, state.round)
    state.turn = None
    waiting = [runner for runner in order_of_play(state) if not runner.acted]
    if any(runner.order is None for runner in waiting):
        table.then(["initiative"], ["turn"])
    elif waiting:
        begin_turn(state, waiting[0])
        table.then(["act", waiting[0].id], ["turn"])


def begin_turn(state: Track, runner: Character) -> None:
    state.turn = runner.id
    runner.acted, runner.used_move, runner.used_standard = True, False, False


def options(state: Track, runner: Character) -> list[str]:
    """Every use of the next action. A run is both actions at once: the commonest turn is one choice."""
    open = []
    if not runner.used_standard and _at_exit(state, runner):
        open.append(ESCAPE)
    for name, direction in DIRECTIONS.items():
        if not (most := room(state, runner, direction)):
            continue
        distance = min(pace(state, runner, direction)[0], most)
        if direction > 0 and actions_left(state, runner) == 2 and _may_run(state, runner, distance, most):
            open.append(RUN)
        open += [name, *(f"{name} {fewer}" for fewer in range(1, distance))]
    if not runner.used_standard and not runner.column and (checked := checked_actions(state, runner)):
        open += [*checked, OTHER_WAY]
    return [*open, WAIT]


def _at_exit(state: Track, runner: Character) -> bool:
    return runner.is_hero and runner.square == state.options.length and not runner.column


def _may_run(state: Track, runner: Character, distance: int, most: int) -> bool:
    """Not when the first move is known to end at an enemy or off a map."""
    if runner.column or not runner.is_hero:
        return distance < most
    if distance == most and any(chaser.at == runner.at + most for chaser in state.enemies(runner)):
        return False
    return first_enemy(state, runner, distance) is None


def first_enemy(state: Track, hero: Character, distance: int) -> int | None:
    """The nearest square within this distance that is known to hold one. The distance is below 0 going back."""
    direction = 1 if distance > 0 else -1
    for at in range(hero.at + direction, hero.at + distance + direction, direction):
        if state.square(at) and (known := known_to(state, hero, at)) and known.enemy:
            return at
    return None


def act(table: Table[Track], id: str) -> None:
    """K3: one action, and round again while any is left."""
    state = table.state
    runner = state.still_running(id)
    if runner is None or not actions_left(state, runner):
        return
    table.then(["act", id])
    if settle_contact(table):
        return
    open = options(state, runner)
    # An NPC chaser has little to decide (K24), until there is a fight.
    action = table.choose(runner, "turn", open, routine=not runner.is_hero and not runner.column)
    verb, _, object = action.partition(" ")
    if verb == RUN:
        table.then(["run_on", id])
        set_off(table, runner, 1)
    elif verb in DIRECTIONS:
        set_off(table, runner, DIRECTIONS[verb], int(object) if object else None)
    elif verb == ESCAPE:
        escape(table, runner)
    elif verb == WAIT:
        fights = runner.column and not runner.used_standard
        table.tell(runner, f"{runner} {'stays to fight' if fights else 'ends the turn'}.")
        runner.used_move = runner.used_standard = True
    else:
        _checked_action(table, runner, action)


def run_on(table: Table[Track], id: str) -> None:
    """The second half of a run."""
    state = table.state
    runner = state.still_running(id)
    if runner is None or runner.used_standard:
        return
    if _at_exit(state, runner):
        escape(table, runner)
    elif room(state, runner, 1):
        set_off(table, runner, 1)


def _checked_action(table: Table[Track], runner: Character, action: str) -> None:
    """K4. An action that the GM overrules is not spent."""
    state = table.state
    if action == OTHER_WAY:
        labels = {one: named(state, runner, one) for one in checked_actions(state, runner)}
        action, proposal = improvise(table, runner, labels | {NEVER_MIND: "Never mind"})
        if action == NEVER_MIND:
            return
    else:
        proposal = Proposal(runner, action.split()[0], way_for(runner, action.split()[0]))
    if not allowed(table, proposal, circle(state, runner)):
        return
    if proposal.improvised and proposal.way.trait in runner.traits:
        setattr(runner.prefers, proposal.use, proposal.way.trait)
    runner.used_standard = True
    ACTIONS[proposal.use](table, runner, proposal.way, action.partition(" ")[2])
