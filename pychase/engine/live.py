"""The table of a real game: answers are kept by key, and a missing one makes the step wait."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from pychase.engine.cards import Deck, card_face
from pychase.engine.chance import seeded_card, seeded_share, seeded_values
from pychase.engine.cues import Cue, Dealt, Rolled
from pychase.engine.dice import Dice, Roll, read_roll, write_roll
from pychase.engine.errors import PychaseError
from pychase.engine.events import Event, ShownDie, Tone
from pychase.engine.fields import Field, Json
from pychase.engine.patches import patch_in_place
from pychase.engine.questions import GO, SOFTWARE, USUAL, Ask, Manner, is_typed, read_answer
from pychase.engine.rules import Policy, Rules, S, decide
from pychase.engine.seats import EVERYONE
from pychase.engine.state import GM, Actor
from pychase.engine.table import VERDICTS, Option, T, Table, U

PIN = "edit at "  # before a question's key, in the answers: values that the GM set, which go in at that question
HAND = "hand at "  # the same: a raised hand stopped play there
KEPT = "kept for "  # the same: an answer that waits for a later step of the round


class Waiting(BaseException):
    """Unwinds a step that lacks an answer. Not an Exception, so that no rule catches it by accident."""


@dataclass(frozen=True)
class Pilot(Generic[S]):
    """Answers questions in place of people."""

    policy: Policy[S]
    takes: Callable[[Ask], bool]
    unattended: bool = False
    past_hands: bool = False  # it answers even where a raised hand has stopped play


class LiveTable(Table[S]):
    """The table of real play. It keeps each answer under its key, and unwinds the step where one is missing."""

    telling = True

    def __init__(self, rules: Rules[S], state: S, seed: str, pilot: Pilot[S] | None = None) -> None:
        super().__init__(rules, state)
        self.answers: dict[str, Json] = {}  # of the step that is running
        self.asks: list[Ask] = []
        self.reached: list[str] = []  # the key of each question that the step has come to
        self.rolled: dict[str, Json] = {}  # the dice and cards of every step so far
        self.events: list[Event] = []
        self.cues: list[Cue] = []  # of the step that is running
        self.unattended = pilot is not None and pilot.unattended
        self._seed = f"{seed}|{state.rerolls}"
        self._pilot = pilot
        self._autopilot = rules.policy("smart")

    def step(self, all_round: bool = False) -> None:
        self.reached = []
        try:
            super().step(all_round)
        finally:  # a later edit may have led the step past a pin's question
            for key, patch in self.answers.items():
                if key.startswith(PIN) and key.removeprefix(PIN) not in self.reached:
                    patch_in_place(self.state, patch)

    def choose(
        self,
        who: Actor | None,
        purpose: str,
        options: Sequence[Option],
        about: object = None,
        routine: bool = False,
        manner: Manner = USUAL,
    ) -> Option:
        if len(options) == 1 and not manner.ideas:
            return options[0]
        ask = self._ask("choice", who, purpose, options, about)
        ask.routine, ask.manner = routine, manner
        self._heed_hands(ask)
        chosen = self._answer(ask)
        if HAND + ask.key in self.answers:
            for actor in ask.actors:
                actor.hand_up = False
        picked: Option = next((option for option in options if str(option) == chosen), chosen)
        return picked

    def _heed_hands(self, ask: Ask) -> None:
        """A raised hand stops play at a question that would have passed, and comes down once that is answered."""
        manner = ask.manner
        if self.unattended or ask.key in self.answers or KEPT + ask.key in self.answers:
            return
        if (manner.ideas or manner.obvious is not None) and any(actor.hand_up for actor in ask.actors):
            self.answers[HAND + ask.key] = True
        elif manner.obvious is not None:
            self.answers[ask.key] = str(manner.obvious)

    def fill(
        self,
        who: Actor | None,
        purpose: str,
        fields: Sequence[Field],
        about: object = None,
        check: Callable[[dict[str, Json]], None] | None = None,
        manner: Manner = USUAL,
    ) -> dict[str, Json]:
        ask = self._ask("form", who, purpose, fields, about)
        ask.check, ask.manner = check, manner
        return dict(self._answer(ask))

    def go(self, label: str) -> None:
        self._answer(self._ask("go", None, GO, (GO,), label))

    def roll(self, who: Actor | None, purpose: str, dice: Dice, note: str = "") -> Roll:
        ask = self._ask("roll", who, purpose, (dice,), note)
        if self._answer(ask) == SOFTWARE:
            self.answers[ask.key] = write_roll(dice, seeded_values(self._seed, ask.key, dice))
        self.rolled[ask.key] = dice.sides, self.answers[ask.key]
        return read_roll(dice, self.answers[ask.key])

    def draw(self, who: Actor | None, purpose: str, deck: Deck, count: int = 1, audience: str = EVERYONE) -> list[str]:
        ask = self._ask("cards", who, purpose, (deck,), count)
        answer, cards = self._answer(ask), list[str]()
        for index in range(count):
            if len(deck.out) >= len(deck.cards):
                deck.shuffle()
                self.tell(None, "The deck has run out, and is shuffled.", "info", audience=audience)
            card = seeded_card(self._seed, deck) if answer == SOFTWARE else answer.split()[index]
            if card in deck.out:
                # Which cards are out may be a secret, so only the GM is told.
                self.tell(who, f"{card_face(card)} is already out of the deck. It stands.", "warn", audience=GM)
            else:
                deck.out.append(card)
            deck.held.append(card)
            cards.append(card)
        self.answers[ask.key] = self.rolled[ask.key] = " ".join(cards)
        return cards

    def each(self, items: Iterable[T], rule: Callable[[T], U], go: str | None = None) -> list[U]:
        results, already = [], len(self.asks)
        for item in items:
            with contextlib.suppress(Waiting):
                results.append(rule(item))
        if go is not None:
            self.go(go)
        if len(self.asks) > already:
            raise Waiting
        return results

    def first(self, items: Sequence[T], rule: Callable[[T], U]) -> tuple[T, U]:
        counts, asked, reached = dict(self.state.counts), len(self.asks), len(self.reached)
        for item in items:
            self.state.counts, own = dict(counts), len(self.reached)  # a question that waits keeps its key
            with contextlib.suppress(Waiting):
                result = rule(item)
                del self.asks[asked:], self.reached[reached:own]
                unused = [key for key in self.answers if key[0].isdigit() and key not in self.reached]
                self.answers |= {KEPT + key: self.answers[key] for key in unused}
                return item, result
        raise Waiting

    def kept(self) -> dict[str, Json]:
        """The answers that the next step starts with."""
        return {key: answer for key, answer in self.answers.items() if key.startswith(f"{KEPT}{self.state.round}/")}

    def pick(self, who: Actor | None, purpose: str, options: Sequence[T]) -> T:
        return options[int(seeded_share(self._seed, self._key(who, purpose)) * len(options))]

    def finish(self) -> None:
        outcome = self.state.close()
        self._rules.closing(self)
        self._log(None, EVERYONE, text=f"The chase is over: {VERDICTS[outcome]}.", kind="ending")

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
        self._log(who, audience, text=text, tone=tone, public=public, cards=list(cards))
        if cards:
            self.cue(Dealt(token=self._token_of(who), cards=list(cards)))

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
        opening = f"{who}, {purpose}" if who else purpose[:1].upper() + purpose[1:]
        shown = [
            ShownDie(sides=dice.sides[index], faces=dice.faces(index, value), name=dice.name(index))
            for index, value in enumerate(roll.values)
        ]
        for die, colour in zip(shown, colours, strict=False):
            die.colour = colour
        text = ": ".join(filter(None, (opening, working, result)))
        public = f"{opening}: {result}" if who and not who.player else None
        plainly = {"lead": f"{who or opening}: {result}", "working": f"{purpose}: {working}" if who else working}
        plainly = plainly if working and result else {}
        self._log(who, audience, text=text, kind="roll", tone=tone, public=public, dice=shown, **plainly)
        rolled = Rolled(token=self._token_of(who), dice=shown, result=result, tone=tone)
        if public:
            self.cue(replace(rolled, audience=GM))
            rolled.dice, rolled.unless = [], GM
        self.cue(rolled)

    def narrate(self, who: Actor | None, text: str, audience: str = EVERYONE) -> None:
        self._log(who, audience, text=text, kind="story")

    def cue(self, cue: Cue) -> None:
        line = self.events[-1] if self.events else None
        audience = line.audience if line and cue.audience == EVERYONE else cue.audience
        self.cues.append(replace(cue, line=line.key if line else None, audience=audience))

    def _token_of(self, who: Actor | None) -> str | None:
        return next((runner.id for runner in self.state.runners if who in runner.aboard()), None) if who else None

    def _new_round(self) -> None:
        self.state.counts.clear()
        self._log(None, EVERYONE, text=self._rules.clock(self.state), kind="round")

    def _key(self, who: Actor | None, purpose: str) -> str:
        counts, name = self.state.counts, f"{who.id if who else GM}/{purpose}"
        counts[name] = counts.get(name, 0) + 1
        return f"{self.state.round}/{name}/{counts[name]}"

    def _log(self, who: Actor | None, audience: str, **details: Any) -> None:
        # Each audience counts apart, so that a gap in the keys betrays no secret line.
        key = self._key(who, f"to {audience}")
        id = who.id if who else None
        self.events.append(Event(key=key, round=self.state.round, who=id, audience=audience, **details))

    def _ask(self, kind: Any, who: Actor | None, purpose: str, options: Sequence[Any], about: object) -> Ask:
        key = self._key(who, purpose)
        # A player sees the suggestion, so theirs owes nothing to the seed.
        seed = "" if who and who.player and not self.unattended else self._seed
        return Ask(kind, who, purpose, options, about, lambda: seeded_share(seed, key), key=key)

    def _answer(self, ask: Ask) -> Json:
        self.reached.append(ask.key)
        patch_in_place(self.state, self.answers.get(PIN + ask.key, []))
        if KEPT + ask.key in self.answers:
            self.answers.setdefault(ask.key, self.answers.pop(KEPT + ask.key))
        if ask.key in self.answers:
            try:
                return read_answer(ask, self.answers[ask.key])
            except PychaseError:
                del self.answers[ask.key]
            # It goes as if never answered, which is all that a save can tell.
            self._heed_hands(ask)
            if ask.key in self.answers:
                return read_answer(ask, self.answers[ask.key])
        policy = self._policy_for(ask)
        if policy is None:
            self.asks.append(ask)
            raise Waiting
        answer = self.answers[ask.key] = read_answer(ask, decide(policy, self.state, ask))
        return answer

    def _policy_for(self, ask: Ask) -> Policy[S] | None:
        """Who answers if no person must."""
        stopped = HAND + ask.key in self.answers
        if self._pilot and self._pilot.takes(ask) and (self.unattended or self._pilot.past_hands or not stopped):
            return self._pilot.policy
        automatic = bool(ask.actors) and all(actor.autopilot for actor in ask.actors)
        if not ask.is_chance:
            return self._autopilot if automatic and not stopped else None
        own = ask.kind == "roll" and ask.seat != GM and ask.purpose not in self._rules.map_rolls and not automatic
        return None if is_typed(self.state, ask) or (own and self.state.dice == "players") else self._autopilot
