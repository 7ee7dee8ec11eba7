"""Short words for a runner's state."""

from pychase.rules.track.setup import Character, Harm
from pychase.views.scene import STANDINGS, Tag

SHORT: dict[Harm, str] = {"staggered": "Staggered", "dazed": "Dazed", "no_move": "No move", "half_speed": "½ speed"}


def tags(runner: Character) -> list[Tag]:
    """One at most. The panel of statuses has each, and its turn."""
    if runner.status != "running":
        return [STANDINGS[runner.status]]
    kinds = [kind for kind in SHORT if any(status.kind == kind for status in runner.statuses)]
    also_slow = "half_speed" in kinds[1:] and kinds[0] != "staggered"
    return [Tag(SHORT[kind] + ", ½" * also_slow, "bad") for kind in kinds[:1]]
