"""A chase in play: its moment, its history, and the actions that move it on. It knows nothing of permissions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Generic

from pychase.engine.amending import Amendment
from pychase.engine.cues import Cue
from pychase.engine.edits import RENAME_SEAT, REROLL, change_state, played_by
from pychase.engine.errors import PychaseError
from pychase.engine.events import Event
from pychase.engine.fields import Json, from_plain, plain
from pychase.engine.history import OVERRIDE, Action, applied, differences, rewound
from pychase.engine.live import Pilot
from pychase.engine.opening import dealt_again
from pychase.engine.patches import Patch, holds, patch_between, patch_in_place, patched
from pychase.engine.questions import Ask, read_answer
from pychase.engine.rules import Rules, S, decide
from pychase.engine.seats import Clearances, Seat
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
        self.cued: tuple[int, list[Cue]] = 0, []  # the latest action's cues, and the revision that it made
        self.pictures: dict[str, str] = {}  # by hash, and outside the state, which is copied often
        self.retractable: dict[str, str] = {}  # the seat behind each answer that has revealed nothing yet
        # A save from before a rule fix may run on from its moment: the next action records that too.
        self.now: Progress[S] = advance(rules, seed, moment)
        self.preferences: Patch = []  # shown at once, and taken into the moment by the next action
        self.clearances = Clearances({}).narrowed(self.state)

    @classmethod
    def start(cls, rules: Rules[S], state: S, seed: str, predictable: bool) -> "Game[S]":
        state.merge_spellings()
        game = cls(rules, seed, Moment(plain(state)), predictable)
        game._record("the start", replace(game.now, finished=[]))
        return game

    @property
    def state(self) -> S:
        return self.now.working

    def seat(self, name: object) -> Seat:
        return self.clearances.seat(self.state, name)

    @property
    def cues(self) -> list[Cue]:
        """They lead from the revision before this one. After an undo or a redo there are none."""
        return self.cued[1] if self.cued[0] == self.revision else []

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
        """Answers given together are one action. They may be taken back until something follows from them."""
        given = {ask.key: read_answer(ask, value) for ask, value in answers}
        before = self.now
        asked = Moment(self._preferred().state, before.moment.answers | given)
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
        """Apply an override, and return its warnings. One that changes nothing is no action."""
        edit = Amendment(self.rules, self.seed, replace(self.now, moment=self._preferred()), (name, target, values))
        warnings, after = [f"Override: {edit.line}."], edit.after
        if after is None:
            return warnings
        known = self.rules.warnings(self.state)
        warnings += [text for text in self.rules.warnings(edit.state) if text not in known]
        cut_off = [] if name == REROLL else edit.dice_cut_off()
        shown = {event.key: event.text for event in self.now.open if event.kind == "roll" and event not in cut_off}
        warnings += [
            f"That changed a roll already shown. It was: {shown[event.key]}."
            for event in after.finished + after.open
            if name != REROLL and event.key in shown and edit.renamed(shown[event.key]) != event.text
        ]
        told = [
            Event(key="", round=self.state.round, text=text, kind="edit", tone="warn", audience=GM) for text in warnings
        ]
        events = [replace(event, key=f"edit/{self.revision}/{n}") for n, event in enumerate(cut_off + told)]
        if name == RENAME_SEAT:
            actor = played_by(self.state, target)[0]
            renamed = next(one for one in edit.state.actors() if one.id == actor.id)
            self.clearances = self.clearances.renamed(actor.seat, renamed.seat)
        meant = plain(edit.state)
        self.preferences = [entry for entry in self.preferences if holds(meant, [entry])]
        self._record(f"{OVERRIDE} ({edit.line})", replace(after, finished=events + after.finished))
        self.epoch += 1
        return warnings

    def prefer(self, name: str, target: object, values: dict[str, Json]) -> None:
        """An edit that is no move of the chase: undo and redo pass it by, and open questions stay as they are."""
        shown = plain(self.state)
        state = from_plain(shown, self.rules.state)
        change_state(self.rules, state, name, target, values)
        if patch := list(patch_between(shown, plain(state))):
            paths = [path for path, *_ in patch]
            self.preferences = [entry for entry in self.preferences if entry[0] not in paths] + patch
            patch_in_place(self.state, patch)
            self.revision += 1

    def deal_again(self) -> None:
        """If play has not begun, go back to before the opening deal, and ask for it. The GM's edits stay."""
        if self.done < len(self.history) or self.state.round > 1:
            return
        first = rewound(vars(self.moment), self.history)
        moment = dealt_again(self.rules, self.seed, first["state"], self.now)
        if moment is not None:
            after = advance(self.rules, self.seed, Moment(patched(moment.state, self.preferences)))
            edits = [event for event in self.events() if event.kind == "edit"][::-1]
            self.moment, self.now, self.done = moment, replace(self.now, finished=[]), 0
            self._record("the start", replace(after, finished=edits + after.finished))
            self.epoch += 1

    def show_secrets(self, seat: object) -> None:
        """Let a seat know all that its runners do."""
        if self.seat(seat).withheld:
            self.clearances = self.clearances.widened(self.state, seat)
            self.revision += 1

    def autoplay(self, policy: str) -> None:
        """Play on with nobody at the table, one action to a round."""
        pilot = Pilot(self.rules.policy(policy), lambda ask: True, unattended=True)
        last = round_to_stop(self.state.round)
        while self.state.outcome is None:
            after = advance(self.rules, self.seed, self._preferred(), pilot, until=lambda state: not state.agenda)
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
        self._moved()

    def _record(self, label: str, after: Progress[S]) -> None:
        changes = list(differences(vars(self.moment), vars(after.moment)))
        before = self.now.reel if self.done else None
        events, cues = self.now.finished + after.finished, after.reel.for_play(before)
        self.history[self.done :] = [Action(label, changes, events, after.reel.for_replay(before))]
        self.moment, self.now = after.moment, replace(after, finished=[])
        self.retractable = {}
        if self.preferences:  # play lowers a raised hand
            standing = plain(after.working)
            self.preferences = [entry for entry in self.preferences if holds(standing, [entry])]
        self.done += 1
        self._moved()
        self.cued = self.revision, cues

    def _moved(self) -> None:
        patch_in_place(self.state, self.preferences)
        self.clearances = self.clearances.narrowed(self.state)
        self.revision += 1

    def _preferred(self) -> Moment:
        return replace(self.now.moment, state=patched(self.now.moment.state, self.preferences))
