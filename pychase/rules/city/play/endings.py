"""Who is caught, who is shaken off and who escapes (C15, C21)."""

from pychase.plugin import Parting, Table, listed, propose_partings, step
from pychase.rules.city.play.checks import spot_check
from pychase.rules.city.play.party import Party, called
from pychase.rules.city.play.routes import Reach, one_to_a_place, stand_together
from pychase.rules.city.play.sight import look
from pychase.rules.city.state import City, Sprinter

SHAKEN_OFF = "shaken off"


def catches(state: City, quarries: list[Sprinter]) -> list[Parting]:
    """Each of these quarries that stands with a pursuer is caught."""
    partings = []
    for quarry in quarries:
        if captors := [pursuer for pursuer in state.running("pursuer") if stand_together(state, quarry, pursuer)]:
            fate = f"caught by {listed(captors)}"
            partings.append(Parting(quarry, "caught", fate, f"{quarry} is {fate}."))
    return partings


def search(table: Table[City], party: Party, hiders: list[Sprinter]) -> None:
    """Pursuers who come upon a hiding place make a spot check. They find it, or run past and are shaken off (C24)."""
    dc = min(one.hiding or 0 for one in hiders)
    if spot_check(party, "search", dc, "finds the hiding place", "sees nobody").roll(table):
        for one in hiders:
            one.hiding = None
        look(table)
        return
    news = f"{called(table.state, party)} runs on into the streets, and is shaken off."
    propose_partings(table, [Parting(one, "out", SHAKEN_OFF, "" if index else news) for index, one in enumerate(party)])


@step("round_end")
def round_end(table: Table[City]) -> None:
    """A pursuer too far from every quarry is shaken off, and quarries still free at the round limit escape."""
    state, limit = table.state, table.state.options.round_limit
    if table.telling:
        look(table)
    quarries, pursuers = state.running("quarry"), state.running("pursuer")
    reach = Reach(state, one_to_a_place(state, "quarry"))
    lost = [pursuer for pursuer in pursuers if reach.to(pursuer) >= state.options.shake_off]
    if len(lost) == len(pursuers):
        partings = getaway(state)
    else:
        partings = [Parting(pursuer, "out", SHAKEN_OFF, f"{pursuer} is shaken off.") for pursuer in lost]
        if limit is not None and state.round >= limit:
            fate = "escaped when time ran out"
            partings += [Parting(quarry, "escaped", fate, f"Time is up: {quarry} escapes.") for quarry in quarries]
    propose_partings(table, partings)
    if lost and state.outcome is None:
        look(table)


def is_shaken_off(runner: Sprinter) -> bool:
    return runner.status == "out" and runner.fate == SHAKEN_OFF


def getaway(state: City) -> list[Parting]:
    """Every quarry escapes, and every pursuer is shaken off."""
    quarries, pursuers = state.running("quarry"), state.running("pursuer")
    news = f"{listed(quarries)} shake{'s' if len(quarries) == 1 else ''} off {listed(pursuers) or 'the pursuit'}."
    partings = [Parting(quarry, "escaped", "", "" if index else news) for index, quarry in enumerate(quarries)]
    return partings + [Parting(pursuer, "out", SHAKEN_OFF, "") for pursuer in pursuers]
