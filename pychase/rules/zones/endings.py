"""Who is caught, who escapes and who drops out."""

from pychase.engine.partings import Parting, part
from pychase.engine.table import Table
from pychase.rules.zones.ranges import ESCAPE
from pychase.rules.zones.setup import Mover, Zones
from pychase.views.wording import listed

IN_A_FIGHT = "in a fight with"


def round_end(table: Table[Zones]) -> None:
    """Z31 to Z34: catches, then escapes, then the limit. Z6: shuffle after a Joker."""
    state = table.state
    quarries, pursuers = state.running("quarry"), state.running("pursuer")
    partings = _catches(quarries, pursuers)
    if partings:
        gone = [parting.runner for parting in partings]
        quarries, pursuers = ([mover for mover in side if mover not in gone] for side in (quarries, pursuers))
    partings += _escapes(state, quarries, pursuers)
    state.deck.held.clear()
    if state.joker_drawn:
        state.deck.shuffle()
        state.joker_drawn = False
        table.tell(None, "A Joker was drawn, so the deck is shuffled.", "info")
    part(table, partings)


def contact(table: Table[Zones], id: str) -> None:
    """With `catch_on_contact`, a move that reaches Close catches at once."""
    state = table.state
    if mover := state.still_running(id):
        here = [quarry for quarry in state.running("quarry") if quarry.position == mover.position]
        part(table, _catches(here, state.running("pursuer")))


def _catches(quarries: list[Mover], pursuers: list[Mover]) -> list[Parting]:
    partings = []
    for quarry in quarries:
        if captors := [pursuer for pursuer in pursuers if pursuer.position == quarry.position]:
            fate = f"caught by {listed(captors)} at Close range"
            partings.append(Parting(quarry, "caught", fate, f"{quarry} is {fate}."))
    for pursuer in pursuers if partings else ():
        if captives := [quarry for quarry in quarries if quarry.position == pursuer.position]:
            partings.append(Parting(pursuer, "out", f"{IN_A_FIGHT} {listed(captives)}", ""))
    return partings


def _escapes(state: Zones, quarries: list[Mover], pursuers: list[Mover]) -> list[Parting]:
    limit, partings = state.options.round_limit, []
    for quarry in quarries:
        if _out_of_sight(quarry, pursuers):
            how = f"at Escape range from {listed(pursuers)}" if pursuers else "with no pursuer left"
            partings.append(Parting(quarry, "escaped", f"escaped, {how}", f"{quarry} escapes."))
        elif limit is not None and state.round >= limit:
            partings.append(Parting(quarry, "escaped", "escaped when time ran out", f"Time is up: {quarry} escapes."))
    ends = len(partings) == len(quarries)
    for pursuer in pursuers if quarries else ():
        if _out_of_sight(pursuer, quarries):
            news = "" if ends else f"{pursuer} is left behind, and drops out."
            partings.append(Parting(pursuer, "out", "left behind at Escape range", news))
    return partings


def _out_of_sight(mover: Mover, enemies: list[Mover]) -> bool:
    for enemy in enemies:  # noqa: SIM110 (a forecast spends its time here, and all() is slower)
        if abs(enemy.position - mover.position) < ESCAPE:
            return False
    return True
