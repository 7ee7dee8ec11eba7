"""JSON in, JSON out: all that the page asks of Python."""

import base64
import json
from collections.abc import Awaitable, Callable

from pychase.bridge.commands import obey
from pychase.bridge.forecasts import Job, Order
from pychase.bridge.library import LIBRARY
from pychase.bridge.limits import Pace, read_command
from pychase.bridge.plugins import describe_wheel, install_wheel
from pychase.bridge.preparing import PREPARING
from pychase.bridge.quick import QuickChases
from pychase.bridge.renames import renames, seats_of
from pychase.bridge.stored import autosave, restored
from pychase.chase import Chase
from pychase.engine.errors import FieldError, PychaseError, quoted
from pychase.engine.fields import Json
from pychase.engine.history import Action
from pychase.engine.state import GM, TABLE
from pychase.files.documents import decoded
from pychase.files.library import kind_of
from pychase.files.saves import LARGEST
from pychase.files.scenario import Scenario
from pychase.views.replay import Replay


class Bridge:
    """Holds the one open chase. A request names its `op`; a refusal comes back as `error`."""

    def __init__(self) -> None:
        self._chase: Chase | None = None
        self._stored: list[Action] = []  # the actions that the page has been given to store
        self._replay: Replay | None = None
        self._pace, self._quick = Pace(), QuickChases()
        self._more: Callable[[], Json] = dict
        self._job: Job | None = None

    def handle(self, request: str) -> str | Awaitable[str]:
        data = json.loads(request)
        op = data["op"]
        if op == "install_wheel":  # the one op that must wait, for micropip
            return _installed(data)
        try:
            reply = STATELESS[op](data) if op in STATELESS else OPS[op](self, data)
        except PychaseError as error:
            reply = {"error": str(error)}
            if isinstance(error, FieldError):
                reply |= {"path": error.path, "cause": error.cause}
        return json.dumps(reply, separators=(",", ":"))

    @property
    def chase(self) -> Chase:
        if self._chase is None:
            raise PychaseError("No chase is open.")
        return self._chase

    def start(self, request: Json) -> Json:
        return self._opened(Chase(Scenario.example(request["example"]), _seed(request.get("seed"))))

    def quick(self, request: Json) -> Json:
        scenario, told = self._quick.go(request)
        return self._opened(Chase(scenario)) | {"reply": told}

    def open_file(self, request: Json) -> Json:
        """A scenario or a save, as base64."""
        content = base64.b64decode(request["content"])
        try:
            is_save = kind_of(decoded(content, LARGEST)) == "save"
            seed = _seed(request.get("seed"))
            return self._opened(Chase.loads(content) if is_save else Chase(Scenario.loads(content), seed))
        except PychaseError as error:
            raise PychaseError(f"{request['name']}: {error}") from None

    def resume(self, request: Json) -> Json:
        """A chase from the page's storage, in the pieces that autosave gave it."""
        self._chase = chase = restored(request)
        upgraded = json.loads(request["head"])["rules_version"] != chase._rules.version
        self._stored = [] if upgraded else list(chase._game.history)
        return {"view": chase.view()}

    def command(self, request: Json) -> Json:
        """From the screen that runs the chase, which is never throttled."""
        text = json.dumps(request["command"], ensure_ascii=False, separators=(",", ":"))
        return self._obeyed(request.get("seat", GM), text)

    def relay(self, request: Json) -> Json:
        """From another screen: its unread text, and the seat that the transport vouches for."""
        self._pace.admit(request["seat"], request["arrived"])
        return self._obeyed(TABLE if request.get("watch") else self._sitting(request["seat"]), request["text"])

    def views(self, request: Json) -> Json:
        """What each of these seats is shown. No view is built twice."""
        sitting = {seat: self._sitting(seat) for seat in request["seats"]}
        return {"sitting": sitting, "views": {seat: self.chase.view(seat) for seat in dict.fromkeys(sitting.values())}}

    def replay(self, request: Json) -> Json:
        game, replay = self.chase._game, self._replay
        if replay is None or replay.game is not game or replay.revision != game.revision:
            replay = self._replay = Replay(self.chase._rules, game)
        return replay.frame(request.get("at"), request["seat"])

    def moment(self, request: Json) -> Json:
        """Where the chase stands, for the worker that forecasts."""
        return {"rules": self.chase._rules.name, "moment": vars(self.chase._game.now.moment)}

    def forecast(self, request: Json) -> Json:
        """With a subject it begins a job; without, it takes the counts of the last orders."""
        if "subject" in request:
            self._job = Job(request)
        if self._job is None:
            raise PychaseError("The forecast was lost when Python restarted. Run it again.")
        return self._job.more(request.get("counts", [])) | (self._job.glimpse() if request.get("glimpse") else {})

    def trials(self, request: Json) -> Json:
        """With an order it begins one; without, it goes on with the last."""
        if "order" in request:
            self._more = Order(request["order"]).more
        return self._more()

    def foundry(self, request: Json) -> Json:
        from pychase.bridge.foundry import answer  # no other host pays for this import

        return answer(request, lambda: self.chase)

    def lobby(self, request: Json) -> Json:
        from pychase.bridge.joining import answer  # only a GM who invites pays for this import

        return answer(request)

    def _sitting(self, seat: str) -> str:
        """Someone with no runner watches, as the display does."""
        return seat if seat == GM else self.chase._game.state.player_called(seat) or TABLE

    def _obeyed(self, seat: str, text: str) -> Json:
        """A change comes back with the GM's view and what to store."""
        revision, seats = self.chase._game.revision, seats_of(self.chase)
        reply = {"reply": obey(self.chase, seat, read_command(text))}
        if self.chase._game.revision == revision:
            return reply
        return reply | self._changed() | {"renamed": renames(seats, seats_of(self.chase))}

    def _opened(self, chase: Chase) -> Json:
        self._chase, self._stored = chase, []
        return self._changed()

    def _changed(self) -> Json:
        game, stored = self.chase._game, self._stored
        kept = min(len(stored), len(game.history))
        while kept and stored[kept - 1] is not game.history[kept - 1]:
            kept -= 1
        stored[kept:] = game.history[kept:]
        return {"view": self.chase.view(), "autosave": autosave(self.chase, kept), "open": True}


async def _installed(request: Json) -> str:
    try:
        return json.dumps(await install_wheel(request))
    except PychaseError as error:
        return json.dumps({"error": str(error)})


def _seed(text: str | None) -> int | None:
    try:
        return None if text is None else int(text)
    except ValueError:
        raise PychaseError(f"A seed is a whole number, not {quoted(text)}.") from None


STATELESS: dict[str, Callable[[Json], Json]] = {**PREPARING, **LIBRARY, "describe_wheel": describe_wheel}
OPS: dict[str, Callable[[Bridge, Json], Json]] = {
    "start": Bridge.start,
    "quick": Bridge.quick,
    "tune": lambda bridge, request: bridge._quick.tune(request),
    "open_file": Bridge.open_file,
    "resume": Bridge.resume,
    "command": Bridge.command,
    "relay": Bridge.relay,
    "views": Bridge.views,
    "moment": Bridge.moment,
    "forecast": Bridge.forecast,
    "trials": Bridge.trials,
    "foundry": Bridge.foundry,
    "lobby": Bridge.lobby,
    "replay": Bridge.replay,
    "recap": lambda bridge, request: {"recap": bridge.chase.recap(request["seat"])},
    "export": lambda bridge, request: {"save": bridge.chase.dumps()},
}
