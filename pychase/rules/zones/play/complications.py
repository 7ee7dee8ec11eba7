"""The trouble that a kept club brings."""

from pychase.plugin import MetHazard, Table, card_face, rank_of, step, story_line, suit_of
from pychase.rules.zones.play.harm import collide, take_out
from pychase.rules.zones.play.rolls import TARGET, TraitRoll, either, steering
from pychase.rules.zones.state import Complication, Mover, Zones, standard_complications

STANDARD = standard_complications()


def complication_of(state: Zones, card: str | None) -> Complication | None:
    if not state.options.complications or card is None or suit_of(card) != "C":
        return None
    rank = rank_of(card)
    for entry in state.complications:
        if rank in entry.ranks:
            return entry
    return None


@step("complication")
def complication(table: Table[Zones], mover: Mover) -> None:
    """A kept club brings its complication as the turn begins, once a round. A roll may avoid it (Z25)."""
    trouble = complication_of(table.state, mover.card)
    if mover.card is None or mover.troubled or trouble is None:
        return
    mover.troubled = True
    name = trouble.name
    if table.telling:
        table.tell(mover, f"{mover}'s {card_face(mover.card)} brings a complication: {name}.", "warn")
        if trouble in STANDARD and (line := story_line(table, "complication", mover)):  # the GM's own has its name
            name = line.name or name
            table.narrate(mover, f"{name}! {line.text}")
    face(table, mover, trouble, name)


def face(table: Table[Zones], mover: Mover, trouble: Complication, name: str) -> None:
    if table.telling:
        table.cue(MetHazard(token=mover.id, name=name))
    if trouble.roll is not None:
        modifiers, words = steering(mover, mover, (trouble.roll, "complication")), either("gets clear", "runs into it")
        roll = TraitRoll(mover, "complication roll", mover.die, modifiers, words, enough=TARGET)
        roll.vital = trouble.effect == "out"
        if roll.make(table).successes:
            return
    _suffer(table, mover, trouble)


def _suffer(table: Table[Zones], mover: Mover, trouble: Complication) -> None:
    if trouble.effect == "out":
        take_out(table, mover, f"after a complication ({trouble.name})")
    elif trouble.effect == "no_attack":
        mover.distracted = True
        table.tell(mover, f"{mover} cannot attack this round.", "bad")
    elif trouble.effect == "damage" and mover.travel == "vehicle":
        table.tell(mover, f"{mover} takes a collision.", "bad")
        collide(table, mover)
    elif trouble.effect == "damage":
        mover.fatigue += 1
        table.tell(mover, f"{mover} takes a level of Fatigue.", "bad")
