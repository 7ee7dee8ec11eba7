"""A newcomer at a table where the players roll: the primer, a term, and an idea that is on no button."""

from playwright.sync_api import expect

from tests.browser.app import DESKTOP, PHONE
from tests.browser.test_windows import in_step


def test_a_player_reads_the_primer_types_an_idea_while_others_act_and_rolls_for_it(app, new_app):
    gm = app.visit("points/cutpurse", seed=2).rolled_by("players")
    ana = new_app(beside=gm)
    ana.page.goto(f"{gm.address}?seat=Ana")
    page = ana.settled().page
    page.set_viewport_size(PHONE)
    primer = page.get_by_role("region", name="How it works")
    expect(primer.get_by_role("listitem")).to_have_count(5)
    expect(primer).to_be_in_viewport(ratio=1)
    primer.locator(".pc-term").first.click()
    expect(ana.notice).to_contain_text("Critical success: ")
    expect(ana.click("Got it").page.locator(".pc-board")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(DESKTOP)
    ana.reload()
    expect(primer).to_have_count(0)

    gm.play_until(gm.page.locator("[data-pychase-choice=something_else]").count)
    in_step(gm, ana)
    ana.choose("something_else")
    page.keyboard.type("I cast <b>")
    gm.click(gm.page.locator('.pc-prompt:has(.pc-chip:text-is("Bo")) [data-suggested=true]'))
    while not gm.page.get_by_label("Your idea").count():
        gm.click(gm.next)
    gm.menu("Title and scene").page.get_by_role("dialog").get_by_label("Title").fill("Changed meanwhile")
    in_step(gm.click("Apply"), ana)
    page.keyboard.press("End")
    page.keyboard.type("Web</b>\n")

    expect(gm.next).to_contain_text("Let them try")
    expect(gm.page.locator("[data-pychase-prompt=form]")).to_contain_text("“I cast <b>Web</b>”")
    gm.click(gm.next)
    expect(ana.next).to_contain_text("Roll")
    expect(page.locator("[data-pychase-typed]")).not_to_be_focused()
    before = len(ana.story())
    assert any("“I cast <b>Web</b>”" in line for line in ana.story())
    assert "d20" in ana.click(ana.next).story()[before]


def test_a_phone_has_room_for_several_runners_and_shows_its_own_roll_last(app, new_app):
    own = [{"name": name, "side": "quarry", "player": "Ana", "bennies": 1} for name in ("Gull", "Storm Petrel", "Tern")]
    runners = [*own, {"name": "Hawk", "side": "pursuer"}]
    gm = app.visit().open_file({"rules": "zones", "runners": runners, "dice": "players"})
    ana = new_app(beside=gm)
    ana.page.set_viewport_size(PHONE)
    ana.page.goto(f"{gm.address}?seat=Ana")
    gm.play_until(gm.page.get_by_role("heading", name="Gull: chase roll").count)
    in_step(gm, ana.settled())
    for part in (ana.page.locator(".pc-mine"), ana.page.locator(".pc-board"), ana.next):
        expect(part).to_be_in_viewport(ratio=1)
    assert ana.type("2").story()[-1].startswith("Hawk, chase roll")
    expect(ana.page.locator(".pc-latest")).to_contain_text("Gull: no steps")
