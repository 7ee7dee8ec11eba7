"""Hazard track: heroes on a row of hidden squares, with something too strong behind. Rule numbers are the manual's."""

from pychase.rules.track import balance, board, overrides, panels, policy, start
from pychase.rules.track.prompts import PROMPTS
from pychase.rules.track.setup import Character, Track
from pychase.rules.track.sheets import from_sheet
from pychase.rules.track.steps import STEPS
from pychase.views.ruleset import RuleSet

RULES = RuleSet[Track](
    name="track",
    version=1,
    title="Hazard track",
    credit="After chase combat rules for Mutants & Masterminds at nh-corner.com. Unofficial.",
    about="Heroes cross a row of hidden hazards on a d20, with something too strong behind.",
    state=Track,
    runner=Character,
    steps=STEPS,
    begin=start.begin,
    join=start.join,
    put=overrides.put,
    plain=policy.PLAIN,
    smart=policy.SMART,
    warnings=start.warnings,
    levers=balance.levers,
    overrides=overrides.OVERRIDES,
    prompts=PROMPTS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    fresh={"options": {"generate": "medium"}},
    from_sheet=from_sheet,
)
