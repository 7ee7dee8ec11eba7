"""Registering a rule set enrols it here."""

import pytest

from pychase import Chase, Scenario
from pychase.rules import RULE_SETS
from tests.contract.test_play import ENDING
from tests.matrix import usually
from tests.tabletop import press_main_button


@pytest.mark.parametrize("rules", usually(RULE_SETS, "dash"))
def test_clicks_tell_the_same_story_as_cpython(app, rules):
    name = next(name for name in ENDING if name.startswith(f"{rules}/"))
    chase = Chase(Scenario.example(name), seed=5)
    while chase.outcome is None:
        press_main_button(chase)
    app.visit(name, seed=5).finish()
    assert app.outcome == chase.outcome
    assert app.story() == chase.story()
    assert app.page.locator("[data-pychase-summary] :is(h2, li)").all_text_contents() == chase.view()["summary"]
