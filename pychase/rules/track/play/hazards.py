"""Facing a square's hazard, and what failure costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pychase.plugin import EVERYONE, Choice, ChoiceQuestion, MetHazard, Table, Wording, narrate, step, story_lines
from pychase.rules.track.play.checks import Attempt
from pychase.rules.track.play.degrees import at_hazard
from pychase.rules.track.play.knowledge import OTHER_SIDE, forewarning, known_to, level
from pychase.rules.track.play.statuses import afflict, described
from pychase.rules.track.play.ways import (
    OTHER_WAY,
    OTHER_WAY_CHOICE,
    AnotherWay,
    Proposal,
    Way,
    every_way,
    no_trait,
    usual_way,
)
from pychase.rules.track.state import Character, Status, Track

Approach = Way | Literal["other"]
TOLLS = ("Passes", "Loses a move", "Also a slow turn", "Slowed for good")


def hazard_dc(state: Track, runner: Character, at: int) -> int | None:
    """The DC that this runner must meet there. Some ignore hazards, and a hero's may spare its allies (K10, K24)."""
    square = state.square(at)
    if square is None or square.hazard is None or runner.ignores_hazards:
        return None
    spared = square.hindered and runner.is_hero and not state.options.hinder_trips_allies
    return square.old_dc if spared else square.dc


def known_hazard_dc(state: Track, runner: Character, at: int) -> int | None:
    known = known_to(state, runner, at)
    return hazard_dc(state, runner, at) if known and known.dc is not None else None


def scouted_edge(state: Track, runner: Character, at: int) -> int:
    square = state.square(at)
    return forewarning(state, runner, square) if square else 0


@step("hazard")
def face_hazard(table: Table[Track], runner: Character) -> None:
    """Entering a hazard's square forces a check. The hazard stays, and failure does not stop this turn (K15)."""
    state, audience = table.state, EVERYONE
    if (dc := hazard_dc(state, runner, runner.at)) is None or (square := state.square(runner.at)) is None:
        return
    if table.telling and square.hazard:
        audience = _onlookers(state, runner)
        table.tell(runner, f"{runner} meets {square.hazard}, on square {square.at}.", "warn", audience=runner.side)
        table.cue(MetHazard(token=runner.id, name=square.hazard))
        if runner.side not in square.tried:
            _describe(table, runner, square.hazard)
    way = _way_past(table, runner, audience)
    edges = ((warned, "scouted"),) if (warned := forewarning(state, runner, square)) else ()
    result = Attempt(runner, "hazard check", way, dc, audience, vital=True, edges=edges).make(table, runner.at)
    if result.degrees < 0:
        _stumble(table, runner, -result.degrees, dc)


def _describe(table: Table[Track], runner: Character, hazard: str) -> None:
    """The story's line for a hazard of this name, if it has one."""
    for line in story_lines(table.state, "hazard"):
        if line.name.casefold() == hazard.casefold():
            table.narrate(runner, line.about(runner).text, runner.side)
            return


def _stumble(table: Table[Track], runner: Character, failure: int, dc: int) -> None:
    """Failure costs the next move action. Two degrees also slow the turn after, and three all turns (K16 to K18)."""
    next_turn = table.state.round + 1
    gained = [Status(kind="no_move", round=next_turn, dc=dc)]
    if failure == 2:
        gained.append(Status(kind="half_speed", round=next_turn + 1, dc=dc))
    elif failure > 2:
        gained.append(Status(kind="half_speed", round=next_turn, lasting=True, dc=dc))
    for status in gained:
        afflict(runner, status)
    if table.telling:
        table.tell(runner, f"{runner} loses ground: {', and '.join(described(one).lower() for one in gained)}.", "bad")
        if failure > 1:
            narrate(table, "stumble", runner)


def _onlookers(state: Track, runner: Character) -> str:
    """The other side reads a hazard check once it would learn nothing of the square. An NPC's line has no DC."""
    theirs = level(state, (OTHER_SIDE[runner.side],), runner.at)
    return EVERYONE if theirs == "everything" or (theirs != "nothing" and not runner.player) else runner.side


def _way_past(table: Table[Track], runner: Character, audience: str) -> Way:
    """A trait that the GM overrules is not offered again."""
    question = ChooseWay(runner, every_way(runner))
    while True:
        if isinstance(picked := question.ask(table), Way):
            proposal = Proposal(runner, "hazard", picked)
        else:
            form = AnotherWay(runner, "hazard")
            proposal = form.proposal("hazard", form.ask(table))
        if proposal.is_allowed(table, audience):
            return proposal.way
        question = ChooseWay(runner, [way for way in question.ways if way != picked])


@dataclass
class ChooseWay(ChoiceQuestion[Track, Approach]):
    purpose, routine = "hazard", True
    who: Character
    ways: list[Way]

    def answers(self, state: Track) -> Sequence[Approach]:
        return [*self.ways, OTHER_WAY]

    def smart(self, state: Track, answers: Sequence[Approach]) -> Way:
        usual = usual_way(self.who, "hazard")
        return usual if usual in self.ways else no_trait(self.who)

    def obvious(self, state: Track, answers: Sequence[Approach]) -> Way | None:
        """Unless the GM wants a say in every trait."""
        return self.smart(state, answers) if state.options.brisk and state.options.overrule != "all" else None

    def wording(self, state: Track, answers: Sequence[Approach]) -> Wording:
        runner, best = self.who, self.smart(state, answers)
        known, dc = known_to(state, runner, runner.at), known_hazard_dc(state, runner, runner.at)
        choices = [
            Choice(way, f"Roll {way.label}")
            if way.is_trait
            else Choice(way, f"Roll {way.bonus:+}", "no trait", rare=way != best)
            for way in self.ways
        ]
        against = "Its DC shows once someone has tried it." if dc is None else f"DC {dc}."
        edge = runner.aided + scouted_edge(state, runner, runner.at)
        against += f" Help adds {edge}." if edge else ""
        return Wording(
            title=f"{runner} faces {known.hazard if known else 'a hazard'}",
            detail=against + (f" The odds are for {best.label}." if dc is not None and state.odds else ""),
            choices=[*choices, OTHER_WAY_CHOICE],
            odds=lambda: [] if dc is None else list(zip(TOLLS, at_hazard(dc - best.bonus - edge), strict=True)),
        )
