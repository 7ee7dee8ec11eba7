import base64
import tomllib

import pytest
from playwright.sync_api import expect

from pychase import Scenario
from pychase.rules import RULE_SETS, rule_set
from tests.browser.library import (
    LIME,
    PINK,
    downloaded,
    drop,
    expect_painted,
    expect_titles,
    field,
    fill,
    name_it,
    new_chase,
    png,
    unfold,
    upload,
)

# The editor's dice are not seeded, so each chase gets an option that soon ends it.
SHORT = {
    "points": ("lead", 4),
    "zones": ("round_limit", 2),
    "stages": ("stage_limit", 1),
    "track": ("length", 7),
    "city": ("round_limit", 2),
    "dash": ("round_limit", 2),
}


def test_a_chase_is_built_from_nothing_and_finished_in_each_rule_set(app, full):
    app.visit()
    for rules in RULE_SETS if full else ["track"]:
        build_and_finish(app, rules, f"Tonight <b>{rules}")


def build_and_finish(app, rules, title):
    fill(new_chase(app, rules), "title", title)
    fill(app, "runners.0.name", "Mira")
    fill(app, "runners.0.player", "Ana")
    app.click("Add a pursuer").page.keyboard.type("Guard")
    app.settled().click("Copy Guard").click("Remove Pursuer")
    app.click(app.page.get_by_role("radio", name="forest"))
    option, value = SHORT[rules]
    expect(field(app, f"options.{option}")).to_be_hidden()
    fill(unfold(app, "Rule options"), f"options.{option}", str(value))
    expect(app.page.locator(f'label:has([name="options.{option}"]) .pc-origin')).to_have_text("our ruling")
    expect(app.page.locator(".pc-preview [data-pychase-token]")).to_have_count(3)

    summary = app.click("Start the chase").finish().page.locator("[data-pychase-summary]")
    for words in (title, "Mira", "Guard 1", "Guard 2"):
        expect(summary).to_contain_text(words)
    _, content = downloaded(app.click("All chases"), lambda: app.page.get_by_label(f"Export {title}").last.click())
    written = tomllib.loads(content.decode())
    options = rule_set(rules).fresh.get("options", {}) | {option: value}
    assert (written["rules"], written["backdrop"], written["options"]) == (rules, "forest", options)


def test_mistakes_crews_undo_parties_and_a_reload(app, full):
    app.visit().click("Adapt The Gull runs for it")
    fill(app, "runners.1.bennies", "many")
    fill(unfold(app, "Wren"), "runners.0.crew.1.name", "")
    expect(app.page.locator('label:has([name="runners.1.bennies"])')).to_contain_text('whole number, not "many"')
    expect(app.page.locator('label:has([name="runners.0.crew.1.name"])')).to_contain_text("cannot be empty")
    expect(field(app.click("Start the chase"), "runners.0.crew.1.name")).to_be_focused()
    app.page.keyboard.type("Lark")
    expect(field(app.settled(), "runners.0.crew.1.name")).to_have_value("Lark")
    expect(field(app.reload(), "runners.1.bennies")).to_have_value("many")
    fill(app, "runners.1.bennies", "+2")
    expect(app.page.locator(".pc-refusal")).to_have_count(0)

    crew = app.page.locator('[data-pychase-runner="0"] .pc-entry > summary')
    app.click("Copy Lark").click("Remove Bosun Pike").click("Remove Gull")
    expect(app.page.locator("main > .pc-refusal")).to_contain_text("at least one quarry")
    app.click("Undo").click(app.page.get_by_role("button", name="Add a crewmate").first)
    expect(crew.last).to_have_text("Crewmate 4")
    expect(app.page.locator(".pc-refusal")).to_have_count(0)
    fill(app, "runners.0.crew.3.name", "")
    expect(app.page.locator(".pc-problems")).to_contain_text("Gull, Crewmate 4, Name: this cannot be empty")
    app.page.keyboard.press("Control+z")
    expect(crew.last).to_have_text("Crewmate 4")
    fill(app, "runners.0.crew.3.name", "Cook")
    expect(crew).to_have_text(["Lark", "Lark", "Gunner Oda", "Cook"])

    name_it(app.click(app.page.get_by_role("button", name="Save as a party").first), "Smugglers")
    for rules, aboard in [("zones", 4)] * full + [("track", 0)]:
        new_chase(app.click("All chases"), rules).click(app.page.get_by_role("button", name="Add a party").first)
        app.click(app.page.get_by_role("button", name="Smugglers"))
        fleeing = app.page.get_by_role("region", name="Who flees")
        expect(fleeing.get_by_role("article").first).to_have_accessible_name("Gull")
        expect(fleeing.get_by_role("article")).to_have_count(5 - aboard)
        expect(fleeing.locator(".pc-entry")).to_have_count(aboard)
    app.click(app.page.get_by_role("button", name="Add a trait").first).page.get_by_placeholder("Name").fill("Sail")
    app.page.keyboard.press("Tab")
    app.page.keyboard.type("7")
    _, content = downloaded(app.settled(), lambda: app.click("Export this scenario"))
    assert tomllib.loads(content.decode())["runners"][1]["traits"] == {"Sail": 7}
    expect(app.click("Start the chase").token("Gull")).to_have_count(1)


def test_pictures_reach_a_player_and_everything_reaches_a_new_profile(new_app):
    gm = new_app().visit().click("Adapt The Gull runs for it").click("Change the token of Gull")
    expect(upload(gm, "token-picture", b"no picture").page.get_by_role("dialog")).to_contain_text("is not a picture")
    upload(gm, "token-picture", png(PINK, 900, 1200)).click("Done")
    expect(upload(gm, "backdrop-picture", b"no picture").notice).to_contain_text("is not a picture")
    expect_painted(upload(gm, "backdrop-picture", png(LIME, 2400, 1200)), PINK)
    expect(gm.notice).to_be_empty()
    assert gm.page.locator(".pc-portrait img").evaluate("(image) => image.naturalWidth") == 256
    scenario = downloaded(gm, lambda: gm.click("Export this scenario"))
    pictures = Scenario.loads(scenario[1]).to_dict()["pictures"]
    assert [base64.b64decode(data.split(",")[1])[8:12] for data in pictures.values()] == [b"WEBP"] * 2
    link = gm.click("Share a link").page.get_by_role("textbox", name="Link").input_value()
    story = gm.click("Done").click("Start the chase").click(gm.next).click(gm.next).story()

    ana = new_app(beside=gm)
    ana.page.goto(f"{ana.address}?seat=Ana")
    expect(ana.token("Gull")).to_have_count(1)
    expect_painted(ana, PINK)
    expect_painted(ana, LIME)
    ana.page.close()
    save = downloaded(gm, lambda: gm.menu("Export this chase"))
    library = downloaded(gm.click("All chases"), lambda: gm.click("Export the whole library"))
    gm.page.close()

    other = new_app()
    other.page.goto(link)
    expect(field(other.settled(), "runners.0.name")).to_have_value("Gull")
    assert "#" not in other.page.url
    other.click("All chases").click("Delete The Gull runs for it")
    for _ in range(2):
        drop(other, library, scenario)
        expect(other.notice).to_contain_text("2 files are in your library")
    expect_titles(other, "Your chases", "The Gull runs for it")
    assert other.click(other.page.locator("[data-pychase-chase]")).story() == story
    expect_painted(other, PINK)
    assert other.click("All chases").open_file(save[1].decode()).story() == story
    expect(other.click("All chases").page.locator("[data-pychase-chase]")).to_have_count(1)
    expect(other.page.locator("[data-pychase-scenario]")).to_have_count(1)
    other.page.goto(link[:-20])
    expect(other.notice).to_contain_text("cut short")


@pytest.mark.full
def test_a_name_given_in_one_place_is_a_choice_in_another(app):
    def exported():
        _, content = downloaded(app, app.page.get_by_label("Export this scenario").click)
        return tomllib.loads(content.decode())

    unfold(app.visit().click(f"Adapt {Scenario.example('stages/collapse').title}"), "Rule options")
    first = app.page.get_by_role("group", name="First stage")
    expect(first.get_by_label("Falling roof")).to_be_checked()
    fill(unfold(unfold(app, "Your own stage properties"), "Falling roof"), "properties.0.name", "Flood")
    expect(first).to_contain_text('no stage property called "falling roof"')
    for name in ("falling roof", "Flood", "Chasm"):
        app.click(first.get_by_label(name))
    assert exported()["options"]["first_stage"] == ["Flood", "chasm"]

    new_chase(app.click("All chases"), "track").click(app.page.get_by_role("button", name="Add a trait").first)
    name = app.page.locator(".pc-pair").get_by_label("Name")
    name.fill("Flight")
    name.blur()
    unfold(fill(app, "runners.0.traits.Flight", "9"), "More")
    field(app, "runners.0.prefers.scout").select_option("Flight")
    expect(field(app.settled(), "runners.1.prefers.scout").locator("option")).to_have_text(["none"])
    assert exported()["runners"][0]["prefers"] == {"scout": "Flight"}


def test_an_icon_suits_the_scene_until_one_is_searched_for_and_it_reaches_a_player(new_app):
    gm = new_app().visit().click("Adapt The Gull runs for it").click("Change the token of Gull")
    dialog = gm.page.get_by_role("dialog")
    face = dialog.locator(".pc-chosen path")

    def pick(name):
        dialog.get_by_title(name, exact=True).click()
        gm.settled()

    def outline(name):
        path = dialog.get_by_title(name, exact=True).locator("path")
        expect(path).not_to_have_attribute("d", "")
        return path.get_attribute("d")

    pick("runner")
    pick("Suit the scene")
    expect(face).to_have_attribute("d", outline("sailboat"))
    dialog.get_by_label("Search icons").fill("zzz")
    expect(dialog.get_by_role("status")).to_contain_text("No icon has that")
    dialog.get_by_label("Search icons").fill("Squid giant")
    pick("giant-squid")
    squid = outline("giant-squid")
    gm.click("Done").click("Start the chase")

    ana, asked = new_app(beside=gm), []
    ana.page.on("request", lambda request: asked.append(request.url))
    ana.page.goto(f"{ana.address}?seat=Ana")
    expect(ana.page.locator(".pc-mine-token path").first).to_have_attribute("d", squid)
    assert [url for url in asked if "/icons/" in url] == []
