"""The table of a forecast: it always has an answer, and keeps no keys and no log."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from pychase.engine.cards import Deck
from pychase.engine.dice import Dice, Roll
from pychase.engine.fields import Field, Json
from pychase.engine.questions import USUAL, Ask, Manner
from pychase.engine.rules import Policy, Rules, S, decide
from pychase.engine.seats import EVERYONE
from pychase.engine.state import Actor
from pychase.engine.table import Option, T, Table, U


class TrialTable(Table[S]):
    """The table of a forecast. A policy answers at once, and no keys or log are kept."""

    unattended = True

    def __init__(self, rules: Rules[S], state: S, chance: Random, policy: Policy[S]) -> None:
        super().__init__(rules, state)
        self._luck = chance.random
        self._policy = policy
        # The kit's questions answer for themselves, which is quicker than through an Ask.
        self._own = {purpose: rule.method for purpose, rule in policy.items() if hasattr(rule, "method")}

    def play(self, state: S, last_round: int) -> None:
        self.state = state
        while state.outcome is None and (state.agenda or state.round < last_round):
            self.step(all_round=True)

    def choose(
        self,
        who: Actor | None,
        purpose: str,
        options: Sequence[Option],
        about: Any = None,
        routine: bool = False,
        manner: Manner = USUAL,
    ) -> Option:
        if purpose not in self._policy or len(options) == 1:
            return options[0]
        if purpose in self._own:
            about.luck = self._luck
            chosen: Option = self._own[purpose](about, self.state, options)
        else:
            chosen = self._policy[purpose](self.state, Ask("choice", who, purpose, options, about, self._luck))
        return chosen

    def fill(
        self,
        who: Actor | None,
        purpose: str,
        fields: Sequence[Field],
        about: object = None,
        check: Callable[[dict[str, Json]], None] | None = None,
        manner: Manner = USUAL,
    ) -> dict[str, Json]:
        return dict(decide(self._policy, self.state, Ask("form", who, purpose, fields, about, self._luck)))

    def roll(self, who: Actor | None, purpose: str, dice: Dice, note: str = "") -> Roll:
        luck, values = self._luck, []
        for sides in dice.sides:
            value = face = int(luck() * sides) + 1
            while face == sides and dice.aces:
                face = int(luck() * sides) + 1
                value += face
            values.append(value)
        return tuple.__new__(Roll, (tuple(values), None, None))  # Roll(...) takes twice as long

    def draw(self, who: Actor | None, purpose: str, deck: Deck, count: int = 1, audience: str = EVERYONE) -> list[str]:
        every, luck = deck.cards, self._luck
        cards: list[str] = []
        for _ in range(count):
            if len(deck.out) >= len(every):
                deck.shuffle()
            while (card := every[int(luck() * len(every))]) in deck.out:
                pass
            deck.out.append(card)
            deck.held.append(card)
            cards.append(card)
        return cards

    def each(self, items: Iterable[T], rule: Callable[[T], U], go: str | None = None) -> list[U]:
        return [rule(item) for item in items]  # quicker than map, which calls back into Python
