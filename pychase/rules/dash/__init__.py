"""Dash: a foot race in feet, where wind runs out and the street gets in the way. Rule numbers are the manual's."""

from functools import partial

from pychase.plugin import EDIT_STORY, Rulebook, RuleSet, narrate_ending, read_data
from pychase.rules.dash import advice
from pychase.rules.dash.play import attacks, complications, hiding, overrides, running, stunts, turns
from pychase.rules.dash.quick import QUICK
from pychase.rules.dash.sheets import from_sheet
from pychase.rules.dash.show import board, panels, tokens
from pychase.rules.dash.state import Sprinter, Street

BOOK = Rulebook(turns, complications, running, attacks, stunts, hiding)

RULES = RuleSet[Street](
    name="dash",
    version=1,
    **read_data(__file__, "words.toml"),
    **BOOK.parts(),
    quick=QUICK,
    state=Street,
    runner=Sprinter,
    begin=overrides.begin,
    join=overrides.join,
    put=overrides.put,
    overrides=overrides.OVERRIDES | {"story": EDIT_STORY},
    closing=narrate_ending,
    map_rolls=frozenset({"the way ahead", "which complication", "damage"}),
    asks_aloud=lambda state, ask, display: True,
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
