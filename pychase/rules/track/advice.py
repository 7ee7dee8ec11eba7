"""For the GM: warnings, and single changes that may even out a chase."""

from collections.abc import Iterator

from pychase.plugin import Lever, counted, option_lever, runner_lever
from pychase.rules.track.play.generate import HARMLESS_SQUARES
from pychase.rules.track.play.start import out_of_place
from pychase.rules.track.state import MOST_SQUARES, Track

MOST_CHASERS, MOST_HAZARDS = 2, 3


def warnings(state: Track) -> list[str]:
    length, lines = state.options.length, []
    for square in state.squares[-HARMLESS_SQUARES:]:
        if square.hazard and not square.hindered and square.at > length - HARMLESS_SQUARES:
            lines.append(f"{square.hazard} is on square {square.at} of {length}, where a hazard costs almost nothing.")
        if square.enemy and square.at == length:
            lines.append(f"By the rules, the last square holds no enemy, but {square.enemy} is there.")
    if passed := out_of_place(state):
        lines.append(passed[1])
    return lines


def caveats(state: Track) -> list[str]:
    """What a forecast assumes, having no GM to run a fight (K25, K29)."""
    lines = ["A catch counts as caught, with no fight."] if state.options.after_catch == "fight" else []
    return lines + ["Heroes cross each enemy's map unharmed."] * any(square.enemy for square in state.squares)


def levers(state: Track) -> Iterator[Lever]:
    heroes, chasers = state.running("quarry"), state.running("pursuer")
    if not heroes or not chasers:
        return
    hindmost, foremost = min(hero.at for hero in heroes), max(hero.at for hero in heroes)
    length = state.options.length
    for by in (-2, -1, 1, 2, 4):
        if hindmost + by > max(chaser.at for chaser in chasers) and foremost + by < length:
            label = f"Put the heroes {counted(abs(by), 'square')} {'farther ahead' if by > 0 else 'back'}"
            # A lever changes one key of a scenario, so only a lone hero's start can move.
            start = (("runners", state.runners.index(heroes[0]), "square"), hindmost + by) if len(heroes) == 1 else None
            yield Lever(label, ("shift", None, {"by": by}), start)
    needed = max([*(square.at + 1 for square in state.squares), *(runner.at for runner in state.runners), 2])
    for end in (length + change for change in (-4, -2, 2, 4)):
        if needed <= end <= MOST_SQUARES:
            yield option_lever(f"End the track at square {end}", "length", end)
    for chaser in chasers[:MOST_CHASERS]:
        for bonus in () if chaser.ignores_hazards else (chaser.bonus - 4, chaser.bonus + 4):
            yield runner_lever(f"Give {chaser} a bonus of {bonus:+}", state, chaser, "bonus", bonus)
        verb = "face" if chaser.ignores_hazards else "ignore"
        yield runner_lever(f"Let {chaser} {verb} hazards", state, chaser, "ignores_hazards", not chaser.ignores_hazards)
        if chaser.at > 1:
            yield runner_lever(f"Put {chaser} on square {chaser.at - 1}", state, chaser, "square", chaser.at - 1)
    ahead = [square for square in state.squares if square.hazard and square.at > hindmost]
    for square in ahead[:MOST_HAZARDS]:
        for dc in (square.dc - 5, square.dc + 5):
            label = f"Make {square.hazard}, on square {square.at}, DC {dc}"
            setup = None if square.entry is None else (("squares", square.entry, "dc"), dc)
            yield Lever(label, ("square", str(square.at), {"dc": dc}), setup)
