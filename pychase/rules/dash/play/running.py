"""A move, and what follows it: a catch, rolls for wind, and dropping out (D3, D6, D9, D14)."""

from pychase.plugin import Parting, Table, agreed, carry_out, step
from pychase.rules.dash.play.wind import feet, free_dashes, speed, wind_check
from pychase.rules.dash.state import FARTHEST, REACH, SPENT, Sprinter, Street

VERBS = ("runs", "dashes", "dashes twice, for")


def landing(runner: Sprinter, enemy: Sprinter | None, far: int) -> int:
    """A quarry runs on. A pursuer makes for this quarry, and stops on reaching it."""
    if runner.side == "quarry" or enemy is None:
        return min(runner.at + far, FARTHEST)
    if enemy.at >= runner.at:
        return max(runner.at, min(runner.at + far, enemy.at - REACH))
    return min(runner.at, max(runner.at - far, enemy.at + REACH))


def spot(runner: Sprinter, at: int) -> str:
    """The id of a place in this runner's lane."""
    return f"{runner.id} at {at}"


def move(table: Table[Street], runner: Sprinter, enemy: Sprinter | None, dashes: int) -> None:
    """Whatever hampered it is then over, though one that is held stays down."""
    state, was = table.state, runner.at
    runner.at = landing(runner, enemy, feet(state, runner, dashes))
    if table.telling:
        rise = "gets up and " * runner.prone
        how = "is held fast" if runner.held else f"{rise}{VERBS[dashes]} {abs(runner.at - was)} feet"
        gap = runner.at - enemy.at if enemy else 0
        table.tell(runner, f"{runner} {how}: {abs(gap)} feet {'ahead of' if gap > 0 else 'behind'} {enemy}.")
    runner.prone, runner.slowed, runner.held, runner.lost = runner.prone and runner.held, False, False, 0
    runner.dashes += dashes
    rolls = min(dashes, runner.dashes - free_dashes(state, runner))
    if rolls > 0:
        table.then(*[catch_breath(runner)] * rolls)
    if enemy and runner.side == "pursuer" and abs(enemy.at - runner.at) <= REACH:
        table.then(catch(runner))


@step("catch")
def catch(table: Table[Street], pursuer: Sprinter) -> None:
    """A pursuer that ends its move within 5 feet of a quarry catches it, and both leave the chase (D14)."""
    quarry = table.state.nearest(pursuer)
    if quarry and abs(quarry.at - pursuer.at) <= REACH:
        caught = Parting(quarry, "caught", f"caught by {pursuer}", f"{pursuer} catches {quarry}.")
        send_off(table, [caught, Parting(pursuer, "out", f"caught {quarry}", "")])


@step("wind")
def catch_breath(table: Table[Street], runner: Sprinter) -> None:
    """One roll, for a Dash that was not free."""
    failed, runner.winded = not wind_check(table.state, runner).roll(table), True
    runner.exhaustion = min(runner.exhaustion + failed, SPENT)
    if not speed(table.state, runner):
        table.then(drop_out(runner))


@step("drop out")
def drop_out(table: Table[Street], runner: Sprinter) -> None:
    """A runner with no speed left drops out. If it is a quarry, it is caught (D6)."""
    if not speed(table.state, runner):
        send_off(table, [fallen(runner, "can run no farther")])


def fallen(runner: Sprinter, how: str) -> Parting:
    if runner.side == "quarry":
        return Parting(runner, "caught", f"{how}, and is caught", f"{runner} {how}, and is caught.")
    return Parting(runner, "out", how, f"{runner} {how}.")


def send_off(table: Table[Street], partings: list[Parting]) -> None:
    """These leave, if the GM agrees. Quarries with no pursuer left have then escaped (D17)."""
    leaving = [parting.runner for parting in partings]
    if all(pursuer in leaving for pursuer in table.state.running("pursuer")):
        free = (quarry for quarry in table.state.running("quarry") if quarry not in leaving)
        partings += [Parting(one, "escaped", "escaped, with nobody in pursuit", f"{one} gets away.") for one in free]
    if agreed(table, partings):
        carry_out(table, partings)
