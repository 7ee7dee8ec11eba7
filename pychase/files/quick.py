"""A scenario made on the spot, and tuned to a difficulty by trials."""

import math
import secrets
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pychase.engine.chance import checked_seed
from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.fields import describe, from_plain, plain, setting
from pychase.engine.looks import Setting
from pychase.engine.reading import read, read_some
from pychase.engine.state import Side, State
from pychase.engine.stepping import Moment
from pychase.forecasting.trials import Start, Trials
from pychase.forecasting.tuning import BATCH, Dial
from pychase.views.quick import Keys, Order
from pychase.views.ruleset import RuleSet
from pychase.views.wording import percent

AIMS = {"easy": 0.75, "even": 0.5, "hard": 0.3}
DIFFICULTY_LABELS = {name: f"{name.capitalize()} · {aim:.0%}" for name, aim in AIMS.items()}
LARGEST_PARTY = 12
# With one quarry a trial is all or nothing, and fewer trials can miss by ten points. A duel is quick, so it gets more.
FEWEST_TRIALS, RUNNER_TRIALS = 800, 2400

FirstState = Callable[[Keys], State[Any]]


@dataclass(kw_only=True)
class Wishes:
    side: Annotated[Side, setting()]
    difficulty: Annotated[Literal["easy", "even", "hard"], setting()]
    setting: Annotated[Setting | None, setting()]


class Tuning:
    """A quick chase in the making. It can be tuned a little at a time, and for more than one difficulty."""

    def __init__(self, rules: RuleSet[Any], party: object, asked: Keys, seed: object, first_state: FirstState) -> None:
        if rules.quick is None:
            raise PychaseError(f"{rules.title} cannot make a quick chase. Start from one of its examples.")
        self._rules, self._quick, self._first_state = rules, rules.quick, first_state
        wishes = from_plain(read(describe(Wishes), asked, "setup"), Wishes)
        seed = secrets.randbits(64) if seed is None else checked_seed(seed)
        settings = rules.quick.settings
        self._order = Order(_members(rules, party, wishes.side), wishes.side, wishes.setting or settings[0], seed)
        if self._order.setting not in settings:
            raise FieldError(f"{rules.title} does not suit it. {advice(None, settings)}", "setting")
        self.difficulty: str = wishes.difficulty
        self._dial = Dial(self._play, rules.quick.notches)
        self._trials: dict[int, Trials] = {}  # by notch
        self._spent: Counter[str] = Counter()  # trials, by difficulty

    def tune(self, seconds: float = math.inf, least: int = 0) -> bool:
        """Whether it is finished. It plays for this long, and until it has had the least number of trials."""
        enough = max(FEWEST_TRIALS, RUNNER_TRIALS // (len(self._order.party) + 1))
        until, spent = time.monotonic() + seconds, self._spent
        while spent[self.difficulty] < enough and (time.monotonic() < until or spent[self.difficulty] < least):
            self._dial.probe(self._for_party(AIMS[self.difficulty]))
            spent[self.difficulty] += BATCH
        return spent[self.difficulty] >= enough

    def result(self) -> tuple[Keys, float]:
        """A scenario's keys, and the party's chance in it."""
        notch, chance = self._dial.nearest(self._for_party(AIMS[self.difficulty]))
        return self._keys(notch), self._for_party(chance)

    def _for_party(self, chance: float) -> float:
        """From the quarry's chance to the party's, or back."""
        return chance if self._order.side == "quarry" else 1 - chance

    def _keys(self, notch: int) -> Keys:
        made = {"rules": self._rules.name, **self._order.scene(), **self._quick.keys(self._order, notch)}
        return made | {"options": {"setting": self._order.setting} | made.get("options", {})}

    def _play(self, notch: int, count: int) -> float:
        if notch not in self._trials:
            start = Start(self._rules, Moment(plain(self._first_state(self._keys(notch)))))
            self._trials[notch] = Trials(start, self._order.seed + notch, self._rules.policy("smart"))
        trials = self._trials[notch]
        before = trials.escapes()
        trials.play(count)
        return trials.escapes() - before


def quick_keys(rules: RuleSet[Any], party: object, asked: Keys, seed: object, first: FirstState) -> tuple[Keys, float]:
    tuning = Tuning(rules, party, asked, seed, first)
    tuning.tune()
    return tuning.result()


def chance_line(rules: RuleSet[Any], chance: float) -> str:
    """To the nearest five points, since the trials are few."""
    return f"{rules.title}: the party's chance is about {percent(round(chance * 20) / 20)}."


def _members(rules: RuleSet[Any], party: object, side: Side) -> list[Keys]:
    """A bare name is a player, and their runner."""
    if not isinstance(party, list | tuple) or not party:
        raise FieldError(f"give a list of names, or of runners' keys, not {quoted(party)}.", "party")
    if len(party) > LARGEST_PARTY:
        raise FieldError(f"there are {len(party)} in it; a quick chase takes {LARGEST_PARTY}.", "party")
    members = []
    for at, member in enumerate(party):
        given = {"name": member, "player": member} if isinstance(member, str) else member
        try:
            members.append(read_some(describe(rules.runner), given, "setup") | {"side": side})
            read(describe(rules.runner), members[-1], "setup")
        except FieldError as error:
            raise error.inside(at, "").inside("party", "") from None
    return members
