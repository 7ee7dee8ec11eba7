"""Short words for a runner's state, shared by the board and the panels."""

from pychase.rules.city.endings import SHAKEN_OFF
from pychase.rules.city.routes import is_facing
from pychase.rules.city.setup import City, Sprinter
from pychase.views.scene import STANDINGS, Tag


def tags(state: City, runner: Sprinter) -> list[Tag]:
    if runner.status != "running":
        lost = runner.status == "out" and runner.fate == SHAKEN_OFF
        return [Tag("Shaken off") if lost else STANDINGS[runner.status]]
    marks = (
        (Tag("At a hazard", "bad"), is_facing(state, runner)),
        (Tag(f"Detour: {runner.owes}", "warn"), runner.owes),
        (Tag("Unseen", "info"), runner.hidden),
    )
    return [tag for tag, applies in marks if applies]
