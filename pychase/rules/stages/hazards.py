"""What a stage does to those who run it: consequences, and the effects that blue fires."""

from pychase.engine.state import MOST_RUNNERS, Status
from pychase.engine.table import Table
from pychase.rules.stages.checks import BARE_CHECK, Check, roll_check, roll_damage
from pychase.rules.stages.properties import FALL_DICE, STRIKE_DICE, Effect, Terrain
from pychase.rules.stages.setup import Blow, Racer, Stages
from pychase.rules.stages.standings import slowest_first
from pychase.views.wording import counted, listed

DODGE, TAKE, ALWAYS = "dodge", "take", "always"
MOB_COPIES = ("total", "speed", "move", "operate", "attack", "ranged", "fights", "damage", "dodge", "sneak", "sense")


def tallied(tally: str, amount: int) -> str:
    return "1 hit" if (tally, amount) == ("hits", 1) else f"{amount} {tally}"


def cost(state: Stages, margin: int) -> str:
    """The words for a failure's consequences, to follow those for the check."""
    if margin >= 0:
        return ""
    costs = state.terrain().consequences
    return ", " + listed(f"loses {-margin}" if one == "total" else f"takes {tallied(one, -margin)}" for one in costs)


def suffer(table: Table[Stages], racer: Racer, margin: int) -> None:
    """T16 to T18, T23: each consequence in full. A total below 0 is out at once."""
    for consequence in table.state.terrain().consequences:
        setattr(racer, consequence, getattr(racer, consequence) + (-margin if consequence == "total" else margin))
    if racer.total < 0:
        racer.total = 0
        _put_out(table, racer, "lost all its ground", "drops below 0")


def effects_on(state: Stages, racer: Racer, terrain: Terrain | None = None) -> frozenset[Effect]:
    """The effects that this runner's blue would fire."""
    effects = (terrain or state.terrain()).effects
    return effects - {"pursuer"} if racer.side == "pursuer" and state.options.occupied_by == "quarries" else effects


def fired(state: Stages, racer: Racer) -> frozenset[Effect]:
    """T11, T14, T32: the helm's blue or interference fires them, once."""
    return effects_on(state, racer) if racer.effect == "blue" or racer.interference else frozenset()


def hazards(table: Table[Stages], id: str) -> None:
    """T20 to T22."""
    state = table.state
    racer = state.still_running(id)
    if racer is None:
        return
    effects = fired(state, racer)
    if "pursuer" in effects:
        state.arrivals += 1
        table.tell(racer, f"{racer} stirs up another pursuer, who enters next round.", "warn")
    # An old lock lasts through this dodge, and ends with the turn.
    racer.locked = "strike" in effects and not dodges(table, racer, f"The stage's {STRIKE_DICE}dE")
    if racer.locked:
        _damage(table, racer, "struck and locked", STRIKE_DICE)
    if "teeter" not in effects:
        racer.teetering = racer.teetering and state.options.teeter_lasts
    elif racer.teetering:
        _damage(table, racer, "fall", FALL_DICE)
        _put_out(table, racer, "fell", "falls")
    else:
        racer.teetering = True
        table.tell(racer, f"{racer} teeters on the edge.", "warn")


def dodge_check(state: Stages, racer: Racer) -> Check:
    """T19: under cover, sneak serves if it is better."""
    if racer.sneak > racer.dodge and state.terrain().cover:
        return Check(racer, "dodge roll", "sneak", racer.sneak)
    return Check(racer, "dodge roll", "dodge", racer.dodge)


def dodges(table: Table[Stages], racer: Racer, threat: str) -> bool:
    """T6, T22: a dodge takes a guard, and cannot be tried while locked."""
    if racer.locked or not racer.guards:
        return False
    answer = (
        ALWAYS if racer.always_dodges else table.choose(racer, "dodge", (DODGE, TAKE, ALWAYS), threat, routine=True)
    )
    if answer == TAKE:
        return False
    racer.always_dodges = answer == ALWAYS
    check = dodge_check(table.state, racer)
    margin = roll_check(table, check, lambda margin: "too slow" if margin < 0 else "dodges", BARE_CHECK)
    racer.guards -= 1
    return margin >= 0


def arrive(table: Table[Stages]) -> None:
    """T20: arrivals form one counted mob, with the slowest pursuer's total and scores."""
    state = table.state
    count, state.arrivals = state.arrivals, 0
    mob = state.still_running(state.mob)
    if mob and mob.side == "pursuer":
        mob.members += count
    elif len(state.runners) >= MOST_RUNNERS:
        table.tell(None, f"No more pursuers can join: the limit is {MOST_RUNNERS} runners.", "warn")
        return
    else:
        mob = _new_mob(state, count)
    table.tell(mob, f"{counted(count, 'pursuer joins', 'pursuers join').capitalize()} {mob}, at {mob.total}.", "warn")


def _new_mob(state: Stages, members: int) -> Racer:
    pursuers = slowest_first(state.running("pursuer"))
    mob = Racer(name="Mob", side="pursuer", icon="crowd", members=members)
    if pursuers:
        vars(mob).update({key: getattr(pursuers[0], key) for key in MOB_COPIES})
        mob.vehicle = pursuers[0].skill == "operate"
    else:
        mob.total = min((quarry.total for quarry in state.running("quarry")), default=0)
    state.runners.append(mob)
    state.enlist()
    state.mob = mob.id
    return mob


def _damage(table: Table[Stages], racer: Racer, purpose: str, dice: int) -> None:
    table.state.blows.append(Blow(target=racer.id, cause=roll_damage(table, racer, purpose, dice)))
    racer.struck += dice


def _put_out(table: Table[Stages], racer: Racer, fate: str, news: str) -> None:
    """T18, T21: a quarry that is out is caught, and takes no pursuer along."""
    end: Status = "caught" if racer.side == "quarry" else "out"
    racer.leave(end, f"{fate} in stage {table.state.stage}, and was {end}")
    racer.teetering = False
    table.tell(racer, f"{racer} {news}, and is {end}.", "bad")
