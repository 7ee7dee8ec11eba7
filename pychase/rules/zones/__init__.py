"""Range zones: ships, riders or runners on one sliding scale of range. Rule numbers are those of the manual."""

from pychase.plugin import Rulebook, RuleSet, narrate_ending, read_data
from pychase.rules.zones import advice
from pychase.rules.zones.play import (
    action_cards,
    attacks,
    chase_roll,
    complications,
    endings,
    harm,
    moves,
    overrides,
    rolls,
    start,
    stunts,
    turns,
)
from pychase.rules.zones.quick import QUICK
from pychase.rules.zones.sheets import from_sheet
from pychase.rules.zones.show import board, panels, tokens
from pychase.rules.zones.state import Mover, Zones

BOOK = Rulebook(rolls, start, chase_roll, action_cards, turns, complications, moves, attacks, harm, stunts, endings)

RULES = RuleSet[Zones](
    name="zones",
    version=2,
    **read_data(__file__, "words.toml"),
    **BOOK.parts(),
    quick=QUICK,
    upgrades={1: start.keep_first_rules},
    state=Zones,
    runner=Mover,
    begin=start.begin,
    join=start.join,
    put=overrides.put,
    overrides=overrides.OVERRIDES,
    warnings=advice.warnings,
    closing=narrate_ending,
    caveats=advice.caveats,
    levers=advice.levers,
    tokens=tokens.TOKENS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    asks_aloud=lambda state, ask, display: True,
    condition=panels.condition,
    from_sheet=from_sheet,
)
