"""A scene as JSON."""

from typing import Any

from pychase.engine.cards import card_name
from pychase.engine.looks import COLOURS
from pychase.engine.seats import Seat
from pychase.engine.state import State
from pychase.views import shapes
from pychase.views.ruleset import RuleSet
from pychase.views.scene import Item, Path, Scene, Shape, Token


def scenes_json(rules: RuleSet[Any], state: State[Any], seat: Seat, prompts: list[shapes.Prompt]) -> shapes.Layouts:
    layouts: shapes.Layouts = {"wide": scene_json(rules.board(state, seat), seat, prompts, state)}
    if rules.tall_board:
        layouts["tall"] = scene_json(rules.tall_board(state, seat), seat, prompts, state)
    return layouts


def scene_json(scene: Scene, seat: Seat, prompts: list[shapes.Prompt], state: State[Any]) -> shapes.Scene:
    """Each choice that names a place becomes a move of its token."""
    moves: dict[str | None, list[shapes.Move]] = {}
    for prompt in prompts:
        for choice in prompt["choices"]:
            if choice["place"]:
                moves.setdefault(choice.get("token", prompt["token"]), []).append(
                    {"place": choice["place"], "question": prompt["id"], "value": choice["id"], "label": choice["sign"]}
                )
    return {
        "backdrop": scene.backdrop or state.backdrop,
        "picture": None if scene.backdrop else state.picture,
        "ground": scene.ground,
        "pace": pace_of(scene, state),
        "focus": dict(vars(scene.focus)),
        "close_up": dict(vars(scene.close_up)) if scene.close_up else None,
        "items": [_item_json(item, seat) for item in scene.items],
        "overlays": {id: [_item_json(item, seat) for item in items] for id, items in scene.overlays.items()},
        "tokens": [_token_json(token, seat, moves.get(token.runner.id, [])) for token in scene.tokens],
    }


def pace_of(scene: Scene, state: State[Any]) -> float | None:
    return None if state.outcome else round(min(1, max(0, scene.pace)), 2)


def _item_json(item: Item, seat: Seat) -> shapes.Item:
    """Empty values are left out, and what only the GM can use."""
    data = {key: value for key, value in vars(item).items() if value or type(value) in (int, float)}
    data["kind"] = type(item).__name__.lower()
    if isinstance(item, Path | Shape) and item.points is not None:
        data["points"] = [[*point] for point in item.points]
    if item.edit:
        data["edit"] = [*item.edit]
    if not seat.is_gm:
        data.pop("place", None)
        data.pop("edit", None)
    return data


def _token_json(token: Token, seat: Seat, moves: list[shapes.Move]) -> shapes.Token:
    runner = token.runner
    facts = [runner.side, token.where, token.card and card_name(token.card), *(tag.text for tag in token.tags)]
    return {
        "id": runner.id,
        "name": str(runner),
        "side": runner.side,
        "icon": runner.icon,
        "picture": runner.picture,
        "colour": runner.colour or COLOURS[runner.side][0],
        "x": token.x,
        "y": token.y,
        "w": token.w,
        "h": token.h,
        "size": token.size,
        "card": token.card,
        "tags": [dict(vars(tag)) for tag in token.tags],
        "active": token.active,
        "bare": token.bare,
        "faded": runner.status != "running",
        "overlay": token.overlay,
        "description": f"{runner}: {', '.join(filter(None, facts))}",
        "moves": moves,
        "free": seat.is_gm,
    }
