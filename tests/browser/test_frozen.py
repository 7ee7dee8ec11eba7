"""What an earlier version left in a browser, or exported from its library. The files are never rewritten."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.library import PINK, drop, expect_painted, expect_titles, field, new_chase
from tests.browser.party import Party, invite, link_in
from tests.browser.warm import warm_site
from tests.joining.sharing import Shared

FROZEN = Path(__file__).parents[1] / "saves"
FRIDAY = "Friday's chase"


def expect_the_library(app, full):
    expect_titles(app, "Your chases", FRIDAY)
    expect_titles(app, "Your scenarios", FRIDAY, "Unfinished")
    expect_titles(app, "Your parties", "Smugglers")
    app.click(app.page.locator("[data-pychase-scenario]", has_text="Unfinished"))
    expect(field(app, "runners.0.bonus")).to_have_value("lots")
    expect_painted(app.click("All chases").click(app.page.locator("[data-pychase-chase]")), PINK)
    story = app.story()
    assert story[0] == "Gull, Notice roll: d6 4, wild 5 = 5: success"
    assert app.finish().outcome if full else app.click(app.next).story() != story


def test_a_browsers_storage_opens_whole(new_app, site, full):
    stored = json.loads((FROZEN / "browser-1.json").read_text("utf-8")) | {"origin": site.rstrip("/")}
    app = new_app(storage_state={"cookies": [], "origins": [stored]}).visit()
    expect(app.root).to_have_attribute("data-theme", "dark")
    expect(app.page.get_by_role("heading", level=1)).to_have_text(FRIDAY)
    expect(app.click("All chases").page.get_by_text("Deleted (1)")).to_be_visible()
    expect_the_library(app, full)


def test_an_exported_library_opens_whole(app, full):
    expect_the_library(drop(app.visit(), ("library.pychase.json", (FROZEN / "library-1.json").read_bytes())), full)


def stored_by_0_2(name, address):
    stored = json.loads((FROZEN / "0.2" / f"{name}.json").read_text("utf-8"))
    return {"cookies": [], "origins": [stored | {"origin": address.rstrip("/")}]}


def expect_the_library_of_0_2(app, full):
    expect_titles(app, "Your chases", *["The pack has the scent"] * 2)
    expect_titles(app, "Your scenarios", "Saturday's chase")
    expect_titles(app, "Your parties", "Tansy")
    if not full:
        return
    new_chase(app, "points").click(app.page.get_by_role("button", name="Add a party").first)
    app.click(app.page.get_by_role("dialog").get_by_role("button", name="Tansy"))
    expect(field(app, "runners.1.traits.Acrobatics")).to_have_value("14")
    for rules in ("Dash", "Chase points"):
        assert app.click("All chases").click(app.page.locator("[data-pychase-chase]", has_text=rules)).finish().outcome


def test_the_storage_of_0_2_opens_whole_and_a_phone_keeps_its_link_and_seat(browser, full):
    with Shared(warm_site()) as shared, Party(browser, shared.address) as party:
        gm = party.device(storage_state=stored_by_0_2("browser", shared.address)).visit()
        assert "In Tansy's way: Fallen giant." in gm.story()
        expect(gm.page.get_by_label("Who rolls")).to_have_value("players")
        link = link_in(invite(gm))
        assert link.endswith("#join=6k2sozev5wa837sGHP19Nw")
        phone = party.guest(link, storage_state=stored_by_0_2("phone", shared.address))
        expect(phone.root).to_contain_text("You are Ana")
        gm.click("Done").click("All chases")
        expect(gm.page.get_by_role("form", name="Quick chase").get_by_label("Wilds")).to_be_checked()
        expect_the_library_of_0_2(gm, full)


@pytest.mark.full
def test_the_library_of_0_2_opens_whole(app):
    exported = (FROZEN / "0.2" / "library.json").read_bytes()
    expect_the_library_of_0_2(drop(app.visit(), ("library.pychase.json", exported)), full=True)
