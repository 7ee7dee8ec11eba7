"""Dash: a foot race in feet, where wind runs out and the street gets in the way. Rule numbers are the manual's."""

from functools import partial

from pychase.plugin import EDIT_STORY, Rulebook, RuleSet, narrate_ending
from pychase.rules.dash import advice
from pychase.rules.dash.play import attacks, complications, hiding, overrides, running, stunts, turns
from pychase.rules.dash.quick import QUICK
from pychase.rules.dash.sheets import from_sheet
from pychase.rules.dash.show import board, panels, tokens
from pychase.rules.dash.state import Sprinter, Street

BOOK = Rulebook(turns, complications, running, attacks, stunts, hiding)

PRIMER = (
    "The quarry has a head start, in feet. A pursuer who gets within 5 feet catches it.",
    "On your turn you run your speed. Dash to run it again, or use your action for something else.",
    "You have only a few free Dashes. After those, each one risks exhaustion, which slows you.",
    "About half of all turns start with a complication: pick a way through, and roll.",
    "A quarry who ends a round out of sight rolls Stealth, and may get away.",
)
TERMS = {
    "Dash": "Using your action to run your speed a second time.",
    "wind": "Your free Dashes: 3 plus your Constitution modifier. Each Dash after those needs a DC 10 roll.",
    "exhaustion": "What a failed roll for wind gives. Each level hampers your rolls or your speed, until you rest.",
    "complication": "Something in the way. Fail its roll, and you lose ground.",
    "DC": "The total that a d20 and your modifier must reach.",
    "advantage": "Roll two d20s, and keep the higher.",
    "disadvantage": "Roll two d20s, and keep the lower.",
    "inspiration": "Spend it to get past one complication without a roll.",
    "passive Perception": "How much a pursuer notices. To hide, a quarry must beat the best.",
    "prone": "On the ground. Standing up costs half your speed.",
}

RULES = RuleSet[Street](
    name="dash",
    version=1,
    title="Dash",
    credit="5E compatible. Unofficial.",
    about="A foot race for fifth edition: Dash until your wind runs out, dodge what is in the way, and hide.",
    game="D&D 5E",
    quick=QUICK,
    state=Street,
    runner=Sprinter,
    steps=BOOK.steps,
    prompts=BOOK.prompts,
    plain=BOOK.plain,
    smart=BOOK.smart,
    begin=overrides.begin,
    join=overrides.join,
    put=overrides.put,
    overrides=overrides.OVERRIDES | {"story": EDIT_STORY},
    closing=narrate_ending,
    map_rolls=frozenset({"the way ahead", "which complication", "damage"}),
    asks_aloud=lambda state, ask, display: True,
    primer=PRIMER,
    terms=TERMS,
    offers=advice.offers,
    levers=advice.levers,
    tokens=tokens.TOKENS,
    board=board.board,
    tall_board=partial(board.board, small=True),
    panels=panels.panels,
    outlook=panels.outlook,
    condition=panels.condition,
    fresh={"backdrop": "town", "options": {"lead": 30}},
    from_sheet=from_sheet,
)
