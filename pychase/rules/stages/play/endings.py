"""The end of a stage: who is caught, who is dropped and who escapes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pychase.plugin import (
    Field,
    FieldError,
    FormQuestion,
    Json,
    Parting,
    Table,
    Wording,
    agreed,
    carry_out,
    counted,
    step,
)
from pychase.rules.stages.play.dropping_out import drop_out
from pychase.rules.stages.play.next_stage import begin_next_stage, pick_stage
from pychase.rules.stages.play.standings import is_last_stage, slowest_first
from pychase.rules.stages.state import Racer, Stages

ALONE, SPARED = "alone", "spared"
Pairs = dict[str, str]  # for each quarry that is under half a pursuer's total: a pursuer's id, ALONE or SPARED


@step("stage end")
def stage_end(table: Table[Stages]) -> None:
    """Catches, drops and escapes are one proposal. A change to the pairs is shown again, with what follows from it."""
    state = table.state
    suggested = suggested_pairs(state)
    pairs = PairCaptives(suggested).ask(table) if suggested else suggested
    results = partings(state, pairs)
    if not results:
        table.tell(None, f"Stage {state.stage} ends with nobody caught or dropped.", "info")
    elif (pairs and pairs == suggested) or agreed(table, results):
        _thin_mobs(state, pairs)
        carry_out(table, results)
    table.then(pick_stage(), drop_out(), begin_next_stage())


def suggested_pairs(state: Stages) -> Pairs:
    """A quarry under half a pursuer's total is caught (T24).

    The slowest goes first, and takes along the slowest pursuer that has at least double its total (T25).
    """
    pursuers, pairs = slowest_first(state.running("pursuer")), Pairs()
    free = {pursuer.id: pursuer.members for pursuer in pursuers}
    for quarry in slowest_first(state.running("quarry")):
        if pursuers and quarry.total * 2 < pursuers[-1].total:
            captor = next((one.id for one in pursuers if free[one.id] and one.total >= quarry.total * 2), None)
            pairs[quarry.id] = captor or (SPARED if state.options.one_captive_each else ALONE)
            if captor:
                free[captor] -= 1
    return pairs


@dataclass
class PairCaptives(FormQuestion[Stages]):
    """The GM may change the pairs, since they change the result (T25)."""

    purpose, who = "pairs", None
    suggested: Pairs

    def fields(self, state: Stages) -> list[Field]:
        choices = {one.id: f"{one} ({one.total})" for one in slowest_first(state.running("pursuer"))}
        choices |= {ALONE: "nobody: caught alone", SPARED: "nobody: spared"}
        return [
            Field(
                name=quarry.id,
                kind="choice",
                label=f"{quarry} ({quarry.total}) is caught by",
                choices=choices,
                default=self.suggested[quarry.id],
            )
            for quarry in map(state.find, self.suggested)
        ]

    def check(self, state: Stages, values: dict[str, Json]) -> None:
        busy = Counter[str]()
        for id, choice in values.items():
            busy[choice] += 1
            if (captor := state.runner(choice)) and busy[choice] > captor.members:
                raise FieldError(f"{captor} can take only {counted(captor.members, 'captive')}.", id)

    def wording(self, state: Stages, fields: Sequence[Field]) -> Wording:
        news = " ".join(result.news for result in partings(state, self.suggested) if result.news)
        return Wording(
            title=f"Stage {state.stage} ends",
            detail=f"Behind the danger line is caught. As proposed: {news}",
            submit="Confirm the catches",
        )


def partings(state: Stages, pairs: Pairs) -> list[Parting]:
    """A captor stops with its captive, and a pursuer under half the slowest free quarry's total is out (T25, T26)."""
    results, busy = [], Counter(pairs.values())
    for id, choice in pairs.items():
        if choice != SPARED:
            quarry, captor = state.find(id), state.runner(choice)
            total = quarry.total
            how = f"caught by {captor}, {total} against {captor.total}" if captor else f"caught at {total}"
            results.append(Parting(quarry, "caught", how, f"{quarry} is {how}."))
    quarries = [quarry for quarry in state.running("quarry") if pairs.get(quarry.id, SPARED) == SPARED]
    slowest, pursued = min((quarry.total for quarry in quarries), default=0), False
    for pursuer in state.running("pursuer"):
        if busy[pursuer.id] >= pursuer.members:
            captives = " and ".join(str(state.find(id)) for id, choice in pairs.items() if choice == pursuer.id)
            results.append(Parting(pursuer, "out", f"stopped to hold {captives}", ""))
        elif pursuer.total * 2 < slowest:
            how = f"left behind, {pursuer.total} against {slowest}"
            results.append(Parting(pursuer, "out", how, f"{pursuer} is {how}."))
        else:
            pursued = True
    return results + [result for quarry in quarries if (result := _parting_of(state, quarry, pursued))]


def _parting_of(state: Stages, quarry: Racer, pursued: bool) -> Parting | None:
    """In a countdown, a quarry escapes at the goal and is caught at the deadline (T33).

    Otherwise it escapes when no pursuer is left (T29), or at the stage limit (T30).
    """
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


def _thin_mobs(state: Stages, pairs: Pairs) -> None:
    """A mob loses one member for each captive (T25)."""
    for choice in pairs.values():
        if (captor := state.runner(choice)) and captor.members > 1:
            captor.members -= 1
