"""The starting range, and places for latecomers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pychase.plugin import Choice, ChoiceQuestion, FieldError, Json, Side, Table, Wording, listed, step
from pychase.rules.zones.play.ranges import CLOSE, EXTREME, LONG, MEDIUM, RANGES, SHORT, between, nearest, range_name
from pychase.rules.zones.play.rolls import (
    CRITICAL,
    RAISE,
    TARGET,
    Benny,
    Result,
    TraitRoll,
    bare_total,
    either,
    modifiers_for,
    opposed_successes,
    opposed_target,
    steering,
)
from pychase.rules.zones.state import Character, Mover, Zones

MOST_ABOARD = 500  # runners and crew together: with more, a click is slow
UNSETTLED = MEDIUM  # where the quarries are shown until the range is rolled
SIGHTINGS = ("spots them late", "spots them in time", "spots them far off")  # by successes
CREEPING = ("is seen from afar", "creeps nearer", "creeps right up")
SCOUTING = either("finds a better start", "finds nothing")
Shift = Literal["farther", "nearer"]
SHIFTS: dict[Shift, int] = {"farther": 1, "nearer": -1}


def begin(state: Zones) -> None:
    """Each side starts together, quarries ahead, unless the scenario places them (Z11)."""
    if not state.running("pursuer"):
        raise FieldError("a chase needs at least one pursuer.", "runners")
    _count_heads(state)
    start = state.options.start
    rolled = start in ("notice", "hunt")
    for mover in state.runners:
        ahead = UNSETTLED if rolled else RANGES.index(start.capitalize())
        mover.position = (ahead if mover.side == "quarry" else 0) if mover.starts_at is None else mover.starts_at
    state.started = not rolled or all(quarry.starts_at is not None for quarry in state.running("quarry"))
    if not state.started:
        state.agenda.append(notice() if start == "notice" else hunt())


def join(state: Zones, newcomer: Mover) -> None:
    """Unless the GM gave a position, a newcomer starts with the hindmost of its side, or else at Medium range."""
    _count_heads(state)
    allies = [mover.position for mover in state.running(newcomer.side) if mover is not newcomer]
    enemies = [enemy.position for enemy in state.enemies(newcomer)]
    newcomer.last_round = state.round
    if newcomer.position:
        return
    if allies:
        newcomer.position = min(allies)
    elif enemies:
        newcomer.position = max(enemies) + MEDIUM if newcomer.side == "quarry" else min(enemies) - MEDIUM


def _count_heads(state: Zones) -> None:
    """This is no part of `Zones.check`, since a save may hold more."""
    if (heads := len(state.actors())) > MOST_ABOARD:
        raise FieldError(f"there are {heads:,} runners and crew; the limit is {MOST_ABOARD}.", "runners")


@step("notice")
def notice(table: Table[Zones]) -> None:
    """The group's best Notice sets the range. If all fail critically it is Close, and each gains a Benny (Z13, Z14)."""
    table.go("Roll Notice for the starting range")
    rolls = [_notice_roll(mover, who) for mover, who in _group(table.state)]
    offers = table.each(rolls, lambda roll: Benny(roll, roll.roll(table)))
    for roll in rolls:  # one raise is all that the group can use
        roll.enough, roll.deciding = TARGET + RAISE, all(offer.best.successes < 2 for offer in offers)
    results = table.each(offers, lambda offer: offer.settle(table))
    best = max(result.successes for result in results)
    criticals = [result.critical for result in results]
    if all(criticals) or (table.state.options.any_critical_counts and any(criticals) and not best):
        for result in results:
            result.who.bennies += 1
        table.tell(None, "A critical failure: everyone in the group gains a Benny.", "info")
        table.then(scout(CLOSE))
    else:
        table.then(scout((SHORT, MEDIUM, LONG)[min(best, 2)]))


@step("scout")
def scout(table: Table[Zones], distance: int) -> None:
    """The first Scout rolls Notice at -2, and on a success shifts the start by one range (Z15)."""
    for mover, who in [pair for pair in _group(table.state) if "scout" in pair[1].edges][:1]:
        modifiers = modifiers_for(mover, who, who.notice, [(-2, "Scout")])
        if TraitRoll(who, "Scout roll", who.notice, modifiers, SCOUTING, enough=TARGET).make(table).successes:
            distance += SHIFTS[ShiftTheStart(who, distance).ask(table)]
    _settle(table, distance)


@dataclass
class ShiftTheStart(ChoiceQuestion[Zones, Shift]):
    purpose = "Scout"
    who: Character
    distance: int

    def answers(self, state: Zones) -> list[Shift]:
        return [shift for shift, by in SHIFTS.items() if CLOSE <= self.distance + by <= EXTREME]

    def plain(self, state: Zones, answers: Sequence[Shift]) -> Shift:
        return "farther" if state.carrier(self.who).side == "quarry" else "nearer"

    def obvious(self, state: Zones, answers: Sequence[Shift]) -> Shift | None:
        """A quarry wants the longer lead."""
        return "farther" if state.options.skip_obvious and state.carrier(self.who).side == "quarry" else None

    def wording(self, state: Zones, answers: Sequence[Shift]) -> Wording:
        choices = [Choice(shift, f"Start {shift}, at {RANGES[self.distance + SHIFTS[shift]]}") for shift in answers]
        return Wording(title=f"{self.who} scouts ahead", choices=choices)


@step("hunt")
def hunt(table: Table[Zones]) -> None:
    """The hunter's pilot rolls stealth against the prey's best Notice. A critical failure means no chase (Z16)."""
    state = table.state
    table.go("Roll stealth against the prey's Notice")
    lookouts = [replace(_notice_roll(*pair), words=bare_total, by_total=True) for pair in _everyone(state, "quarry")]
    defence = max(table.each(lookouts, lambda roll: roll.make(table)), key=lambda result: result.total)
    hunters = state.running("pursuer")
    hunter = next((mover for mover in hunters if mover.player), hunters[0])

    def words(result: Result) -> str:
        return CRITICAL if result.critical else CREEPING[min(opposed_successes(state, result, defence), 2)]

    needs = opposed_target(state, defence)
    roll = TraitRoll(hunter, "stealth roll", hunter.die, steering(hunter, hunter), words, needs, by_total=True)
    roll.enough, roll.vital = max(needs, defence.total + RAISE), True
    stealth = roll.make(table)
    if stealth.critical and table.propose(["The prey sees the hunters coming, and is gone."]):
        for quarry in state.running("quarry"):
            quarry.leave("escaped", "escaped before the hunters came in range")
        state.started = True
        table.finish()
    else:
        _settle(table, (LONG, MEDIUM, CLOSE)[min(opposed_successes(state, stealth, defence), 2)])


def _group(state: Zones) -> list[tuple[Mover, Character]]:
    """The pursuers if only they have players, and otherwise the quarries (Z13)."""
    return _everyone(state, "pursuer" if state.played_sides() == {"pursuer"} else "quarry")


def _everyone(state: Zones, side: Side) -> list[tuple[Mover, Character]]:
    return [(mover, who) for mover in state.running(side) for who in mover.aboard()]


def _notice_roll(mover: Mover, who: Character) -> TraitRoll:
    return TraitRoll(who, "Notice roll", who.notice, modifiers_for(mover, who, who.notice), _sighting)


def _sighting(result: Result) -> str:
    return f"{CRITICAL}, and sees nothing" if result.critical else SIGHTINGS[min(result.successes, 2)]


def _settle(table: Table[Zones], distance: int) -> None:
    for quarry in table.state.running("quarry"):
        if quarry.starts_at is None:
            quarry.position += distance - UNSETTLED
    table.state.started = True
    if table.telling:
        table.tell(None, _starting_line(table.state, distance), "info")


def _starting_line(state: Zones, rolled: int) -> str:
    """A runner that the GM has placed stays there, so the roll may not be the range."""
    ranges = {one: between(one, enemy) for one in state.running("quarry") if (enemy := nearest(state, one))}
    placed = [f"{quarry} starts at {range_name(at)}" for quarry, at in ranges.items() if at != rolled]
    if placed:
        return f"The roll gives {RANGES[rolled]} range, but as the runners were placed, {listed(placed)}."
    return f"The chase starts at {RANGES[rolled]} range."


def keep_first_rules(moment: Json) -> None:
    """A chase that pychase 0.1 saved asks what it asked then, and plays on without Z35 to Z37."""
    moment["state"]["options"] |= {"skip_obvious": False, "harm": False, "joker_bennies": False}
