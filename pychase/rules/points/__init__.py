"""Chase points: a party works through a row of obstacles together. Rule numbers are the manual's."""

from pychase.plugin import Rulebook, RuleSet
from pychase.rules.points import advice
from pychase.rules.points.play import checks, moves, overrides, turns
from pychase.rules.points.sheets import from_sheet
from pychase.rules.points.show import board, panels
from pychase.rules.points.state import Course, Member

BOOK = Rulebook(checks, moves, turns)

RULES = RuleSet[Course](
    name="points",
    version=1,
    title="Chase points",
    credit="After the chase rules of Pathfinder, second edition. Unofficial.",
    about="A party pools its d20 checks to clear a row of obstacles, while the other side keeps a steady pace.",
    state=Course,
    runner=Member,
    steps=BOOK.steps,
    prompts=BOOK.prompts,
    plain=BOOK.plain,
    smart=BOOK.smart,
    begin=overrides.begin,
    join=lambda state, member: None,
    put=overrides.put,
    overrides=overrides.OVERRIDES,
    warnings=advice.warnings,
    offers=advice.offers,
    levers=advice.levers,
    tokens=board.TOKENS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    fresh={"options": {"deal": "short"}},
    from_sheet=from_sheet,
)
