"""What a token wears, shared by the board, the panels and the cues."""

from functools import partial

from pychase.plugin import Condition, Tag, Tokens, Tone, condition_tags
from pychase.rules.stages.play.harm import tallied
from pychase.rules.stages.play.moves import helpers
from pychase.rules.stages.play.standings import TILES, mark, place_id
from pychase.rules.stages.show.lineup import MOST_APART
from pychase.rules.stages.state import Racer, Stages

COLOUR_TONES: dict[str, Tone] = {"green": "good", "blue": "info", "red": "bad"}

PASSING = (
    Condition("teetering", "bad", lambda state, racer: racer.teetering),
    Condition("locked", "bad", lambda state, racer: racer.locked),
    Condition("held", "bad", lambda state, racer: racer.held),
    Condition("interference", "warn", lambda state, racer: racer.interference),
    Condition("momentum", "good", lambda state, racer: racer.momentum),
    Condition("helped", "good", helpers),
)
HARMS = (
    Condition("grit", "plain", lambda state, racer: racer.grit, partial(tallied, "grit")),
    Condition("hits", "plain", lambda state, racer: racer.hits, partial(tallied, "hits")),
    Condition("burn", "plain", lambda state, racer: racer.burn, partial(tallied, "burn")),
)
GUARDS = Condition("guards", "plain", lambda state, racer: racer.guards, lambda n: f"{n} guard{'s' * (n > 1)}")
MOB = Condition("members", "plain", lambda state, racer: racer.members > 1 and racer.members, lambda n: f"×{n}")


def place(state: Stages, racer: Racer) -> str:
    return TILES if state.options.tile_rows else place_id(mark(racer))


def shown_card(state: Stages, racer: Racer) -> str | None:
    """A crowd's cards would hide its tokens, so they are left to the order of play."""
    hidden = state.outcome or state.options.tile_rows or len(state.runners) > MOST_APART
    return racer.card if racer.status == "running" and not hidden else None


TOKENS = Tokens(place=place, card=shown_card, conditions=(*PASSING, *HARMS, GUARDS, MOB))


def passing_tags(state: Stages, racer: Racer) -> list[Tag]:
    """Its conditions that come and go."""
    return condition_tags(state, racer, PASSING) if racer.status == "running" else []


def harms(state: Stages, racer: Racer) -> list[str]:
    return [tag.text for tag in condition_tags(state, racer, HARMS)]
