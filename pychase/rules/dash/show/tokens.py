"""Where a token stands and what it wears, shared by the board and the cues."""

from pychase.plugin import STANDINGS, Condition, Seat, Tag, Tokens, condition_tags
from pychase.rules.dash.play.running import spot
from pychase.rules.dash.play.wind import free_dashes, wind
from pychase.rules.dash.state import Sprinter, Street

MOST_PIPS = 8
CONDITIONS = (
    Condition("Exhaustion", "bad", lambda state, runner: runner.exhaustion, lambda level: f"Exhaustion {level}"),
    Condition("Held", "bad", lambda state, runner: runner.held),
    Condition("Prone", "bad", lambda state, runner: runner.prone),
    Condition("Slowed", "warn", lambda state, runner: runner.slowed),
    Condition("Blocked", "warn", lambda state, runner: runner.ahead == "blocked"),
    Condition("Clear run", "good", lambda state, runner: runner.ahead == "clear"),
    Condition("Helped", "good", lambda state, runner: runner.helped),
    Condition("Out of sight", "good", lambda state, runner: runner.seen is False),
)
TOKENS = Tokens(place=lambda state, runner: spot(runner, runner.at), conditions=CONDITIONS)


def breath(state: Street, runner: Sprinter, seat: Seat) -> str:
    """A pip for each free Dash. An NPC's are the GM's, until it is seen to gasp."""
    if not seat.sees_sheet(runner):
        return "Winded" * runner.winded
    left, most = wind(state, runner), free_dashes(state, runner)
    return "Winded" if not left else str(left) if most > MOST_PIPS else "●" * left + "○" * (most - left)


def tags(state: Street, runner: Sprinter, seat: Seat, small: bool = False) -> list[Tag]:
    """One fits in a lane: its conditions if it has any, or else its wind. A small board leaves wind to the panels."""
    if runner.status != "running":
        is_catcher = runner.status == "out" and runner.fate.startswith("caught ")
        return [Tag("Got one", "good") if is_catcher else STANDINGS[runner.status]]
    if worn := condition_tags(state, runner, CONDITIONS):
        return [Tag(", ".join(tag.text for tag in worn), worn[0].tone)]
    pips = "" if small else breath(state, runner, seat)
    return [Tag(pips, "warn") if pips == "Winded" else Tag(f"Wind {pips}", "info")] * bool(pips)
