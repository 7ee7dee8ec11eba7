"""From a scenario to a first state, and places for latecomers."""

from pychase.plugin import FieldError, Json, as_id, quoted
from pychase.rules.track.play.generate import obstacles
from pychase.rules.track.play.knowledge import look_around
from pychase.rules.track.play.order import roll_initiative
from pychase.rules.track.state import BY_NUMBER, Character, Track

HEAD_START = 3


def begin(state: Track) -> None:
    if not state.running("pursuer"):
        raise FieldError("a chase needs at least one pursuer.", "runners")
    foremost = max(chaser.square or 1 for chaser in state.running("pursuer"))
    for index, runner in enumerate(state.runners):
        if runner.square is None:
            runner.square = min(foremost + HEAD_START, state.options.length) if runner.is_hero else 1
        _read_preferences(runner, index)
    state.check()
    _read_squares(state)
    if passed := out_of_place(state):
        cause = f"{passed[1]} Every chaser must start behind every hero."
        raise FieldError(cause, "runners", state.runners.index(passed[0]), "square")
    if state.options.generate:
        listed = {square.at for square in state.squares}
        made = obstacles(state, state.options.generate, state.options.track_seed)
        state.squares += [square for square in made if square.at not in listed]
    state.squares.sort(key=BY_NUMBER)
    for index, runner in enumerate(state.runners):
        look_around(state, runner)
        if state.options.initiative == "listed":
            runner.order = len(state.runners) - index
    state.agenda.append(roll_initiative())


def _read_preferences(runner: Character, index: int) -> None:
    spelt = {as_id(trait): trait for trait in runner.traits}
    for use, trait in vars(runner.prefers).items():
        if trait is None or trait in runner.traits:
            continue
        if as_id(trait) not in spelt:
            raise FieldError(f"{runner} has no trait called {quoted(trait)}.", "runners", index, "prefers", use)
        setattr(runner.prefers, use, spelt[as_id(trait)])


def _read_squares(state: Track) -> None:
    listed = set()
    for index, square in enumerate(state.squares):
        if square.at in listed:
            raise FieldError(f"square {square.at} is listed twice.", "squares", index, "at")
        if square.is_empty:
            raise FieldError(f"square {square.at} holds nothing: name its hazard or its enemy.", "squares", index)
        if square.enemy and square.at == state.options.length:
            raise FieldError("the last square cannot hold an enemy.", "squares", index, "enemy")
        listed.add(square.at)
        square.entry = index


def out_of_place(state: Track) -> tuple[Character, str] | None:
    """Chasers start behind every hero (K24). Gives one that is not, fights aside, and the words for that."""
    hero = min(state.running("quarry"), key=BY_NUMBER, default=None)
    for chaser in state.running("pursuer"):
        if hero and (chaser.at > hero.at or (chaser.at == hero.at and not (chaser.column and hero.column))):
            place = "ahead of" if chaser.at > hero.at else "level with"
            return chaser, f"{chaser}, on square {chaser.at}, is {place} {hero}, on square {hero.at}."
    return None


def join(state: Track, newcomer: Character) -> None:
    """Unless the GM gave a square, a newcomer starts with the hindmost of its side."""
    others = [runner for runner in state.running() if runner is not newcomer]
    if newcomer.square is None:
        allies = [runner.at for runner in others if runner.side == newcomer.side]
        newcomer.square = min(allies, default=min(1 + HEAD_START * newcomer.is_hero, state.options.length))
    if newcomer.order is None and state.options.initiative == "listed":
        newcomer.order = min((runner.order or 0 for runner in others), default=2) - 1
    look_around(state, newcomer)


def keep_first_rules(moment: Json) -> None:
    """A chase that pychase 0.1 saved plays on without K27 to K31, until the GM switches them on."""
    off = dict.fromkeys(("aid", "carry", "enemy_turns", "ranged_attacks"), False)
    moment["state"]["options"] |= off | {"forewarning": 0}
