"""What a red die allows after the move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from pychase.plugin import Answer, Choice, ChoiceQuestion, Table, Wording, step
from pychase.rules.stages.play.attacks import Attack, attack, attack_choice, attack_odds, attacks_open, best_attack
from pychase.rules.stages.state import Racer, Stages

GUARD: Final = "guard"


@dataclass(kw_only=True)
class Help(Answer):
    kind: Literal["help"] = "help"
    ally: Racer


Sequel = Literal["guard"] | Help | Attack


@step("red")
def after_red(table: Table[Stages], racer: Racer, declared: str) -> None:
    """After a red move, attack, help an ally, or gain a guard (T12). One declared with the die stands, if it can."""
    question = PickSequel(racer)
    standing = [one for one in question.answers(table.state) if str(one) == declared] if declared else []
    match standing[0] if standing else question.ask(table):
        case Attack(enemy=enemy):
            table.then(attack(racer, racer, enemy))
        case Help(ally=ally):
            ally.helpers[racer.id] = ally.total > racer.total
            table.tell(racer, f"{racer} helps {ally}.", "good")
        case "guard":
            racer.guards += 1
            table.tell(racer, f"{racer} gains an extra guard.")


@dataclass
class PickSequel(ChoiceQuestion[Stages, Sequel]):
    purpose, routine = "red", True
    who: Racer

    def answers(self, state: Stages) -> list[Sequel]:
        racer = self.who
        helps = [Help(ally=ally) for ally in state.running(racer.side) if ally is not racer]
        return [GUARD, *helps, *attacks_open(state, racer, racer)]

    def smart(self, state: Stages, answers: Sequence[Sequel]) -> Sequel:
        """Help an ally on the edge, or one whose check would get the bonus. Otherwise attack, or help anyway."""
        racer = self.who
        ally = neediest(state, racer)
        if ally and (ally.teetering or ally.total <= racer.total):
            return Help(ally=ally)
        return best_attack(racer, answers) or (Help(ally=ally) if ally else GUARD)

    def wording(self, state: Stages, answers: Sequence[Sequel]) -> Wording:
        return Wording(
            title=f"{self.who} moved on red",
            choices=[self._choice(sequel) for sequel in answers],
            odds=lambda: attack_odds(state, self.who, self.who, answers),
        )

    def _choice(self, sequel: Sequel) -> Choice:
        match sequel:
            case Attack():
                return attack_choice(self.who, sequel)
            case Help(ally=ally):
                return Choice(
                    sequel, f"Help {ally}", "an extra effect die" + ", and +2" * (ally.total <= self.who.total)
                )
            case "guard":
                return Choice(sequel, "Gain an extra guard", "until the next turn")


def neediest(state: Stages, racer: Racer) -> Racer | None:
    """The ally best helped: one on the edge, then one who would get the bonus, then the one who decides a catch."""
    sign = 1 if racer.side == "quarry" else -1
    allies = (ally for ally in state.running(racer.side) if ally is not racer)
    return min(allies, key=lambda one: (not one.teetering, one.total > racer.total, sign * one.total), default=None)
