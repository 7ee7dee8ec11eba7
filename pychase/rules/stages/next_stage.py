"""Between stages: the pole's pick, and dropping out."""

from pychase.engine.errors import FieldError
from pychase.engine.fields import Field, Json
from pychase.engine.table import ENDING, Table
from pychase.rules.stages import reflex
from pychase.rules.stages.checks import Check, roll_check
from pychase.rules.stages.setup import Character, Racer, Stages
from pychase.rules.stages.standings import pole, stage_name
from pychase.views.wording import counted

STAY, DROP, HIDE = "continue", "drop", "hide"


def kept(state: Stages) -> list[str]:
    """T23: the properties that the next stage has whatever the pole picks."""
    return state.current if state.options.properties_accumulate else []


def pick(table: Table[Stages]) -> None:
    """T27: the pole picks the next stage's properties. Leaving them as they are is always allowed."""
    state = table.state
    leader, most = pole(state), state.options.max_properties
    offered = {
        id: f"{one.name}: {one.meaning}" for id, one in state.known_properties().items() if id not in kept(state)
    }
    if leader is None or not most or not offered:
        return
    standing = [id for id in state.current if id in offered]

    def check(values: dict[str, Json]) -> None:
        picks = set(values["properties"])
        if len(picks) > most and picks != set(standing):
            raise FieldError(f"pick at most {counted(most, 'property', 'properties')}, not {len(picks)}.", "properties")

    label = f"{'Add' if kept(state) else 'Pick'} up to {counted(most, 'property', 'properties')}"
    ticks = Field(
        name="properties", kind="list", label=label, item=Field(kind="choice", choices=offered), default=standing
    )
    state.picking = True
    picks = table.fill(leader, "pick", [ticks], check=check)["properties"]
    state.picking = False
    state.picked = list(dict.fromkeys([*kept(state), *picks]))
    table.tell(leader, f"{leader} has the pole, and picks the next stage: {stage_name(state, state.picked)}.", "info")


def drop_out(table: Table[Stages]) -> None:
    """T28: everyone but the pole continues or drops out. T19: from cover, a quarry may try to slip away."""
    state = table.state
    racers, leader = state.running(), pole(state)
    cover = state.terrain().cover and bool(state.running("pursuer"))

    def choose(racer: Racer) -> str:
        leave = [HIDE] if cover and racer.side == "quarry" else [] if racer is leader else [DROP]
        return table.choose(racer, "drop out", [STAY, *leave], routine=True)

    hiding = []
    for racer, choice in zip(racers, table.each(racers, choose), strict=True):
        if choice == HIDE:
            hiding.append(["hide", racer.id])
        elif choice == DROP:
            caught, fate = racer.side == "quarry", f"dropped out after stage {state.stage}"
            racer.leave("caught" if caught else "out", fate + ", and was caught" * caught)
            table.tell(racer, f"{racer} drops out{', and is caught' * caught}.", "bad")
    table.then(*hiding, [ENDING])


def hide(table: Table[Stages], id: str) -> None:
    """T19: sneak against the best sense. The better margin wins, and a tie goes to the pursuer."""
    state = table.state
    racer = state.still_running(id)
    if racer is None:
        return
    searchers: list[Character] = [who for pursuer in state.enemies(racer) for who in pursuer.aboard()]
    if searcher := max(searchers, key=lambda who: who.sense, default=None):
        sneak = roll_check(table, Check(racer, "sneak", "sneak", racer.sneak), lambda margin: "goes to ground")
        check = Check(searcher, "sense", "sense", searcher.sense)
        if roll_check(table, check, lambda margin: f"{'finds' if margin >= sneak else 'loses'} {racer}") >= sneak:
            racer.leave("caught", f"caught in hiding by {searcher}")
            table.tell(racer, f"{racer} is caught in hiding.", "bad")
            return
    racer.leave("escaped", f"slipped away unseen after stage {state.stage}")
    table.tell(racer, f"{racer} slips away, and escapes.", "good")


def next_stage(table: Table[Stages]) -> None:
    """T29: totals carry over. T21: teetering does not."""
    state = table.state
    state.current = state.coming()
    state.stage, state.played, state.picked, state.closing = state.stage + 1, 0, None, False
    for racer in state.runners:
        racer.teetering = False
    reflex.gather(state)
    table.tell(None, f"Stage {state.stage} begins: {stage_name(state, state.current)}.", "info")
