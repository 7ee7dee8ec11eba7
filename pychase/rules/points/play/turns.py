"""A round: the quarries, then the pursuers (P8 to P15)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pychase import plugin as kit
from pychase.plugin import Choice, ChoiceQuestion, Side, Table, Way, Wording, counted, step
from pychase.rules.points.play.checks import AID, chances, edge, favourite, roll_check
from pychase.rules.points.play.ideas import IDEAS
from pychase.rules.points.play.moves import advance, doing, judge, keep_pace, round_ends, score, side_name
from pychase.rules.points.state import Course, Member

STUCK = 3


class Pick(NamedTuple):
    """A way, or with no trait a pass. It names its obstacle, so that a late answer is never taken for the next one."""

    trait: str
    at: int

    def __str__(self) -> str:
        return f"{self.trait} at {self.at + 1}" if self.trait else "pass"


@lru_cache(maxsize=256)
def _picks(at: int, *traits: str) -> dict[str, Pick]:
    return {trait: Pick(trait, at) for trait in (*traits, "")}


@step("round")
def new_round(table: Table[Course]) -> None:
    """The quarries act, then the pursuers (P9)."""
    kit.open_round(table, lambda one: not (one.autopilot or one.unable or one.side == table.state.steady()))
    table.then(half("quarry"), half("pursuer"), round_ends(), kit.end_if_over())


@step("half")
def half(table: Table[Course], side: Side) -> None:
    """A catch is tested as the pursuers' half begins (P16)."""
    state = table.state
    if state.running(side):
        state.turn = side
        table.then(judge(side), *([keep_pace(side)] if side == state.steady() else [offer_wave(side), turns(side)]))


@dataclass
class Wave(ChoiceQuestion[Course, str]):
    purpose = "stuck"
    side: Side
    who: None = None

    def answers(self, state: Course) -> Sequence[str]:
        return "stay", "wave"

    def wording(self, state: Course, answers: Sequence[str]) -> Wording:
        rounds = counted(state.round - state.sides[self.side].since - 1, "round")
        return Wording(
            title=f"{doing(state, self.side, 'has', 'have')} been stuck for {rounds}",
            choices=[Choice("stay", "Let them keep trying"), Choice("wave", "Wave them through")],
        )


@step("offer wave")
def offer_wave(table: Table[Course], side: Side) -> None:
    """After three rounds at one obstacle, the GM may wave the side through (P15)."""
    state = table.state
    if state.round - state.sides[side].since > STUCK and not state.is_through(side) and Wave(side).ask(table) == "wave":
        advance(table, side)


@dataclass
class Fork(ChoiceQuestion[Course, int]):
    """The side picks one of a place's paths on arrival. They are numbered from 1 (P8)."""

    purpose, routine = "path", True
    who: Member

    def also(self, state: Course) -> Sequence[Member]:
        return [one for one in state.running(self.who.side) if one is not self.who]

    def answers(self, state: Course) -> Sequence[int]:
        return range(1, len(state.obstacles[state.sides[self.who.side].at].or_) + 2)

    def smart(self, state: Course, answers: Sequence[int]) -> int:
        """The one that should take the fewest turns. Players do not know the statistics of an NPC who is with them."""
        at = state.sides[self.who.side].at
        party = [one for one in state.running(self.who.side) if one.player or not self.who.player]
        paths, known = state.obstacles[at].paths(), state.knows_dcs(self.who)
        usual_dc = max(one.modifier(trait) for one in party for path in paths for trait in path.ways) + 6

        def speed(number: int) -> float:
            path = paths[number - 1]
            ways = path.ways if known else dict.fromkeys(path.ways, usual_dc)
            gains = sum(max(1, 21 + edge(one, one.best_way(ways))) for one in party)
            return gains / (path.points or state.usual_points(at))

        return max(answers, key=speed)

    def wording(self, state: Course, answers: Sequence[int]) -> Wording:
        at, choices = state.sides[self.who.side].at, []
        for number, path in enumerate(state.obstacles[at].paths(), 1):
            ways = [f"{trait} {dc}" if state.knows_dcs(self.who) else trait for trait, dc in path.ways.items()]
            hint = f"{counted(path.points or state.usual_points(at), 'point')}, by {kit.listed(ways)}"
            choices.append(Choice(number, path.name, hint[:1].upper() + hint[1:]))
        return Wording(title=f"{side_name(state, self.who.side)}: which way?", choices=choices)


@dataclass
class Try(ChoiceQuestion[Course, Pick]):
    purpose, routine = "way", True
    who: Member
    ways: dict[str, int]
    picks: dict[str, Pick]

    def answers(self, state: Course) -> Sequence[Pick]:
        return [*self.picks.values()]

    def plain(self, state: Course, answers: Sequence[Pick]) -> Pick:
        return self.picks[self.who.best_way(self.ways).trait]

    def smart(self, state: Course, answers: Sequence[Pick]) -> Pick:
        return self.picks[favourite(state, self.who, self.ways).trait]

    def wording(self, state: Course, answers: Sequence[Pick]) -> Wording:
        """Short, since the GM sees the whole party's at once. So the odds stand on the buttons."""
        who, choices = self.who, []
        for trait, dc in self.ways.items():
            odds = chances(edge(who, Way(trait, dc)))
            hint = f"DC {dc}" + f", {kit.percent(odds[1] + odds[2])}" * state.odds if state.knows_dcs(who) else ""
            choices.append(Choice(self.picks[trait], f"{trait} {who.modifier(trait) + AID * who.aided:+}", hint))
        choices.append(Choice(self.picks[""], "Pass", "Costs a point", rare=True))
        return Wording(title=f"{who}: {state.path(who.side).name}", choices=choices)


@step("arrive")
def arrive(table: Table[Course], side: Side) -> None:
    """The side picks a path, if there are several, and hears what is in its way."""
    state = table.state
    if state.is_through(side) or not (party := state.running(side)):
        return
    progress = state.sides[side]
    obstacle = state.obstacles[progress.at]
    if obstacle.or_:
        obstacle.taken[side] = Fork(next((one for one in party if one.player), party[0])).ask(table) - 1
    progress.met = True
    if table.telling:
        path = state.path(side)
        told = f"{path.name}: {counted(state.needs(side), 'point')} to get past."
        table.tell(None, told, "info", audience=state.audience(progress.at))
        if path.line and state.options.story:
            table.narrate(None, path.line, state.audience(progress.at))


@step("turns")
def turns(table: Table[Course], side: Side) -> None:
    """Each member has one turn, in any order (P9). Those who have not gone face whatever obstacle is next (P13)."""
    state = table.state
    progress = state.sides[side]
    waiting = [one for one in state.runners if not one.acted and one.side == side and one.status == "running"]
    if not waiting or state.is_through(side):
        return
    if not progress.met:
        table.then(arrive(side), turns(side))
        return
    ways = state.path(side).ways
    picks = _picks(progress.at, *ways)
    member, answer = table.first(
        waiting, lambda one: picks[""] if one.unable else IDEAS.ask(table, Try(one, ways, picks))
    )
    if isinstance(answer, kit.Stunt):
        member.acted, member.flair = True, 0
        table.then(answer.step(), turns(side))
    else:
        table.then(attempt(member, answer.at, answer.trait), turns(side))


@step("attempt")
def attempt(table: Table[Course], member: Member, at: int, trait: str) -> None:
    """A check gains 2, 1, 0 or -1 (P10). A member who passes, or cannot act, loses a point (P11)."""
    state = table.state
    if state.sides[member.side].at != at or state.is_through(member.side):
        return
    ways = state.path(member.side).ways
    if trait in ways:
        points = roll_check(table, member, Way(trait, ways[trait]))
        member.acted = True
        if table.telling and points in (2, -1):
            kit.narrate(table, "gain" if points > 0 else "stumble", member, audience=state.audience(at))
        score(table, member, points)
    elif not trait:
        member.acted = True
        cost = ", which costs a point" * (state.sides[member.side].points > 0)
        table.tell(member, f"{member} {'cannot act' if member.unable else 'passes'}{cost}.", "bad")
        score(table, member, -1)
