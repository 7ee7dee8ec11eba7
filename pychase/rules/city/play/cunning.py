"""How `smart` begins a move. It knows where its side sees the enemy, and none of the enemy's numbers."""

from pychase.rules.city.play.checks import CUTTING, HIDING, party_speed
from pychase.rules.city.play.odds import chance_for, pace_of
from pychase.rules.city.play.party import Party, middle
from pychase.rules.city.play.routes import Reach, is_facing, one_to_a_place, to_go
from pychase.rules.city.play.tricks import CUT_DC, CUT_GAINS, chance_to_block, pair_for
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import hazard_dc

USUAL_SPOT = 3
USUAL_DELAY = 1.35  # the pips that a middling pursuer loses to a barricade


def best_tactic(state: City, party: Party, offered: list[str]) -> str:
    if len(offered) == 1:
        return offered[0]
    runner = party[0]
    gap, turn = _gap_and_turn(state, runner)
    if "hide" in offered and _hiding_is_safer(state, party, gap):
        return "hide"
    if turn and "back" in offered:
        return "back"
    if "block" in offered and _can_spare_a_pip(state, party, gap):
        return "block"
    return "cut" if "cut" in offered and _short_cut_is_better(state, party, gap) else "run"


def help_is_better(state: City, party: Party, slowest: Sprinter) -> bool:
    """It must be clearly quicker, for it gives up the sprint. A hazard ahead tips it, since the advantage lasts."""
    ahead = party[0].facing or (party[0].heading and hazard_dc(state.areas[party[0].bound_for]))
    gain = pace_of(state, party, pair_for(party, slowest)).mean - pace_of(state, party).mean
    return gain > (-0.1 if ahead else 0.12)


def should_turn_back(state: City, runner: Sprinter) -> bool:
    return _gap_and_turn(state, runner)[1]


def _gap_and_turn(state: City, runner: Sprinter) -> tuple[int, bool]:
    """The pips to the nearest enemy. And whether to turn: from a pursuer who waits ahead, or to a quarry behind."""
    if runner.side == "quarry":
        reach = Reach(state, one_to_a_place(state, "pursuer"))
    elif seen := [quarry for quarry in one_to_a_place(state, "quarry") if quarry.seen]:
        reach = Reach(state, seen, state.chart)
    else:
        return 0, False
    if not runner.heading:
        return reach.to(runner), False
    on, back = reach.on_and_back(runner)
    if runner.side == "pursuer":
        return min(on, back), back < on
    lead_on, lead_back = on - 2 * to_go(state, runner), back - 2 * runner.along
    return min(on, back), on < back and lead_on <= 0 and lead_on < lead_back


def _hiding_is_safer(state: City, party: Party, gap: int) -> bool:
    """Every pursuer must miss the hiding place. Running is taken to be as safe as the lead is long."""
    dc = party[0].hiding or 10.5 + middle([one.modifier(HIDING) for one in party])
    missed = min(1, max(0, (dc - USUAL_SPOT - 1) / 20))
    return bool(missed ** len(state.running("pursuer")) > (gap + 1) / state.options.shake_off)


def _can_spare_a_pip(state: City, party: Party, gap: int) -> bool:
    """A barricade pays when a pursuer is sure to come this way, and should lose more pips to it than it costs."""
    speed = party_speed(state, party)
    if not party[0].seen or gap > speed + 1:
        return False
    delay = float(chance_to_block(party)) * min(USUAL_DELAY, state.options.detour)
    return delay > pace_of(state, party).mean - (speed - 1)


def _short_cut_is_better(state: City, party: Party, gap: int) -> bool:
    """When it is the likelier way to reach the quarry this round, or past the hazard at hand."""
    if gap > party_speed(state, party) + CUT_GAINS:
        return False
    on_foot = float(pace_of(state, party).chance(gap + party[0].owes)) / (2 if is_facing(state, party[0]) else 1)
    return float(chance_for(party, CUTTING, CUT_DC)) > on_foot
