"""Speed, wind and exhaustion, and what they do to a roll (D1 to D6, D9)."""

from typing import Any

from pychase.plugin import Advantage, D20Test, Modifier, net_advantage
from pychase.rules.dash.state import SPENT, Sprinter, Street

WIND_DC, EVEN_SPEED = 10, 30


def speed(state: Street, runner: Sprinter, more: int = 0) -> int:
    """With its exhaustion, or `more` levels on top. 2014: half from level 2, and 0 at 5. 2024: 5 feet less a level."""
    level, own = runner.exhaustion + more, EVEN_SPEED if state.options.even_speeds and runner.speed else runner.speed
    if not level:
        return own
    if state.options.edition == "2014":
        return 0 if level >= 5 else own // 2 if level >= 2 else own
    return 0 if level >= SPENT else max(0, own - 5 * level)


def feet(state: Street, runner: Sprinter, dashes: int) -> int:
    """Its speed, and that again for each Dash, less what it has lost and half its speed to stand (D9, D12)."""
    pace = 0 if runner.held else speed(state, runner) // 2 if runner.slowed else speed(state, runner)
    left = pace * (1 + dashes) - runner.lost - (pace // 2 if runner.prone else 0)
    return left if left > 0 else 0


def most_dashes(state: Street, runner: Sprinter) -> int:
    return 2 if runner.bonus_dash and not state.options.even_speeds else 1


def free_dashes(state: Street, runner: Sprinter) -> int:
    """A chase gives 3 + Con, and in 2024 at least one (D3)."""
    return 3 + runner.con if runner.con > -3 else int(state.options.edition == "2024")


def wind(state: Street, runner: Sprinter) -> int:
    """The free Dashes that it has left."""
    return max(0, free_dashes(state, runner) - runner.dashes)


def tired(
    state: Street, runner: Sprinter, trait: str, amount: int, helped: bool = False, hindered: bool = False
) -> tuple[list[Modifier], Advantage]:
    """2024 takes 2 a level off every roll. 2014 gives disadvantage on checks from level 1, and on saves from 3 (D5)."""
    modifiers, level = [(amount, trait)], runner.exhaustion
    if level and state.options.edition == "2024":
        modifiers.append((-2 * level, "exhaustion"))
    elif level:
        hindered = hindered or level >= 3 or not trait.casefold().endswith("save")
    return modifiers, net_advantage(helped, hindered)


def trait_check(
    state: Street, runner: Sprinter, purpose: str, trait: str, dc: int, helped: bool = False
) -> D20Test[Any]:
    return D20Test(runner, purpose, dc, *tired(state, runner, trait, runner.modifier(trait), helped))


def wind_check(state: Street, runner: Sprinter) -> D20Test[Any]:
    """DC 10: a Constitution check in 2014, and a save in 2024 (D3)."""
    if state.options.edition == "2014":
        trait, amount = "Constitution", runner.con
    else:
        trait, amount = "Constitution save", runner.con if runner.con_save is None else runner.con_save
    check = D20Test[Any](runner, "wind", WIND_DC, *tired(state, runner, trait, amount))
    check.on_success, check.on_failure = "gasps, and keeps going", "flags, and gains a level of exhaustion"
    return check


def toll(state: Street, runner: Sprinter, more: int = 0) -> str:
    """What its exhaustion does, in words."""
    level, left = runner.exhaustion + more, speed(state, runner, more)
    if not left:
        return "no speed, and out of the chase"
    if state.options.edition == "2024":
        return f"speed {left}, -{2 * level} on rolls"
    return f"speed {left}, disadvantage on {'every roll' if level >= 3 else 'checks'}"
