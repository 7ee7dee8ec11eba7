"""How a move begins: running, turning back (C16), or a trick in place of the run check (C24)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pychase.plugin import Answer, Choice, Stunt, Table, Wording, step
from pychase.rules.city.grid import area_id
from pychase.rules.city.play import tricks
from pychase.rules.city.play.checks import CUTTING, HIDING, RUNNING, party_speed
from pychase.rules.city.play.cunning import best_tactic, help_is_better, should_turn_back
from pychase.rules.city.play.hazards import BARRICADE_DC
from pychase.rules.city.play.odds import chance_for, pace_of
from pychase.rules.city.play.party import Party, PartyQuestion, called, party_of, set_pips
from pychase.rules.city.play.routes import is_obstructed, whereabouts
from pychase.rules.city.play.sight import look_for_edits
from pychase.rules.city.play.stunts import STUNTS
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import name_of, pips_text


@dataclass
class Help(Answer):
    verb: Literal["help"]
    runner: Sprinter


Tactic = Literal["run", "back", "hide", "block", "cut"] | Help


@step("tactic")
def pick_tactic(table: Table[City], runner: Sprinter) -> None:
    state = table.state
    if not state.round or runner.pips is not None or runner.acted:
        return
    look_for_edits(table, runner)
    party = party_of(state, runner)
    tactic = STUNTS.ask(table, PickTactic(party))
    if tactic == "hide":
        tricks.hide(table, party)
        return
    tricks.break_cover(table, party)
    if isinstance(tactic, Stunt):
        set_pips(party, party_speed(state, party) - 1)
        table.then(tactic.step())
    elif tactic == "back":
        tricks.turn_back(table, party)
    elif tactic == "block":
        tricks.block(table, party)
    elif tactic == "cut":
        tricks.cut_across(table, party)
    elif isinstance(tactic, Help):
        tricks.help_along(table, party, tactic.runner)


def always_chooses(state: City, runner: Sprinter) -> bool:
    """Whether a person is sure to be asked for this runner's tactic."""
    party = party_of(state, runner)
    question = PickTactic(party)
    asked = bool(question.who.player) and not question.who.autopilot
    return asked and question.obvious(state, question.answers(state)) is None


@dataclass
class PickTactic(PartyQuestion[Tactic]):
    purpose, routine = "tactic", True

    def answers(self, state: City) -> Sequence[Tactic]:
        runner = self.who
        answers: list[Tactic] = ["run"]
        if state.options.tricks:
            if runner.side == "pursuer":
                answers += ["cut"] if tricks.can_cut_across(state) else []
            else:
                answers += [] if is_obstructed(state, runner) else ["block"]
                answers += [] if runner.seen else ["hide"]
            if self.party[1:] and not state.options.typed_pips:
                answers += [Help("help", one) for one in self.party]
        return [*answers, "back"] if runner.heading and not state.options.ask_every_way else answers

    def obvious(self, state: City, answers: Sequence[Tactic]) -> Tactic | None:
        """Running on needs no asking, unless a player has a trick to weigh it against."""
        if self.who.player and any(answer not in ("run", "back") for answer in answers):
            return None
        return "run" if self.smart(state, answers) == "run" else None

    def smart(self, state: City, answers: Sequence[Tactic]) -> Tactic:
        best = best_tactic(state, self.party, [answer for answer in answers if isinstance(answer, str)])
        if best == "run" and any(isinstance(answer, Help) for answer in answers[-2:]):
            slowest = _slowest(self.party)
            if help_is_better(state, self.party, slowest):
                return Help("help", slowest)
        return best  # type: ignore[return-value]

    def wording(self, state: City, answers: Sequence[Tactic]) -> Wording:
        name = called(state, self.party)
        return Wording(
            title=f"{name} is {'hiding ' * (self.who.hiding is not None)}{whereabouts(state, self.who)}. What now?",
            choices=[self._choice(state, answer) for answer in answers],
            odds=lambda: self._odds(state, answers),
        )

    def _choice(self, state: City, tactic: Tactic) -> Choice:
        runner, speed = self.who, party_speed(state, self.party)
        if isinstance(tactic, Help):
            helper, helped = tricks.pair_for(self.party, tactic.runner)
            hint = f"{helper} lends a hand: advantage, but no sprint"
            return Choice(tactic, f"Help {helped}", hint, rare=helped is not _slowest(self.party))
        if tactic == "back":
            hint = f"{pips_text(runner.along)} to {name_of(state, state.areas[runner.at])}"
            wise = should_turn_back(state, runner)
            return Choice(tactic, "Turn back", hint, place=area_id(runner.at) if wise else None, rare=not wise)
        if tactic == "block":
            return Choice(tactic, "Block the way", f"a DC {BARRICADE_DC} barricade; run only {max(speed - 1, 0)}")
        if tactic == "cut":
            won, lost = speed + tricks.CUT_GAINS, max(speed - tricks.CUT_LOSES, 0)
            return Choice(tactic, "Try a short cut", f"{pips_text(won)} past any hazard, or only {lost}")
        if tactic == "hide" and runner.hiding is not None:
            return Choice(tactic, "Stay hidden", f"DC {runner.hiding} to find")
        if tactic == "hide":
            return Choice(tactic, "Hide", f"{HIDING}: any who miss you are shaken off")
        return Choice(tactic, "Run", f"{speed - 1} to {speed + 1} pips")

    def _odds(self, state: City, answers: Sequence[Tactic]) -> list[tuple[str, Fraction]]:
        party, speed = self.party, party_speed(state, self.party)
        odds = []
        if not state.options.typed_pips:
            pace = pace_of(state, party)
            odds += [(f"Run {speed} or more", pace.chance(speed)), (f"Run {speed + 1}", pace.chance(speed + 1))]
        if any(isinstance(answer, Help) for answer in answers):
            helped = pace_of(state, party, tricks.pair_for(party, _slowest(party)))
            odds.append((f"Run {speed} with help", helped.chance(speed)))
        if "block" in answers:
            odds.append(("Block the way", tricks.chance_to_block(party)))
        if "cut" in answers:
            odds.append(("Find a short cut", chance_for(party, CUTTING, tricks.CUT_DC)))
        return odds


def _slowest(party: Party) -> Sprinter:
    return min(party, key=lambda one: one.modifier(RUNNING))
