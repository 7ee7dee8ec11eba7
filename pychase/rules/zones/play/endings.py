"""Who is caught, who escapes and who drops out."""

from pychase.plugin import Parting, Table, listed, propose_partings, step
from pychase.rules.zones.play.ranges import ESCAPE
from pychase.rules.zones.state import Mover, Zones


@step("round_end")
def round_end(table: Table[Zones]) -> None:
    """Catches are judged, then escapes (Z31, Z32). The deck is shuffled if a Joker was drawn (Z6)."""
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
    propose_partings(table, partings)


@step("contact")
def contact(table: Table[Zones], mover: Mover) -> None:
    """With `catch_on_contact`, a move that reaches Close catches at once."""
    here = [quarry for quarry in table.state.running("quarry") if quarry.position == mover.position]
    propose_partings(table, _catches(here, table.state.running("pursuer")))


def is_fighting(state: Zones, mover: Mover) -> bool:
    """Whether it left the chase together with a quarry that was caught at Close (Z30, Z31)."""
    caught = [(one.position, one.last_round) for one in state.runners if one.status == "caught" and one.fate]
    return mover.status == "out" and bool(mover.fate) and (mover.position, mover.last_round) in caught


def _catches(quarries: list[Mover], pursuers: list[Mover]) -> list[Parting]:
    """Enemies at Close leave the chase to fight, and the quarry is caught (Z31)."""
    partings = []
    for quarry in quarries:
        if captors := [pursuer for pursuer in pursuers if pursuer.position == quarry.position]:
            fate = f"caught by {listed(captors)} at Close range"
            partings.append(Parting(quarry, "caught", fate, f"{quarry} is {fate}."))
    for pursuer in pursuers if partings else ():
        if captives := [quarry for quarry in quarries if quarry.position == pursuer.position]:
            partings.append(Parting(pursuer, "out", f"in a fight with {listed(captives)}", ""))
    return partings


def _escapes(state: Zones, quarries: list[Mover], pursuers: list[Mover]) -> list[Parting]:
    """At Escape range from every enemy, a quarry escapes and a pursuer drops out (Z32). Time may run out (Z34)."""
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
