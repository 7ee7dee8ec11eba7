"""What a loudspeaker plays. Everyone in the room hears it, so it is made only of what the display is sent."""

from collections.abc import Iterator
from typing import Any, TypedDict

from pychase.engine.game import Game
from pychase.engine.state import TABLE
from pychase.views import shapes
from pychase.views.beats import latest_beats
from pychase.views.board import pace_of
from pychase.views.cues import cues_json
from pychase.views.finale import finale_json
from pychase.views.ruleset import RuleSet

TUMBLE = 0.48  # how much of a throw's beat its dice or cards are in the air
ENDINGS = {"good": "victory", "bad": "defeat"}


class Sound(TypedDict):
    name: str
    at: float  # seconds into the action, at the usual speed
    seconds: float


class Score(TypedDict):
    revision: int
    pace: float | None
    sounds: list[Sound]


def score(rules: RuleSet[Any], game: Game[Any]) -> Score:
    """The sounds of the latest action, and how tense the chase now is."""
    state = game.state
    table = game.seat(TABLE)
    cues, finale = cues_json(game.cues, table), finale_json(state)
    sounds: list[Sound] = []
    start = 0.0
    for beat in latest_beats(game, table):
        airborne = beat["seconds"] * TUMBLE if beat["throws"] else 0
        if airborne:
            thrown = "cards" if any(throw["cards"] for throw in beat["throws"]) else "dice"
            sounds.append({"name": thrown, "at": round(start, 2), "seconds": round(airborne, 2)})
        if beat["kind"] == "ending" and finale:
            name: str | None = ENDINGS.get(finale["tone"], "draw")
        else:
            name = next(_landings(beat, [cues[at] for at in beat["cues"]]), None)
        if name:
            sounds.append(
                {"name": name, "at": round(start + airborne, 2), "seconds": round(beat["seconds"] - airborne, 2)}
            )
        start += beat["seconds"]
    return {"revision": game.revision, "pace": pace_of(rules.board(state, table), state), "sounds": sounds}


def _landings(beat: shapes.Beat, cues: list[shapes.Cue]) -> Iterator[str]:
    """The sounds that would suit a beat's result, the most telling first."""
    kinds = {cue["kind"] for cue in cues}
    if "attacked" in kinds:
        yield "hit" if any(cue.get("hit") for cue in cues) else "miss"
    yield from (kind for kind in ("hazard", "moved") if kind in kinds)
    if beat["kind"] == "round":
        yield "round"
    if beat["tone"] in ("good", "bad"):
        yield beat["tone"]
    if "turned" in kinds and not beat["throws"]:
        yield "turned"
