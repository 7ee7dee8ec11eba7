"""The trouble that a kept club brings."""

from pychase.engine.cards import card_face, rank_of, suit_of
from pychase.engine.partings import Parting, part
from pychase.engine.table import Table
from pychase.rules.zones.checks import TARGET, Attempt, grade, steering, trait_roll
from pychase.rules.zones.setup import Complication, Mover, Zones


def complication_of(state: Zones, card: str | None) -> Complication | None:
    if not state.options.complications or card is None or suit_of(card) != "C":
        return None
    return next((entry for entry in state.complications if rank_of(card) in entry.ranks), None)


def complication(table: Table[Zones], id: str) -> None:
    """Z25: it comes at the start of the turn, and once a round."""
    mover = table.state.still_running(id)
    if mover is None or mover.card is None or mover.troubled:
        return
    trouble = complication_of(table.state, mover.card)
    if trouble is None:
        return
    mover.troubled = True
    table.tell(mover, f"{mover}'s {card_face(mover.card)} brings a complication: {trouble.name}.", "warn")
    if trouble.roll is not None:
        modifiers = steering(mover, mover, (trouble.roll, "complication"))
        attempt = Attempt(mover, "complication roll", mover.die, modifiers, grade, enough=TARGET)
        if trait_roll(table, attempt).successes:
            return
    _suffer(table, mover, trouble)


def _suffer(table: Table[Zones], mover: Mover, trouble: Complication) -> None:
    if trouble.effect == "out":
        cause, news = f"after a complication ({trouble.name})", f"{mover} is out of the chase"
        if mover.side == "quarry":
            part(table, [Parting(mover, "caught", f"caught {cause}", f"{news}, and so caught.")])
        else:
            part(table, [Parting(mover, "out", f"out {cause}", f"{news}.")])
    elif trouble.effect == "no_attack":
        mover.distracted = True
        table.tell(mover, f"{mover} cannot attack this round.", "bad")
    elif trouble.effect == "damage" and mover.travel == "vehicle":
        mover.collisions += 1
        table.tell(mover, f"{mover} takes a collision.", "bad")
    elif trouble.effect == "damage":
        mover.fatigue += 1
        table.tell(mover, f"{mover} takes a level of Fatigue.", "bad")
