"""Range zones: ships, riders or runners on one sliding scale of range. Rule numbers are those of the manual."""

from pychase.engine.rules import Override
from pychase.rules.zones import balance, board, panels, policy, start, turns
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
    put=turns.put,
    plain=policy.PLAIN,
    smart=policy.SMART,
    levers=balance.levers,
    overrides={
        "act_now": Override(label="Act now", apply=turns.act_now, on_runner=True),
        "shift": Override(label="Shift the quarries", apply=balance.shift, values=balance.Shift),
    },
    prompts=PROMPTS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    from_sheet=from_sheet,
)
