import pytest
from playwright.sync_api import expect

from tests.browser.app import PATIENCE_MS
from tests.rules.zones.helpers import pursuer, quarry


def idle(app):
    panel = app.page.locator("[data-pychase-forecast]")
    expect(panel).to_have_attribute("data-pychase-forecast", "idle", timeout=PATIENCE_MS)
    return panel


@pytest.mark.cold
def test_a_forecast_fills_in_can_be_stopped_and_balances_a_chase(app, full):
    runners = [quarry(player="Ana"), pursuer(bonus=2)]
    app.visit().open_file({"rules": "zones", "options": {"start": "medium"}, "runners": runners}).click("Forecast")
    panel = idle(app)
    expect(panel).to_contain_text("1,080 trials, so shares are within 3 points")
    expect(panel).to_contain_text("Policy smart")
    before = panel.locator(".pc-shares").inner_text()

    panel.get_by_text("Balance for me").click()
    app.click("Find changes").click("Stop")
    idle(app)
    if full:
        app.click("Find changes")
        app.page.wait_for_selector("[data-pychase-forecast=balance]")
        app.click(app.next).click(app.page.get_by_role("button", name="Undo"))
        expect(app.next).to_contain_text("Roll for everyone")
        idle(app)

    app.click("Find changes")
    idle(app)
    expect(panel.locator(".pc-change")).to_have_count(3)
    app.click(panel.get_by_role("button", name="Apply").first)
    expect(app.notice).to_contain_text("Override")
    idle(app)
    escaped = [int(text.partition("%")[0]) for text in (before, panel.locator(".pc-shares").inner_text())]
    assert escaped[0] < 30 < 40 < escaped[1] < 60


@pytest.mark.cold
@pytest.mark.full
def test_a_forecast_follows_a_setup(app):
    panel = app.visit().click("Adapt A fat prize").page.locator("[data-pychase-forecast]")
    expect(panel).to_contain_text("19 in 20 by round 6", timeout=PATIENCE_MS)
    limit = app.page.locator('[name="options.round_limit"]')
    limit.evaluate("(field) => (field.closest('details').open = true)")
    panel.get_by_text("Balance for me").click()
    panel.get_by_label("Chance of escape").fill("70%")
    limit.fill("two")
    expect(panel).to_have_count(0)
    limit.fill("2")
    expect(panel).to_contain_text("19 in 20 end by round 2", timeout=PATIENCE_MS)
    idle(app)
    expect(panel.get_by_label("Chance of escape")).to_be_visible()
    expect(panel.get_by_label("Chance of escape")).to_have_value("70%")
    expect(panel.get_by_label("Over by round")).to_have_value("2")
