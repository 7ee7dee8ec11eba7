"""What a red die allows after the move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final, Literal

from pychase.plugin import Answer, Choice, ChoiceQuestion, Stunt, Table, Wording, step
from pychase.rules.stages.play.attacks import Attack, attack, attack_choice, attack_odds, attacks_open, best_attack
from pychase.rules.stages.play.standings import standing_words
from pychase.rules.stages.play.stunts import STUNTS
from pychase.rules.stages.play.tactics import is_under_fire, neediness
from pychase.rules.stages.state import UNLISTED, Racer, Stages

GUARD: Final = "guard"
MOST_SHOWN = 4  # allies


@dataclass(kw_only=True)
class Help(Answer):
    kind: Literal["help"] = "help"
    ally: Racer


Sequel = Literal["guard"] | Help | Attack


@step("red")
def after_red(table: Table[Stages], racer: Racer, declared: str) -> None:
    """After a red move, attack, help an ally, or gain a guard (T12). It may have been declared with the die."""
    question = PickSequel(racer)
    standing = [one for one in question.answers(table.state) if str(one) == declared] if declared else []
    match standing[0] if standing else STUNTS.ask(table, question):
        case Attack(enemy=enemy):
            table.then(attack(racer, racer, enemy))
        case Help(ally=ally):
            ally.helpers[racer.id] = ally.total > racer.total
            if table.telling:
                table.tell(racer, f"{racer} helps {ally}.", "good")
        case "guard":
            racer.guards += 1
            table.tell(racer, f"{racer} gains an extra guard.")
        case Stunt() as stunt:
            table.then(stunt.step())


@dataclass
class PickSequel(ChoiceQuestion[Stages, Sequel]):
    purpose, routine = "red", True
    who: Racer

    def answers(self, state: Stages) -> list[Sequel]:
        racer = self.who
        helps = [Help(ally=ally) for ally in state.running(racer.side) if ally is not racer]
        return [GUARD, *helps, *attacks_open(state, racer, racer)]

    def smart(self, state: Stages, answers: Sequence[Sequel]) -> Sequel:
        """Help an ally on the edge, or a quarry who would get the bonus. Otherwise attack; or guard, if under fire."""
        racer, attack = self.who, best_attack(self.who, answers)
        allies = [one.ally for one in answers if isinstance(one, Help)]
        ally = min(allies, key=partial(neediness, racer), default=None)
        if ally and (ally.teetering or (ally.total <= racer.total and racer.side == "quarry")):
            return Help(ally=ally)
        if attack and racer.attack > UNLISTED:
            return attack
        return Help(ally=ally) if ally and not is_under_fire(state, racer) else GUARD

    def wording(self, state: Stages, answers: Sequence[Sequel]) -> Wording:
        return Wording(
            title=f"{self.who} moved on red, and has an extra action",
            detail=standing_words(state, self.who),
            choices=[self._choice(state, sequel) for sequel in answers],
            odds=lambda: attack_odds(state, self.who, self.who, answers),
        )

    def _choice(self, state: Stages, sequel: Sequel) -> Choice:
        match sequel:
            case Attack():
                return attack_choice(state, self.who, sequel)
            case Help(ally=ally):
                racer = self.who
                allies = [one for one in state.running(racer.side) if one is not racer]
                shown = sorted(allies, key=partial(neediness, racer))[:MOST_SHOWN]
                note = "a second effect die" + ", and +2 to move" * (ally.total <= racer.total)
                return Choice(sequel, f"Help {ally}", note, rare=ally not in shown)
            case "guard":
                return Choice(
                    sequel,
                    "Gain an extra guard",
                    "one more dodge, until your next turn",
                    rare=not state.enemies(self.who),
                )
