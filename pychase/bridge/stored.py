"""A chase in the pieces that the page stores: a head, and one text for each action."""

import json

from pychase.chase import Chase
from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json
from pychase.files.pictures import read_pictures
from pychase.files.saves import save_head


def autosave(chase: Chase, kept: int) -> Json:
    """Pictures go with the first action, so that they are written once, and to any host's storage."""
    game = chase._game
    actions = [action.saved() for action in game.history[kept:]]
    if game.pictures and not kept:
        actions[0]["pictures"] = game.pictures
    head, *texts = (json.dumps(part, separators=(",", ":")) for part in (save_head(game), *actions))
    return {"head": head, "kept": kept, "actions": texts}


def restored(request: Json) -> Chase:
    head, actions = request.get("head"), request.get("actions")
    if not isinstance(head, str) or not isinstance(actions, list) or not all(isinstance(one, str) for one in actions):
        raise PychaseError("This chase cannot be opened: part of it is missing from the browser's storage.")
    chase = Chase.loads(f'{head[:-1]},"history":[{",".join(actions)}]}}')
    try:
        chase._game.pictures = read_pictures(json.loads(actions[0]).get("pictures", {}))
    except (PychaseError, ValueError):
        chase._game.pictures = {}  # a spoilt picture must not cost the chase: its token shows an icon
    return chase
