import pytest
from playwright.sync_api import expect

from tests.browser.app import PATIENCE_MS
from tests.rules.zones.helpers import pursuer, quarry


@pytest.mark.cold
def test_a_forecast_fills_in_can_be_stopped_balances_a_chase_and_follows_a_setup(app):
    runners = [quarry(player="Ana"), pursuer(bonus=2)]
    app.visit().open_file({"rules": "zones", "options": {"start": "medium"}, "runners": runners}).click("Forecast")
    panel = app.page.locator("[data-pychase-forecast]")

    def idle():
        expect(panel).to_have_attribute("data-pychase-forecast", "idle", timeout=PATIENCE_MS)

    idle()
    expect(panel).to_contain_text("1,080 trials, so shares are within 3 points")
    expect(panel).to_contain_text("Policy smart")
    before = panel.locator(".pc-shares").inner_text()

    panel.get_by_text("Balance for me").click()
    app.click("Find changes").click("Stop")
    idle()
    app.click("Find changes")
    app.page.wait_for_selector("[data-pychase-forecast=balance]")
    app.click(app.next).click(app.page.get_by_role("button", name="Undo"))
    expect(app.next).to_contain_text("Roll for everyone")

    idle()
    app.click("Find changes")
    idle()
    expect(panel.locator(".pc-change")).to_have_count(3)
    app.click(panel.get_by_role("button", name="Apply").first)
    expect(app.notice).to_contain_text("Override")
    idle()
    escaped = [int(text.partition("%")[0]) for text in (before, panel.locator(".pc-shares").inner_text())]
    assert escaped[0] < 30 < 40 < escaped[1] < 60

    app.click("All chases").click("Adapt A fat prize")
    expect(panel).to_contain_text("19 in 20 by round 6", timeout=PATIENCE_MS)
    limit = app.page.locator('[name="options.round_limit"]')
    limit.evaluate("(field) => (field.closest('details').open = true)")
    panel.get_by_text("Balance for me").click()
    panel.get_by_label("Chance of escape").fill("70%")
    limit.fill("two")
    expect(panel).to_have_count(0)
    limit.fill("2")
    expect(panel).to_contain_text("19 in 20 end by round 2", timeout=PATIENCE_MS)
    idle()
    expect(panel.get_by_label("Chance of escape")).to_be_visible()
    expect(panel.get_by_label("Chance of escape")).to_have_value("70%")
    expect(panel.get_by_label("Over by round")).to_have_value("2")
