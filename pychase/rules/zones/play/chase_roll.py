"""The rolls that open a round."""

from collections.abc import Sequence
from dataclasses import dataclass

from pychase.plugin import Choice, ChoiceQuestion, Modifier, Side, Table, Wording, counted, step
from pychase.rules.zones.play.ranges import LONG, MEDIUM, targets_within
from pychase.rules.zones.play.rolls import CRITICAL, TARGET, WORST_PENALTY, Result, TraitRoll, steering
from pychase.rules.zones.state import Duty, Mover, Passenger, Zones

MOST_HELP = 4
OTHER_SIDE: dict[Side, Side] = {"quarry": "pursuer", "pursuer": "quarry"}


@step("orders")
def give_orders(table: Table[Zones]) -> None:
    """Each passenger helps the chase roll, or keeps their action (Z19)."""
    asked = [PickDuty(one, mover) for mover in table.state.running() for one in mover.crew]
    for question, duty in table.each(asked, lambda one: (one, one.ask(table)), "Roll for everyone"):
        passenger = question.who
        passenger.duty = duty
        if duty != question.smart(table.state, ()):  # the next suggestion follows their lead
            passenger.helps = duty == "help"


@dataclass
class PickDuty(ChoiceQuestion[Zones, Duty]):
    purpose, routine = "duty", True
    who: Passenger
    mover: Mover

    def answers(self, state: Zones) -> Sequence[Duty]:
        return "act", "help"

    def smart(self, state: Zones, answers: Sequence[Duty]) -> Duty:
        """Even a gunner helps while every enemy is too far off for a fair shot."""
        if self.who.helps:
            return "help"
        return "act" if targets_within(state, self.mover, MEDIUM if self.mover.side == "quarry" else LONG) else "help"

    def wording(self, state: Zones, answers: Sequence[Duty]) -> Wording:
        return Wording(
            title=str(self.who),
            choices=[Choice("help", "Help the roll"), Choice("act", "Keep the action", "to attack, or try an idea")],
            odds=lambda: [("Helps", _help_roll(state, self.mover, self.who).odds(state, TARGET))],
        )


class ChaseRoll(TraitRoll):
    def aim(self, count: int) -> str:
        return f"{counted(count, 'step')} or more"


@step("rolls")
def roll_for_steps(table: Table[Zones]) -> None:
    """After its helpers, each mover rolls: a step for the success and each raise (Z18, Z19).

    A critical failure gives a Benny, and a slip in place of the move (Z20).
    """
    state = table.state
    movers = [mover for mover in state.runners if mover.status == "running" and mover.steps is None]

    fastest = {side: max([one.top_speed or 0 for one in state.running(side)], default=0) for side in OTHER_SIDE}

    def roll_for(mover: Mover) -> tuple[Mover, list[Result], Result]:
        helps, help = [], 0
        if mover.crew:
            helps = table.each(_helpers(mover), lambda helper: _help_roll(state, mover, helper).make(table))
            help = sum(_help_given(state, result) for result in helps)
        modifiers = _chase_modifiers(state, mover, help, fastest[OTHER_SIDE[mover.side]])
        roll = ChaseRoll(mover, "chase roll", mover.die, modifiers, _steps_won, vital=True)
        return mover, helps, roll.make(table)

    for mover, helps, result in table.each(movers, roll_for):
        if helps:
            for helper, gift in zip(_helpers(mover), helps, strict=True):
                helper.gave = _help_given(state, gift)
        mover.total, mover.steps, mover.slips = result.total, result.successes, result.critical
        mover.boost = 0
        if result.critical:
            mover.bennies += 1
            table.tell(mover, f"{mover} gains a Benny, and will slip one range.", "info")


def _steps_won(result: Result) -> str:
    return CRITICAL if result.critical else counted(result.successes, "step")


def _chase_modifiers(state: Zones, mover: Mover, help: int, fastest_enemy: int) -> list[Modifier]:
    """Only the chase roll takes handling, speed, terrain and a vehicle's Wounds (Z9, Z36). Help stops at +4 (Z5)."""
    own = []
    if mover.handling:
        own.append((mover.handling, "handling"))
    if mover.wounds and mover.travel == "vehicle":
        own.append((-min(mover.wounds, WORST_PENALTY), "Wounds to the vehicle"))
    if mover.top_speed and state.options.speed_bonus:
        own.append((_speed_bonus(mover.top_speed, fastest_enemy), "speed"))
    if state.options.difficult_terrain:
        own.append((-2, "terrain"))
    if mover.boost:
        own.append((mover.boost, "stunt"))
    if help:
        own.append((min(help, MOST_HELP), "help"))
    return steering(mover, mover, *own)


def _speed_bonus(own: int, fastest: int) -> int:
    """+2 for being faster than the fastest enemy, or +4 for twice its speed (Z9)."""
    if not fastest or own <= fastest:
        return 0
    return 4 if own >= 2 * fastest else 2


def _helpers(mover: Mover) -> list[Passenger]:
    return [passenger for passenger in mover.crew if passenger.is_helping()]


def _help_roll(state: Zones, mover: Mover, helper: Passenger) -> TraitRoll:
    def words(result: Result) -> str:
        given = _help_given(state, result)
        return f"{'helps' if given > 0 else 'hinders'} {mover}, by {given:+}" if given else "is no help"

    return TraitRoll(helper, "help roll", helper.die, steering(mover, helper), words, deciding=False)


def _help_given(state: Zones, result: Result) -> int:
    """+1 for the success and each raise. In SWADE at most +2, and -2 on a critical failure (Z5)."""
    if state.options.edition == "swade":
        return -2 if result.critical else min(result.successes, 2)
    return result.successes
