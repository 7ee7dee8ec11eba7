"""The example plug-in in the browser, and spoilt copies of it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.app import PATIENCE_MS
from tests.browser.relay import tabletop
from tests.contract.test_play import TRANSCRIPTS
from tests.plugins.wheels import ending_with, example_wheel

MARKET = '[data-pychase-example="obstacles/market"]'
LOOP = """
def loop():
    print("looping")
    while True:
        pass
"""
# The chase's title chooses the fault.
FAULTY_STEP = f"""{LOOP}
def judge(table, judge=RULES.steps["judge"]):
    if table.state.title == "Loop":
        loop()
    if table.state.title == "Raise":
        raise KeyError("a slip")
    judge(table)

RULES.steps["judge"] = judge
"""
SPOIL = """(bytes) => new Promise((done) => {
  indexedDB.open("pychase.plug-ins").onsuccess = ({ target: { result } }) => {
    const wheels = result.transaction("wheels", "readwrite").objectStore("wheels");
    wheels.openCursor().onsuccess = ({ target: { result: cursor } }) =>
      cursor.update({ ...cursor.value, content: btoa(String.fromCharCode(...bytes)) });
    wheels.transaction.oncomplete = () => done();
  };
})"""


def offer(app, wheel):
    """From the gallery, as far as the question of trust."""
    if not app.page.get_by_role("dialog", name="Plug-ins").count():
        app.click("Plug-ins")
    app.page.get_by_label("Add a wheel").set_input_files({"name": "race (1).whl", "mimeType": "", "buffer": wheel})
    return app.settled()


def add(app, wheel):
    return offer(app, wheel).click("I trust it: add it")


def looping(app):
    return app.page.expect_console_message(lambda message: message.text == "looping", timeout=PATIENCE_MS)


def outwait(app):
    app.page.clock.run_for(31_000)
    return app.settled()


@pytest.mark.cold
def test_add_play_forecast_remember_and_remove(app, full):
    dialog = app.page.get_by_role("dialog", name="Plug-ins")
    offer(app.visit(), b"not a wheel")
    expect(dialog).to_contain_text("race (1).whl: it is not a Python wheel")
    offer(app, example_wheel())
    expect(app.page.get_by_role("dialog", name="Run this code?")).to_contain_text("every chase, with its secrets")
    app.click("Cancel")
    expect(app.page.locator(MARKET)).to_have_count(0)
    app.page.context.set_offline(True)
    add(app, example_wheel()).click("Done")
    app.page.context.set_offline(False)

    app.click(app.page.locator(MARKET)).click("Rules help")
    expect(app.page.get_by_role("dialog")).to_contain_text("Each obstacle takes some points to clear.")
    app.click("Close")
    if full:
        expect(app.click("Forecast").page.locator(".pc-forecast")).to_contain_text("%", timeout=PATIENCE_MS)

    # The seed that CPython's transcript has. The main button gives the same answers as its policy.
    app.visit("obstacles/market", seed=1).finish()
    assert (TRANSCRIPTS / "obstacles-market.txt").read_text("utf-8").startswith("\n".join(app.story()) + "\n\n")

    app.click("All chases").click("Plug-ins").click("Remove pychase-obstacles").click("Done")
    expect(app.page.locator(MARKET)).to_have_count(0)
    app.click(app.page.locator("[data-pychase-chase]").first)
    expect(app.notice).to_contain_text('it needs the plug-in "pychase-obstacles"')


@pytest.mark.full
def test_a_plug_in_that_loops_at_import_is_not_added_and_a_faulty_step_costs_one_click(app):
    app.page.clock.install()
    offer(app.visit(), ending_with(f"{LOOP}\nloop()"))
    with looping(app):
        app.page.get_by_role("button", name="I trust it: add it").click()
    expect(outwait(app).page.get_by_role("dialog")).to_contain_text("was not added: Python did not answer for 30 s")
    expect(app.page.locator("[data-pychase-plugin]")).to_have_count(0)

    add(app, ending_with(FAULTY_STEP)).click("Done").click(app.page.locator(MARKET)).click(app.next)
    before = app.story()

    def retitle(title):
        app.menu("Title and scene").page.get_by_role("dialog").get_by_label("Title").fill(title)
        app.click("Apply")

    retitle("Raise")
    expect(app.click(app.next).notice).to_contain_text(
        "KeyError: 'a slip'. These rules come from the plug-in pychase-obstacles. Nothing was changed."
    )
    retitle("Loop")
    with looping(app):
        app.next.click()
    expect(outwait(app).notice).to_contain_text("was stopped. These rules come from the plug-in pychase-obstacles.")
    retitle("Mended")
    assert [line for line in app.story() if not line.startswith("Override")] == before
    assert app.finish().outcome


@pytest.mark.full
def test_a_remembered_plug_in_that_loops_can_be_skipped_and_is_then_switched_off(app):
    app.page.clock.install()
    add(app.visit(), example_wheel())
    # As if it had worked with an earlier pychase.
    app.page.evaluate(SPOIL, list(ending_with(f"{LOOP}\nloop()")))
    with looping(app):
        app.page.reload()
    app.click("Start without plug-ins")
    expect(app.page.locator(MARKET)).to_have_count(0)

    with looping(app):
        app.page.reload()
    expect(outwait(app).notice).to_contain_text("The plug-in pychase-obstacles is switched off: Python did not answer")
    app.visit("zones/gull").click(app.next).click("All chases").click("Plug-ins")
    expect(app.page.locator("[data-pychase-plugin]")).to_contain_text("Switched off: Python did not answer")


@pytest.mark.full
def test_a_broken_update_keeps_the_old_one_and_the_address_can_switch_all_off(app):
    add(add(app.visit(), example_wheel()), ending_with("import numpy"))
    expect(app.page.get_by_role("dialog")).to_contain_text("was not added: the plug-in pychase-obstacles is broken")
    assert app.click("Done").click(app.page.locator(MARKET)).finish().click("All chases")
    app.page.goto(f"{app.address}?plugins=off")
    expect(app.settled().page.locator(MARKET)).to_have_count(0)
    app.click("Plug-ins").click("Switch on").click("Done")
    expect(app.page.locator(MARKET)).to_have_count(1)


def test_an_embedding_host_must_switch_them_on_and_a_frames_may_not(browser):
    with tabletop(browser) as table:
        page = table.page().page
        for id, options in (("one", {}), ("two", {"plugIns": True})):
            script = f"mount(document.getElementById('{id}'), {json.dumps(options | {'name': id})})"
            page.evaluate(f"load('embed.js').then(({{mount}}) => void (window.{id}App = {script}))")
            expect(page.locator(f"#{id}").get_by_role("heading", level=1)).to_have_text("pychase")
            expect(page.locator(f"#{id}").get_by_role("button", name="Plug-ins")).to_have_count(len(options))
            page.evaluate(f"{id}App.destroy()")
        framed = "mountFrame(document.getElementById('one'), {plugIns: true}).ready"
        assert (
            "no plug-ins in a frame" in page.evaluate(f"load('iframe.js').then(({{mountFrame}}) => {framed})")["error"]
        )
