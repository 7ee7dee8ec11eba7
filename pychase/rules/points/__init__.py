"""Chase points: a party works through a row of obstacles together. Rule numbers are the manual's."""

from pychase.plugin import Rulebook, RuleSet, narrate_ending, read_data
from pychase.rules.points import advice
from pychase.rules.points.play import checks, ideas, moves, overrides, turns
from pychase.rules.points.quick import QUICK
from pychase.rules.points.sheets import from_sheet
from pychase.rules.points.show import board, panels
from pychase.rules.points.state import Course, Member

BOOK = Rulebook(checks, ideas, moves, turns)

RULES = RuleSet[Course](
    name="points",
    version=1,
    **read_data(__file__, "words.toml"),
    **BOOK.parts(),
    state=Course,
    runner=Member,
    begin=overrides.begin,
    join=lambda state, member: None,
    put=overrides.put,
    overrides=overrides.OVERRIDES,
    warnings=advice.warnings,
    offers=advice.offers,
    levers=advice.levers,
    closing=narrate_ending,
    asks_aloud=lambda state, ask, display: display.knows(state.audience(state.sides[ask.who.side].at)),
    tokens=board.TOKENS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    fresh={"options": {"deal": "short"}},
    quick=QUICK,
    from_sheet=from_sheet,
)
