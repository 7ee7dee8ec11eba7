"""What gets in the way, as a turn begins (D11 to D13)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pychase import plugin as kit
from pychase.plugin import Choice, ChoiceQuestion, D20Test, Dice, Table, Way, Wording, step, ways_of
from pychase.rules.dash.play.wind import EVEN_SPEED, speed, trait_check
from pychase.rules.dash.state import DAMAGE, Complication, Met, Sprinter, Street

D20_ALONE = Dice((20,))
WORTH_INSPIRATION = 7  # feet that a runner stands to lose
Through = Way | Literal["inspiration"]


@cache
def built_in(setting: str) -> list[Complication]:
    return [Complication(**one) for one in kit.read_data(__file__, f"../decks/{setting}.toml")["complications"]]


def deck(state: Street) -> list[Complication]:
    return state.complications or built_in(kit.setting_of(state))


@step("complication")
def look_ahead(table: Table[Street], runner: Sprinter) -> None:
    """A runner that is free to move may meet a complication. It picks a way through, or spends inspiration."""
    state = table.state
    state.turn, runner.met = runner.id, None
    if runner.held or not speed(state, runner):
        return
    ahead, runner.ahead = runner.ahead, ""
    met = None if ahead == "clear" else _drawn(table, runner, certain=ahead == "blocked")
    if met is None:
        return
    if table.telling:
        runner.met = Met(name=met.name, icon=met.icon, at=runner.at)
        table.tell(runner, f"In {runner}'s way: {met.name}.", "warn")
        table.cue(kit.MetHazard(token=runner.id, name=met.name))
        if met.line and state.options.story:
            table.narrate(runner, met.line)
    way = PickWay(runner, met).ask(table)
    if way == "inspiration":
        passed, runner.inspiration = True, False
        table.tell(runner, f"{runner} spends inspiration, and sails through.", "good")
    else:
        check, runner.helped = way_check(state, runner, way), False
        if table.telling:
            check.on_success, check.on_failure = "gets through", cost(met)
        passed = check.roll(table)
    if runner.met:
        runner.met.passed = passed
    if not passed:
        runner.lost += met.slow
        runner.prone |= met.prone
        if met.damage:
            _hurt(table, runner, met.damage)


def _drawn(table: Table[Street], runner: Sprinter, certain: bool) -> Complication | None:
    """A d20 of `complications_on` or less brings one. The same die says which, where that gives each an even chance."""
    entries, least = deck(table.state), table.state.options.complications_on
    if not (certain or least):
        return None
    if not certain:
        roll = table.roll(runner, "the way ahead", D20_ALONE)
        face = roll.values[0]
        if table.telling:
            working = f"d20 {face}, trouble on {least} or less"
            result = "trouble ahead" if face <= least else "a clear run"
            table.tell_roll(runner, "the way ahead", D20_ALONE, roll, working, result)
        if face > least:
            return None
    if len(entries) > 1 and (certain or least % len(entries)):
        face = table.roll(runner, "which complication", Dice((len(entries),))).values[0]
    return entries[(face - 1) % len(entries)] if len(entries) > 1 else entries[0]


@cache
def _damage(text: str) -> tuple[Dice, int]:
    count, sides, sign, flat = next(DAMAGE.finditer(text)).groups()
    thrown = (int(sides),) * int(count or 1) if sides else ()
    return Dice(thrown), int(flat or 0) * (-1 if sign == "-" else 1)


def _hurt(table: Table[Street], runner: Sprinter, damage: str) -> None:
    dice, amount = _damage(damage)
    if dice.sides:
        roll = table.roll(runner, "damage", dice)
        amount = max(0, amount + sum(roll.values))
        table.tell_roll(runner, "damage", dice, roll, damage, f"takes {amount} damage", "bad")
    runner.damage += amount


def cost(met: Complication) -> str:
    harms = (met.slow and f"loses {met.slow} feet", met.prone and "falls", met.damage and f"takes {met.damage} damage")
    return kit.listed(filter(None, harms)) or "fumbles, at no cost"


def way_check(state: Street, runner: Sprinter, way: Way) -> D20Test[Any]:
    """With even speeds, each 5 feet of its own over 30 gives +1, each under -1, and a bonus Dash +2 (D19)."""
    check = trait_check(state, runner, "complication", way.trait, way.dc, runner.helped)
    if state.options.even_speeds and (edge := (runner.speed - EVEN_SPEED) // 5 + 2 * runner.bonus_dash):
        check.modifiers = [*check.modifiers, (edge, "speed")]
    return check


@dataclass
class PickWay(ChoiceQuestion[Street, Through]):
    purpose = "way through"
    routine = True
    who: Sprinter
    met: Complication

    def answers(self, state: Street) -> Sequence[Through]:
        ways = ways_of(self.met.ways)
        return [*ways, "inspiration"] if self.who.inspiration else ways

    def plain(self, state: Street, answers: Sequence[Through]) -> Way:
        return self.who.best_way(self.met.ways)

    def smart(self, state: Street, answers: Sequence[Through]) -> Through:
        best, who = self.plain(state, answers), self.who
        if who.exhaustion and state.options.edition == "2014":  # saves may be spared the disadvantage
            best = max(ways_of(self.met.ways), key=lambda way: way_check(state, who, way).odds())
        if who.inspiration:
            feet = self.met.slow + self.met.prone * (speed(state, who) // 2)
            if feet * (1 - float(way_check(state, who, best).odds())) >= WORTH_INSPIRATION:
                return "inspiration"
        return best

    def wording(self, state: Street, answers: Sequence[Through]) -> Wording:
        choices = []
        for way in answers:
            if way == "inspiration":
                choices.append(Choice(way, "Spend inspiration", "Get through without a roll"))
                continue
            check = way_check(state, self.who, way)
            hint = [f"{check.bonus():+} against DC {way.dc}", check.advantage * (check.advantage != "normal")]
            odds = f"{kit.percent(check.odds())} to get through: " * state.odds
            choices.append(Choice(way, f"Try {way}", odds + ", ".join(filter(None, hint))))
        detail = f"{self.met.line} On a failure, {self.who} {cost(self.met)}.".strip()
        return Wording(title=f"{self.who}: {self.met.name}", detail=detail, choices=choices)
