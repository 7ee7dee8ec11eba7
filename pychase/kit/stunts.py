"""A player's own idea, the GM's ruling on it, and the attempt."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from pychase.engine.fields import Field, Json
from pychase.engine.questions import SOMETHING_ELSE
from pychase.engine.rules import STUNT, S
from pychase.engine.state import Actor
from pychase.engine.table import Table
from pychase.kit.questions import A, ChoiceQuestion, FormQuestion
from pychase.kit.steps import Step, step
from pychase.views.wording import Choice, Wording

Who = TypeVar("Who", bound=Actor)

NO_ROLL = "no_roll"
MOST_BUTTONS = 12


class Effect(NamedTuple):
    """What a success may do. `apply` changes the state, and tells it."""

    id: str
    label: str
    apply: Callable[[Table[Any]], None]


@dataclass(frozen=True)
class Stunt:
    """An idea that the GM has allowed."""

    who: Any
    planned: Step

    def step(self) -> Step:
        return self.planned


class Stunts(Generic[S, Who]):
    """Extend it, and put one in a chapter."""

    def __init__(self) -> None:
        self.planned = step(STUNT)(self._attempt)

    def traits(self, state: S, who: Who) -> Sequence[str]:
        """For the GM to pick from, the likeliest first."""
        raise NotImplementedError

    def difficulties(self, state: S, who: Who) -> Mapping[str, int]:
        """By label, from easy to hard. The middle one is suggested."""
        raise NotImplementedError

    def effects(self, state: S, who: Who) -> Sequence[Effect]:
        """One for each thing that a success may do, and to whom. The first is suggested."""
        raise NotImplementedError

    def succeeds(self, table: Table[S], who: Who, trait: str, difficulty: int) -> bool:
        """Roll, and tell the roll."""
        raise NotImplementedError

    def fails(self, table: Table[S], who: Who) -> None:
        """What a failure costs, beyond the action."""

    def ask(self, table: Table[S], question: ChoiceQuestion[S, A]) -> A | Stunt:
        """Put a turn's question, with "Something else…" beside its answers. This writes no state."""
        state: Any = table.state
        if not (table.telling and state.options.stunts and self.effects(state, question.who)):
            return question.ask(table)
        party = [question.who, *question.also(state)]
        while str(answer := question.ask(table, ideas=True)) == SOMETHING_ELSE:
            idea = Idea(question.who, party).ask(table)
            if idea["never_mind"]:
                continue
            who = next((one for one in party if one.id == idea.get("who")), question.who)
            ruling = Ruling(who, self, idea["idea"]).ask(table)
            if not ruling["not_possible"]:
                return Stunt(
                    who, self.planned(who, idea["idea"], ruling["trait"], ruling["difficulty"], ruling["effect"])
                )
        return answer

    def _attempt(self, table: Table[S], actor: Actor, idea: str, trait: str, difficulty: str, effect: str) -> None:
        """The idea is logged in its player's words. With no roll it works; otherwise the roll decides."""
        state, who = table.state, cast("Who", actor)
        if state.carrier(who).status != "running":
            return
        audience = table.onlookers(who)
        table.narrate(who, f"{who} tries something{f': “{idea}”' if idea else ' unexpected.'}", audience)
        ruled = next((one for one in self.effects(state, who) if one.id == effect), None)
        if ruled is None:
            table.tell(who, f"The chance has passed, and nothing comes of it for {who}.", audience=audience)
        elif difficulty == NO_ROLL or self.succeeds(table, who, trait, int(difficulty)):
            ruled.apply(table)
        else:
            self.fails(table, who)


@dataclass
class Idea(FormQuestion[Any]):
    purpose = "idea"
    who: Actor
    party: list[Actor]

    def also(self, state: Any) -> Sequence[Actor]:
        return self.party[1:]

    def fields(self, state: Any) -> Sequence[Field]:
        who = [_pick("who", "Who tries it", {one.id: str(one) for one in self.party})] if self.party[1:] else []
        return [Field(name="idea", kind="text", label="Your idea", default=""), *who, _button("never_mind")]

    def wording(self, state: Any, fields: Sequence[Field]) -> Wording:
        return Wording(
            title="What do you try?" if self.party[1:] else f"What does {self.who} try?",
            detail="Type it, or just say it. The GM picks the roll, and it takes your action.",
            submit="Ask the GM",
            choices=[Choice("never_mind", "Never mind")],
        )


@dataclass
class Ruling(FormQuestion[Any]):
    purpose = "ruling on an idea"
    ruling = True
    who: Actor
    stunts: Stunts[Any, Any]
    idea: str

    def fields(self, state: Any) -> Sequence[Field]:
        traits, levels = self.stunts.traits(state, self.who), self.stunts.difficulties(state, self.who)
        named = next((trait for trait in traits if trait.casefold() in self.idea.casefold()), None)
        numbers = {str(number): label for label, number in levels.items()}
        return [
            _pick("effect", "If it works", {one.id: one.label for one in self.stunts.effects(state, self.who)}),
            _pick("trait", "Roll", {trait: trait for trait in traits}, named),
            _pick("difficulty", "Difficulty", {NO_ROLL: "No roll"} | numbers, list(numbers)[(len(numbers) - 1) // 2]),
            _button("not_possible"),
        ]

    def wording(self, state: Any, fields: Sequence[Field]) -> Wording:
        return Wording(
            title=f"{self.who} has an idea",
            detail=f"“{self.idea}”" if self.idea else "",
            submit="Let them try",
            choices=[Choice("not_possible", "Not possible")],
        )


def _pick(name: str, label: str, choices: dict[str, str], suggested: str | None = None) -> Field:
    default: Json = suggested or next(iter(choices))
    buttons = len(choices) <= MOST_BUTTONS
    return Field(name=name, kind="choice", label=label, choices=choices, default=default, buttons=buttons)


def _button(name: str) -> Field:
    return Field(name=name, kind="switch", default=False, when="never")
