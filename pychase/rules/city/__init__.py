"""Card city: a foot chase through a city that is dealt as you run. Rule numbers are those of the manual."""

from pychase.rules.city import balance, board, overrides, panels, policy, start
from pychase.rules.city.prompts import PROMPTS
from pychase.rules.city.setup import City, Sprinter
from pychase.rules.city.sheets import from_sheet
from pychase.rules.city.steps import STEPS
from pychase.views.ruleset import RuleSet

RULES = RuleSet[City](
    name="city",
    version=1,
    title="Card city",
    credit="After Steve Winter’s Howling Tower column, Kobold Quarterly (2012). The pursuit is ours. Unofficial.",
    about="A foot chase through streets that are dealt from a deck as you run.",
    state=City,
    runner=Sprinter,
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
    board=board.board,
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    clock=panels.clock,
    from_sheet=from_sheet,
)
