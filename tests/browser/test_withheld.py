import json

from playwright.sync_api import expect

from pychase import Chase, Scenario
from tests.tabletop import press_main_button


def test_the_gm_is_asked_before_the_display_shows_a_hidden_quarry(app):
    chase = Chase(Scenario.example("city/even"), seed=1)
    chase.edit("give", "Courier", player="Ana")
    chase.edit("give", "Agent", player="Bo")
    while "out of sight" not in f"{chase.view('Bo')['outlook']}":
        press_main_button(chase)
    chase.edit("give", "Agent", player=None)
    app.visit().open_file(json.loads(chase.dumps()))
    strip = app.page.locator(".pc-withheld")
    expect(strip).to_contain_text("where Courier is")
    app.click(strip.get_by_role("button", name="Keep hidden"))
    expect(strip).to_have_count(0)
    app.menu("Show the display more…")
    app.click(strip.get_by_role("button", name="Show the display"))
    expect(strip).to_have_count(0)
    expect(app.page.get_by_text("Show the display more…")).to_have_count(0)
