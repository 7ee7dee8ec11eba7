"""Where runners stand, and the shortest ways between them over rolled paths."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from pychase.plugin import Side
from pychase.rules.city.grid import SIDES, area_id, beyond, opposite, path_of, pip_id
from pychase.rules.city.state import City, Map, Sprinter
from pychase.rules.city.theme import hazard_dc, name_of, pips_text

FAR = 10**6


def to_go(state: City, runner: Sprinter) -> int:
    """Pips to the end of its path."""
    return state.areas[runner.at].lengths[runner.heading] - runner.along


def whereabouts(state: City, runner: Sprinter) -> str:
    name = name_of(state, state.areas[runner.bound_for])
    return f"{pips_text(to_go(state, runner))} short of {name}" if runner.heading else f"at {name}"


def _ends(state: City, runner: Sprinter) -> list[tuple[int, str]]:
    """The pips to each area that it can reach without passing through another."""
    return [(runner.along, runner.at), (to_go(state, runner), runner.bound_for)]


def one_to_a_place(state: City, side: Side) -> list[Sprinter]:
    """A side's runners, where one stands for all who are with it."""
    running = state.running(side)
    if len(running) < 3:
        return running
    return list({(one.at, one.heading, one.along, one.hiding): one for one in running}.values())


def distances(areas: Map, sources: Iterable[tuple[int, str]]) -> dict[str, int]:
    """Pips to every area from the nearest source."""
    found: dict[str, int] = {}
    queue = [source for source in sources if source[1] in areas]
    heapify(queue)
    while queue:
        pips, cell = heappop(queue)
        if cell not in found:
            found[cell] = pips
            for side, length in enumerate(areas[cell].lengths):
                if length and beyond(cell, side) not in found:
                    heappush(queue, (pips + length, beyond(cell, side)))
    return found


def pips_from(state: City, runner: Sprinter, cell: str) -> int:
    """How far along its path it stands, from one end."""
    return runner.along if runner.at == cell else to_go(state, runner)


def place_id(state: City, runner: Sprinter) -> str:
    """Its area or its pip, which has one id whichever way it faces."""
    if not runner.heading:
        return area_id(runner.at)
    cell, side = path_of(runner.at, runner.heading)
    return pip_id(cell, side, pips_from(state, runner, cell))


def stand_together(state: City, one: Sprinter, other: Sprinter) -> bool:
    return one.ground == other.ground and one.along == pips_from(state, other, one.at)


class Reach:
    """How far things are from the nearest of some runners, over the paths of one map."""

    def __init__(self, state: City, targets: list[Sprinter], areas: Map | None = None) -> None:
        self.state, self.targets, self.areas = state, targets, state.areas if areas is None else areas
        self.pips = distances(self.areas, [end for target in targets for end in _ends(state, target)])

    def by(self, cell: str, side: int, along: int = 0) -> int:
        """From a pip of a rolled path, going on along it."""
        far = beyond(cell, side)
        best = self.areas[cell].lengths[side] - along + self.pips.get(far, FAR)
        for target in self.targets:
            if target.heading and (target.at, target.bound_for) in ((cell, far), (far, cell)):
                ahead = pips_from(self.state, target, cell) - along
                best = min(best, ahead) if ahead >= 0 else best
        return best

    def on_and_back(self, runner: Sprinter) -> tuple[int, int]:
        """From a runner on a path, going each way."""
        back = self.by(runner.bound_for, opposite(runner.heading), to_go(self.state, runner))
        return self.by(runner.at, runner.heading, runner.along), back

    def to(self, runner: Sprinter) -> int:
        return min(self.on_and_back(runner)) if runner.heading else self.pips.get(runner.at, FAR)

    def way_from(self, cell: str) -> int:
        """The exit that begins the shortest way, or 0 if none is rolled."""
        rolled = [side for side in SIDES if self.areas[cell].lengths[side]]
        return min(rolled, key=lambda side: self.by(cell, side), default=0)


def arrive(state: City, runner: Sprinter, cell: str, came_by: int) -> None:
    """Each runner meets a hazard for itself (C9)."""
    runner.at, runner.came_by = cell, came_by
    runner.heading = runner.along = runner.owes = 0
    runner.facing = is_obstructed(state, runner)


def at_barricade(state: City, runner: Sprinter) -> bool:
    return bool(state.barricades) and place_id(state, runner) in state.barricades


def is_obstructed(state: City, runner: Sprinter) -> bool:
    """Whether there is a hazard or a barricade where it stands."""
    return (not runner.heading and hazard_dc(state.areas[runner.at]) is not None) or at_barricade(state, runner)


def is_facing(state: City, runner: Sprinter) -> bool:
    return runner.facing and is_obstructed(state, runner)
