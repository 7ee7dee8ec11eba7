"""The standard actions that take a check. Attacks have a chapter of their own."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from pychase.plugin import Choice, Table, listed, only
from pychase.rules.track.play.actions import Action
from pychase.rules.track.play.checks import Attempt
from pychase.rules.track.play.knowledge import known_to, learn, see
from pychase.rules.track.play.statuses import NAMES, described, worst
from pychase.rules.track.play.ways import Proposal, Use, Way, usual_way
from pychase.rules.track.state import Character, Square, Track

SCOUT_DC, HARDER_TO_DISABLE = 10, 5


class CheckedAction(Action):
    verb: ClassVar[Use]

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        raise NotImplementedError

    def way(self, runner: Character) -> Way:
        """What its button offers."""
        return usual_way(runner, self.verb)

    def known_dc(self, state: Track, runner: Character) -> int | None:
        return None

    def label(self, runner: Character) -> str:
        return self.verb.capitalize()

    def hint(self, state: Track, runner: Character) -> str:
        return self.way(runner).label

    def choice(self, state: Track, runner: Character) -> Choice:
        return Choice(self, self.label(runner), self.hint(state, runner))

    def take(self, table: Table[Track], runner: Character) -> None:
        self.take_if_allowed(table, Proposal(runner, self.verb, self.way(runner)))

    def take_if_allowed(self, table: Table[Track], proposal: Proposal) -> None:
        """An action that the GM overrules is not spent. A trait picked by hand is the one offered next time (K4)."""
        runner, way = proposal.runner, proposal.way
        if proposal.is_allowed(table, runner.side):
            if proposal.improvised and way.is_trait:
                setattr(runner.prefers, self.verb, way.name)
            runner.used_standard = True
            self.attempt(table, runner, way)


class Scout(CheckedAction):
    """Against DC 10, each degree shows what kind of thing one more square ahead holds (K9)."""

    verb = "scout"

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        state, shared = table.state, table.state.options.shared_scouting
        result = Attempt(runner, "scouting", way, SCOUT_DC).make(table)
        squares = range(runner.at + 1, min(runner.at + result.degrees, state.options.length) + 1)
        for at in squares:
            see(state, runner.side if shared else runner.id, at)
        if squares and table.telling:
            found = "; ".join(f"{at}, {known_to(state, runner, at)}" for at in squares)
            audience = runner.side if shared else only(runner)
            table.tell(runner, f"{runner} sees ahead: square {found}.", "info", audience=audience)

    def known_dc(self, state: Track, runner: Character) -> int:
        return SCOUT_DC


class Hinder(CheckedAction):
    """The check's total becomes the DC of a hazard on the square behind, unless one there is higher already (K10)."""

    verb = "hinder"

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        state, at = table.state, runner.at - 1
        total = Attempt(runner, "hindering", way, None, runner.side).make(table).total
        square = state.square(at) or Square(at=at)
        if square.hazard and square.dc >= total:
            line = f"The hazard on square {at} keeps its DC of {square.dc}."
        else:
            if not square.hazard:
                square.hazard, square.icon, square.old_dc = f"{runner}'s hazard", "spikes", None
            elif not square.hindered:
                square.old_dc = square.dc
            square.dc, square.hindered, square.tried = total, True, []
            line = f"Square {at} now has a hazard of DC {total}."
        state.set_square(square)
        learn(state, runner.side, at, "everything")
        table.tell(runner, line, "info", audience=runner.side)
        see(state, "pursuer", at)

    def hint(self, state: Track, runner: Character) -> str:
        behind = [ally for ally in state.running(runner.side) if ally.at < runner.at - 1]
        warning = f"; may trip {listed(behind, 2)}!" if behind and state.options.hinder_trips_allies else ""
        return super().hint(state, runner) + warning


@dataclass(eq=False)
class Disable(CheckedAction):
    """A check against its DC + 5 removes a known hazard from the square just ahead or behind (K11)."""

    verb = "disable"
    which: Literal["ahead", "behind"]

    def target(self, runner: Character) -> int:
        return runner.at + 1 if self.which == "ahead" else runner.at - 1

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        square = table.state.square(self.target(runner))
        assert square is not None
        check = Attempt(runner, "disabling", way, square.dc + HARDER_TO_DISABLE, runner.side)
        if check.make(table, square.at).degrees > 0:
            line = f"{runner} removes {square.hazard} from square {square.at}."
            table.tell(runner, line, "good", audience=runner.side)
            square.hazard, square.hindered, square.old_dc, square.tried = None, False, None, []
            table.state.set_square(square)

    def known_dc(self, state: Track, runner: Character) -> int | None:
        known = known_to(state, runner, self.target(runner))
        return known.dc + HARDER_TO_DISABLE if known and known.dc is not None else None

    def label(self, runner: Character) -> str:
        return f"Disable square {self.target(runner)}"


class Recover(CheckedAction):
    """It takes the whole turn. A check against the DC that caused the worst status clears it (K13)."""

    verb = "recover"

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        status, runner.used_move = worst(runner), True
        if Attempt(runner, "recovering", way, status.dc, runner.side, vital=True).make(table).degrees > 0:
            runner.statuses.remove(status)
            table.tell(runner, f"{runner} shakes off “{described(status).lower()}”.", "good")
        else:
            table.tell(runner, f"{runner} does not recover.", "bad")

    def known_dc(self, state: Track, runner: Character) -> int:
        return worst(runner).dc

    def hint(self, state: Track, runner: Character) -> str:
        return f"{super().hint(state, runner)}, from {NAMES[worst(runner).kind].lower()}"


SCOUT, HINDER, RECOVER = Scout(), Hinder(), Recover()
DISABLES = Disable("ahead"), Disable("behind")
