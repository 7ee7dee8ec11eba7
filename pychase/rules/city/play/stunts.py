"""A player's own idea, in place of a run check: what the GM may rule that it does."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pychase.plugin import Effect, Stunts, Table, narrate
from pychase.rules.city.play import tricks
from pychase.rules.city.play.checks import check
from pychase.rules.city.play.party import Party, called, parties, party_of, set_pips
from pychase.rules.city.play.routes import at_barricade, is_facing, is_obstructed, place_id
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import TRAITS, City, Sprinter
from pychase.rules.city.theme import pips_text

GAIN, DELAY, HIDDEN_DC = 3, 4, 18


class CityStunts(Stunts[City, Sprinter]):
    def traits(self, state: City, who: Sprinter) -> Sequence[str]:
        own = {name.casefold() for name in who.traits}
        return [*who.traits, *(name for name in TRAITS if name.casefold() not in own)]

    def difficulties(self, state: City, who: Sprinter) -> Mapping[str, int]:
        return {"Easy (DC 10)": 10, "Tricky (DC 13)": 13, "Hard (DC 16)": 16}

    def succeeds(self, table: Table[City], who: Sprinter, trait: str, difficulty: int) -> bool:
        return check(who, "stunt", trait, difficulty, "pulls it off", "cannot pull it off").roll(table)

    def fails(self, table: Table[City], who: Sprinter) -> None:
        narrate(table, "stumble", who, audience=audience_of(who))

    def effects(self, state: City, who: Sprinter) -> Sequence[Effect]:
        return [*_effects(state, party_of(state, who))]


STUNTS = CityStunts()


def _effects(state: City, party: Party) -> Iterator[Effect]:
    who = party[0]
    if is_facing(state, who):
        yield Effect("pass", "Get past the hazard", partial(_get_past, party))
        yield Effect("clear", "Clear it for everyone", partial(_clear, party))
    else:
        yield Effect("gain", f"Gain {pips_text(GAIN)}", partial(_gain, party))
    for other in parties(state):
        name = called(state, other, "the")
        if other[0].side != who.side:
            yield Effect(f"slow {other[0].id}", f"Cost {name} {pips_text(DELAY)}", partial(_slow, other))
        elif who not in other:
            yield Effect(f"help {other[0].id}", f"Give {name} advantage", partial(_help, other))
    if not is_obstructed(state, who):
        yield Effect("block", "Leave a barricade", partial(_block, party))
    if who.side == "quarry":
        yield Effect("hide", f"Hide here (DC {HIDDEN_DC})", partial(_hide, party))


def _tell(table: Table[City], party: Party, news: str, good: bool = True) -> None:
    text = f"{called(table.state, party)} {news}."
    table.tell(party[0], text, "good" if good else "bad", audience=audience_of(party[0]))


def _get_past(party: Party, table: Table[City]) -> None:
    for one in party:
        one.facing = False
    _tell(table, party, "is past the hazard")


def _clear(party: Party, table: Table[City]) -> None:
    state, who = table.state, party[0]
    if at_barricade(state, who):
        del state.barricades[place_id(state, who)]
    else:
        state.areas[who.at].cleared = state.chart.get(who.at, state.areas[who.at]).cleared = True
    _tell(table, party, "clears the way")


def _gain(party: Party, table: Table[City]) -> None:
    set_pips(party, min(99, (party[0].pips or 0) + GAIN))
    _tell(table, party, f"gains {pips_text(GAIN)}")


def _slow(party: Party, table: Table[City]) -> None:
    for one in party:
        one.owes = min(99, one.owes + DELAY)
    _tell(table, party, f"is held up, and will lose {pips_text(DELAY)}", good=False)


def _help(party: Party, table: Table[City]) -> None:
    for one in party:
        one.helped = True
    _tell(table, party, "has advantage on its next move")


def _block(party: Party, table: Table[City]) -> None:
    tricks.build_barricade(table, party)
    _tell(table, party, "leaves a barricade")


def _hide(party: Party, table: Table[City]) -> None:
    _tell(table, party, "vanishes")
    tricks.take_cover(party, HIDDEN_DC)
