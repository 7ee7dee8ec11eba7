"""The one function that builds a seat's view."""

from pychase.engine.edits import overrides
from pychase.engine.game import Game
from pychase.engine.rules import Override, S
from pychase.engine.seats import Seat
from pychase.engine.state import WHO_ROLLS
from pychase.views import shapes
from pychase.views.aloud import asked_aloud
from pychase.views.beats import latest_beats
from pychase.views.board import scenes_json
from pychase.views.cues import cues_json
from pychase.views.finale import finale_json
from pychase.views.log import PAGE, log_page
from pychase.views.own import own_runners
from pychase.views.panels import Panel
from pychase.views.prompts import headline, main_button, prompt_json
from pychase.views.ruleset import RuleSet
from pychase.views.summary import summary
from pychase.views.withheld import offers_to_show, would_show


def build_view(rules: RuleSet[S], game: Game[S], seat: Seat) -> shapes.View:
    """Made from nothing, out of what the seat may know. The GM sees every question, and a player their own."""
    state = game.state
    asks = [ask for ask in game.now.asks if seat.is_gm or seat.name in ask.seats]
    if would_show(rules, game, seat):  # a question would tell them too, so the GM answers it meanwhile
        asks = [ask for ask in asks if state.carrier(ask.who).side not in seat.withheld]
    prompts = [prompt_json(rules, game, ask, seat.name) for ask in asks]
    events = log_page(game, seat, length=PAGE + 1)
    return {
        "seat": seat.name,
        "revision": game.revision,
        "title": state.title,
        "blurb": state.blurb if seat.is_gm else "",  # the GM may have put a spoiler in it
        "rules": _named(rules),
        "round": state.round,
        "clock": rules.clock(state),
        "headline": headline(game, seat),
        "outlook": [] if state.outcome else rules.outlook(state, seat),
        "outcome": state.outcome,
        "summary": summary(rules, state, seat),
        "notes": ["Predictable dice"] if game.predictable else [],
        "scene": scenes_json(rules, state, seat, prompts),
        "prompts": prompts,
        "next": main_button(asks, prompts),
        "own": own_runners(rules, state, seat),
        "panels": [_panel_json(panel) for panel in rules.panels(state, seat)],
        "events": events[-PAGE:],
        "older_events": len(events) > PAGE,
        "cues": cues_json(game.cues, seat),
        "beats": latest_beats(game, seat),
        "finale": finale_json(state),
        "aloud": asked_aloud(rules, game, seat),
        "controls": _gm_controls(rules, game) if seat.is_gm else _player_controls(rules, game, seat),
    }


def _named(rules: RuleSet[S]) -> shapes.RulesNamed:
    named: shapes.RulesNamed = {"name": rules.name, "title": rules.title}
    named |= {"primer": list(rules.primer), "terms": dict(rules.terms)}
    return named | {"help": rules.help} if rules.help else named


def _panel_json(panel: Panel) -> shapes.Panel:
    rows = [vars(row) | {"cells": [dict(vars(cell)) for cell in row.cells]} for row in panel.rows]
    return vars(panel) | {"rows": rows}


def _gm_controls(rules: RuleSet[S], game: Game[S]) -> shapes.Controls:
    edits = [_edit_json(name, override, game.state) for name, override in overrides(rules).items() if override.listed]
    return {
        "undo": f"Undo {game.history[game.done - 1].label}" if game.done > 1 else None,
        "redo": f"Redo {game.history[game.done].label}" if game.done < len(game.history) else None,
        "real_dice": game.state.dice == "typed",
        "who_rolls": {"now": game.state.dice, "choices": [{"id": id, "label": by} for id, by in WHO_ROLLS.items()]},
        "odds": game.state.odds,
        "warnings": rules.warnings(game.state),
        "seating": _seating(game),
        "withheld": offers_to_show(rules, game),
        "edits": [
            {"edit": "change", "label": "Edit", "on_runner": True, "form": True},
            {"edit": "change", "target": "options", "label": "Rule options", "form": True},
            {"edit": "change", "target": "chase", "label": "Title and scene", "form": True},
            *edits,
        ],
    }


def _edit_json(name: str, override: Override[S], state: S) -> shapes.Edit:
    edit: shapes.Edit = {
        "edit": name,
        "label": override.label,
        "on_runner": override.on_runner,
        "form": override.values is not None,
    }
    if override.on_runner:
        edit["not_for"] = [runner.id for runner in state.runners if not override.offered(state, runner)]
    return edit


def _seating(game: Game[S]) -> list[shapes.Seating]:
    asked = {ask.who.id for ask in game.now.asks if ask.who}
    return [
        {"id": actor.id, "name": str(actor), "player": actor.player, "waiting": actor.id in asked}
        for actor in game.state.actors()
    ]


def _player_controls(rules: RuleSet[S], game: Game[S], seat: Seat) -> shapes.Controls:
    own = [actor for actor in game.state.actors() if actor.player == seat.name]
    able = rules.takes_ideas and any(game.state.carrier(actor).status == "running" for actor in own)
    return {
        "hand": any(actor.hand_up for actor in own) if able else None,
        "undo": "Take back my answer" if seat.name in game.retractable.values() else None,
        "redo": None,
        # Where the GM has asked everyone for real dice, a player has no say.
        "real_dice": any(actor.dice == "typed" for actor in own) if own and game.state.dice != "typed" else None,
        "warnings": [],
        "edits": [],
    }
