"""The standard actions that take a check. Attacks have a chapter of their own."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from pychase.plugin import Choice, Table, Turned, listed, only
from pychase.rules.track.play.actions import Action
from pychase.rules.track.play.checks import Attempt
from pychase.rules.track.play.knowledge import known_to, learn, see
from pychase.rules.track.play.places import place_id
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
        look_ahead(table, runner, Attempt(runner, "scouting", way, SCOUT_DC).make(table).degrees)

    def known_dc(self, state: Track, runner: Character) -> int:
        return SCOUT_DC

    def hint(self, state: Track, runner: Character) -> str:
        edge = state.options.forewarning
        return f"{super().hint(state, runner)}; {f'{edge:+} at hazards seen' if edge else 'see what is ahead'}"


def look_ahead(table: Table[Track], runner: Character, count: int) -> None:
    state, shared = table.state, table.state.options.shared_scouting
    squares = range(runner.at + 1, min(runner.at + count, state.options.length) + 1)
    knower = runner.side if shared else runner.id
    for at in squares:
        see(state, knower, at)
        if (square := state.square(at)) and square.hazard and knower not in square.warned:
            square.warned.append(knower)
    if squares and table.telling:
        found = "; ".join(f"{at}, {known_to(state, runner, at)}" for at in squares)
        audience = runner.side if shared else only(runner)
        table.tell(runner, f"{runner} sees ahead: square {found}.", "info", audience=audience)
        for at in squares:
            table.cue(Turned(card=None, place=place_id(at)))


class Hinder(CheckedAction):
    """The check's total becomes the DC of a hazard on the square behind, unless one there is higher already (K10)."""

    verb = "hinder"

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        leave_hazard(table, runner, Attempt(runner, "hindering", way, None, runner.side).make(table).total)

    def hint(self, state: Track, runner: Character) -> str:
        behind = [ally for ally in state.running(runner.side) if ally.at < runner.at - 1]
        warning = f"; may trip {listed(behind, 2)}!" if behind and state.options.hinder_trips_allies else ""
        return super().hint(state, runner) + (warning or "; leave a hazard behind")


def leave_hazard(table: Table[Track], hero: Character, dc: int) -> None:
    state, at = table.state, hero.at - 1
    if at < 1:  # the GM may have moved the hero during its check
        table.tell(hero, f"There is no square behind {hero}.", audience=hero.side)
        return
    square = state.square(at) or Square(at=at)
    if square.hazard and square.dc >= dc:
        line = f"The hazard on square {at} keeps its DC of {square.dc}."
    else:
        if not square.hazard:
            square.hazard, square.icon, square.old_dc = f"{hero}'s hazard", "barricade", None
        elif not square.hindered:
            square.old_dc = square.dc
        square.dc, square.hindered, square.tried = dc, True, []
        line = f"Square {at} now has a hazard of DC {dc}."
    state.set_square(square)
    learn(state, hero.side, at, "everything")
    see(state, "pursuer", at)
    if table.telling:
        table.tell(hero, line, "info", audience=hero.side)
        table.cue(Turned(card=None, place=place_id(at)))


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
            remove_hazard(table, runner, square)

    def known_dc(self, state: Track, runner: Character) -> int | None:
        known = known_to(state, runner, self.target(runner))
        return known.dc + HARDER_TO_DISABLE if known and known.dc is not None else None

    def label(self, runner: Character) -> str:
        return f"Disable square {self.target(runner)}"


def remove_hazard(table: Table[Track], runner: Character, square: Square) -> None:
    if table.telling:
        name = known.hazard if (known := known_to(table.state, runner, square.at)) else "a hazard"
        table.tell(runner, f"{runner} removes {name} from square {square.at}.", "good", audience=runner.side)
        table.cue(Turned(card=None, place=place_id(square.at)))
    square.hazard, square.hindered, square.old_dc, square.tried, square.warned = None, False, None, [], []
    table.state.set_square(square)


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
