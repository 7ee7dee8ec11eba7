"""C15, C21: who is caught, who is shaken off and who escapes."""

from pychase.engine.partings import Parting, propose_partings
from pychase.engine.table import Table
from pychase.rules.city.routes import Reach, together
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.sight import look
from pychase.views.wording import listed

SHAKEN_OFF = "shaken off"


def catches(state: City, quarries: list[Sprinter]) -> list[Parting]:
    partings = []
    for quarry in quarries:
        if captors := [pursuer for pursuer in state.running("pursuer") if together(state, quarry, pursuer)]:
            fate = f"caught by {listed(captors)}"
            partings.append(Parting(quarry, "caught", fate, f"{quarry} is {fate}."))
    return partings


def catch(table: Table[City], id: str) -> None:
    """A pursuer's move ends with the catch. A quarry that the GM lets off runs on."""
    state = table.state
    runner = state.still_running(id)
    if runner is None:
        return
    look(table)
    partings = catches(state, [quarry for quarry in state.running("quarry") if together(state, runner, quarry)])
    propose_partings(table, partings)
    if runner.side == "quarry" or not partings:
        table.then(["leg", id])


def round_end(table: Table[City]) -> None:
    state, limit = table.state, table.state.options.round_limit
    look(table)
    quarries, pursuers = state.running("quarry"), state.running("pursuer")
    reach = Reach(state, quarries)
    lost = [pursuer for pursuer in pursuers if reach.to(pursuer) >= state.options.shake_off]
    if len(lost) == len(pursuers):
        partings = getaway(state)
    else:
        partings = [Parting(pursuer, "out", SHAKEN_OFF, f"{pursuer} is shaken off.") for pursuer in lost]
        if limit is not None and state.round >= limit:
            fate = "escaped when time ran out"
            partings += [Parting(quarry, "escaped", fate, f"Time is up: {quarry} escapes.") for quarry in quarries]
    propose_partings(table, partings)


def getaway(state: City) -> list[Parting]:
    quarries, pursuers = state.running("quarry"), state.running("pursuer")
    news = f"{listed(quarries)} shake{'s' if len(quarries) == 1 else ''} off {listed(pursuers) or 'the pursuit'}."
    partings = [Parting(quarry, "escaped", "", "" if index else news) for index, quarry in enumerate(quarries)]
    return partings + [Parting(pursuer, "out", SHAKEN_OFF, "") for pursuer in pursuers]
