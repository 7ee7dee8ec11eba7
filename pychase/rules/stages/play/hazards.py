"""What a stage does to those who run it: consequences, and the effects that blue fires."""

from pychase.plugin import MOST_RUNNERS, Dice, MetHazard, Table, counted, listed, step, write_tally
from pychase.rules.stages.play.checks import COLOURS, EFFECT_DIE
from pychase.rules.stages.play.harm import dodges, tallied
from pychase.rules.stages.play.standings import slowest_first
from pychase.rules.stages.properties import FALL_DICE, STRIKE_DICE, Effect, Terrain
from pychase.rules.stages.state import Blow, Racer, Stages

MOB_COPIES = ("total", "speed", "move", "operate", "attack", "ranged", "fights", "damage", "dodge", "sneak", "sense")


def suffer(table: Table[Stages], racer: Racer, margin: int) -> None:
    """Each of the stage's consequences costs the whole margin. A total below 0 is out at once (T16 to T18, T23)."""
    for consequence in table.state.terrain().consequences:
        setattr(racer, consequence, getattr(racer, consequence) + (-margin if consequence == "total" else margin))
    if racer.total < 0:
        racer.total = 0
        _put_out(table, racer, "lost all its ground", "drops below 0")


def consequence_words(state: Stages, margin: int) -> str:
    """To follow the words for a check. A success has none."""
    if margin >= 0:
        return ""
    costs = state.terrain().consequences
    return ", " + listed(f"loses {-margin}" if one == "total" else f"takes {tallied(one, -margin)}" for one in costs)


def effects_on(state: Stages, racer: Racer, terrain: Terrain | None = None) -> frozenset[Effect]:
    """The effects that this runner's blue would fire."""
    effects = (terrain or state.terrain()).effects
    return effects - {"pursuer"} if racer.side == "pursuer" and state.options.occupied_by == "quarries" else effects


def effects_fired(state: Stages, racer: Racer) -> frozenset[Effect]:
    """The helm's blue or interference fires the stage's effects, once (T11, T14, T32)."""
    return effects_on(state, racer) if racer.effect == "blue" or racer.interference else frozenset()


@step("hazards")
def meet_hazards(table: Table[Stages], racer: Racer) -> None:
    """Each effect that fires adds a pursuer, strikes and locks, or makes one teeter and then fall (T20 to T22)."""
    state = table.state
    effects = effects_fired(state, racer)
    if "pursuer" in effects:
        state.arrivals += 1
        table.tell(racer, f"{racer} stirs up another pursuer, who enters next round.", "warn")
        _cue_hazard(table, racer, "another pursuer")
    # An old lock lasts through this dodge, and ends with the turn.
    racer.locked = "strike" in effects and not dodges(table, racer, f"The stage's {STRIKE_DICE}dE")
    if racer.locked:
        _roll_damage(table, racer, "struck and locked", STRIKE_DICE)
    if "teeter" not in effects:
        racer.teetering = racer.teetering and state.options.teeter_lasts
    elif racer.teetering:
        _roll_damage(table, racer, "fall", FALL_DICE)
        _put_out(table, racer, "fell", "falls")
    else:
        racer.teetering = True
        table.tell(racer, f"{racer} teeters on the edge.", "warn")
        _cue_hazard(table, racer, "the edge")


def admit_arrivals(table: Table[Stages]) -> None:
    """Arrivals form one counted mob, with the slowest pursuer's total and scores (T20)."""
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
        mob.vehicle = pursuers[0].vehicle or bool(pursuers[0].crew)
    else:
        mob.total = min((quarry.total for quarry in state.running("quarry")), default=0)
    state.runners.append(mob)
    state.enlist()
    state.mob = mob.id
    return mob


def _roll_damage(table: Table[Stages], racer: Racer, purpose: str, count: int) -> None:
    """Damage is so many effect dice, counted by colour (T3). The GM turns them into harm."""
    dice = Dice((6,) * count, kinds=EFFECT_DIE.results)
    roll = table.roll(racer, purpose, dice, f"{count}dE.")
    colours = [COLOURS[face] for face in roll.values]
    counts = roll.result or write_tally(dice, colours)
    table.tell_roll(racer, purpose, dice, roll, f"{count}dE", counts, "bad", colours=colours)
    _cue_hazard(table, racer, purpose)
    table.state.blows.append(Blow(target=racer.id, cause=f"{purpose}, {count}dE: {counts}"))
    racer.struck += count


def _cue_hazard(table: Table[Stages], racer: Racer, name: str) -> None:
    if table.telling:
        table.cue(MetHazard(token=racer.id, name=name))


def _put_out(table: Table[Stages], racer: Racer, fate: str, news: str) -> None:
    """A quarry that is out is caught, and takes no pursuer along (T18, T21)."""
    end = racer.failing_status
    racer.leave(end, f"{fate} in stage {table.state.stage}, and was {end}")
    racer.teetering = False
    table.tell(racer, f"{racer} {news}, and is {end}.", "bad")
    if not table.telling and table.state.is_over():  # a forecast has the round's other turns lined up
        table.finish()
