"""A turn: everyone aboard rolls an effect die, and the helm says what it does with its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from pychase.plugin import Answer, Choice, ChoiceQuestion, Step, Table, Wording, listed, step
from pychase.rules.stages.play.attacks import Attack, attack_choice, attack_odds, attacks_open
from pychase.rules.stages.play.checks import BEST_FIRST, roll_effect
from pychase.rules.stages.play.crews import GiveOrder, follow_orders
from pychase.rules.stages.play.hazards import effects_fired, effects_on, meet_hazards
from pychase.rules.stages.play.moves import attack_instead, for_the_helm, helpers, move, move_check
from pychase.rules.stages.play.red import GUARD, Help, after_red, neediest
from pychase.rules.stages.play.standings import cutoffs, need
from pychase.rules.stages.properties import EFFECTS
from pychase.rules.stages.state import Character, Colour, Racer, Stages


@dataclass(kw_only=True)
class RedThen(Answer):
    """The usual sequel to a red move, chosen with the die to save a click."""

    colour: Literal["red"] = "red"
    sequel: Help | Literal["guard"]


Plan = Colour | RedThen | Attack


@step("turn of")
def turn_of(table: Table[Stages], racer: Racer) -> None:
    """The guard is refreshed, and everyone aboard rolls an effect die and says what they do with it (T6, T8, T31)."""
    table.state.turn, racer.acted, racer.guards = racer.id, True, 1
    if racer.crew or racer.momentum or racer.helpers:
        pool = _roll_pools(table, racer)
    else:
        racer.effect = roll_effect(table, racer, "effect die")
        pool = [racer.effect]
    if racer.crew:
        questions: list[ChoiceQuestion[Stages, Any]] = [PlanTurn(racer, pool)]
        questions += [GiveOrder(mate, racer) for mate in racer.crew]
        plan, *orders = table.each(questions, lambda question: question.ask(table))
    else:
        plan, orders = PlanTurn(racer, pool).ask(table), []
    racer.effect = _colour_of(plan)
    if len(pool) > 1 and table.telling:
        table.tell(racer, f"{racer} takes the {racer.effect} die.")
    steps = _steps_of(table.state, racer, plan)
    table.then(*(follow_orders(racer, orders, steps) if orders else steps))


def _roll_pools(table: Table[Stages], racer: Racer) -> list[Colour]:
    """Dice from momentum and help join the roller's own (T8, T13). Gives the helm's colours, best first."""
    aboard = racer.aboard()
    dice: list[tuple[Character, Character, str]] = []  # whose pool, who rolls, and why
    for who in aboard:
        dice.append((who, who, "effect die"))
        if who.momentum:
            dice.append((who, who, "momentum die"))
    for helper in helpers(table.state, racer):
        dice.append((racer, helper, "helping die"))
    pools: dict[Character, list[Colour]] = {}
    for who, colour in table.each(dice, lambda die: (die[0], roll_effect(table, die[1], die[2]))):
        pools[who] = sorted({colour, *pools[who]}, key=BEST_FIRST.index) if who in pools else [colour]
    for who in aboard:
        who.effect, who.momentum = pools[who][0], False
    return pools[racer]


def _colour_of(plan: Plan) -> Colour:
    return plan if isinstance(plan, str) else "green" if isinstance(plan, Attack) else plan.colour


def _steps_of(state: Stages, racer: Racer, plan: Plan) -> list[Step]:
    """The stage's effects, then the move or an attack in its place, then what red allows (T10 to T12)."""
    steps = [meet_hazards(racer)] if racer.locked or racer.teetering or effects_fired(state, racer) else []
    steps.append(attack_instead(racer, plan.enemy) if isinstance(plan, Attack) else move(racer))
    if racer.effect == "red":
        steps.append(after_red(racer, str(plan.sequel) if isinstance(plan, RedThen) else ""))
    return steps


@dataclass
class PlanTurn(ChoiceQuestion[Stages, Plan]):
    purpose, routine = "turn", True
    who: Racer
    pool: list[Colour]

    def answers(self, state: Stages) -> list[Plan]:
        """Any colour that was rolled. On green, an attack may replace the move (T10)."""
        racer, pool = self.who, self.pool
        plans: list[Plan] = [*pool, *(attacks_open(state, racer, racer) if "green" in pool else ())]
        if len(pool) > 1 and "red" in pool:
            ally = neediest(state, racer)
            plans.insert(1, RedThen(sequel=Help(ally=ally) if ally else GUARD))
        return plans

    def smart(self, state: Stages, answers: Sequence[Plan]) -> Plan:
        """The best colour, and always the move."""
        return answers[1] if isinstance(answers[1], RedThen) else answers[0]

    def wording(self, state: Stages, answers: Sequence[Plan]) -> Wording:
        racer = self.who
        instead = " An attack replaces the move." * any(isinstance(plan, Attack) for plan in answers)
        return Wording(
            title=f"{racer} {'picks an effect die' if len(self.pool) > 1 else 'rolled green'}",
            detail=f"At {racer.total}, {racer} {need(state, racer, cutoffs(state)).words()}.{instead}",
            choices=[self._choice(state, plan) for plan in answers],
            odds=lambda: self._odds(state, answers),
        )

    def _choice(self, state: Stages, plan: Plan) -> Choice:
        match plan:
            case Attack():
                return attack_choice(self.who, plan)
            case RedThen(sequel=sequel):
                return Choice(plan, f"Move on red, then {f'help {sequel.ally}' if isinstance(sequel, Help) else GUARD}")
            case "red":
                return Choice(plan, "Move on red", "then attack, help or guard")
            case "green":
                return Choice(plan, "Move on green" if len(self.pool) > 1 else "Move")
            case "blue":
                effects = listed(EFFECTS[effect] for effect in sorted(effects_on(state, self.who)))
                return Choice(plan, "Move on blue", effects or "at a penalty")

    def _odds(self, state: Stages, plans: Sequence[Plan]) -> list[tuple[str, Fraction]]:
        racer = self.who
        unaided = " unaided" * any(mate.effect == "red" for mate in racer.crew)
        odds = [(f"The move succeeds{unaided}", move_check(state, racer, "green").odds())]
        if "blue" in self.pool:
            odds.append(("On blue", move_check(state, racer, "blue").odds()))
        return odds + attack_odds(state, racer, racer, plans, lambda check: for_the_helm(state, racer, check, "green"))
