"""A chase's past, frame by frame. Frames come from the history's differences, and no step runs."""

from itertools import islice
from typing import Any

from pychase.engine.cues import Cue
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.events import Event
from pychase.engine.fields import Json, from_plain
from pychase.engine.game import Game
from pychase.engine.history import applied
from pychase.engine.reel import cues_of
from pychase.engine.table import VERDICTS
from pychase.views import shapes
from pychase.views.beats import beats_json
from pychase.views.board import scenes_json
from pychase.views.cues import cues_json
from pychase.views.finale import finale_json
from pychase.views.log import event_json
from pychase.views.ruleset import RuleSet

EARLIER_LINES = 12


class Replay:
    """It keeps its place, so that scrubbing costs only the distance moved. Make a new one when the chase moves on."""

    def __init__(self, rules: RuleSet[Any], game: Game[Any]) -> None:
        self.rules, self.game, self.revision = rules, game, game.revision
        self._actions = game.history[: game.done]
        self._data, self._done = vars(game.moment), game.done
        # Each frame stands after this many actions. An answer that only joins an open step gets no frame.
        self._stops = [1] + [
            done
            for done, action in enumerate(self._actions[1:], 2)
            if action.events or any(path[:1] == ["state"] for path, *_ in action.changes)
        ]
        if game.now.open or game.now.finished or self._stops[-1] < game.done:
            self._stops.append(game.done + 1)

    def frame(self, at: object, seat: str) -> shapes.ReplayFrame:
        """What that seat may know of then. None is the last frame: the present, with its open step."""
        last = len(self._stops) - 1
        at = last if at is None else at
        if type(at) is not int or at < 0:
            raise PychaseError(f"A frame is a whole number from 0, not {quoted(at)}.")
        try:
            return self._frame(min(at, last), last, seat)
        except PychaseError:
            raise
        except Exception as error:  # a loaded past may be damaged, or older than these rules
            raise PychaseError("These rules cannot show that point of the chase.") from error

    def _frame(self, at: int, last: int, seat: str) -> shapes.ReplayFrame:
        state = self.game.state if at == last else from_plain(self._state_after(self._stops[at]), self.rules.state)
        reader = self.game.seat(seat)  # as it sits today: an earlier seating may have been a mistake
        scenes = scenes_json(self.rules, state, reader, [])
        for token in (token for scene in (scenes["wide"], scenes.get("tall")) if scene for token in scene["tokens"]):
            token["free"] = False  # not even the GM moves the past
        past = (event for before in reversed(range(at)) for event in reversed(self._events(before)))
        earlier = islice((event for event in past if reader.knows(event.audience)), EARLIER_LINES)
        return {
            "seat": seat,
            "at": at,
            "last": last,
            "title": self.game.state.title,
            "clock": self.rules.clock(state),
            "outlook": [VERDICTS[state.outcome]] if state.outcome else self.rules.outlook(state, reader),
            "scene": scenes,
            "cues": cues_json(self._cues(at, last), reader),
            "beats": beats_json(self._cues(at, last), self._events(at), state, reader),
            "finale": finale_json(state),
            "earlier": [event_json(event, reader) for event in earlier][::-1],
            "events": [event_json(event, reader) for event in self._events(at) if reader.knows(event.audience)],
        }

    def _events(self, at: int) -> list[Event]:
        done = self._stops[at]
        if done > len(self._actions):
            return self.game.now.finished + self.game.now.open
        return self._actions[done - 1].events

    def _cues(self, at: int, last: int) -> list[Cue]:
        done = self._stops[at]
        cues = self._actions[done - 1].cues if done <= len(self._actions) else []
        return cues + cues_of(self.game.now.reel.open) if at == last else cues

    def _state_after(self, done: int) -> Json:
        while self._done != done:
            backward = done < self._done
            self._data = applied(self._data, self._actions[self._done - backward].changes, backward)
            self._done += -1 if backward else 1
        return self._data["state"]
