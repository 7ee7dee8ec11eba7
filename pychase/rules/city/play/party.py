"""Players who stand together run as one party (C22). Anyone else is a party of one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from pychase.plugin import Choice, ChoiceQuestion, Table, Wording, step
from pychase.rules.city.play.routes import stand_together
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import pips_text

A = TypeVar("A")
Party = list[Sprinter]  # the first moves, and the rest fall in


def party_of(state: City, runner: Sprinter) -> Party:
    """It is worked out afresh at each step, so whoever the GM moves or removes simply drops out."""
    if not runner.player or runner.apart or not state.options.together:
        return [runner]
    spot = runner.at, runner.heading, runner.along, runner.side, runner.facing, runner.owes
    return [runner] + [
        one
        for one in state.runners
        if one.player
        and one is not runner
        and (one.at, one.heading, one.along, one.side, one.facing, one.owes) == spot
        and one.status == "running"
        and one.acted == runner.acted
        and not one.apart
    ]


def parties(state: City) -> list[Party]:
    found: list[Party] = []
    placed: set[Sprinter] = set()
    for runner in state.running():
        if runner not in placed:
            found.append(party_of(state, runner))
            placed.update(found[-1])
    return found


def fall_in(party: Party, ran: int = 0) -> None:
    """The rest come to where the first is, and all have run this much further."""
    first = party[0]
    first.ran += ran
    for one in party[1:]:
        one.at, one.heading, one.along, one.came_by = first.at, first.heading, first.along, first.came_by
        one.pips, one.facing, one.owes, one.head_start = first.pips, first.facing, first.owes, first.head_start
        one.ran += ran


def set_pips(party: Party, pips: int) -> None:
    for one in party:
        one.pips = pips


def middle(results: list[int]) -> int:
    """The middle result, or the lower of two."""
    return sorted(results)[(len(results) - 1) // 2]


def called(state: City, party: Party, the: str = "The") -> str:
    if len(party) == 1:
        return str(party[0])
    others = any(one.player and one not in party for one in state.running())
    return f"{party[0]}’s party" if others else f"{the} party"


def split_off(table: Table[City], party: Party, runner: Sprinter) -> None:
    """It keeps the pips that are left. If the turn is its own it goes first, and otherwise after the rest."""
    runner.apart = True
    party[:] = [runner] if runner is party[0] else [one for one in party if one is not runner]
    table.tell(runner, f"{runner} splits off.", "warn", audience=audience_of(runner))


@dataclass
class PartyQuestion(ChoiceQuestion[City, A]):
    """One question for a whole party. Any of its players may answer."""

    party: Party

    def __post_init__(self) -> None:
        self.who = self.party[0]

    def also(self, state: City) -> Sequence[Sprinter]:
        return self.party[1:]


def friend_met(state: City, runner: Sprinter) -> Sprinter | None:
    """A player's runner of its own side, who has ended a move here."""
    for one in state.runners if state.options.together else ():
        friendly = one.acted and one.player and one.side == runner.side and one.status == "running"
        if friendly and stand_together(state, runner, one):
            return one
    return None


@step("join")
def offer_to_join(table: Table[City], runner: Sprinter) -> None:
    """Those who stop with a friend are one party from the next round."""
    state = table.state
    friend, party = friend_met(state, runner), party_of(state, runner)
    if friend and runner.pips and not runner.acted and PickCompany(party, friend).ask(table) == "join":
        runner.at, runner.heading, runner.along = friend.at, friend.heading, friend.along
        runner.pips, runner.facing, runner.owes = 0, friend.facing, friend.owes
        fall_in(party)
        table.tell(runner, f"{called(state, party)} joins {friend}.", "good", audience=audience_of(runner))
        for one in party:
            one.end_move()


Company = Literal["on", "join"]


@dataclass
class PickCompany(PartyQuestion[Company]):
    purpose = "company"
    friend: Sprinter

    def answers(self, state: City) -> Sequence[Company]:
        return "on", "join"

    def smart(self, state: City, answers: Sequence[Company]) -> Company:
        """Company is worth a pip, but not to one who has only just split off."""
        return "join" if self.who.pips == 1 and not self.who.apart else "on"

    def wording(self, state: City, answers: Sequence[Company]) -> Wording:
        left = pips_text(self.who.pips or 0)
        return Wording(
            title=f"{called(state, self.party)} catches up with {self.friend}",
            choices=[Choice("on", "Run on", f"{left} to go"), Choice("join", "Join up", "stop here, and go on as one")],
        )
