"""Where a token stands and what it wears, shared by the board and the cues."""

from pychase.plugin import STANDINGS, Condition, Tag, Tokens, condition_tags
from pychase.rules.track.play.carrying import carrier
from pychase.rules.track.play.maps import blocker_of
from pychase.rules.track.play.places import place_id
from pychase.rules.track.play.statuses import NAMES
from pychase.rules.track.state import Character, Harm, Track


def _condition(kind: Harm, tag: str) -> Condition:
    return Condition(
        NAMES[kind], "bad", lambda state, runner: any(one.kind == kind for one in runner.statuses), lambda _: tag
    )


STAGGERED, HALF_SPEED = _condition("staggered", "Staggered"), _condition("half_speed", "½ speed")
STATUSES = (
    _condition("stopped", "Stopped"),
    STAGGERED,
    _condition("dazed", "Dazed"),
    _condition("no_move", "No move"),
    HALF_SPEED,
)
BRUISES = Condition("Bruises", "bad", lambda state, runner: runner.bruises, lambda count: f"-{count} Toughness")
AID = Condition("Aided", "good", lambda state, runner: runner.aided, lambda bonus: f"Aid {bonus:+}")
SITUATIONS = (
    Condition("Blocked", "bad", blocker_of),
    Condition("Hidden", "good", lambda state, runner: runner.hidden),
    AID,
    Condition("Carried", "info", carrier),
)


def stands_on(state: Track, runner: Character) -> int:
    return state.options.length + 1 if runner.status == "escaped" else runner.at


def is_on_map(state: Track, runner: Character) -> bool:
    """One who is down lies on its map for as long as that is open."""
    is_open = any(one.at == runner.at and one.column for one in state.running())
    return is_open and runner.column > 0 and runner.status != "escaped"


def _place(state: Track, runner: Character) -> str:
    return place_id(stands_on(state, runner), runner.column if runner.column and is_on_map(state, runner) else 0)


TOKENS = Tokens(place=_place, conditions=(*STATUSES, BRUISES, *SITUATIONS))


def tags(state: Track, runner: Character) -> list[Tag]:
    """One for all its statuses, which the panel lists with their turns, and one for its situation."""
    if runner.status != "running":
        return [STANDINGS[runner.status]]
    held = [one for one in STATUSES if one.level(state, runner)]
    also_slow = HALF_SPEED in held[1:] and STAGGERED not in held
    worst = [Tag(one.tag(state, runner) + ", ½" * also_slow, one.tone) for one in held[:1]]
    return worst + condition_tags(state, runner, SITUATIONS)[:1]
