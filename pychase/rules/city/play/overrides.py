"""The GM's own edits: moving a runner, and changing an area or what a card stands for."""

from dataclasses import dataclass, replace
from typing import Annotated

from pychase.plugin import FieldError, Override, PychaseError, card_face, quoted, setting
from pychase.rules.city.grid import SIDES, START, area_id, beyond, opposite, read_place
from pychase.rules.city.play.routes import Reach, arrive, at_barricade, whereabouts
from pychase.rules.city.play.sight import sight_of
from pychase.rules.city.state import LONGEST_LINE, Area, City, Entry, Sprinter
from pychase.rules.city.theme import entry_for, name_of

SIDE_CHOICES = {str(side): f"{side}, {name}" for side, name in SIDES.items()}


@dataclass(kw_only=True)
class Place:
    at: Annotated[str, setting("The id of a place on the board.")]


@dataclass(kw_only=True)
class AreaEdit:
    name: Annotated[str, setting()] = ""
    line: Annotated[str, setting("To read aloud.", longest=LONGEST_LINE)] = ""
    cleared: Annotated[bool, setting("Its hazard, if it has one, stops nobody.")] = False
    add_exit: Annotated[str | None, setting("Another way out.", label="Add an exit", choices=SIDE_CHOICES)] = None


def put(state: City, runner: Sprinter, place: str) -> None:
    """A quarry that is put out of sight is hidden at once, or its move would be cued and replayed for the pursuers."""
    _stand_at(state, runner, place)
    runner.hiding = None
    if runner in state.running("quarry") and not state.map_alone:
        runner.seen &= runner.ground in sight_of(state, state.running("pursuer"))


def _stand_at(state: City, runner: Sprinter, place: str) -> None:
    if not state.has_place(place) or (state.map_alone and read_place(place)[1]):
        raise PychaseError(f'{quoted(place)} is not a place on the map. Give one such as "{area_id(START)}".')
    cell, side, along = read_place(place)
    area = state.areas[cell]
    if not side:
        if cell != runner.ground:
            neighbours = {beyond(cell, side): side for side in area.exits}
            arrive(state, runner, cell, neighbours.get(runner.at, 0))
        return
    near = Reach(state, [runner]).pips
    if near[beyond(cell, side)] < near[cell]:  # it faces away from where it was
        cell, side, along = beyond(cell, side), opposite(side), area.lengths[side] - along
    runner.at, runner.heading, runner.along, runner.owes = cell, side, along, 0
    runner.facing = at_barricade(state, runner)


def move_runner(state: City, runner: Sprinter, values: Place) -> str:
    put(state, runner, values.at)
    return f"{runner} is now {whereabouts(state, runner)}"


def area_now(state: City, cell: object) -> AreaEdit:
    area = _area(state, cell)
    entry = entry_for(state, area.card)
    return AreaEdit(name=entry.name, line=entry.line, cleared=area.cleared)


def change_area(state: City, cell: str, values: AreaEdit) -> str:
    """The GM may clear its hazard, reword its card or add an exit (C9 to C11)."""
    area, was, changes = _area(state, cell), area_now(state, cell), []
    if (values.name, values.line) != (was.name, was.line):
        _reword(state, area, values)
        changes.append("reworded")
    if values.cleared != was.cleared:
        area.cleared = state.chart.get(cell, area).cleared = values.cleared
        changes.append("cleared" if values.cleared else "no longer cleared")
    if values.add_exit and (side := int(values.add_exit)) not in area.exits:
        _add_exit(state, cell, side)
        changes.append(f"a new exit, {SIDES[side]}")
    return f"{name_of(state, area)}: {', '.join(changes) or 'no change'}"


def change_card(state: City, target: None, entry: Entry) -> str:
    state.cards = [*(other for other in state.cards if other.card != entry.card), entry]
    return f"{card_face(entry.card)} is now {entry.name}"


def clear_barricade(state: City, place: object, values: None) -> str:
    if not isinstance(place, str) or place not in state.barricades:
        raise PychaseError(f"There is no barricade at {quoted(place)}.")
    del state.barricades[place]
    return "a barricade is cleared away"


def _area(state: City, cell: object) -> Area:
    if not isinstance(cell, str) or cell not in state.areas:
        raise PychaseError(f'There is no area at {quoted(cell)}. Give its column and row, such as "{START}".')
    return state.areas[cell]


def _add_exit(state: City, cell: str, side: int) -> None:
    """It goes through a wall, and joins any card that it faces."""
    state.areas[cell].dice = sorted({*state.areas[cell].dice, side})
    for known in (state.areas, state.chart):
        if cell in known:
            known[cell].open(side)
            if neighbour := known.get(beyond(cell, side)):
                neighbour.open(opposite(side))


def _reword(state: City, area: Area, values: AreaEdit) -> None:
    for key in ("name", "line") if area.card else ("name",):
        if not getattr(values, key):
            raise FieldError("this cannot be empty.", key)
    if area.card:
        change_card(state, None, replace(entry_for(state, area.card), name=values.name, line=values.line))
    else:
        state.first_area, state.first_line = values.name, values.line


OVERRIDES: dict[str, Override[City]] = {
    "place": Override(label="Move", apply=move_runner, values=Place, on_runner=True, listed=False),
    "area": Override(label="This area", apply=change_area, values=AreaEdit, current=area_now, listed=False),
    "barricade": Override(label="Clear the barricade", apply=clear_barricade, listed=False),
    "card": Override(label="Reword a card", apply=change_card, values=Entry),
}
