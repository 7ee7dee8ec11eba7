import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

from pychase import Chase
from tests.browser.app import App
from tests.browser.library import downloaded, expect_titles, field, fill, name_it, new_chase
from tests.browser.relay import tabletop
from tests.browser.test_embedding import STORAGE

GULL = "The Gull runs for it"
SPOIL_LATEST = """() => new Promise((done) => {
  indexedDB.open("pychase").onsuccess = ({ target }) => {
    const table = target.result.transaction("chases", "readwrite").objectStore("chases");
    table.getAll().onsuccess = ({ target }) => {
      const { id, slot } = target.result.find((row) => row.standing);
      table.put({ head: "{spoilt" }, ["head", id, slot]);
    };
    table.transaction.oncomplete = done;
  };
})"""
# A stand-in for a second tab that stores each scenario again.
CHANGE_ELSEWHERE = """() => new Promise((done) => {
  indexedDB.open("pychase library").onsuccess = ({ target }) => {
    const table = target.result.transaction("entries", "readwrite").objectStore("entries");
    table.getAll().onsuccess = ({ target }) => target.result.forEach((row) => table.put({ ...row, stamp: "" }, row.id));
    table.transaction.oncomplete = done;
  };
})"""
FILL_UP = """async () => {
  const opening = indexedDB.open("ballast");
  const database = await new Promise((done) => {
    opening.onupgradeneeded = () => opening.result.createObjectStore("rows", { autoIncrement: true });
    opening.onsuccess = () => done(opening.result);
    opening.onerror = () => done();
  });
  const fits = (size) => new Promise((done) => {
    const transaction = database.transaction("rows", "readwrite");
    transaction.objectStore("rows").add(new Uint8Array(size));
    [transaction.oncomplete, transaction.onabort] = [() => done(true), () => done(false)];
  });
  for (let size = 2 ** 21; database && size; ) if (!(await fits(size))) size >>= 1;
}"""


def chase_button(app, title):
    return app.page.locator("[data-pychase-chase]").filter(has=app.page.get_by_text(title, exact=True))


def test_rename_copy_delete_and_the_way_back(app):
    story = app.visit("zones/gull").click(app.next).story()
    name_it(app.click("All chases").click(f"Rename {GULL}"), "Friday").click("Copy Friday").click("Delete Friday")
    expect_titles(app, "Your chases", "Friday (copy)")
    expect_titles(app.click("Undo"), "Your chases", "Friday", "Friday (copy)")

    fill(new_chase(app, "city"), "title", "Market").click("All chases").click("Copy Market")
    name_it(app.click("Rename Market (copy)"), "Docks").click("Delete Market").click("Delete Friday (copy)").reload()
    app.click(app.page.get_by_text("Deleted (2)")).click("Restore Market")
    app.click("Delete Friday (copy) for good").click("Delete for good")
    expect(app.page.get_by_text("Deleted (")).to_have_count(0)
    expect_titles(app, "Your scenarios", "Docks", "Market")
    expect_titles(app, "Your chases", "Friday")
    app.click(app.page.locator("[data-pychase-scenario]", has_text="Market")).page.evaluate(CHANGE_ELSEWHERE)
    expect(fill(app, "title", "Mine").notice).to_contain_text("changed in another tab")
    expect_titles(app.click("All chases"), "Your scenarios", "Docks", "Market", "Mine")
    expect(app.click("Play Docks").page.get_by_role("heading", level=1)).to_have_text("Docks")
    told = app.click("All chases").click(chase_button(app, "Friday")).story()
    assert [line for line in told if "Friday" not in line] == story


def test_a_killed_page_loses_nothing_and_a_damaged_save_one_step(new_app):
    app = new_app().visit("zones/gull", seed=5)
    before = app.click(app.next).click(app.next).story()
    story, question = app.click(app.next).story(), app.page.locator(".pc-dock").inner_text()
    with app.page.expect_event("crash"), contextlib.suppress(Error):
        app.page.goto("chrome://crash")
    again = new_app(beside=app).visit()
    assert (again.story(), again.page.locator(".pc-dock").inner_text()) == (story, question)

    again.click("All chases").page.evaluate(SPOIL_LATEST)
    expect(again.click(chase_button(again, GULL)).notice).to_contain_text("goes on from the one before")
    assert again.story() == before != story
    assert again.click(again.next).click("All chases").click(chase_button(again, GULL)).story() == story


def test_full_storage_is_told_play_goes_on_and_the_last_good_save_stays(app):
    browser, origin = app.page.context.new_cdp_session(app.page), {"origin": app.address.rstrip("/")}
    # Chromium remembers the room that it last found, so that room is kept small, and then used up.
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 3_000_000})
    saved = app.visit("zones/gull", seed=5).click(app.next).story()
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    app.page.evaluate(FILL_UP)

    strip = app.click(app.next).page.locator("[data-pychase-unsaved]")
    expect(strip).to_contain_text("storage is full")
    story = app.click(app.next).story()
    _, save = downloaded(app, lambda: app.click("Export"))
    assert Chase.loads(save).story() == story != saved
    app.click("All chases").click("Leave anyway").click(f"Delete {GULL}")
    expect(app.page.get_by_role("dialog")).to_contain_text("cannot be kept")
    assert app.click("Cancel").click(chase_button(app, GULL)).story() == saved

    expect(app.click(app.next).page.locator("[data-pychase-unsaved]")).to_be_visible()
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 9_000_000})
    app.click(app.next)
    expect(strip).to_have_count(0)
    assert app.click("All chases").click(chase_button(app, GULL)).story() == story

    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    app.page.evaluate(FILL_UP)
    expect_titles(app.click("All chases").click(f"Delete {GULL}").click("Delete for good"), "Your chases")


def test_a_hosts_storage_needs_only_list_load_and_save(browser):
    with tabletop(browser) as table:
        page = table.page().page
        page.evaluate(
            f"""async () => {{
              window.kept = new Map();
              const list = async () =>
                [...kept].map(([id, {{ view }}]) => ({{ id, title: view.title, standing: "", updated: 0 }}));
              const options = {{ example: "zones/gull", storage: {{ ...{STORAGE}, list }} }};
              await (await load("embed.js")).mount(document.getElementById("one"), options).ready;
            }}"""
        )
        app = App(page, "").click("All chases").click(f"Copy {GULL}").click(f"Delete {GULL}")
        app.click(page.get_by_text("Deleted (1)")).click("Delete all for good").click("Delete for good")
        expect_titles(app, "Your chases", f"{GULL} (copy)")
        expect(page.get_by_text("Deleted (")).to_have_count(0)
        assert page.evaluate("kept.size") == 2


@pytest.mark.full
def test_blocked_storage_is_told_and_nothing_is_left_unasked(app):
    app.page.add_init_script('IDBFactory.prototype.open = () => { throw new DOMException("No.", "SecurityError"); };')
    expect(app.visit().page.get_by_text("Your library cannot be read")).to_contain_text("blocks storage")
    fill(new_chase(app, "zones"), "title", "Unstored")
    expect(app.page.locator("[data-pychase-unsaved]")).to_contain_text("This scenario is not being saved")
    expect(field(app.click("All chases").click("Cancel"), "title")).to_have_value("Unstored")
    app.page.get_by_role("button", name="Start the chase").click()
    story = app.click("Leave anyway").click(app.next).story()
    _, save = downloaded(app.click("All chases"), lambda: app.click("Export and leave"))
    assert Chase.loads(save).story() == story
    assert json.loads(save)["state"]["title"] == "Unstored"
