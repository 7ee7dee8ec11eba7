"""An edit under an open step. The GM edits what they see, so those values stand, and so do the dice on the table.

The step runs again from the top, and may overwrite a value, or roll other dice because of it. So the values go in at
the earliest point where neither happens: before the step, or else pinned to one of its questions.
"""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Generic

from pychase.engine.edits import REROLL, apply_edit, change_state, settle
from pychase.engine.errors import PychaseError
from pychase.engine.events import Event
from pychase.engine.fields import Json, from_plain, plain
from pychase.engine.live import PIN, Pilot
from pychase.engine.patches import Patch, holds, patch_between, patched
from pychase.engine.rules import Rules, S
from pychase.engine.stepping import Moment, Progress, advance

# An edit of these changes which steps run, and for whom, so it always goes in before the step.
COURSE = (["agenda"], ["outcome"], ["rerolls"], ["runners"])
LAST_POINTS = 4


class Amendment(Generic[S]):
    """One edit, worked out. `after` is None if it changes nothing."""

    def __init__(self, rules: Rules[S], seed: str, now: Progress[S], edit: tuple[str, object, dict[str, Json]]) -> None:
        self._rules, self._seed, self._now, self._name = rules, seed, now, edit[0]
        self.after: Progress[S] | None = None
        shown = plain(now.working) | {"agenda": now.moment.state["agenda"]}
        self.state = from_plain(shown, rules.state)  # as the GM meant it
        try:
            self.line = change_state(rules, self.state, *edit)
        except PychaseError:  # half way through a step, a state may not pass its own check
            self._steer(edit)
            return
        self._patch = list(patch_between(shown, plain(self.state)))
        if any(path in COURSE for path, *_ in self._patch):
            self._steer(edit)
        elif self._patch:
            self.after = self._placed() or self._steer(edit)

    def dice_cut_off(self) -> list[Event]:
        """The lines of rolls and cards that the step no longer comes to, such as a removed runner's."""
        if self.after is None or self._keeps_dice(self.after):
            return []
        told = {event.text for event in self.after.finished + self.after.open}
        return [event for event in self._now.open if (event.kind == "roll" or event.cards) and event.text not in told]

    def renamed(self, line: str) -> str:
        """A line from before the edit, with the names that it leaves."""
        now = {actor.id: str(actor) for actor in self.state.actors()}
        names = {str(actor): now.get(actor.id, str(actor)) for actor in self._now.working.actors()}
        any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({any_name})(?!\w)", lambda found: names.get(found[0], ""), line)

    def _steer(self, edit: tuple[str, object, dict[str, Json]]) -> Progress[S]:
        data, answers = self._now.moment.state, self._now.moment.answers
        if edit[0] == REROLL:
            data, answers = patched(data, pinned(answers)), {}
        self.state = from_plain(data, self._rules.state)
        self.line = apply_edit(self._rules, self.state, *edit)
        self.after = advance(self._rules, self._seed, Moment(plain(self.state), answers))
        return self.after

    def _placed(self) -> Progress[S] | None:
        now, first = self._now, None
        moment, best = now.moment, None
        with contextlib.suppress(PychaseError):
            state = from_plain(patched(moment.state, self._patch), self._rules.state)
            state.check()
            settle(state)
            start = Moment(plain(state), moment.answers)
            first = advance(self._rules, self._seed, start)
            if self._recasts() and (first.steps or self._stands(first)):
                return first
            if self._keeps_dice(first):
                if self._stands(first):
                    return first
                moment, best = start, first
        for tried, after in self._pinned(now.moment, now.reached[: _first_open(now)]):
            if self._stands(after):
                return after
            moment, best = tried, after
        if best and best.steps:  # the new values settled the question, and play has moved on
            return best
        waiting = best or now
        pins = self._pinned(moment, waiting.reached[_first_open(waiting) :])
        return next((after for _, after in pins if self._stands(after)), best or first)

    def _pinned(self, moment: Moment, keys: list[str]) -> Iterator[tuple[Moment, Progress[S]]]:
        """With the values pinned to each question in turn, where that keeps the dice. A crowd's are not all tried."""
        edited = {key for path, *_ in self._patch for key in path}
        pilot = Pilot(self._rules.policy("smart"), lambda ask: True, past_hands=True)
        for key in keys:
            if key.split("/")[1] not in edited and key not in keys[-LAST_POINTS:]:
                continue
            pin = {PIN + key: moment.answers.get(PIN + key, []) + self._patch}
            tried = replace(moment, answers=moment.answers | pin)
            try:
                after = advance(self._rules, self._seed, tried)
                advance(self._rules, self._seed, tried, pilot, until=lambda state: True)
            except Exception:  # the step may break in any way, now or once answered, if its state changes here
                continue
            if self._keeps_dice(after):
                yield tried, after

    def _recasts(self) -> bool:
        """Whether someone is moved, leaves, returns or changes sides. The rest of their step may rightly not happen."""
        return self._name == "place" or any(
            lists_actors or path[-1] in ("status", "side") for path, _, *lists_actors in self._patch
        )

    def _stands(self, after: Progress[S]) -> bool:
        return holds(plain(after.working), self._patch)

    def _keeps_dice(self, after: Progress[S]) -> bool:
        return all(
            after.rolled.get(key) == self._now.rolled[key] for key in self._now.reached if key in self._now.rolled
        )


def pinned(answers: dict[str, Json]) -> Patch:
    return [entry for key, patch in answers.items() if key.startswith(PIN) for entry in patch]


def _first_open(progress: Progress[S]) -> int:
    return progress.reached.index(progress.asks[0].key) if progress.asks else 0
