"""From the first screen to a chase, counting the clicks."""

import json

import pytest
from playwright.sync_api import expect

from tests.files.test_characters import BUILD, MONK

PHONE = {"width": 360, "height": 640}
COUNT = """window.effort = [0, false];
addEventListener("pointerdown", () => effort[0]++, true);
addEventListener("input", ({ target }) => (effort[1] ||= target.type !== "radio"), true)"""


def effort(app):
    """Clicks, and whether anything was typed, since the last time."""
    return app.page.evaluate("effort.splice(0, 2, 0, false)")


def test_a_new_gm_needs_five_clicks_and_the_names_and_a_returning_one_three(new_app):
    app = new_app(viewport=PHONE)
    page, pick = app.page, app.page.get_by_role("form", name="Quick chase").get_by_label
    page.add_init_script(COUNT)
    app.visit().click("Go: they flee")
    expect(page.get_by_role("alert").filter(has_text="Who is in the party?")).to_be_visible()
    effort(app)
    app.click(pick("Pathfinder 2e")).click(pick("The party"))
    page.keyboard.insert_text("Seelah (Ana)\n<b>Ezren</b>\nKyra")
    expect(page.get_by_role("form", name="Quick chase")).to_be_in_viewport(ratio=1)
    assert page.locator(".pc-home").evaluate("(home) => home.scrollTop") == 0
    app.click(pick("Wilds")).click(pick("Hard")).click("Go: they chase")
    expect(app.notice).to_contain_text("Chase points: the party's chance is about")
    expect(app.token("<b>Ezren</b>")).to_have_count(1)
    assert effort(app) == [5, True]

    app.click("All chases").reload()
    expect(pick("The party")).to_have_value("Seelah (Ana), <b>Ezren</b>, Kyra")
    expect(pick("Pathfinder 2e")).to_be_checked()
    effort(app)
    app.click(pick("Underground")).click(pick("Easy")).click("Go: they flee")
    expect(app.token("Seelah")).to_have_count(1)
    assert effort(app) == [3, False]
    app.click("All chases")
    expect(page.get_by_role("region", name="Your parties").get_by_role("listitem")).to_have_count(1)


@pytest.mark.full
def test_a_hundred_saved_chases_are_a_short_list_with_a_search(app):
    page = app.visit("city/even").click("All chases").page
    with page.expect_download() as download:
        app.click("Export the whole library")
    library = json.loads(download.value.path().read_text("utf-8"))
    (chase,) = library["chases"]
    heads = [chase["head"].replace("Neck and neck", f"Café run {n}") for n in range(99)]
    app.open_file(library | {"chases": [chase | {"head": head} for head in heads]})
    rows = page.locator("[data-pychase-chase]")
    expect(rows).to_have_count(6)
    page.get_by_label("Search your library").fill("RUN 42 cafe")
    expect(rows.first).to_contain_text("Café run 42")
    page.get_by_label("Search your library").fill("")
    app.click("Show 94 older")
    expect(rows).to_have_count(100)


def test_a_character_file_is_checked_and_joins_the_party_or_the_scenario(app):
    page = app.visit().open_file(MONK).page
    dialog = page.get_by_role("dialog", name="Check this character for Dash")
    expect(dialog).to_contain_text('Not read: the bonus of 1d4 to stealth, the effect "Grace"')
    dialog.locator('[name="0.player"]').fill("Ana")
    app.click("Apply")
    expect(page.get_by_label("The party")).to_have_value("Tansy <img src=x> (Ana)")
    expect(page.get_by_label("D&D 5E")).to_be_checked()

    app.click("New chase").click(page.locator("[data-pychase-rules=points]"))
    paste = """(editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    page.locator("[data-pychase-editor]").evaluate(paste, json.dumps(BUILD))
    app.click("Apply")
    expect(page.locator('[name="runners.2.traits.Acrobatics"]')).to_have_value("14")
