"""What a token wears, shared by the board, the panels and the cues."""

from collections.abc import Callable

from pychase.plugin import STANDINGS, Condition, Tag, Tokens, Tone, condition_tags
from pychase.rules.zones.play.complications import complication_of
from pychase.rules.zones.play.endings import is_fighting
from pychase.rules.zones.play.ranges import ESCAPE, between, place_id, range_name
from pychase.rules.zones.state import Mover, Zones

HEAT: tuple[Tone, ...] = ("heat0", "heat1", "heat2", "heat3", "heat4", "heat5")  # by range


def _tally(thing: str) -> Callable[[int], str]:
    return lambda count: f"{count} {thing}{'s' * (count != 1)}"


HARMS = (
    Condition("Wounds", "bad", lambda state, mover: mover.wounds, _tally("Wound")),
    Condition("Shaken", "warn", lambda state, mover: mover.shaken),
    Condition("Hits", "bad", lambda state, mover: mover.hits, _tally("hit")),
    Condition("Collisions", "bad", lambda state, mover: mover.collisions, _tally("collision")),
    Condition("Fatigue", "bad", lambda state, mover: mover.fatigue, lambda n: f"Fatigue {n}"),
)
CONDITIONS = (
    *HARMS,
    Condition("Stopped", "warn", lambda state, mover: mover.stopped),
    Condition("Slowed", "warn", lambda state, mover: min(mover.boost, 0), lambda by: f"Slowed −{-by}"),
    Condition("Helped", "good", lambda state, mover: max(mover.boost, 0), lambda by: f"Helped +{by}"),
    Condition("In cover", "info", lambda state, mover: mover.hidden),
)


def shown_card(state: Zones, mover: Mover) -> str | None:
    """A lone card shows before it is kept, since the others choose by it."""
    if mover.status != "running":
        return None
    return mover.card or (mover.hand[0] if len(mover.hand) == 1 else None)


TOKENS = Tokens(place=lambda state, mover: place_id(mover.position), card=shown_card, conditions=CONDITIONS)


def standing(state: Zones, mover: Mover) -> Tag:
    """Of a mover that has left the chase."""
    return Tag("Fighting", "warn") if is_fighting(state, mover) else STANDINGS[mover.status]


def tags(state: Zones, mover: Mover, trailing: Mover | None) -> list[Tag]:
    """One that trails an enemy from the margin wears its range, since no zone names it."""
    if mover.status != "running":
        return [standing(state, mover)]
    distance = min(between(mover, trailing), ESCAPE) if trailing else 0
    shown = [Tag(f"At {range_name(distance)}", HEAT[distance])] if trailing else []
    if mover.steps is not None and not mover.acted:
        steps = f"{mover.steps} step{'' if mover.steps == 1 else 's'}"
        shown.append(Tag("Slips", "bad") if mover.slips else Tag(steps, "good" if mover.steps else "plain"))
    if (trouble := complication_of(state, mover.card)) and not mover.troubled:
        shown.append(Tag(trouble.name, "warn"))
    return shown + condition_tags(state, mover, CONDITIONS)


def harms(state: Zones, mover: Mover) -> list[str]:
    return [tag.text for tag in condition_tags(state, mover, HARMS)]
