"""The wording of each question."""

from collections.abc import Callable
from fractions import Fraction

from pychase.engine.questions import Ask
from pychase.rules.city import odds
from pychase.rules.city.endings import catches
from pychase.rules.city.grid import SIDES, area_id, beyond, exit_id
from pychase.rules.city.map_alone import CAUGHT, CLEAR, ESCAPED, FOLLOW, leader
from pychase.rules.city.routes import is_facing, to_go
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.sight import map_of
from pychase.rules.city.theme import entry_for, hazard_dc, name_of, pips_text
from pychase.rules.city.turns import BACK, ON, ROUND, STAND, THROUGH, whereabouts
from pychase.views.wording import Choice, Wording, listed


def pick_exit(state: City, ask: Ask) -> Wording:
    runner: Sprinter = ask.who
    known = map_of(state, runner)
    sides = [side for side in ask.options if side != STAND]
    choices = [_exit(state, runner, side, side, trail=side == ask.about) for side in sides]
    if STAND in ask.options:
        choices.append(Choice(STAND, "Stand here", "the move ends"))
        detail = "A dead end. The GM can click its card to add an exit."
    elif runner.side == "pursuer" and not ask.about and len(sides) - bool(runner.came_by) > 1:
        detail = f"No {'fresh ' if known[runner.at].trail else ''}sign of the trail: guess."
    else:
        detail = entry_for(state, known[runner.at].card).line

    def chances() -> list[tuple[str, Fraction]]:
        if all(beyond(runner.at, side) in known for side in sides):
            return []
        arrives = odds.short_path(runner.pips or 0)
        return [("A new card is a hazard", odds.hazard_next(state, runner)), ("It is in reach this move", arrives)]

    left = f"{pips_text(runner.pips or 0)} {'to run' if state.round else 'of head start'}"
    return Wording(title=f"{runner} {whereabouts(state, runner)}: {left}", detail=detail, choices=choices, odds=chances)


def _exit(state: City, runner: Sprinter, side: int, option: int | str, trail: bool = False) -> Choice:
    known = map_of(state, runner)
    length, far = known[runner.at].lengths[side], known.get(beyond(runner.at, side))
    hints = ["the trail" if trail else "an earlier sign" if side == known[runner.at].trail else ""]
    if far:
        hints += [name_of(state, far), "a hazard" if hazard_dc(far) else "", pips_text(length) if length else ""]
    label = "Double back" if side == runner.came_by else f"Go {SIDES[side]}"
    return Choice(
        option,
        f"{runner}: {label.lower()}" if state.map_alone else label,
        ", ".join(filter(None, hints)) or "unexplored",
        place=exit_id(runner.at, side),
        sign=label,
        token=runner.id if state.map_alone else None,
    )


def direction(state: City, ask: Ask) -> Wording:
    runner: Sprinter = ask.who
    ways = ((ON, "Run on", runner.bound_for, to_go(state, runner)), (BACK, "Turn back", runner.at, runner.along))
    return Wording(
        title=f"{runner} has {pips_text(runner.pips or 0)} to run",
        choices=[
            Choice(way, label, f"{pips_text(pips)} to {name_of(state, state.areas[cell])}", place=area_id(cell))
            for way, label, cell, pips in ways
        ],
    )


def hazard(state: City, ask: Ask) -> Wording:
    runner: Sprinter = ask.who
    entry = entry_for(state, state.areas[runner.at].card)
    loss = f"lose {pips_text(runner.pips)} and " if runner.pips else ""
    return Wording(
        title=f"{runner} meets a hazard: {entry.name}",
        detail=entry.line,
        choices=[
            Choice(THROUGH, "Go through", f"DC {ask.about}, or {loss}face it again"),
            Choice(ROUND, "Go round", f"no check, but costs {pips_text(state.options.detour)}"),
        ],
        odds=lambda: [("Gets through", odds.passes(runner, ask.about))],
    )


def typed_pips(state: City, ask: Ask) -> Wording:
    return Wording(title=f"How far does {ask.about} run this round?", submit="Run", token=ask.about.id)


def move(state: City, ask: Ask) -> Wording:
    first = leader(state)
    entry = entry_for(state, state.areas[first.at].card)
    return Wording(
        title=f"{first} {'meets a hazard:' if is_facing(state, first) else 'is at'} {entry.name}",
        detail=entry.line or "Pick a runner, then click an exit.",
        choices=[_move(state, option, ask.about) for option in ask.options],
        token=first.id,
        odds=lambda: [("A new card is a hazard", odds.hazard_next(state))],
    )


def _move(state: City, option: str, following: list[tuple[Sprinter, int]]) -> Choice:
    if option == FOLLOW:
        names = listed((runner for runner, _ in following), 3)
        return Choice(option, f"{names} follow{'' if following[1:] else 's'}", "one area nearer")
    if option == CAUGHT:
        caught = [parting.runner for parting in catches(state, state.running("quarry"))]
        return Choice(option, "Caught", listed(caught, 3))
    if option == ESCAPED:
        return Choice(option, "Shaken off", "ends the chase")
    id, what = option.split()
    if what == CLEAR:
        return Choice(option, "Clear the hazard", "for everyone", token=id)
    return _exit(state, state.find(id), int(what), option)


PROMPTS: dict[str, Callable[[City, Ask], Wording]] = {
    "exit": pick_exit,
    "direction": direction,
    "hazard": hazard,
    "pips": typed_pips,
    "move": move,
}
