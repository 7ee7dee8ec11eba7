"""Short words for a mover's state, shared by the board and the panels."""

from pychase.rules.zones.complications import complication_of
from pychase.rules.zones.endings import IN_A_FIGHT
from pychase.rules.zones.setup import Mover, Zones
from pychase.views.scene import STANDINGS, Tag, Tone

HEAT: tuple[Tone, ...] = ("heat0", "heat1", "heat2", "heat3", "heat4", "heat5")  # by range


def shown_card(mover: Mover) -> str | None:
    """A lone card shows before it is kept, since the others choose by it."""
    if mover.status != "running":
        return None
    return mover.card or (mover.hand[0] if len(mover.hand) == 1 else None)


def standing(mover: Mover) -> Tag:
    """Of a mover that has left the chase."""
    return Tag("Fighting", "warn") if mover.fate.startswith(IN_A_FIGHT) else STANDINGS[mover.status]


def tags(state: Zones, mover: Mover) -> list[Tag]:
    if mover.status != "running":
        return [standing(mover)]
    shown = []
    if mover.steps is not None and not mover.acted:
        steps = f"{mover.steps} step{'' if mover.steps == 1 else 's'}"
        shown.append(Tag("Slips", "bad") if mover.slips else Tag(steps, "good" if mover.steps else "plain"))
    if (trouble := complication_of(state, mover.card)) and not mover.troubled:
        shown.append(Tag(trouble.name, "warn"))
    return shown + [Tag(harm, "bad") for harm in harms(mover)]


def harms(mover: Mover) -> list[str]:
    collisions = f"{mover.collisions} collision{'' if mover.collisions == 1 else 's'}"
    marks = ((collisions, mover.collisions), (f"Fatigue {mover.fatigue}", mover.fatigue))
    return [text for text, has in marks if has]
