"""The d20 checks of the pip pursuit, alone or as a party (C18, C22, C23)."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pychase.plugin import D20, Advantage, D20Test, Dice, LogTone, Table, net_advantage
from pychase.rules.city.play.party import Party, called, middle
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import pips_text

RUN_DC, FAST_BY = 10, 5
RUNNING, SPOTTING, HIDING, BLOCKING, CUTTING = "Athletics", "Perception", "Stealth", "Athletics", "Investigation"


def advantage_of(runner: Sprinter, helped: bool = False) -> Advantage:
    if not (helped or runner.helped):
        return runner.advantage
    return net_advantage(True, runner.advantage == "disadvantage")


def rolling(runner: Sprinter, trait: str, helped: bool = False) -> tuple[Any, Advantage, str]:
    """A check's modifiers, advantage and audience. Only those who see the runner hear of it."""
    amount = runner.modifier(trait) if runner.traits else runner.bonus
    return ((amount, trait or "bonus"),) if amount else (), advantage_of(runner, helped), audience_of(runner)


def _terms(check: D20[City, Any]) -> str:
    both = "" if check.advantage == "normal" else f" With {check.advantage}: roll two dice."
    return f"At {check.bonus():+}, against {check.dc}.{both}"


class PassOrFail(D20Test[City]):
    note = _terms


def check(runner: Sprinter, purpose: str, trait: str, dc: int, on_success: str, on_failure: str) -> PassOrFail:
    return PassOrFail(runner, purpose, dc, *rolling(runner, trait), on_success, on_failure)


def best_at(party: Party, trait: str) -> Sprinter:
    return max(party, key=lambda one: one.modifier(trait)) if party[1:] else party[0]


def spot_check(party: Party, purpose: str, dc: int, on_success: str, on_failure: str) -> PassOrFail:
    """A party's keenest eye rolls for all, with advantage."""
    spotter = best_at(party, SPOTTING)
    return PassOrFail(spotter, purpose, dc, *rolling(spotter, SPOTTING, len(party) > 1), on_success, on_failure)


def half_pass(table: Table[City], party: Party, purpose: str, trait: str, dc: int, words: tuple[str, str]) -> bool:
    """Each rolls, and a party succeeds if half of it does (C23)."""
    if len(party) == 1:
        return check(party[0], purpose, trait, dc, *words).roll(table)
    passes = sum(table.each(party, lambda one: check(one, purpose, trait, dc, "makes it", "falters").roll(table)))
    passed = 2 * passes >= len(party)
    if table.telling:
        text = f"{called(table.state, party)} {words[not passed]}: {passes} of {len(party)} made it."
        table.tell(party[0], text, "good" if passed else "bad", audience=audience_of(party[0]))
    return passed


@dataclass
class RunCheck(D20[City, int]):
    """It gives the runner's speed in pips: one more for beating the DC by 5, and one fewer for failing (C18)."""

    speed: int = 0
    note = _terms

    def dice(self) -> Dice:
        return _run_dice(self.advantage, self.speed)

    def grade(self, total: int, natural: int) -> int:
        return self.speed + (1 if total >= self.dc + FAST_BY else 0 if total >= self.dc else -1)

    def named(self, result: str) -> int:
        return self.speed - 1 + self.dice().results.index(result)

    def verdict(self, state: City, pips: int) -> tuple[str, LogTone]:
        if pips < self.speed:
            return f"stumbles, and runs only {pips_text(pips)}", "bad"
        return (f"sprints {pips_text(pips)}", "good") if pips > self.speed else (f"runs {pips_text(pips)}", "plain")


@cache
def _run_dice(advantage: Advantage, speed: int) -> Dice:
    usual = D20Test[City](None, "", 0, advantage=advantage).dice()
    return Dice(usual.sides, totals=usual.totals, results=tuple(pips_text(speed + change) for change in (-1, 0, 1)))


def run_check(table: Table[City], runner: Sprinter) -> int:
    return RunCheck(runner, "run check", RUN_DC, *rolling(runner, RUNNING), speed_of(table.state, runner)).roll(table)


def run_party(table: Table[City], party: Party, pair: tuple[Sprinter, Sprinter] | None = None) -> int:
    """Each rolls, and all move at the middle result (C22).

    Of a `pair`, the first helps the second: one check counts for both, and is never a sprint (C24).
    """
    if len(party) == 1:
        return run_check(table, party[0])
    rollers = [one for one in party if one is not pair[0]] if pair else party
    results = table.each(rollers, lambda one: run_check(table, one))
    if pair:
        results += [min(results.pop(rollers.index(pair[1])), speed_of(table.state, pair[1]))] * 2
    pips = middle(results)
    if table.telling:
        text = f"{called(table.state, party)} keeps together, and runs {pips_text(pips)}."
        table.tell(party[0], text, audience=audience_of(party[0]))
    return pips


@dataclass
class HideCheck(D20[City, int]):
    """Its total is the DC to find the hider (C24)."""

    results = ()

    def grade(self, total: int, natural: int) -> int:
        return max(-999, min(total, 999))

    def against(self) -> str:
        return ""

    def verdict(self, state: City, total: int) -> tuple[str, LogTone]:
        if total >= RUN_DC + FAST_BY:
            return "melts into the shadows", "good"
        return ("ducks out of sight", "plain") if total >= RUN_DC else ("is only half hidden", "bad")


def speed_of(state: City, runner: Sprinter) -> int:
    return runner.speed or state.options.speed


def party_speed(state: City, party: Party) -> int:
    return middle([speed_of(state, one) for one in party]) if party[1:] else speed_of(state, party[0])
