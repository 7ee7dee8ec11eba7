"""For the GM: warnings, courses to deal, and changes that may even out a chase."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pychase.plugin import Json, Lever, Offer, counted, option_lever, percent
from pychase.rules.points.dealing import FAIR, LENGTHS, deal_course, eased
from pychase.rules.points.odds import party_chance
from pychase.rules.points.state import PACES, Course, Obstacle, Path, read_pace

HARD, EASY = 0.3, 0.9
Changes = dict[tuple[str | int, ...], Json]


class Fix(NamedTuple):
    chance: float | None  # the party's, once it is made
    label: str
    changes: Changes


def warnings(state: Course) -> list[str]:
    options = state.options
    if options.lead == 0 and state.round < 2 and not options.race and state.running("pursuer") and not state.gap():
        return ["With no lead, the quarries are caught unless they clear an obstacle before the pursuers move."]
    return []


def _written(path: Path, easier: int, usual: int | None) -> Json:
    """The usual points are left out, so that they still follow the party's size."""
    points = None if path.points == usual else path.points
    return {"name": path.name, "ways": eased(path.ways, easier), "points": points, "line": path.line, "icon": path.icon}


def _course(state: Course, obstacles: list[Obstacle], easier: int = 0) -> list[Json]:
    return [
        _written(one, easier, state.usual_points(at))
        | {"or_": [_written(path, easier, one.points) for path in one.or_]}
        for at, one in enumerate(obstacles)
    ]


def _shift(easier: int) -> str:
    return f"{'Lower' if easier > 0 else 'Raise'} every DC by {abs(easier)}"


def _fixes(state: Course, chance: float) -> Iterator[Offer]:
    """The shift of DCs, and the pace, that each come nearest to a fair chance."""
    course, hard = state.obstacles, chance < HARD
    said = "harder than it looks" if hard else "no contest"
    warning = f"This is {said}: the party wins {percent(chance)} of the time, before hero points."
    shifts = [
        Fix(party_chance(state, course, by), _shift(by), {("obstacles",): _course(state, course, by)})
        for by in (range(1, 16) if hard else range(-1, -16, -1))
    ]
    for fixes in shifts, [_pace_fix(state, pace) for pace in PACES]:
        best = min(fixes, key=lambda fix: abs((fix.chance or 0) - FAIR))
        if best.chance and abs(best.chance - FAIR) < abs(chance - FAIR) - 0.05:
            yield Offer(f"{best.label}, for {percent(best.chance)}", best.changes, warning)


def _pace_fix(state: Course, pace: str) -> Fix:
    chance = party_chance(replace(state, options=replace(state.options, pace=pace)), state.obstacles)
    return Fix(chance, f"Set the other side's pace to {pace}", {("options", "pace"): pace})


def offers(state: Course) -> Iterator[Offer]:
    """A chase is far harder than its DCs look, since one slow round can end it. So say when, and offer the fix."""
    options, course = state.options, state.obstacles
    playable = options.lead < len(course) and all(one.ways for one in course)
    chance = party_chance(state, course) if playable else None
    if chance is not None and not HARD <= chance <= EASY:
        yield from _fixes(state, chance)
    for length in LENGTHS:
        seed = (options.deal_seed + 1) % 1_000_000
        dealt = _course(state, deal_course(state, length, seed))
        changes: Changes = {
            ("obstacles",): dealt,
            ("options", "deal"): None,
            ("options", "deal_seed"): seed,
        }
        yield Offer(f"Deal a {length} course", changes)
    if state.party_side() == "quarry" and state.running("pursuer") and not (options.escape_lead or options.race):
        yield Offer("Let a lead of 3 escape", {("options", "escape_lead"): 3})


def levers(state: Course) -> Iterator[Lever]:
    options = state.options
    for by in (-4, -2, -1, 1, 2, 4):
        yield Lever(_shift(by), ("dcs", None, {"by": -by}), (("obstacles",), _course(state, state.obstacles, by)))
    for lead in (options.lead - 1, options.lead + 1):
        if 0 <= lead < len(state.obstacles):
            yield Lever(f"Start the quarries {counted(lead, 'obstacle')} on", None, (("options", "lead"), lead))
    if any(one.side == state.steady() for one in state.running()):
        for pace in (pace for pace in PACES if read_pace(pace) != read_pace(options.pace)):
            yield option_lever(f"Set the steady side's pace to {pace}", "pace", pace)
    for deadline in (options.deadline - 1, options.deadline + 1) if options.deadline else ():
        if deadline >= max(1, state.round):
            yield option_lever(f"Set the deadline at round {deadline}", "deadline", deadline)
