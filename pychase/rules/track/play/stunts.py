"""“Something else…”: what an idea that is on no button may do (K32)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pychase.plugin import Effect, Stunts, Table, counted, narrate
from pychase.rules.track.play.checked_actions import DISABLES, leave_hazard, look_ahead, remove_hazard
from pychase.rules.track.play.checks import Attempt
from pychase.rules.track.play.knowledge import known_hazard
from pychase.rules.track.play.moves import leap, room
from pychase.rules.track.play.statuses import afflict, described, next_turn
from pychase.rules.track.play.together import GREAT_AID, give_aid
from pychase.rules.track.play.ways import Way, every_way, no_trait
from pychase.rules.track.state import Character, Harm, Status, Track

NO_TRAIT = "No trait"
HAZARD_DC, SQUARES_SEEN, MOST_TARGETS = 20, 4, 4


class TrackStunts(Stunts[Track, Character]):
    def traits(self, state: Track, who: Character) -> Sequence[str]:
        ways = sorted(every_way(who), key=lambda way: -way.bonus)
        return [way.name if way.is_trait else NO_TRAIT for way in ways]

    def difficulties(self, state: Track, who: Character) -> dict[str, int]:
        return {"Easy (DC 15)": 15, "Tough (DC 20)": 20, "Heroic (DC 25)": 25}

    def succeeds(self, table: Table[Track], who: Character, trait: str, difficulty: int) -> bool:
        way = Way(trait, who.traits[trait], True) if trait in who.traits else no_trait(who)
        return Attempt(who, "stunt", way, difficulty).make(table).degrees > 0

    def effects(self, state: Track, who: Character) -> Sequence[Effect]:
        return [*_for_itself(state, who), *_on_others(state, who), *_on_the_track(state, who)]


def _for_itself(state: Track, who: Character) -> Iterator[Effect]:
    if not (who.guard or who.carried_by) and (distance := min(2 * who.move, room(state, who, 1))):
        label = f"Leap {counted(distance, 'column' if who.column else 'square')}"
        yield Effect("leap", label, partial(_leap, who, distance))
    yield Effect("hide", "Hide until its next turn", partial(_hide, who))


def _on_others(state: Track, who: Character) -> Iterator[Effect]:
    def nearest(others: list[Character]) -> list[Character]:
        return sorted((one for one in others if one is not who), key=lambda one: abs(one.at - who.at))[:MOST_TARGETS]

    for foe in nearest([*state.enemies(who), *(state.guards(who.at) if who.is_hero else ())]):
        yield Effect(f"slow {foe.id}", f"Slow {foe}", partial(_hamper, foe, "no_move"))
        yield Effect(f"stop {foe.id}", f"Stop {foe} for a turn", partial(_hamper, foe, "stopped"))
    for ally in nearest(state.running(who.side)):
        yield Effect(f"help {ally.id}", f"Help {ally} (+{GREAT_AID})", partial(give_aid, ally=ally, bonus=GREAT_AID))


def _on_the_track(state: Track, who: Character) -> Iterator[Effect]:
    if who.column:
        return
    if who.is_hero and who.at > 1:
        yield Effect("hazard", f"Make a hazard behind (DC {HAZARD_DC})", partial(leave_hazard, hero=who, dc=HAZARD_DC))
    for disable in DISABLES:
        if square := known_hazard(state, who, disable.target(who)):
            clear: Callable[[Table[Track]], None] = partial(remove_hazard, runner=who, square=square)
            yield Effect(f"clear {square.at}", f"Clear square {square.at}", clear)
    if who.at < state.options.length:
        yield Effect("scout", f"Scout {SQUARES_SEEN} squares", partial(look_ahead, runner=who, count=SQUARES_SEEN))


def _leap(who: Character, distance: int, table: Table[Track]) -> None:
    narrate(table, "gain", who)
    leap(table, who, distance)


def _hide(who: Character, table: Table[Track]) -> None:
    who.hidden, who.blocker = True, None
    table.tell(who, f"{who} is hidden: it cannot be attacked or blocked until its next turn.", "good")


def _hamper(foe: Character, kind: Harm, table: Table[Track]) -> None:
    afflict(foe, status := Status(kind=kind, round=next_turn(table.state, foe)))
    table.tell(foe, f"{foe} is held up: {described(status).lower()}.", "bad" if foe.is_hero else "good")


STUNTS = TrackStunts()
