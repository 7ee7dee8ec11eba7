"""A turn: everyone aboard rolls an effect die, and the helm says what it does with its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pychase.plugin import Choice, ChoiceQuestion, Step, Stunt, Table, Wording, listed, step
from pychase.rules.stages.play.attacks import Attack, attack_choice, attack_odds, attacks_open, best_attack
from pychase.rules.stages.play.checks import BEST_FIRST, roll_effect
from pychase.rules.stages.play.crews import ask_for_order, follow_orders
from pychase.rules.stages.play.hazards import effects_fired, effects_on, meet_hazards
from pychase.rules.stages.play.moves import attack_instead, for_the_helm, forgo_move, helpers, move, move_check
from pychase.rules.stages.play.red import PickSequel, after_red
from pychase.rules.stages.play.standings import is_last_stage, standing_words
from pychase.rules.stages.play.stunts import STUNTS
from pychase.rules.stages.play.tactics import can_spare_a_move
from pychase.rules.stages.properties import EFFECTS
from pychase.rules.stages.state import Character, Colour, Crewmate, Racer, Stages

Plan = Colour | Attack
RED_THEN = "red "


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
        plan, *orders = table.each(racer.aboard(), lambda who: _ask_aboard(table, racer, who, pool))
    else:
        plan, orders = STUNTS.ask(table, PlanTurn(racer, pool)), []
    sequel = ""
    if isinstance(plan, str) and plan.startswith(RED_THEN):
        plan, sequel = "red", plan.removeprefix(RED_THEN)
    racer.effect = "green" if isinstance(plan, Attack) else pool[0] if isinstance(plan, Stunt) else plan
    if len(pool) > 1 and table.telling:
        table.tell(racer, f"{racer} takes the {racer.effect} die.")
    steps = _steps_of(table.state, racer, plan, sequel)
    table.then(*(follow_orders(racer, orders, steps) if orders else steps))


def _ask_aboard(table: Table[Stages], racer: Racer, who: Character, pool: list[Colour]) -> Any:
    return ask_for_order(table, who, racer) if isinstance(who, Crewmate) else STUNTS.ask(table, PlanTurn(racer, pool))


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


def _steps_of(state: Stages, racer: Racer, plan: Plan | Stunt, sequel: str) -> list[Step]:
    """The stage's effects, then the move or whatever takes its place, then what red allows (T10 to T12, T36)."""
    fires = state.current and effects_fired(state, racer)
    steps = [meet_hazards(racer)] if fires or racer.locked or racer.teetering else []
    if racer.effect == "red":
        steps += move(racer), plan.step() if isinstance(plan, Stunt) else after_red(racer, sequel)
    elif isinstance(plan, str):
        steps.append(move(racer))
    elif isinstance(plan, Attack):
        steps.append(attack_instead(racer, plan.enemy))
    else:
        steps += plan.step(), forgo_move(racer)
    return steps


@dataclass
class PlanTurn(ChoiceQuestion[Stages, Plan]):
    purpose, routine = "turn", True
    who: Racer
    pool: list[Colour]

    def answers(self, state: Stages) -> Sequence[Plan]:
        """Any colour that was rolled. On green, an attack may replace the move (T10)."""
        racer, pool = self.who, self.pool
        return [*pool, *attacks_open(state, racer, racer)] if racer.fights and "green" in pool else pool

    def former(self, state: Stages) -> Sequence[str]:
        """pychase 0.1 let red be chosen together with its sequel, as "red guard" or "red help r2"."""
        return [f"{RED_THEN}{one}" for one in PickSequel(self.who).answers(state)] if "red" in self.pool else ()

    def obvious(self, state: Stages, answers: Sequence[Plan]) -> Plan | None:
        """Red allows all that green does, and more."""
        real = self.pool[0] == "green" and (isinstance(answers[-1], Attack) or self._wants_blue(state))
        return answers[0] if state.options.skip_obvious and not real else None

    def _wants_blue(self, state: Stages) -> bool:
        """For a pursuer on an occupied stage, blue only brings help."""
        return self.who.side == "pursuer" and "blue" in self.pool and effects_on(state, self.who) == {"pursuer"}

    def smart(self, state: Stages, answers: Sequence[Plan]) -> Plan:
        """The best colour, and the move, unless it can be spared for an attack."""
        if self.pool[0] != "green":
            return answers[0]
        if is_last_stage(state):
            attack = best_attack(self.who, answers)
            if attack and can_spare_a_move(state, self.who, attack.enemy):
                return attack
        return "blue" if self._wants_blue(state) else "green"

    def wording(self, state: Stages, answers: Sequence[Plan]) -> Wording:
        racer = self.who
        instead = " An attack replaces the move." * any(isinstance(plan, Attack) for plan in answers)
        return Wording(
            title=f"{racer} {'picks an effect die' if len(self.pool) > 1 else f'rolled {self.pool[0]}'}",
            detail=f"{standing_words(state, racer)}{instead}",
            choices=[self._choice(state, plan) for plan in answers],
            odds=lambda: self._odds(state, answers),
        )

    def _choice(self, state: Stages, plan: Plan) -> Choice:
        match plan:
            case Attack():
                return attack_choice(state, self.who, plan)
            case "red":
                return Choice(plan, "Move on red", "then attack, help or guard")
            case "green":
                return Choice(plan, "Move on green" if len(self.pool) > 1 else "Move", "to add to your total")
            case "blue":
                effects = listed(EFFECTS[effect] for effect in sorted(effects_on(state, self.who)))
                rare = len(self.pool) > 1 and not self._wants_blue(state)
                return Choice(plan, "Move on blue", effects or "at a penalty", rare=rare)

    def _odds(self, state: Stages, plans: Sequence[Plan]) -> list[tuple[str, Fraction]]:
        racer = self.who
        unaided = " unaided" * any(mate.effect == "red" for mate in racer.crew)
        odds = [(f"The move succeeds{unaided}", move_check(state, racer, "green").odds())]
        if "blue" in self.pool:
            odds.append(("On blue", move_check(state, racer, "blue").odds()))
        return odds + attack_odds(state, racer, racer, plans, lambda check: for_the_helm(state, racer, check, "green"))
