"""Chase points: a party works through a row of obstacles together. Rule numbers are the manual's."""

from pychase.plugin import Rulebook, RuleSet, narrate_ending
from pychase.rules.points import advice
from pychase.rules.points.play import checks, ideas, moves, overrides, turns
from pychase.rules.points.quick import QUICK
from pychase.rules.points.sheets import from_sheet
from pychase.rules.points.show import board, panels
from pychase.rules.points.state import Course, Member

BOOK = Rulebook(checks, ideas, moves, turns)
PRIMER = (
    "The chase is a row of obstacles. Each needs a few points, shown as stars, and your side earns them together.",
    "On your turn, pick one of the obstacle's ways and roll a d20. Go in any order, once each round.",
    "A success earns 1 point, and a critical success 2. A critical failure loses 1.",
    "With enough points everyone moves on, and whoever has not gone yet faces the next obstacle.",
    "Pursuers who reach the quarries catch them. Quarries who clear the last obstacle escape.",
)
TERMS = {
    "DC": "What the d20 plus your modifier must reach.",
    "critical success": "Beating the DC by 10 or more. A natural 20 makes any result one step better.",
    "critical failure": "Missing the DC by 10 or more. A natural 1 makes any result one step worse.",
    "hero point": "Spend one to roll a failed check again. The new roll stands.",
    "steady": "A side that never rolls, and clears obstacles at a fixed pace.",
}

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
    closing=narrate_ending,
    primer=PRIMER,
    terms=TERMS,
    asks_aloud=lambda state, ask, display: display.knows(state.audience(state.sides[ask.who.side].at)),
    tokens=board.TOKENS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    fresh={"options": {"deal": "short"}},
    game="Pathfinder 2e",
    quick=QUICK,
    from_sheet=from_sheet,
)
