"""What a vehicle's crew does while the helm steers."""

from pychase.engine.table import Table
from pychase.rules.stages import attacks
from pychase.rules.stages.setup import Crewmate, Racer, Stages

HOLD, COOPERATE, AFTER = "hold", "cooperate", "after"


def declare(table: Table[Stages], racer: Racer, mate: Crewmate) -> str:
    """T31, T32: act on green, before the move or after it; on red, cooperate or act. Blue costs the action."""
    if mate.effect == "blue":
        return HOLD
    now = attacks.options(table.state, racer, mate)
    options = [HOLD, *([COOPERATE] if mate.effect == "red" else []), *now, *([AFTER] if mate.fights else [])]
    if options == [HOLD, AFTER]:  # nobody is in reach yet, so waiting gives nothing up
        return AFTER
    return table.choose(mate, "crew", options, racer, routine=True)


def orders(racer: Racer, chosen: list[str]) -> tuple[list[list[str]], list[list[str]]]:
    """The crew's steps before the move, and after it."""
    before, after = [], []
    for mate, order in zip(racer.crew, chosen, strict=True):
        kind, _, target = order.partition(" ")
        mate.cooperates = kind == COOPERATE
        mate.deed = "penalises the helm" if mate.effect == "blue" else "cooperates" if mate.cooperates else "holds"
        if target:
            before.append(["attack", racer.id, mate.id, target])
        elif kind == AFTER:
            after.append(mate.id)
    return before, [["crew", racer.id, *after]] if after else []


def act_after(table: Table[Stages], id: str, *waiting: str) -> None:
    racer = table.state.still_running(id)
    if racer is None:
        return

    def choose(mate: Crewmate) -> list[str]:
        options = [HOLD, *attacks.options(table.state, racer, mate)]
        return ["attack", id, mate.id, table.choose(mate, "crew", options, racer, routine=True).partition(" ")[2]]

    table.then(*[step for step in table.each([one for one in racer.crew if one.id in waiting], choose) if step[-1]])
