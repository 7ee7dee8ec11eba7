"""What heroes do for one another: aiding and carrying."""

from dataclasses import dataclass

from pychase.plugin import Choice, Table
from pychase.rules.track.play.actions import Action
from pychase.rules.track.play.carrying import carrier, passenger
from pychase.rules.track.play.checked_actions import CheckedAction
from pychase.rules.track.play.checks import Attempt
from pychase.rules.track.play.statuses import spend_action
from pychase.rules.track.play.ways import Way
from pychase.rules.track.state import Character, Track

AID_DC, SOME_AID, GREAT_AID = 10, 2, 5


def neighbours(state: Track, hero: Character, most: int | None = None) -> list[Character]:
    """The other heroes on its square or the next, either way."""
    at, found = hero.at, list[Character]()
    if hero.side == "quarry":
        near = (at - 1, at, at + 1)
        for one in state.runners:
            if one.square in near and one is not hero and one.side == "quarry" and one.status == "running":
                found.append(one)
                if len(found) == most:
                    break
    return found


@dataclass(eq=False)
class Aid(CheckedAction):
    """A check against DC 10 gives a neighbour +2 on their next check, or +5 with three degrees (K27)."""

    verb = "aid"
    ally: Character

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        degrees = Attempt(runner, "aiding", way, AID_DC).make(table).degrees
        if degrees > 0:
            give_aid(table, self.ally, GREAT_AID if degrees >= 3 else SOME_AID)

    def known_dc(self, state: Track, runner: Character) -> int:
        return AID_DC

    def label(self, runner: Character) -> str:
        return f"Aid {self.ally}"

    def hint(self, state: Track, runner: Character) -> str:
        return f"+{SOME_AID} or +{GREAT_AID} on their next check"


def give_aid(table: Table[Track], ally: Character, bonus: int) -> None:
    """Aid does not add up: the most stands (K27)."""
    ally.aided = max(ally.aided, bonus)
    if table.telling:
        table.tell(ally, f"{ally} has {ally.aided:+} on the next check.", "good")


def can_carry(hero: Character, ally: Character) -> bool:
    return ally.square == hero.square and ally.column == hero.column and not (ally.carries or ally.carried_by)


@dataclass(eq=False)
class Carry(Action):
    """Picking up a hero on the same square takes either action (K28)."""

    verb = "carry"
    ally: Character

    def take(self, table: Table[Track], runner: Character) -> None:
        spend_action(table.state, runner)
        runner.carries, self.ally.carried_by, self.ally.blocker = self.ally.id, runner.id, None
        table.tell(runner, f"{runner} picks up {self.ally}.", "good")

    def choice(self, state: Track, runner: Character) -> Choice:
        return Choice(self, f"Carry {self.ally}", f"one action, then {'full' if runner.strong else 'half'} speed")


class SetDown(Action):
    verb = "set down"

    def take(self, table: Table[Track], runner: Character) -> None:
        if borne := passenger(table.state, runner):
            runner.carries = borne.carried_by = None
            table.tell(runner, f"{runner} sets {borne} down.")

    def choice(self, state: Track, runner: Character) -> Choice:
        return Choice(self, f"Set {passenger(state, runner)} down", "takes no action")


class GetDown(Action):
    """Nobody is carried against their will (K28)."""

    verb = "get down"

    def take(self, table: Table[Track], runner: Character) -> None:
        if bearer := carrier(table.state, runner):
            bearer.carries = runner.carried_by = None
            table.tell(runner, f"{runner} gets down from {bearer}.")

    def choice(self, state: Track, runner: Character) -> Choice:
        return Choice(self, "Get down", "takes no action")


SET_DOWN, GET_DOWN = SetDown(), GetDown()
