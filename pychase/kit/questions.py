"""A question in one place: who is asked, what may be answered, its wording and its policies."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from pychase.engine.fields import Field, Json
from pychase.engine.questions import Manner
from pychase.engine.rules import S
from pychase.engine.state import Actor
from pychase.engine.table import Table
from pychase.kit.steps import saved_text
from pychase.views.wording import Wording

A = TypeVar("A")


class Answer:
    """Extend it as a dataclass, for an answer of several parts.

    People type it, and saves hold it, as its fields in order: an actor by its id, and None left out ("shoot r3").
    """

    def __str__(self) -> str:
        return " ".join(saved_text(value) for value in vars(self).values() if value is not None)


class AnyQuestion:
    """Extend one of the two below as a dataclass, with `who` and whatever else the question is about."""

    purpose: ClassVar[str]  # its key in saves
    who: Any  # an Actor; None asks the GM
    luck: Callable[[], float]  # while a policy runs: from 0 up to 1, its only source of chance

    def also(self, state: Any) -> Sequence[Actor]:
        """Those who share the question. Any of their players may answer it."""
        return ()


class ChoiceQuestion(AnyQuestion, Generic[S, A]):
    """An answer is a word, a number or an `Answer`. With only one, nobody is asked."""

    routine: bool = False  # for an NPC, not worth a click of its own

    def answers(self, state: S) -> Sequence[A]:
        raise NotImplementedError

    def wording(self, state: S, answers: Sequence[A]) -> Wording:
        raise NotImplementedError

    def plain(self, state: S, answers: Sequence[A]) -> A:
        return answers[0]

    def smart(self, state: S, answers: Sequence[A]) -> A:
        return self.plain(state, answers)

    def obvious(self, state: S, answers: Sequence[A]) -> A | None:
        """An answer that nobody would think twice about. People are then not asked, unless a hand is up."""
        return None

    def former(self, state: S) -> Sequence[str]:
        """Answers that an earlier version offered. Programs and saves may still give one: `ask` returns its text."""
        return ()

    def ask(self, table: Table[S], ideas: bool = False) -> A:
        """`ideas` is for `Stunts.ask`."""
        state = table.state
        answers = self.answers(state)
        if len(answers) == 1 and not ideas:
            return answers[0]
        if not table.telling:
            return table.choose(self.who, self.purpose, answers, self)
        obvious = answers[0] if len(answers) == 1 else self.obvious(state, answers)
        manner = Manner(self.also(state), obvious, ideas, unlisted=self.former(state))
        return table.choose(self.who, self.purpose, answers, self, self.routine, manner)


class FormQuestion(AnyQuestion, Generic[S]):
    """The fields' defaults must be a legal answer. A policy gives the values that it would change.

    A switch with `when="never"` is a button beside the form, if the wording has a choice of that name.
    """

    ruling: bool = False  # the GM answers, whoever it is about

    def fields(self, state: S) -> Sequence[Field]:
        raise NotImplementedError

    def check(self, state: S, values: dict[str, Json]) -> None:
        """Refuse values that do not go together."""

    def wording(self, state: S, fields: Sequence[Field]) -> Wording:
        raise NotImplementedError

    def plain(self, state: S, fields: Sequence[Field]) -> dict[str, Json]:
        return {}

    def smart(self, state: S, fields: Sequence[Field]) -> dict[str, Json]:
        return self.plain(state, fields)

    def ask(self, table: Table[S]) -> dict[str, Json]:
        state = table.state
        manner, check = Manner(self.also(state), ruling=self.ruling), partial(self.check, state)
        return table.fill(self.who, self.purpose, self.fields(state), self, check, manner)
