"""Gathers the steps and questions of a rule set's chapters."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.questions import Ask
from pychase.engine.rules import STUNT
from pychase.kit.questions import AnyQuestion, ChoiceQuestion, FormQuestion
from pychase.kit.stunts import Idea, Ruling, Stunts
from pychase.kit.turns import TURN, Turns

Answerer = Callable[[Any, Ask], Any]


class Rulebook:
    """A `RuleSet`'s `steps`, `prompts`, `plain` and `smart`, from the modules that hold its rules."""

    def __init__(self, *chapters: ModuleType) -> None:
        self.steps: dict[str, Callable[..., None]] = {}
        questions: dict[str, Any] = {}
        for rule in (rule for chapter in chapters for rule in vars(chapter).values()):
            if isinstance(rule, Turns):
                _enter(self.steps, TURN, rule.next_turn)
            elif isinstance(rule, Stunts):
                _enter(self.steps, STUNT, vars(rule.planned)["run"])
                questions |= {Idea.purpose: Idea, Ruling.purpose: Ruling}
            elif isinstance(rule, type) and issubclass(rule, AnyQuestion) and "purpose" in vars(rule):
                _enter(questions, rule.purpose, rule)
            elif hasattr(rule, "step_name"):
                _enter(self.steps, rule.step_name, rule.run)
        self.prompts: dict[str, Answerer] = dict.fromkeys(questions, _worded)
        self.plain, self.smart = _policy(questions, "plain"), _policy(questions, "smart")

    def parts(self) -> dict[str, Any]:
        """All four, as keyword arguments."""
        return {"steps": self.steps, "prompts": self.prompts, "plain": self.plain, "smart": self.smart}


def _enter(known: dict[str, Any], name: str, rule: object) -> None:
    if known.setdefault(name, rule) != rule:
        raise PychaseError(f"two steps, or two questions, are called {quoted(name)}.")


def _worded(state: Any, ask: Ask) -> Any:
    return ask.about.wording(state, ask.options)


def _policy(questions: dict[str, Any], name: str) -> dict[str, Answerer]:
    """Only the questions that have something to say, since a forecast is quicker with the rest."""
    silent = getattr(ChoiceQuestion, name), getattr(FormQuestion, name)
    rules = {purpose: getattr(question, name) for purpose, question in questions.items()}
    return {purpose: _answerer(rule) for purpose, rule in rules.items() if rule not in silent}


def _answerer(rule: Callable[..., Any]) -> Answerer:
    def answer(state: Any, ask: Ask) -> Any:
        ask.about.luck = ask.luck
        return rule(ask.about, state, ask.options)

    vars(answer)["method"] = rule
    return answer
