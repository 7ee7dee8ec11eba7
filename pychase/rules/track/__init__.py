"""Hazard track: heroes on a row of hidden squares, with something too strong behind. Rule numbers are the manual's."""

from pychase.plugin import EDIT_STORY, Rulebook, RuleSet, narrate_ending, read_data
from pychase.rules.track import advice, quick
from pychase.rules.track.play import attacks, checks, hazards, moves, order, overrides, start, stunts, turns, ways
from pychase.rules.track.sheets import from_sheet
from pychase.rules.track.show import board, panels, tokens
from pychase.rules.track.state import Character, Track

BOOK = Rulebook(checks, order, turns, ways, moves, attacks, hazards, stunts)

RULES = RuleSet[Track](
    name="track",
    version=2,
    **read_data(__file__, "words.toml"),
    **BOOK.parts(),
    quick=quick.QUICK,
    upgrades={1: start.keep_first_rules},
    state=Track,
    runner=Character,
    begin=start.begin,
    join=start.join,
    put=overrides.put,
    overrides=overrides.OVERRIDES | {"story": EDIT_STORY},
    closing=narrate_ending,
    warnings=advice.warnings,
    caveats=advice.caveats,
    levers=advice.levers,
    tokens=tokens.TOKENS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    asks_aloud=panels.asks_aloud,
    fresh={"options": {"generate": "medium", "brisk": True}},
    from_sheet=from_sheet,
)
