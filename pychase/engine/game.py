"""A chase in play: its moment, its history, and the actions that move it on. It knows nothing of permissions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Generic

from pychase.engine.edits import REROLL, apply_edit
from pychase.engine.errors import PychaseError
from pychase.engine.events import Event
from pychase.engine.fields import Json, built, plain
from pychase.engine.history import Action, applied, differences
from pychase.engine.live import Pilot
from pychase.engine.questions import Ask, read_answer
from pychase.engine.rules import Rules, S, decide
from pychase.engine.state import GM
from pychase.engine.stepping import Moment, Progress, advance
from pychase.engine.table import BREATHER, round_to_stop


class Game(Generic[S]):
    """Each action works everything out before it changes anything, so a refusal leaves no trace."""

    def __init__(self, rules: Rules[S], seed: str, moment: Moment, predictable: bool) -> None:
        self.rules, self.seed, self.predictable = rules, seed, predictable
        self.moment = moment
        self.history: list[Action] = []
        self.done = 0  # how many actions stand; the rest can be redone
        self.epoch = 0  # in every question's id, so that undo and edits make old ids stale
        self.revision = 0
        self.pictures: dict[str, str] = {}  # by hash, and outside the state, which is copied often
        self.retractable: dict[str, str] = {}  # the seat behind each answer that has revealed nothing yet
        # A save from before a rule fix may run on from its moment: the next action records that too.
        self.now: Progress[S] = advance(rules, seed, moment)

    @classmethod
    def start(cls, rules: Rules[S], state: S, seed: str, predictable: bool) -> "Game[S]":
        state.merge_spellings()
        game = cls(rules, seed, Moment(plain(state)), predictable)
        game._record("the start", replace(game.now, finished=[]))
        return game

    @property
    def state(self) -> S:
        return self.now.working

    def question_id(self, ask: Ask) -> str:
        return f"{self.epoch}:{ask.key}"

    def suggestion(self, ask: Ask) -> Json:
        return decide(self.rules.policy("smart"), self.state, ask)

    def events(self) -> Iterator[Event]:
        """The whole log, newest first."""
        yield from reversed(self.now.finished + self.now.open)
        for index in reversed(range(self.done)):
            yield from reversed(self.history[index].events)

    def answer(self, answers: Sequence[tuple[Ask, Json]], seat: str, pilot: Pilot[S] | None = None) -> None:
        given = {ask.key: read_answer(ask, value) for ask, value in answers}
        before = self.now
        asked = Moment(before.moment.state, before.moment.answers | given)
        after = advance(self.rules, self.seed, asked, pilot)
        quiet = not after.steps and after.moment.answers == asked.answers and len(after.open) == len(before.open)
        retractable = self.retractable | dict.fromkeys(given, seat) if quiet else {}
        ask = answers[-1][0]
        self._record(ask.about if ask.kind == "go" else f"{ask.who or 'the GM'}: {ask.purpose}", after)
        self.retractable = retractable

    def retract(self, seat: str) -> None:
        """Take back a player's last answer, and leave the others' standing."""
        own = [key for key, by in self.retractable.items() if by == seat]
        if not own:
            raise PychaseError("You can take back an answer only until something follows from it. Ask the GM to undo.")
        moment, rest = self.now.moment, {key: by for key, by in self.retractable.items() if key != own[-1]}
        answers = {key: answer for key, answer in moment.answers.items() if key != own[-1]}
        self._record(f"{seat} taking back an answer", advance(self.rules, self.seed, Moment(moment.state, answers)))
        self.retractable = rest
        self.epoch += 1

    def edit(self, name: str, target: object, values: dict[str, Json]) -> list[str]:
        """Apply an override, and return its warnings."""
        state = built(self.now.moment.state, self.rules.state)
        known = self.rules.warnings(state)
        line = apply_edit(self.rules, state, name, target, values)
        warnings = [f"Override: {line}.", *(text for text in self.rules.warnings(state) if text not in known)]
        answers = {} if name == REROLL else self.now.moment.answers
        after = advance(self.rules, self.seed, Moment(plain(state), answers))
        shown = {event.key: event.text for event in self.now.open if event.kind == "roll" and name != REROLL}
        warnings += [
            f"That changed a roll already shown. It was: {shown[event.key]}"
            for event in after.finished + after.open
            if event.kind == "roll" and shown.get(event.key, event.text) != event.text
        ]
        events = [
            Event(key=f"edit/{self.revision}/{n}", round=state.round, text=text, kind="edit", tone="warn", audience=GM)
            for n, text in enumerate(warnings)
        ]
        self._record(f"the override ({line})", replace(after, finished=events + after.finished))
        self.epoch += 1
        return warnings

    def autoplay(self, policy: str) -> None:
        """Play on with nobody at the table, one action to a round."""
        pilot = Pilot(self.rules.policy(policy), lambda ask: True, unattended=True)
        last = round_to_stop(self.state.round)
        while self.state.outcome is None:
            after = advance(self.rules, self.seed, self.now.moment, pilot, until=lambda state: not state.agenda)
            if after.working.outcome is None and after.working.round >= last:
                paused = advance(self.rules, self.seed, Moment(after.moment.state | {"agenda": [[BREATHER]]}))
                self._record("autoplay", replace(paused, finished=after.finished))
                return
            self._record("autoplay", after)

    def undo(self) -> None:
        if self.done <= 1:
            raise PychaseError("There is nothing to undo.")
        self._travel(self.history[self.done - 1], backward=True)

    def redo(self) -> None:
        if self.done == len(self.history):
            raise PychaseError("There is nothing to redo.")
        self._travel(self.history[self.done], backward=False)

    def _travel(self, action: Action, backward: bool) -> None:
        moment = Moment(**applied(vars(self.moment), action.changes, backward))
        self.now, self.moment = advance(self.rules, self.seed, moment), moment
        self.done += -1 if backward else 1
        self.retractable = {}
        self.epoch += 1
        self.revision += 1

    def _record(self, label: str, after: Progress[S]) -> None:
        changes = list(differences(vars(self.moment), vars(after.moment)))
        self.history[self.done :] = [Action(label, changes, self.now.finished + after.finished)]
        self.moment, self.now = after.moment, replace(after, finished=[])
        self.retractable = {}
        self.done += 1
        self.revision += 1
