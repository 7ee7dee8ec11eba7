"""Card city: a foot chase through a city that is dealt as you run. Rule numbers are those of the manual."""

from pychase.plugin import EDIT_STORY, Rulebook, RuleSet, narrate_ending, read_data
from pychase.rules.city import advice
from pychase.rules.city.play import (
    dealing,
    endings,
    exits,
    hazards,
    map_alone,
    overrides,
    party,
    running,
    start,
    stunts,
    tactics,
    turns,
)
from pychase.rules.city.quick import QUICK
from pychase.rules.city.sheets import from_sheet
from pychase.rules.city.show import board, panels, tokens
from pychase.rules.city.state import City, Sprinter

BOOK = Rulebook(dealing, map_alone, turns, party, tactics, stunts, running, hazards, exits, endings)

RULES = RuleSet[City](
    name="city",
    version=2,
    **read_data(__file__, "words.toml"),
    **BOOK.parts(),
    upgrades={1: start.keep_first_rules},
    state=City,
    runner=Sprinter,
    begin=start.begin,
    join=start.join,
    put=overrides.put,
    overrides={**overrides.OVERRIDES, "story": EDIT_STORY},
    closing=narrate_ending,
    map_rolls=frozenset({"path length", "exits"}),
    quick=QUICK,
    warnings=advice.warnings,
    levers=advice.levers,
    tokens=tokens.TOKENS,
    board=board.board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    asks_aloud=lambda state, ask, display: state.map_alone or display.knows_sides(state, ask.actors),
    condition=panels.condition,
    clock=panels.clock,
    from_sheet=from_sheet,
)
