"""What a vehicle's crew does while the helm steers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from pychase.plugin import Choice, ChoiceQuestion, Step, Stunt, Table, Wording, step
from pychase.rules.stages.play.attacks import Attack, attack, attack_choice, attack_odds, attacks_open, best_attack
from pychase.rules.stages.play.stunts import STUNTS
from pychase.rules.stages.state import NORMAL_RUN, Crewmate, Racer, Stages

HOLD: Final = "hold"
COOPERATE: Final = "cooperate"
AFTER: Final = "after"
Order = Literal["hold", "cooperate", "after"] | Attack

CHOICES = {
    HOLD: Choice(HOLD, "Hold", "do nothing", rare=True),
    COOPERATE: Choice(COOPERATE, "Cooperate", "+2 to the helm"),
    AFTER: Choice(AFTER, "Act after the move", "from the new total"),
}


@dataclass
class GiveOrder(ChoiceQuestion[Stages, Order]):
    purpose, routine = "crew", True
    who: Crewmate
    racer: Racer
    moved: bool = False  # it waited for the move

    def answers(self, state: Stages) -> list[Order]:
        """On green, act before the move or after it; on red, also cooperate (T31, T32)."""
        mate = self.who
        attacks = attacks_open(state, self.racer, mate)
        if self.moved:
            return [HOLD, *attacks]
        later: list[Order] = [AFTER] if mate.fights else []
        if mate.effect == "red":
            return [HOLD, COOPERATE, *attacks, *later]
        # With nobody in reach yet, waiting gives nothing up.
        return [HOLD, *attacks, *later] if attacks else later or [HOLD]

    def smart(self, state: Stages, answers: Sequence[Order]) -> Order:
        """Cooperate if it may. Wait, where the move is likely to draw level with the target and so end the penalty."""
        if COOPERATE in answers:
            return COOPERATE
        racer, attack = self.racer, best_attack(self.racer, answers)
        if AFTER in answers and (not attack or 0 < attack.enemy.total - racer.total <= 2 * NORMAL_RUN):
            return AFTER
        return attack or HOLD

    def wording(self, state: Stages, answers: Sequence[Order]) -> Wording:
        racer = self.racer
        return Wording(
            title=f"{self.who} rolled {self.who.effect}",
            choices=[attack_choice(state, racer, one) if isinstance(one, Attack) else CHOICES[one] for one in answers],
            odds=lambda: attack_odds(state, racer, self.who, answers),
        )


def ask_for_order(table: Table[Stages], mate: Crewmate, racer: Racer) -> Order | Stunt:
    """Blue costs the action, and so any idea (T32)."""
    return HOLD if mate.effect == "blue" else STUNTS.ask(table, GiveOrder(mate, racer))


def follow_orders(racer: Racer, orders: list[Order | Stunt], helms_steps: list[Step]) -> list[Step]:
    """The whole turn: the crew's steps go before the helm's, or after them (T31)."""
    before, waiting = [], []
    for mate, order in zip(racer.crew, orders, strict=True):
        mate.cooperates = order == COOPERATE
        mate.deed = "penalises the helm" if mate.effect == "blue" else "cooperates" if mate.cooperates else "holds"
        if isinstance(order, Attack):
            before.append(attack(racer, mate, order.enemy))
        elif isinstance(order, Stunt):
            mate.deed = "tries something"
            before.append(order.step())
        elif order == AFTER:
            waiting.append(mate)
    return [*before, *helms_steps, *([act_after_move(racer, *waiting)] if waiting else [])]


@step("crew")
def act_after_move(table: Table[Stages], racer: Racer, *waiting: Crewmate | None) -> None:
    """Those who waited may attack from the new total (T31)."""
    mates = [mate for mate in racer.crew if mate in waiting]
    orders = table.each(mates, lambda mate: (mate, GiveOrder(mate, racer, moved=True).ask(table)))
    table.then(*[attack(racer, mate, order.enemy) for mate, order in orders if isinstance(order, Attack)])
