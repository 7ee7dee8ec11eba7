"""The end of a stage: who is caught, who is dropped and who escapes."""

from collections import Counter

from pychase.engine.errors import FieldError
from pychase.engine.fields import Field, Json
from pychase.engine.partings import Parting, agreed, carry_out
from pychase.engine.table import Table
from pychase.rules.stages.setup import Racer, Stages
from pychase.rules.stages.standings import is_last_stage, slowest_first
from pychase.views.wording import counted

ALONE, SPARED = "alone", "spared"
Pairs = dict[str, str]  # for each quarry that T24 names: a pursuer's id, ALONE or SPARED


def stage_end(table: Table[Stages]) -> None:
    """T24 to T26, T30 and T33, as one proposal. A change to the pairs is shown again with what follows from it."""
    state = table.state
    pairs = suggested = suggested_pairs(state)
    if pairs:
        pairs = table.fill(None, "pairs", _pair_fields(state, pairs), pairs, lambda given: _check(state, given))
    results = partings(state, pairs)
    if not results:
        table.tell(None, f"Stage {state.stage} ends with nobody caught or dropped.", "info")
    elif (pairs and pairs == suggested) or agreed(table, results):
        _thin_mobs(state, pairs)
        carry_out(table, results)
    table.then(["pick"], ["drop out"], ["next stage"])


def suggested_pairs(state: Stages) -> Pairs:
    """T24, T25: slowest quarry first, with the slowest pursuer that has at least double its total."""
    pursuers, pairs = slowest_first(state.running("pursuer")), Pairs()
    free = {pursuer.id: pursuer.members for pursuer in pursuers}
    for quarry in slowest_first(state.running("quarry")):
        if pursuers and quarry.total * 2 < pursuers[-1].total:
            captor = next((one.id for one in pursuers if free[one.id] and one.total >= quarry.total * 2), None)
            pairs[quarry.id] = captor or (SPARED if state.options.one_captive_each else ALONE)
            if captor:
                free[captor] -= 1
    return pairs


def partings(state: Stages, pairs: Pairs) -> list[Parting]:
    results, busy = [], Counter(pairs.values())
    for id, choice in pairs.items():
        if choice != SPARED:
            quarry, captor = state.find(id), state.runner(choice)
            by = f" by {'one of ' if captor.members > 1 else ''}{captor}" if captor else ""
            how = f"caught{by}, {quarry.total} against {captor.total}" if captor else f"caught at {quarry.total}"
            results.append(Parting(quarry, "caught", how, f"{quarry} is {how}."))
    quarries = [quarry for quarry in state.running("quarry") if pairs.get(quarry.id, SPARED) == SPARED]
    slowest, pursued = min((quarry.total for quarry in quarries), default=0), False
    for pursuer in state.running("pursuer"):
        if busy[pursuer.id] >= pursuer.members:
            captives = " and ".join(str(state.find(id)) for id, choice in pairs.items() if choice == pursuer.id)
            results.append(Parting(pursuer, "out", f"stopped to hold {captives}", ""))
        elif pursuer.total * 2 < slowest:  # T26
            how = f"left behind, {pursuer.total} against {slowest}"
            results.append(Parting(pursuer, "out", how, f"{pursuer} is {how}."))
        else:
            pursued = True
    return results + [result for quarry in quarries if (result := _fate(state, quarry, pursued))]


def _fate(state: Stages, quarry: Racer, pursued: bool) -> Parting | None:
    """T33, or else T29 and T30."""
    goal, disaster = state.options.goal, state.options.disaster or "the disaster"
    if goal is not None:
        if quarry.total >= goal:
            return Parting(quarry, "escaped", "reached the goal", f"{quarry} reaches the goal, and escapes.")
        how = f"caught by {disaster}, {goal - quarry.total} short of the goal"
        return Parting(quarry, "caught", how, f"{quarry} is {how}.") if is_last_stage(state) else None
    if not pursued:
        return Parting(quarry, "escaped", "escaped, with no pursuer left", f"{quarry} escapes.")
    if is_last_stage(state):
        return Parting(quarry, "escaped", "escaped by outlasting the pursuit", f"{quarry} outlasts the pursuit.")
    return None


def _pair_fields(state: Stages, pairs: Pairs) -> list[Field]:
    choices = {one.id: f"{one} ({one.total})" for one in slowest_first(state.running("pursuer"))}
    choices |= {ALONE: "nobody: caught alone", SPARED: "nobody: spared"}
    return [
        Field(
            name=one.id,
            kind="choice",
            label=f"{one} ({one.total}) is caught by",
            choices=choices,
            default=pairs[one.id],
        )
        for one in map(state.find, pairs)
    ]


def _check(state: Stages, pairs: dict[str, Json]) -> None:
    busy = Counter[str]()
    for id, choice in pairs.items():
        busy[choice] += 1
        if (captor := state.runner(choice)) and busy[choice] > captor.members:
            raise FieldError(f"{captor} can take only {counted(captor.members, 'captive')}.", id)


def _thin_mobs(state: Stages, pairs: Pairs) -> None:
    """T25: a mob loses one member for each captive."""
    for choice in pairs.values():
        if (captor := state.runner(choice)) and captor.members > 1:
            captor.members -= 1
