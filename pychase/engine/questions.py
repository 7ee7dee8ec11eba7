"""What a step asks, and how an answer to each kind of question is checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pychase.engine.cards import FULL_DECK, JOKERS, Deck, read_cards
from pychase.engine.dice import read_roll
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Field, Json
from pychase.engine.reading import as_id, read
from pychase.engine.spelling import narrowed
from pychase.engine.state import GM, Actor, State
from pychase.engine.typed_rolls import as_recorded

AskKind = Literal["choice", "go", "form", "roll", "cards"]
GO, SOFTWARE, SOMETHING_ELSE = "go", "roll", "something_else"
LONGEST_ANSWER = 2000


class Manner(NamedTuple):
    """How a question is put to people. Forecasts take no notice of it."""

    also: Sequence[Actor] = ()  # their players may answer too
    obvious: object = None  # the answer that is taken unasked, unless a hand is up
    ideas: bool = False  # SOMETHING_ELSE is a legal answer, which no policy is offered
    ruling: bool = False  # the GM answers, whoever it is about
    unlisted: Sequence[str] = ()  # legal answers that are never offered


USUAL = Manner()


@dataclass(slots=True)
class Ask:
    """An open question, as policies and wording get it.

    | kind   | options            | about                        |
    | choice | the legal answers  | whatever the step passed     |
    | go     | GO                 | the button's label           |
    | form   | its fields         | whatever the step passed     |
    | roll   | the Dice           | the modifier, as text        |
    | cards  | the Deck           | how many                     |
    """

    kind: AskKind
    who: Any  # an Actor of the rule set's own type; None for the GM
    purpose: str
    options: Sequence[Any]
    about: Any
    luck: Callable[[], float]  # from 0 up to 1: a policy's only source of chance
    routine: bool = False  # for an NPC, not worth a click of its own
    key: str = ""
    check: Callable[[dict[str, Json]], None] | None = None
    manner: Manner = USUAL

    @property
    def actors(self) -> list[Actor]:
        """Those whose question it is. A ruling is about its actor, and is the GM's."""
        return [] if self.manner.ruling or not isinstance(self.who, Actor) else [self.who, *self.manner.also]

    @property
    def seats(self) -> list[str]:
        """Any of them may answer."""
        return list(dict.fromkeys(actor.player for actor in self.actors if actor.player)) or [GM]

    @property
    def seat(self) -> str:
        return self.seats[0]

    @property
    def is_chance(self) -> bool:
        return self.kind in ("roll", "cards")

    def default(self) -> Json:
        if self.kind == "form":
            return {field.name: field.default for field in self.options}
        return SOFTWARE if self.is_chance else self.options[0]


def is_typed(state: State[Any], ask: Ask) -> bool:
    """Whether its dice or cards are real ones."""
    return state.dice == "typed" or any(actor.dice == "typed" for actor in ask.actors)


def read_given(ask: Ask, value: Json) -> Json:
    """An answer that a person gives now, as it is recorded."""
    if ask.kind == "roll" and type(value) in (str, int) and _is_short(value):
        value = as_recorded(ask.options[0], str(value))
    return read_answer(ask, value)


def _is_short(value: str | int) -> bool:
    return len(value) <= LONGEST_ANSWER if isinstance(value, str) else value.bit_length() < 64


def read_answer(ask: Ask, value: Json) -> Json:
    """The answer as it is recorded: text that a person could have typed, or a form's values."""
    if ask.kind == "form":
        buttons = [field.name for field in ask.options if field.kind == "switch" and field.when == "never"]
        value = {value: True} if value in buttons else value
        values = read(Field(kind="group", fields=tuple(ask.options)), value, "play")
        if ask.check:
            ask.check(values)
        return values
    if not (isinstance(value, str) or (type(value) is int and value.bit_length() < 64)):
        raise PychaseError(f"An answer is text, not {quoted(value)}.")
    text = str(value).strip()
    if len(text) > LONGEST_ANSWER:
        raise PychaseError(f"That answer is over the limit of {LONGEST_ANSWER:,} characters.")
    if not ask.is_chance:
        return _chosen(ask, text)
    if narrowed(text).casefold() == SOFTWARE:
        return SOFTWARE
    if ask.kind == "cards":
        return " ".join(_typed_cards(text, ask.options[0], ask.about))
    read_roll(ask.options[0], text)
    return text


def own_answers(asks: dict[str, Ask], typed: object) -> dict[str, Json]:
    """Answers typed for some of these questions: given by id, and returned by key. A refusal says whose it is."""
    if not isinstance(typed, dict) or not typed.keys() <= asks.keys():
        raise PychaseError(f"Typed answers are a table whose keys are among the questions, not {quoted(typed)}.")
    given = {}
    for id, value in typed.items():
        try:
            given[asks[id].key] = read_given(asks[id], value)
        except PychaseError as error:
            if len(asks) == 1:
                raise
            raise PychaseError(f"{asks[id].who or 'The GM'}, {asks[id].purpose}: {error}") from None
    return given


def _chosen(ask: Ask, text: str) -> str:
    ids = [str(option) for option in ask.options] + [SOMETHING_ELSE] * ask.manner.ideas
    if text in ids or text in ask.manner.unlisted:
        return text
    meant = narrowed(text).removeprefix("+")
    if any(id in FULL_DECK for id in ids):
        try:
            meant = " ".join(read_cards(text, out=[joker for joker in JOKERS if joker not in ids]))
        except PychaseError:
            meant = text
    for id in ids:
        if as_id(narrowed(id)) == as_id(meant) and id.startswith("-") == meant.startswith("-"):
            return id
    raise PychaseError(f"{quoted(text)} is not a legal answer to “{ask.purpose}”. Choose from: {', '.join(ids)}.")


def _typed_cards(text: str, deck: Deck, count: int) -> list[str]:
    cards = read_cards(text, deck.out)
    if len(cards) != count:
        raise PychaseError(f"Type {count} {'card' if count == 1 else 'cards'}, not {len(cards)}.")
    if not deck.jokers and any(card in JOKERS for card in cards):
        raise PychaseError("This deck has no Jokers.")
    return cards
