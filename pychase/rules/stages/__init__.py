"""Stages: everyone piles up a total, and the leader picks the next stage. Rule numbers are those of the manual."""

from pychase.rules.stages import balance, board, overrides, panels, policy, start
from pychase.rules.stages.prompts import PROMPTS
from pychase.rules.stages.setup import Racer, Stages
from pychase.rules.stages.sheets import from_sheet
from pychase.rules.stages.steps import STEPS
from pychase.views.ruleset import RuleSet

RULES = RuleSet[Stages](
    name="stages",
    version=1,
    title="Stages",
    credit="After the chase rules, version 2.5.1, of Frameworks Games (2014). Unofficial.",
    about="Everyone piles up distance on 3d6, and the leader picks the next stretch of ground.",
    state=Stages,
    runner=Racer,
    steps=STEPS,
    begin=start.begin,
    join=start.join,
    put=overrides.put,
    plain=policy.PLAIN,
    smart=policy.SMART,
    warnings=start.warnings,
    levers=balance.levers,
    overrides=overrides.OVERRIDES,
    long_chase=15,
    fresh={"options": {"stage_limit": 3}},
    prompts=PROMPTS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    clock=panels.clock,
    from_sheet=from_sheet,
)
