"""The Chase object, and who may do what."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pychase.engine.chance import checked_seed
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json
from pychase.engine.game import Game
from pychase.engine.live import Pilot
from pychase.engine.questions import Ask, own_answers, read_given
from pychase.engine.seats import Seat
from pychase.engine.state import GM, TABLE, Outcome
from pychase.files.saves import UNPLAYABLE, read_save, write_save
from pychase.files.scenario import Scenario
from pychase.views.log import log_page
from pychase.views.prompts import is_npc_choice, worded
from pychase.views.recap import recap
from pychase.views.view import build_view
from pychase.views.withheld import SHOW_SECRETS


@dataclass(frozen=True)
class Question:
    id: str
    seat: str  # the player whose question it is, or "gm"
    suggested: Any
    kind: str  # "choice", "go", "form", "roll" or "cards"
    text: str
    choices: tuple[str, ...]


class Chase:
    """One chase. Every refusal is a PychaseError, and leaves the chase as it was."""

    _loaded = False

    def __init__(self, scenario: Scenario, seed: int | None = None) -> None:
        if not isinstance(scenario, Scenario):
            raise PychaseError(f"A chase starts from a Scenario, not {quoted(scenario)}.")
        self._rules = scenario._rule_set
        secret = str(secrets.randbits(128) if seed is None else checked_seed(seed))
        self._game = Game.start(self._rules, scenario._first_state(), secret, predictable=seed is not None)
        self._game.pictures = scenario._pictures

    @classmethod
    def loads(cls, save: str | bytes) -> "Chase":
        chase = cls.__new__(cls)
        chase._rules, chase._game = read_save(save)
        chase._loaded = True
        try:
            chase.view()
        except Exception as error:  # a damaged state can break a board in any way
            raise PychaseError(f"This save cannot be opened: it is damaged: state: {UNPLAYABLE}") from error
        return chase

    def dumps(self) -> str:
        """The whole chase as JSON, secrets included."""
        return write_save(self._game)

    @property
    def round(self) -> int:
        return int(self._game.state.round)

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self._game.state.outcome
        return outcome

    def view(self, seat: str = GM) -> dict[str, Any]:
        """All that one seat may see, ready for JSON."""
        return dict(build_view(self._rules, self._game, self._seat(seat)))

    def story(self, seat: str = GM) -> list[str]:
        """The whole log, as that seat may read it."""
        return [event["text"] for event in log_page(self._game, self._seat(seat), length=None)]

    def recap(self, seat: str = GM) -> str:
        """The chase so far as Markdown, as that seat may read it. The players' version is the seat "table"."""
        return recap(self._rules, self._game, self._seat(seat))

    def questions(self) -> list[Question]:
        """Every open question. They may be answered in any order."""
        game, questions = self._game, []
        for ask in game.now.asks:
            wording = worded(self._rules, game.state, ask)
            ids = tuple(str(choice.option) for choice in wording.choices)
            questions.append(
                Question(game.question_id(ask), ask.seat, game.suggestion(ask), ask.kind, wording.title, ids)
            )
        return questions

    def answer(self, question: str, value: Any, seat: str = GM) -> None:
        """Answer with a choice's id, typed dice or cards, or a form's values. The GM may answer for anyone."""
        who = self._seat(seat)
        ask = self._open(question, who)
        self._game.answer([(ask, read_given(ask, value))], who.name)

    def follow(
        self, questions: Sequence[str], seat: str = GM, npcs: bool = True, answers: dict[str, Any] | None = None
    ) -> None:
        """The main button: give these questions their suggested answers, or those in `answers`, as one action.

        For the GM, with `npcs`, the NPCs' routine choices follow too; after an NPC's own question, all their choices.
        """
        who = self._seat(seat)
        if isinstance(questions, str) or not isinstance(questions, Sequence) or not questions:
            raise PychaseError("Give a list of the questions to answer.")
        asks = [self._open(question, who) for question in questions]
        their_turn = all(map(is_npc_choice, asks))
        pilot = Pilot(self._rules.policy("smart"), lambda ask: is_npc_choice(ask) and (their_turn or ask.routine))
        own = own_answers(dict(zip(questions, asks, strict=True)), {} if answers is None else answers)
        given = [(ask, own[ask.key] if ask.key in own else self._game.suggestion(ask)) for ask in asks]
        self._game.answer(given, who.name, pilot if npcs and who.is_gm else None)

    def edit(self, edit: str, target: str | None = None, /, **values: Json) -> list[str]:
        """The GM's override, such as `edit("change", "Gull", bennies=3)`. Returns its warnings."""
        if edit == SHOW_SECRETS:
            self._game.show_secrets(target)
            return []
        return self._game.edit(edit, target, values)

    def autoplay(self, policy: str = "plain") -> None:
        """Play to the end, or to 200 rounds, with software dice for everyone."""
        self._game.autoplay(policy)

    def undo(self, seat: str = GM) -> None:
        """Take back one answer or edit. A player may take back only their own, until something follows from it."""
        if self._seat(seat).is_gm:
            self._travel(self._game.undo)
        else:
            self._game.retract(self._seat(seat).name)

    def redo(self) -> None:
        self._travel(self._game.redo)

    def _travel(self, go: Callable[[], None]) -> None:
        """Opening a save tries only its present. Its past may be damaged, or older than these rules."""
        if not self._loaded:
            return go()
        before = dict(vars(self._game))
        try:
            go()
            self.view()
        except Exception as error:
            vars(self._game).update(before)
            if isinstance(error, PychaseError):
                raise
            raise PychaseError("These rules cannot play on from that point of the save.") from error

    def _seat(self, name: object) -> Seat:
        return self._game.seat(name)

    def _open(self, question: object, seat: Seat) -> Ask:
        if seat.name == TABLE:
            raise PychaseError("The table's display answers nothing.")
        if self.outcome:
            raise PychaseError("The chase is over, so no question is open.")
        for ask in self._game.now.asks:
            if self._game.question_id(ask) == question and (seat.is_gm or seat.name in ask.seats):
                return ask
        # A player gets the same words for anyone else's question, since its id may name a secret.
        whose = "" if seat.is_gm else f" for {seat.name}"
        raise PychaseError(f"That question is not open{whose}: it was answered already, or the chase has moved on.")
