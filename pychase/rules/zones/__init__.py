"""Range zones: ships, riders or runners on one sliding scale of range. Rule numbers are those of the manual."""

from pychase.rules.zones import balance, board, overrides, panels, policy, start
from pychase.rules.zones.prompts import PROMPTS
from pychase.rules.zones.setup import Mover, Zones
from pychase.rules.zones.sheets import from_sheet
from pychase.rules.zones.steps import STEPS
from pychase.views.ruleset import RuleSet

RULES = RuleSet[Zones](
    name="zones",
    version=1,
    title="Range zones",
    credit="After house rules for Savage Worlds at sjblackrpg.blogspot.com (2016). Unofficial.",
    about="Ships, riders or runners close in or pull away, by trait rolls and action cards.",
    state=Zones,
    runner=Mover,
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
    from_sheet=from_sheet,
)
