"""The GM's edits: squares, the track, the order, and the fights on combat maps."""

from dataclasses import dataclass, fields
from typing import Annotated

from pychase.plugin import Override, PychaseError, Side, counted, is_running, quoted, setting
from pychase.rules.track.play.carrying import stand
from pychase.rules.track.play.generate import obstacles
from pychase.rules.track.play.knowledge import OTHER_SIDE, Level, everyone_of, forget, learn, level, look_around, sight
from pychase.rules.track.play.maps import clear_square, leave_map
from pychase.rules.track.play.order import TURNS
from pychase.rules.track.state import LAST_SEED, MOST_SQUARES, Character, Contents, Difficulty, Numbered, Square, Track

KNOWN = {"nothing": "Nothing", "kind": "Its kind", "names": "All but the DC", "everything": "Everything"}
CONTENTS = [field.name for field in fields(Contents)]


@dataclass(kw_only=True)
class SquareEdit(Contents):
    heroes_know: Annotated[Level, setting(choices=KNOWN)] = "nothing"
    chasers_know: Annotated[Level, setting(choices=KNOWN, folded=True)] = "nothing"


@dataclass(kw_only=True)
class NumberedContents(Contents, Numbered):
    pass


@dataclass(kw_only=True)
class Recipe:
    length: Annotated[int, setting("The number of the last square.", low=2, high=MOST_SQUARES)] = 20
    difficulty: Annotated[Difficulty, setting()] = "medium"
    seed: Annotated[int, setting("Another number generates another track.", low=0, high=LAST_SEED)] = 1
    enemies: Annotated[bool, setting("Some squares hold an enemy.")] = True


@dataclass(kw_only=True)
class Shift:
    by: Annotated[int, setting("Below 0 moves them back.", label="Squares ahead")] = 1


def put(state: Track, runner: Character, place: str) -> None:
    """A drop on "square 7" or "map 7 2". It triggers no hazard or enemy."""
    kind, *numbers = place.split() or [""]
    if len(numbers) != {"square": 1, "map": 2}.get(kind):
        raise PychaseError(f'There is no place called {quoted(place)}. Places are like "square 7" and "map 7 2".')
    stand(state, runner, _number(state, numbers[0]), _whole(numbers[1]) if kind == "map" else 0)
    runner.half = 0
    look_around(state, runner)


def _whole(text: object) -> int:
    if not (str(text).isdecimal() and len(str(text)) < 9):
        raise PychaseError(f"Expected the number of a square or column, not {quoted(text)}.")
    return int(str(text))


def _number(state: Track, target: object) -> int:
    at = _whole(target)
    state.check_square(at, "That square")
    return at


def _as_it_stands(state: Track, target: object) -> SquareEdit:
    at = _number(state, target)
    square = state.square(at) or Square(at=at)
    heroes, chasers = (level(state, everyone_of(state, side), at) for side in OTHER_SIDE)
    return SquareEdit(**{name: getattr(square, name) for name in CONTENTS}, heroes_know=heroes, chasers_know=chasers)


def _fill(state: Track, at: int, contents: Contents) -> str:
    square = state.square(at) or Square(at=at)
    if (contents.hazard, contents.dc) != (square.hazard, square.dc):
        square.tried, square.hindered, square.old_dc = [], False, None
    if not contents.hazard:
        square.warned = []
    if square.enemy and not contents.enemy:
        clear(state, at, None)
    vars(square).update({name: getattr(contents, name) for name in CONTENTS})
    state.set_square(square)
    return f"square {at}: {sight(square, 'everything')}"


def edit_square(state: Track, target: object, values: SquareEdit) -> str:
    at, before = _number(state, target), _as_it_stands(state, target)
    line = _fill(state, at, values)
    changes: list[tuple[Side, Level, Level]] = [
        ("quarry", before.heroes_know, values.heroes_know),
        ("pursuer", before.chasers_know, values.chasers_know),
    ]
    for side, was, now in changes:
        if now != was:
            forget(state, side, at)
            if now != "nothing":
                learn(state, side, at, now)
    return line


def generate(state: Track, target: None, recipe: Recipe) -> str:
    """Everything ahead of the runners is replaced, and is unknown again."""
    foremost = state.foremost
    state.options.length = recipe.length
    for runner in state.runners:
        if runner.status != "running" or runner.guard:
            runner.square, runner.column = min(runner.at, recipe.length), 0
    made = list(obstacles(state, recipe.difficulty, recipe.seed, recipe.enemies))
    state.squares = [square for square in state.squares if square.at <= min(foremost, recipe.length)] + made
    state.seen = {knower: [at for at in seen if at <= foremost] for knower, seen in state.seen.items()}
    return f"a new {recipe.difficulty} track of {recipe.length} squares, with {counted(len(made), 'obstacle')} ahead"


def shift(state: Track, target: None, values: Shift) -> str:
    for hero, at in [(hero, hero.at + values.by) for hero in state.running("quarry")]:
        put(state, hero, f"square {max(1, min(at, state.options.length))}")
    return f"the heroes go {counted(abs(values.by), 'square')} {'ahead' if values.by > 0 else 'back'}"


def open_map(state: Track, runner: Character, values: None) -> str:
    stand(state, runner, runner.at, runner.column or 1)
    return f"{runner} is on the combat map of square {runner.at}"


def down(state: Track, runner: Character, values: None) -> str:
    runner.leave("caught" if runner.is_hero else "out", f"down at square {runner.at}")
    if runner.guard:
        clear_square(state, runner.at)
    return f"{runner} is down"


def release(state: Track, runner: Character, values: None) -> str:
    """The GM may release anyone from a map, to a square clear of enemy runners (K22)."""
    if not runner.column:
        raise PychaseError(f"{runner} is not on a combat map.")
    leave_map(state, runner)
    if any(enemy.at == runner.at for enemy in state.enemies(runner)):
        if runner.is_hero and runner.at == state.options.length:
            runner.leave("escaped", f"escaped in round {state.round}")
            return f"{runner} is released, and escapes"
        if not runner.is_hero and runner.at == 1:
            raise PychaseError(f"{runner} has no square to fall back to. Release the heroes instead.")
        put(state, runner, f"square {runner.at + (1 if runner.is_hero else -1)}")
    return f"{runner} is released to square {runner.at}"


def clear(state: Track, target: object, values: None) -> str:
    clear_square(state, at := _number(state, target))
    return f"square {at} is cleared of enemies"


OVERRIDES: dict[str, Override[Track]] = {
    "square": Override(
        label="Edit the square", apply=edit_square, values=SquareEdit, current=_as_it_stands, listed=False
    ),
    "clear": Override(label="Clear the square", apply=clear, listed=False),
    "act_now": TURNS.act_now(),
    "open_map": Override(
        label="To the map",
        apply=open_map,
        on_runner=True,
        offered=lambda state, one: is_running(state, one) and not one.column,
    ),
    "release": Override(
        label="Release",
        apply=release,
        on_runner=True,
        offered=lambda state, one: is_running(state, one) and one.column > 0 and not one.guard,
    ),
    "down": Override(label="Down", apply=down, on_runner=True, offered=is_running),
    "fill": Override(
        label="Fill a square",
        apply=lambda state, target, values: _fill(state, _number(state, values.at), values),
        values=NumberedContents,
        current=lambda state, _: NumberedContents(at=min(state.foremost + 1, state.options.length)),
    ),
    "generate": Override(
        label="Generate a track",
        apply=generate,
        values=Recipe,
        current=lambda state, _: Recipe(length=state.options.length),
    ),
    "shift": Override(label="Move all heroes", apply=shift, values=Shift),
}
