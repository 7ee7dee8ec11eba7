"""The rolls that open a round."""

from pychase.engine.table import Table
from pychase.rules.zones.checks import Attempt, Check, Modifier, steering, trait_roll
from pychase.rules.zones.setup import Mover, Passenger, Zones
from pychase.views.wording import counted

MOST_HELP = 4


def orders(table: Table[Zones]) -> None:
    """Z19: each passenger helps the roll, or keeps their action."""
    crew = [passenger for mover in table.state.running() for passenger in mover.crew]
    duties = table.each(crew, lambda one: table.choose(one, "duty", ("act", "help"), routine=True), "Roll for everyone")
    for passenger, duty in zip(crew, duties, strict=True):
        passenger.helps = duty == "help"


def rolls(table: Table[Zones]) -> None:
    """Z18 to Z20: helpers roll first, then every mover that has not rolled yet."""
    state = table.state
    movers = [mover for mover in state.running() if mover.steps is None]

    def roll_for(mover: Mover) -> tuple[list[Check], Check]:
        helps, help = [], 0
        if mover.crew:
            helps = table.each(_helpers(mover), lambda helper: _help_roll(table, mover, helper))
            help = sum(help_given(state, check) for check in helps)
        modifiers = chase_modifiers(state, mover, help)
        return helps, trait_roll(table, Attempt(mover, "chase roll", mover.die, modifiers, steps_won))

    for mover, (helps, check) in zip(movers, table.each(movers, roll_for), strict=True):
        if helps:
            for helper, gift in zip(_helpers(mover), helps, strict=True):
                helper.gave = help_given(state, gift)
        mover.total, mover.steps, mover.slips = check.total, check.successes, check.critical
        if check.critical:
            mover.bennies += 1
            table.tell(mover, f"{mover} gains a Benny, and will slip one range.", "info")


def chase_modifiers(state: Zones, mover: Mover, help: int) -> list[Modifier]:
    """Z9, and Z5's cap."""
    own = []
    if mover.handling:
        own.append((mover.handling, "handling"))
    if mover.top_speed:
        own.append((_speed_bonus(state, mover), "speed"))
    if state.options.difficult_terrain:
        own.append((-2, "terrain"))
    if help:
        own.append((min(help, MOST_HELP), "help"))
    return steering(mover, mover, *own)


def help_given(state: Zones, check: Check) -> int:
    """Z5."""
    if state.options.edition == "swade":
        return -2 if check.critical else min(check.successes, 2)
    return check.successes


def steps_won(check: Check) -> str:
    return "critical failure" if check.critical else counted(check.successes, "step")


def _helpers(mover: Mover) -> list[Passenger]:
    return [passenger for passenger in mover.crew if passenger.helps]


def _help_roll(table: Table[Zones], mover: Mover, helper: Passenger) -> Check:
    def result(check: Check) -> str:
        given = help_given(table.state, check)
        return f"{given:+} to {mover}" if given else "no help"

    return trait_roll(table, Attempt(helper, "help roll", helper.die, steering(mover, helper), result, deciding=False))


def _speed_bonus(state: Zones, mover: Mover) -> int:
    if not (mover.top_speed and state.options.speed_bonus):
        return 0
    fastest = max([enemy.top_speed or 0 for enemy in state.enemies(mover)], default=0)
    if not fastest or mover.top_speed <= fastest:
        return 0
    return 4 if mover.top_speed >= 2 * fastest else 2
