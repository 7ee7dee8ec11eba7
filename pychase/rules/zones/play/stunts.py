"""A player's own idea, in place of an attack (Z39)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pychase.plugin import Effect, Stunts, Table
from pychase.rules.zones.play.complications import complication_of, face
from pychase.rules.zones.play.endings import contact
from pychase.rules.zones.play.ranges import away, between, legal_moves, nearest, range_name
from pychase.rules.zones.play.rolls import TARGET, TraitRoll, either, modifiers_for, steering
from pychase.rules.zones.state import Character, Complication, Mover, Zones
from pychase.rules.zones.traits import DIE_SIDES, UNSKILLED, Trait

BOOST, MOST_BOOST = 2, 4
STEERING = {"vehicle": "Steering", "riding": "Riding", "foot": "Agility"}
DIFFICULTIES = {"Easy (+2)": 2, "Usual": 0, "Hard (−2)": -2, "Very hard (−4)": -4}
OBSTACLE = Complication(name="Obstacle", ranks=[], roll=-2, effect="damage")


class ZoneStunts(Stunts[Zones, Character]):
    def traits(self, state: Zones, who: Character) -> Sequence[str]:
        return list(_traits(state, who))

    def difficulties(self, state: Zones, who: Character) -> Mapping[str, int]:
        return DIFFICULTIES

    def succeeds(self, table: Table[Zones], who: Character, trait: str, difficulty: int) -> bool:
        mover, traits = table.state.carrier(who), _traits(table.state, who)
        die, own = traits.get(trait, who.die), (difficulty, "difficulty")
        steers = trait in STEERING.values()
        modifiers = steering(mover, who, own) if steers else modifiers_for(mover, who, die, [own])
        words = either("pulls it off", "does not pull it off")
        return TraitRoll(who, "stunt", die, modifiers, words, enough=TARGET, vital=True).make(table).successes > 0

    def effects(self, state: Zones, who: Character) -> Sequence[Effect]:
        return list(_effects(state, state.carrier(who)))


STUNTS = ZoneStunts()


def _traits(state: Zones, who: Character) -> dict[str, Trait]:
    """For any trait that pychase does not hold, the GM picks its die."""
    held = {"Notice": who.notice, "Shooting": who.shooting or UNSKILLED, "Fighting": who.fighting}
    others = {f"Other d{sides}": f"d{sides}" for sides in DIE_SIDES}
    return {STEERING[state.carrier(who).travel]: who.die} | held | others


def _effects(state: Zones, mover: Mover) -> Iterator[Effect]:
    def on(one: Mover, id: str, label: str, rule: Callable[..., None]) -> Effect:
        return Effect(f"{id} {one.id}", label, partial(rule, mover=one))

    if _gain(state, mover):
        yield Effect("gain", "Gain one range", partial(_gain_ground, mover=mover))
    for enemy in sorted(state.enemies(mover), key=lambda enemy: between(mover, enemy)):
        yield on(enemy, "slow", f"Slow {enemy} (−{BOOST})", partial(_boost, by=-BOOST))
        yield on(enemy, "stop", f"Stop {enemy}", _stop)
        yield on(enemy, "block", f"Obstacle for {enemy}", _block)
    for ally in state.running(mover.side):
        yield on(ally, "help", f"Help {ally} (+{BOOST})", partial(_boost, by=BOOST))
        if complication_of(state, ally.card) and not ally.troubled:
            yield on(ally, "clear", f"Clear {ally}'s complication", _clear)
        if ally.wounds:
            yield on(ally, "mend", f"Patch up {ally}", _mend)
    yield Effect("hide", "Take cover", partial(_hide, mover=mover))


def _gain(state: Zones, mover: Mover) -> int:
    """One step from the nearest enemy, or for a pursuer toward it. 0 if no such step can be taken."""
    enemy = nearest(state, mover)
    if enemy is None or (mover.side == "pursuer" and not between(mover, enemy)):
        return 0
    step = away(mover, enemy) * (1 if mover.side == "quarry" else -1)
    return step if step in legal_moves(state, mover, 1) else 0


def _gain_ground(table: Table[Zones], mover: Mover) -> None:
    mover.position += _gain(table.state, mover)
    enemy = nearest(table.state, mover) or mover
    table.tell(mover, f"{mover} gains ground: {range_name(between(mover, enemy))} range to {enemy}.", "good")
    if table.state.options.catch_on_contact:
        table.then(contact(mover))


def _boost(table: Table[Zones], mover: Mover, by: int) -> None:
    mover.boost = max(-MOST_BOOST, min(mover.boost + by, MOST_BOOST))
    table.tell(mover, f"{mover} is {'helped' if by > 0 else 'slowed'}: {mover.boost:+} on its next chase roll.", "info")


def _stop(table: Table[Zones], mover: Mover) -> None:
    mover.stopped = True
    table.tell(mover, f"{mover} is stopped, and will lose its next move.", "warn")


def _block(table: Table[Zones], mover: Mover) -> None:
    table.tell(mover, f"{OBSTACLE.name} ahead of {mover}!", "warn")
    face(table, mover, OBSTACLE, OBSTACLE.name)


def _clear(table: Table[Zones], mover: Mover) -> None:
    mover.troubled = True
    table.tell(mover, f"{mover}'s way is clear of its complication.", "good")


def _mend(table: Table[Zones], mover: Mover) -> None:
    mover.wounds = max(0, mover.wounds - 1)
    table.tell(mover, f"{mover} is patched up, and has one Wound fewer.", "good")


def _hide(table: Table[Zones], mover: Mover) -> None:
    mover.hidden = True
    table.tell(mover, f"{mover} takes cover, and cannot be attacked until its next turn.", "good")
