"""The open questions that the display shows, so that the whole table can think along."""

from collections.abc import Sequence

from pychase.engine.game import Game
from pychase.engine.questions import SOMETHING_ELSE
from pychase.engine.rules import S
from pychase.engine.seats import Seat
from pychase.engine.state import GM, TABLE
from pychase.views import shapes
from pychase.views.prompts import prompt_json
from pychase.views.ruleset import RuleSet

MOST_SHOWN = 4


def asked_aloud(rules: RuleSet[S], game: Game[S], seat: Seat) -> list[shapes.Aloud]:
    """Only players' questions, and only those that the rule set says hold no secret. Nothing in one can answer it."""
    if seat.name != TABLE:
        return []
    asks = [ask for ask in game.now.asks if ask.seat != GM and rules.asks_aloud(game.state, ask, seat)]
    return [_aloud(prompt_json(rules, game, ask), ask.seats) for ask in asks[:MOST_SHOWN]]


def _aloud(prompt: shapes.Prompt, seats: Sequence[str]) -> shapes.Aloud:
    """Where one question moves any of several tokens, the first one's choices stand for all."""
    choices = [one for one in prompt["choices"] if one.get("token", prompt["token"]) == prompt["token"]]
    choices = [one for one in choices if not one.get("rare") and one["id"] != SOMETHING_ELSE]
    return {
        "players": [*seats],
        "token": prompt["token"],
        "title": prompt["title"],
        "detail": prompt["detail"],
        "choices": choices if prompt["kind"] == "choice" else [],
        "odds": prompt["odds"],
    }
