"""Leaving an area in the pip pursuit: the trail, and the choice of an exit (C11, C16, C20)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pychase.plugin import EVERYONE, GM, Answer, Choice, Table, Wording, chance_of, listed
from pychase.rules.city.grid import SIDES, beyond, exit_id, opposite, path_of
from pychase.rules.city.play.checks import spot_check
from pychase.rules.city.play.dealing import (
    LENGTH_DIE,
    cue_card,
    explore,
    hazard_next,
    tell_area,
    tell_exits,
    tell_path,
    ways_from,
)
from pychase.rules.city.play.party import Party, PartyQuestion, called, split_off
from pychase.rules.city.play.routes import FAR, Reach, distances, one_to_a_place, whereabouts
from pychase.rules.city.play.sight import all_players_flee, chart_path, map_for_runner, sight_of
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, name_of, pips_text

USUAL_LENGTH = 3.5


@dataclass
class SplitOff(Answer):
    verb: Literal["split"]
    runner: Sprinter


WayOut = int | Literal["stand"] | SplitOff  # a side of the card, or none


def leave_area(table: Table[City], party: Party) -> bool:
    """Pick an exit and set foot on its path. False if they stand instead. A split shortens `party`."""
    state, runner = table.state, party[0]
    chasing = runner.side == "pursuer"
    trail = _find_trail(table, party) if chasing else 0
    while isinstance(side := PickExit(party, trail, routine=chasing).ask(table), SplitOff):
        split_off(table, party, side.runner)
    if side == "stand":
        return False
    new_exits = explore(table, runner, side, guess=chasing and side != trail)
    watched = chasing or path_of(runner.at, side) in sight_of(state, state.running("pursuer"))
    if table.telling:
        tell_path(table, runner, side, EVERYONE if watched else "quarry", called(state, party))
    if watched:
        chart_path(table, runner.at, side)
    if new_exits and table.telling:
        cell = beyond(runner.at, side)
        if not watched or all_players_flee(state):  # or else it was read out as it was charted
            tell_area(table, state.areas[cell], "quarry")
        cue_card(table, cell, audience="quarry")
        tell_exits(table, new_exits, GM if chasing else "quarry")
    runner.heading = side
    return True


def _find_trail(table: Table[City], party: Party) -> int:
    """The exit toward the nearest quarry, if they see one or make a spot check at a fork. Otherwise 0 (C20)."""
    state, pursuer = table.state, party[0]
    sight, quarries = sight_of(state, [pursuer]), one_to_a_place(state, "quarry")
    if in_sight := [quarry for quarry in quarries if quarry.hiding is None and quarry.ground in sight]:
        return Reach(state, in_sight, state.chart).way_from(pursuer.at)
    known = state.chart[pursuer.at]
    if len(known.exits) - (pursuer.came_by in known.exits) < 2 or not quarries:
        return 0
    side = Reach(state, quarries).way_from(pursuer.at)
    found = f"the trail leads {'back' if side == pursuer.came_by else SIDES[side]}"
    if not spot_check(party, "spot check", state.options.spot_dc, found, "no sign of the trail").roll(table):
        return 0
    known.open(side)
    known.trail = side
    return side


@dataclass
class PickExit(PartyQuestion[WayOut]):
    purpose = "exit"
    trail: int  # the side that a pursuer knows to take, or 0
    routine: bool = False

    def answers(self, state: City) -> Sequence[WayOut]:
        """Any exit that its side knows of. At a dead end it may stand instead (C11), and a party may split (C22)."""
        sides = ways_from(state, map_for_runner(state, self.who), self.who.at)
        if sides in ([], [self.who.came_by]):
            return [*sides, "stand"]
        return [*sides, *(SplitOff("split", one) for one in self.party)] if self.party[1:] and sides[1:] else [*sides]

    def obvious(self, state: City, answers: Sequence[WayOut]) -> WayOut | None:
        """The trail, or the only way on, unless there is reason to do otherwise."""
        if state.options.ask_every_way:
            return None
        onward = [side for side in _sides(answers) if side != self.who.came_by]
        if self.trail in answers:
            return self.trail
        if len(onward) == 1 and self._best(state, _sides(answers)) == onward:
            return onward[0]
        return None

    def plain(self, state: City, answers: Sequence[WayOut]) -> WayOut:
        """A pursuer follows the trail if it has one. Otherwise chance decides."""
        return self.trail if self.trail in answers else self._any_of(onward_sides(state, self.who, _sides(answers)))

    def smart(self, state: City, answers: Sequence[WayOut]) -> WayOut:
        if self.trail and self.trail in answers:
            return self.trail
        best = self._best(state, _sides(answers))
        if isinstance(answers[-1], SplitOff) and best[1:] and _should_scatter(state, self.party):
            return answers[-1]
        return self._any_of(best)

    def _best(self, state: City, sides: list[int]) -> list[int]:
        return (_best_to_flee_by if self.who.side == "quarry" else _best_guesses)(state, self.who, sides)

    def _any_of(self, sides: list[int]) -> WayOut:
        return sides[int(self.luck() * len(sides))] if sides else "stand"

    def wording(self, state: City, answers: Sequence[WayOut]) -> Wording:
        runner, sides = self.who, _sides(answers)
        known = map_for_runner(state, runner)
        choices = [exit_choice(state, runner, side, side, is_trail=side == self.trail) for side in sides]
        for split in (answer for answer in answers if isinstance(answer, SplitOff)):
            choices.append(Choice(split, f"{split.runner} splits off", "and then picks an exit alone", rare=True))
        if "stand" in answers:
            choices.append(Choice("stand", "Stand here", "the move ends"))
            detail = "A dead end. The GM can click its card to add an exit."
        elif runner.side == "pursuer" and not self.trail and len(sides) - bool(runner.came_by) > 1:
            detail = f"No {'fresh ' if known[runner.at].trail else ''}sign of the trail: guess."
        else:
            detail = entry_for(state, known[runner.at].card).line

        def odds() -> list[tuple[str, Fraction]]:
            if all(beyond(runner.at, side) in known for side in sides):
                return []
            in_reach = 1 - chance_of(LENGTH_DIE, (runner.pips or 0) + 1)
            return [("A new card is a hazard", hazard_next(state, runner)), ("It is in reach this move", in_reach)]

        left = f"{pips_text(runner.pips or 0)} {'to run' if state.round else 'of head start'}"
        title = f"{called(state, self.party)} {whereabouts(state, runner)}: {left}"
        return Wording(title=title, detail=detail, choices=choices, odds=odds)


def _sides(answers: Sequence[WayOut]) -> list[int]:
    return [side for side in answers if isinstance(side, int)]


def exit_choice(state: City, runner: Sprinter, side: int, answer: object, is_trail: bool = False) -> Choice:
    """An exit, with what the runner's side knows of it."""
    known = map_for_runner(state, runner)
    length, far = known[runner.at].lengths[side], known.get(beyond(runner.at, side))
    hints = ["the trail" if is_trail else "an earlier sign" if side == known[runner.at].trail else ""]
    way = path_of(runner.at, side), beyond(runner.at, side)
    if runner.side == "quarry" and (ahead := [one for one in state.running("pursuer") if one.ground in way]):
        hints.append(f"straight at {listed(ahead, 2)}")
    if far:
        hints += [name_of(state, far), "a hazard" if hazard_dc(far) else "", pips_text(length) if length else ""]
    label = "Double back" if side == runner.came_by else f"Go {SIDES[side]}"
    return Choice(
        answer,
        f"{runner}: {label.lower()}" if state.map_alone else label,
        ", ".join(filter(None, hints)) or "unexplored",
        place=exit_id(runner.at, side),
        sign=label,
        token=runner.id if state.map_alone else None,
    )


def onward_sides(state: City, runner: Sprinter, sides: list[int]) -> list[int]:
    """Not the way in, unless there is no other; and for a quarry, the unexplored ones if there are any."""
    onward = [side for side in sides if side != runner.came_by] or sides
    if runner.side == "quarry":
        return [side for side in onward if beyond(runner.at, side) not in state.areas] or onward
    return onward


def _should_scatter(state: City, party: Party) -> bool:
    """Quarries with a pursuer at their heels cannot all be followed. Pursuers with no trail can try two ways.

    A party splits once at most, since each part has a turn of its own.
    """
    runner = party[0]
    if len(party) < sum(bool(one.player) for one in state.running(runner.side)):
        return False
    if runner.side == "quarry":
        return runner.seen and Reach(state, one_to_a_place(state, "pursuer")).to(runner) + (runner.pips or 0) <= 2
    limit = state.options.round_limit
    return limit is not None and limit - state.round <= 2


def _best_to_flee_by(state: City, quarry: Sprinter, sides: list[int]) -> list[int]:
    """The exits that leave it the longest lead at their far end."""
    reach, here = Reach(state, one_to_a_place(state, "pursuer")), state.areas[quarry.at]
    gap = reach.pips.get(quarry.at, FAR)

    def lead(side: int) -> float:
        cell = beyond(quarry.at, side)
        far, length = state.areas.get(cell), here.lengths[side] or USUAL_LENGTH
        if here.lengths[side] and reach.by(quarry.at, side) <= length:
            return -FAR  # a pursuer is in the way
        if far is None:
            return gap + 0.5  # a fresh card may make a pursuer guess
        forks = sum(way != opposite(side) for way in far.exits)
        ahead = min(gap, reach.pips.get(cell, FAR) - length)
        return ahead - (2 if hazard_dc(far) else 0) + (-10, -1, 0.25, 0.75)[min(forks, 3)]

    leads = [lead(side) for side in sides]
    best = max(leads, default=0)
    if best == -FAR and sides == [quarry.came_by]:
        return []  # at a dead end, it does not run back into a pursuer's arms
    return [side for side, pips in zip(sides, leads, strict=True) if pips == best]


def _best_guesses(state: City, pursuer: Sprinter, sides: list[int]) -> list[int]:
    """From the chart alone: toward where a quarry was last seen, along a known trail, or by an exit not yet tried."""
    here = state.chart[pursuer.at]
    near = distances(state.chart, [(0, quarry.last_seen) for quarry in state.enemies(pursuer) if quarry.last_seen])
    for side in sides:
        if here.lengths[side] and near.get(beyond(pursuer.at, side), FAR) + here.lengths[side] == near.get(pursuer.at):
            return [side]
    onward = onward_sides(state, pursuer, sides)
    if here.trail in onward:
        return [here.trail]
    untried = [side for side in onward if not here.lengths[side]]
    return [side for side in untried if beyond(pursuer.at, side) not in state.chart] or untried or onward
