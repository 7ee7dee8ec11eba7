"""A scenario made on the spot, and tuned to a difficulty by trials."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pychase.engine.chance import checked_seed
from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.fields import describe, from_plain, plain, setting
from pychase.engine.looks import Setting
from pychase.engine.reading import read, read_some
from pychase.engine.state import Side, State
from pychase.engine.stepping import Moment
from pychase.forecasting.trials import Start, Trials
from pychase.forecasting.tuning import tuned
from pychase.views.quick import Keys, Order
from pychase.views.ruleset import RuleSet

AIMS = {"easy": 0.75, "even": 0.5, "hard": 0.3}
LARGEST_PARTY = 12
# A small chase is quick to play and its result is all or nothing, so it gets more trials.
FEWEST_TRIALS, RUNNER_TRIALS = 500, 2400


@dataclass(kw_only=True)
class Wishes:
    side: Annotated[Side, setting()]
    difficulty: Annotated[Literal["easy", "even", "hard"], setting()]
    setting: Annotated[Setting | None, setting()]


def quick_keys(
    rules: RuleSet[Any], party: object, asked: Keys, seed: object, first_state: Callable[[Keys], State[Any]]
) -> tuple[Keys, float]:
    """A scenario's keys, and the party's chance in it."""
    quick = rules.quick
    if quick is None:
        raise PychaseError(f"{rules.title} cannot make a quick chase. Start from one of its examples.")
    wishes = from_plain(read(describe(Wishes), asked, "setup"), Wishes)
    seed = secrets.randbits(64) if seed is None else checked_seed(seed)
    order = Order(_members(rules, party, wishes.side), wishes.side, wishes.setting or quick.settings[0], seed)
    if order.setting not in quick.settings:
        raise FieldError(f"{rules.title} does not suit it. {advice(None, quick.settings)}", "setting")

    def keys(notch: int) -> Keys:
        made = {"rules": rules.name, **order.scene(), **quick.keys(order, notch)}
        return made | {"options": {"setting": order.setting} | made.get("options", {})}

    @cache
    def trials(notch: int) -> Trials:
        return Trials(Start(rules, Moment(plain(first_state(keys(notch))))), seed + notch, rules.policy("smart"))

    def play(notch: int, count: int) -> float:
        before = trials(notch).escapes()
        trials(notch).play(count)
        return trials(notch).escapes() - before

    fleeing, aim = wishes.side == "quarry", AIMS[wishes.difficulty]
    budget = max(FEWEST_TRIALS, RUNNER_TRIALS // (len(order.party) + 1))
    notch, chance = tuned(play, quick.notches, aim if fleeing else 1 - aim, budget)
    return keys(notch), chance if fleeing else 1 - chance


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
