"""Where a token stands and what it wears, shared by the board and the cues."""

from pychase.plugin import STANDINGS, Condition, Seat, Tag, Tokens, condition_tags
from pychase.rules.dash.play.turns import spot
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


def tags(state: Street, runner: Sprinter, seat: Seat) -> list[Tag]:
    if runner.status != "running":
        return [
            Tag("Caught one", "good")
            if runner.fate.startswith("caught ") and runner.status == "out"
            else STANDINGS[runner.status]
        ]
    pips = breath(state, runner, seat)
    own = Tag(pips, "warn") if pips == "Winded" else Tag(f"Wind {pips}", "info")
    return [own] * bool(pips and not (pips == "Winded" and runner.exhaustion)) + condition_tags(
        state, runner, CONDITIONS
    )
