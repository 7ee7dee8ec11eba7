"""What a change of seats would show, in words for the GM, who must agree to it first."""

from dataclasses import replace
from itertools import islice

from pychase.engine.game import Game
from pychase.engine.rules import S
from pychase.engine.seats import Seat
from pychase.engine.state import TABLE
from pychase.views import shapes
from pychase.views.ruleset import RuleSet
from pychase.views.wording import listed

SHOW_SECRETS = "show_secrets"
SIDES = {"quarry": "the quarries", "pursuer": "the pursuers"}
LINES_SEARCHED = 200


def would_show(rules: RuleSet[S], game: Game[S], seat: Seat) -> list[str]:
    """Nothing, where sides keep no secrets."""
    if not seat.withheld:
        return []
    state, wider = game.state, replace(seat, audiences=seat.audiences | seat.withheld)
    now, then = rules.board(state, seat), rules.board(state, wider)
    known = {(token.runner, token.where, token.card) for token in now.tokens}  # a token's size may follow the camera
    hidden = [str(token.runner) for token in then.tokens if (token.runner, token.where, token.card) not in known]
    lines = (event.audience in seat.withheld for event in islice(game.events(), LINES_SEARCHED))
    differences = {
        f"where {listed(hidden)} {'is' if len(hidden) == 1 else 'are'}": bool(hidden),
        "their part of the board": now.items != then.items,
        "their side of the panels": any(
            tell(state, seat) != tell(state, wider) for tell in (rules.panels, rules.outlook)
        ),
        "their lines of the log": any(lines),
    }
    return [words for words, differs in differences.items() if differs]


def offers_to_show(rules: RuleSet[S], game: Game[S]) -> list[shapes.Withheld]:
    """One for each seat that the GM's agreement would show something new."""
    offers: list[shapes.Withheld] = []
    for seat in map(game.seat, (TABLE, *game.state.players())):
        if secrets := would_show(rules, game, seat):
            sides = listed(SIDES[side] for side in sorted(seat.withheld))
            who = "the display and anyone watching" if seat.name == TABLE else seat.name
            text = f"Seats have changed. From now on, show {who} what only {sides} know? That is {listed(secrets, 4)}."
            label = "Show the display" if seat.name == TABLE else f"Show {seat.name}"
            offers.append({"edit": SHOW_SECRETS, "target": seat.name, "label": label, "text": text})
    return offers
