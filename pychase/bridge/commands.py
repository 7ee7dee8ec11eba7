"""What a screen may ask of a chase. The seat comes from the transport, never from the command."""

from collections.abc import Callable

from pychase.chase import Chase
from pychase.engine.edits import form_for
from pychase.engine.errors import PychaseError, advice, quoted
from pychase.engine.fields import Json
from pychase.engine.seats import Seat
from pychase.engine.state import TABLE
from pychase.views.forms import form_json
from pychase.views.log import log_page
from pychase.views.sounds import score


def obey(chase: Chase, seat: object, command: Json) -> dict[str, Json]:
    """Carry out one command, and return what goes back to its sender alone."""
    who = chase._seat(seat)
    if not isinstance(command, dict):
        raise PychaseError(f"A command is a table, not {quoted(command)}.")
    name = command.get("do")
    if not isinstance(name, str) or name not in COMMANDS:
        raise PychaseError(f"There is no command called {quoted(name)}. {advice(name, COMMANDS)}")
    if name in GM_ONLY and not who.is_gm:
        raise PychaseError("Only the GM can do that.")
    return COMMANDS[name](chase, who, command) or {}


def _edit(chase: Chase, seat: Seat, command: Json) -> Json:
    values = command.get("values", {})
    if not isinstance(values, dict):
        raise PychaseError(f"An edit's values are a table, not {quoted(values)}.")
    if (command.get("edit"), command.get("target"), list(values)) == ("change", "chase", ["odds"]):
        chase._game.prefer("change", "chase", values)  # the screen's switch for odds is no move either
        return {"warnings": []}
    return {"warnings": chase.edit(command.get("edit"), command.get("target"), **values)}


def _form(chase: Chase, seat: Seat, command: Json) -> Json:
    form = form_for(chase._rules, chase._game.state, command.get("edit"), command.get("target"))
    return {"title": form.label, "form": form_json(form.group.fields, form.values)}


def _log(chase: Chase, seat: Seat, command: Json) -> Json:
    skip = command.get("skip", 0)
    if type(skip) is not int or not 0 <= skip < 2**30:
        raise PychaseError(f"The number of lines to skip is a whole number, not {quoted(skip)}.")
    return {"events": log_page(chase._game, seat, skip)}


def _picture(chase: Chase, seat: Seat, command: Json) -> Json:
    """A seat learns a hash only from its own view, so it cannot ask for a picture that it has not been shown."""
    wanted, pictures = command.get("hash"), chase._game.pictures
    if not isinstance(wanted, str):
        raise PychaseError(f"A picture's hash is text, not {quoted(wanted)}.")
    return {"picture": pictures.get(wanted)}


def _real_dice(chase: Chase, seat: Seat, command: Json) -> None:
    """The GM switches the whole table; a player, only their own."""
    if seat.name == TABLE:
        raise PychaseError("The table's display rolls nothing.")
    dice = "typed" if command.get("on") is True else "software"
    if seat.is_gm:
        _who_rolls(chase, seat, {"who": dice})
    else:
        chase._game.prefer("dice", seat.name, {"dice": dice})


def _who_rolls(chase: Chase, seat: Seat, command: Json) -> None:
    was = chase._game.state.dice
    chase._game.prefer("change", "chase", {"dice": command.get("who")})
    if chase._game.state.dice == "typed" != was:
        chase._game.deal_again()


def _hand(chase: Chase, seat: Seat, command: Json) -> None:
    chase._game.prefer("hand", seat.name, {"up": command.get("up") is True})


GM_ONLY = ("edit", "form", "redo", "who_rolls")
COMMANDS: dict[str, Callable[[Chase, Seat, Json], Json]] = {
    "answer": lambda chase, seat, command: chase.answer(command.get("question"), command.get("value"), seat.name),
    "follow": lambda chase, seat, command: chase.follow(
        command.get("questions"), seat.name, npcs=command.get("npcs") is not False, answers=command.get("answers")
    ),
    "undo": lambda chase, seat, command: chase.undo(seat.name),
    "redo": lambda chase, seat, command: chase.redo(),
    "edit": _edit,
    "form": _form,
    "log": _log,
    "picture": _picture,
    "sounds": lambda chase, seat, command: {"score": score(chase._rules, chase._game)},
    "real_dice": _real_dice,
    "who_rolls": _who_rolls,
    "hand": _hand,
}
