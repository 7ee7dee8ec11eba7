"""What may be done in place of a run check (C24), and turning back (C16)."""

from fractions import Fraction

from pychase.plugin import Table, narrate
from pychase.rules.city.grid import opposite
from pychase.rules.city.play.checks import (
    BLOCKING,
    CUTTING,
    HIDING,
    RUNNING,
    HideCheck,
    best_at,
    check,
    half_pass,
    party_speed,
    rolling,
    run_party,
)
from pychase.rules.city.play.odds import chance_for
from pychase.rules.city.play.party import Party, called, fall_in, middle, set_pips
from pychase.rules.city.play.routes import place_id, to_go
from pychase.rules.city.play.sight import audience_of, look
from pychase.rules.city.state import City, Sprinter

BLOCK_DC = 10
CUT_DC, CUT_GAINS, CUT_LOSES = 16, 2, 3


def turn_back(table: Table[City], party: Party) -> None:
    runner = party[0]
    along, heading = to_go(table.state, runner), opposite(runner.heading)
    runner.at, runner.heading, runner.along, runner.facing = runner.bound_for, heading, along, False
    fall_in(party)
    if table.telling:
        table.tell(runner, f"{called(table.state, party)} turns back.", audience=audience_of(runner))


def hide(table: Table[City], party: Party) -> None:
    """They stay where they are, unseen. The middle Stealth total is the DC to find them, until they move."""
    if any(one.hiding is None for one in party):
        dc = middle(table.each(party, lambda one: HideCheck(one, "hide", 0, *rolling(one, HIDING)).roll(table)))
        take_cover(party, dc)
    set_pips(party, 0)


def take_cover(party: Party, dc: int) -> None:
    for one in party:
        one.hiding, one.seen, one.pips = dc, False, 0


def break_cover(table: Table[City], party: Party) -> None:
    if hiders := [one for one in party if one.hiding is not None]:
        for one in hiders:
            one.hiding = None
        look(table)


def block(table: Table[City], party: Party) -> None:
    """The strongest tries to leave a barricade where they stand. Either way, they run as if they had stumbled."""
    blocker = best_at(party, BLOCKING)
    if check(blocker, "barricade", BLOCKING, BLOCK_DC, "blocks the way", "cannot make it hold").roll(table):
        build_barricade(table, party)
    set_pips(party, party_speed(table.state, party) - 1)


def chance_to_block(party: Party) -> Fraction:
    return chance_for([best_at(party, BLOCKING)], BLOCKING, BLOCK_DC)


def build_barricade(table: Table[City], party: Party) -> None:
    """It is behind them, and a hazard to whoever comes next."""
    table.state.barricades[place_id(table.state, party[0])] = not party[0].hidden
    for one in party:
        one.facing = False


def can_cut_across(state: City) -> bool:
    """Only toward a quarry that is in sight."""
    return any(one.seen and one.side == "quarry" and one.status == "running" for one in state.runners)


def cut_across(table: Table[City], party: Party) -> None:
    """A short cut gains pips and passes every hazard on the move. A wrong turning loses pips."""
    found = half_pass(table, party, "short cut", CUTTING, CUT_DC, ("finds a short cut", "takes a wrong turning"))
    set_pips(party, max(0, party_speed(table.state, party) + (CUT_GAINS if found else -CUT_LOSES)))
    for one in party:
        one.cutting = found
    narrate(table, "gain" if found else "stumble", party[0])


def pair_for(party: Party, helped: Sprinter) -> tuple[Sprinter, Sprinter]:
    """The best runner of the rest is the one who helps."""
    return best_at([one for one in party if one is not helped], RUNNING), helped


def help_along(table: Table[City], party: Party, helped: Sprinter) -> None:
    """The companion has advantage on every check of this move."""
    helper, _ = pair = pair_for(party, helped)
    helped.helped = True
    if table.telling:
        table.tell(helper, f"{helper} hauls {helped} along.", "good", audience=audience_of(helper))
    set_pips(party, run_party(table, party, pair))
