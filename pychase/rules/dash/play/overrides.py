"""Where runners start (D7), and the GM's own edits."""

from dataclasses import dataclass
from typing import Annotated

from pychase.plugin import FieldError, Override, PychaseError, quoted, setting
from pychase.rules.dash.play.complications import deck
from pychase.rules.dash.play.turns import TURNS
from pychase.rules.dash.state import FARTHEST, Complications, Sprinter, Street


def begin(state: Street) -> None:
    """Pursuers start at 0 and quarries at `lead`, unless the scenario places them."""
    if not state.running("pursuer"):
        raise FieldError("a chase needs at least one pursuer.", "runners")
    for runner in state.runners:
        runner.at = state.options.lead * (runner.side == "quarry") if runner.start is None else runner.start
        runner.arrived_with = runner.exhaustion


def join(state: Street, newcomer: Sprinter) -> None:
    """Unless the GM gave a position, a newcomer starts with the hindmost of its side, or `lead` from the other."""
    newcomer.arrived_with = newcomer.exhaustion
    allies = [one.at for one in state.running(newcomer.side) if one is not newcomer]
    lead = state.options.lead * (1 if newcomer.side == "quarry" else -1)
    apart = min((one.at for one in state.enemies(newcomer)), default=0) + lead
    newcomer.at = newcomer.at or min(allies, default=min(max(0, apart), FARTHEST))


def put(state: Street, runner: Sprinter, place: str) -> None:
    at = place.removeprefix("at ")
    if not (at.isdecimal() and len(at) <= len(str(FARTHEST))):
        raise PychaseError(f'A place is a distance along the street, such as "at 60", not {quoted(place)}.')
    runner.at = int(at)


@dataclass(kw_only=True)
class Shift:
    feet: Annotated[int, setting("Less than 0 moves them back.")] = 30


def _shift(state: Street, target: None, values: Shift) -> str:
    for quarry in state.running("quarry"):
        quarry.at = min(max(0, quarry.at + values.feet), FARTHEST)
    return f"the quarries move {abs(values.feet)} feet {'back' if values.feet < 0 else 'ahead'}"


@dataclass(kw_only=True)
class OwnDeck:
    complications: Complications


def _rewrite(state: Street, target: None, values: OwnDeck) -> str:
    state.complications = values.complications
    return "the complications are changed"


def _sight(label: str, seen: bool) -> Override[Street]:
    def apply(state: Street, runner: Sprinter, values: None) -> str:
        runner.seen = seen
        return f"{runner} is {label.lower()}"

    def offered(state: Street, runner: Sprinter) -> bool:
        return runner in state.running("quarry") and runner.seen is not seen

    return Override(label=label, apply=apply, on_runner=True, offered=offered)


OVERRIDES: dict[str, Override[Street]] = {
    "act_now": TURNS.act_now(),
    "unseen": _sight("Out of sight this round", False),
    "seen": _sight("In sight this round", True),
    "shift": Override(label="Move every quarry", apply=_shift, values=Shift),
    "complications": Override(
        label="Edit the complications",
        apply=_rewrite,
        values=OwnDeck,
        current=lambda state, target: OwnDeck(complications=deck(state)),
    ),
}
