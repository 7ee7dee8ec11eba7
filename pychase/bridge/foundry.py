"""What the Foundry VTT module asks. None of it changes the chase."""

from collections.abc import Callable

from pychase.characters.actors import SYSTEMS, crew_of
from pychase.chase import Chase
from pychase.engine.fields import Json
from pychase.foundry.casting import Cast, namesakes
from pychase.foundry.chat import news
from pychase.foundry.drawings import lay_out
from pychase.foundry.legs import legs_between
from pychase.foundry.quick import quick_scenario, wishes_form


def answer(ask: Json, chase: Callable[[], Chase]) -> Json:
    """Tokens are cast before any chase is open."""
    match ask["for"]:
        case "paths":
            return {"paths": SYSTEMS[ask["system"]].live if ask["system"] in SYSTEMS else ()}
        case "readings":
            return {"readings": _cast(ask).readings()}
        case "wishes":
            return wishes_form(_cast(ask))
        case "quick":
            return quick_scenario(_cast(ask), ask["chosen"], ask["art"], ask.get("seed"))
        case "crews":
            return {"uuids": [one for token in ask["tokens"] for one in crew_of(ask["system"], token)]}
        case "sides":
            return _cast(ask).sides()
        case "numbers":
            return _cast(ask).numbers(ask["chosen"])
        case "scenario":
            return _cast(ask).scenario(ask["chosen"]["rules"], ask["values"], ask["art"])
        case "namesakes":
            return {"tokens": namesakes(chase()._game.state.runners, ask["tokens"])}
        case "drawings":
            given = ask["view"], ask["area"], ask["sizes"], ask.get("fit")
            laid = lay_out(*given)
            return laid | {"run": ask.get("before") and legs_between(ask["before"], *given, laid)}
        case "chat":
            return news(chase(), ask["summary"], ask.get("posted"))
    raise KeyError(ask["for"])


def _cast(ask: Json) -> Cast:
    return Cast(ask["system"], ask["tokens"], ask["others"], ask.get("chosen", {}).get("steering"))
