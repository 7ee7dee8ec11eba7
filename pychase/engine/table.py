"""The table: all that a step may ask of the world."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from pychase.engine.cards import Deck
from pychase.engine.cues import Cue
from pychase.engine.dice import Dice, Roll
from pychase.engine.errors import PychaseError
from pychase.engine.events import Tone
from pychase.engine.fields import Field, Json
from pychase.engine.questions import USUAL, Manner
from pychase.engine.rules import Rules, S
from pychase.engine.seats import EVERYONE
from pychase.engine.state import Actor

T = TypeVar("T")
U = TypeVar("U")
Option = TypeVar("Option")  # saved, and typed, as its `str`

MOST_ROUNDS = 200
VERDICTS = {"escaped": "Escaped", "caught": "Caught", "split": "Some escaped, some caught"}
# The engine's own steps.
ENDING, BREATHER = "ending", "breather"


class Table(ABC, Generic[S]):
    """Purposes are short phrases for people ("chase roll"). They key the answers, so they are part of a save."""

    telling = False  # false when nobody will read the log: skip costly wording
    unattended = False  # true in autoplay and forecasts, where no GM can run a fight

    def __init__(self, rules: Rules[S], state: S) -> None:
        self.state, self._rules = state, rules
        self._steps: dict[str, Callable[..., None]] = {ENDING: ending, BREATHER: breather, **rules.steps}

    def step(self, all_round: bool = False) -> None:
        """Run the next step, or all that are left of the round. With none left, a new round begins."""
        state, steps = self.state, self._steps
        if not state.agenda:
            state.round += 1
            self._new_round()
            state.agenda.append(["round"])
            if not all_round:
                return
        while state.agenda and state.outcome is None:
            step = state.agenda.pop(0)
            if step[0] not in steps:
                raise PychaseError(f"These rules have no step called {step[0]!r}.")
            if len(step) == 1:  # plain calls are much quicker than unpacking
                steps[step[0]](self)
            elif len(step) == 2:
                steps[step[0]](self, step[1])
            else:
                steps[step[0]](self, *step[1:])
            if not all_round:
                return

    def then(self, *steps: list[str]) -> None:
        """Put steps, each a name and its arguments, at the front of the agenda."""
        self.state.agenda[:0] = steps

    def finish(self) -> None:
        """End the chase now. The GM must have agreed: see `propose` and the step ENDING."""
        self.state.close()

    def propose(self, lines: Sequence[str]) -> bool:
        """Put results to the GM, who confirms them or plays on."""
        return self.choose(None, "ending", ("confirm", "play_on"), about=lines) == "confirm"

    @abstractmethod
    def choose(
        self,
        who: Actor | None,
        purpose: str,
        options: Sequence[Option],
        about: object = None,
        routine: bool = False,
        manner: Manner = USUAL,
    ) -> Option:
        """One of the options, from the actor or (None) the GM. A single option is not asked."""

    @abstractmethod
    def fill(
        self,
        who: Actor | None,
        purpose: str,
        fields: Sequence[Field],
        about: object = None,
        check: Callable[[dict[str, Json]], None] | None = None,
        manner: Manner = USUAL,
    ) -> dict[str, Json]:
        """A form's values. The defaults must be a legal answer; `check` may refuse others."""

    @abstractmethod
    def roll(self, who: Actor | None, purpose: str, dice: Dice, note: str = "") -> Roll:
        """`note` is shown to whoever types the roll."""

    @abstractmethod
    def draw(self, who: Actor | None, purpose: str, deck: Deck, count: int = 1, audience: str = EVERYONE) -> list[str]:
        """Cards, which count as held until discarded. It writes the deck, so it has no place inside `each`."""

    @abstractmethod
    def each(self, items: Iterable[T], rule: Callable[[T], U], go: str | None = None) -> list[U]:
        """Run a rule for each item, with all their questions open at once. The rule must write no state.

        With `go`, also wait for the GM to press a button with that label.
        """

    def first(self, items: Sequence[T], rule: Callable[[T], U]) -> tuple[T, U]:
        """Like `each`, for turns in any order: play goes on with the first item whose questions are all answered.

        The rule only asks. The others' answers so far are kept, for a later step of this round that asks again.
        """
        return items[0], rule(items[0])

    def pick(self, who: Actor | None, purpose: str, options: Sequence[T]) -> T:
        """One at random, for colour. No die or card depends on it, and a forecast gets the first."""
        return options[0]

    def onlookers(self, who: Actor) -> str:
        """The audience that sees this actor's token."""
        return self._rules.tokens.audience(self.state, self.state.carrier(who))

    def go(self, label: str) -> None:
        """Wait for the GM to press a button."""

    def tell(
        self,
        who: Actor | None,
        text: str,
        tone: Tone = "plain",
        *,
        audience: str = EVERYONE,
        public: str | None = None,
        cards: Sequence[str] = (),
    ) -> None:
        """Write a line in the log. With `public`, the text is the GM's and the audience gets that instead."""

    def tell_roll(
        self,
        who: Actor | None,
        purpose: str,
        dice: Dice,
        roll: Roll,
        working: str,
        result: str,
        tone: Tone = "plain",
        *,
        audience: str = EVERYONE,
        colours: Sequence[str] = (),
    ) -> None:
        """Log a roll. Of an NPC's, players get only the result."""

    def narrate(self, who: Actor | None, text: str, audience: str = EVERYONE) -> None:
        """Log a line to read aloud."""

    def cue(self, cue: Cue) -> None:
        """Show the board what the last line told, for that line's audience. Dice, cards and tokens need no call."""

    def _new_round(self) -> None:
        """Called once the round's number has gone up."""


def round_to_stop(round: int) -> int:
    """Where autoplay and forecasts give up on a chase that stands at this round."""
    return (round // MOST_ROUNDS + 1) * MOST_ROUNDS


def ending(table: Table[S]) -> None:
    """If the chase is over, end it once the GM agrees."""
    if table.state.is_over():
        table.go(f"End the chase: {VERDICTS[table.state.result()]}")
        table.finish()


def breather(table: Table[S]) -> None:
    table.go(f"Play on after round {table.state.round}")
