"""The GM's own machine: the display, players' windows and a second tab, over BroadcastChannel."""

import gzip
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.app import App, centre
from tests.browser.conftest import SITE


def opened_by(gm, button):
    with gm.page.context.expect_page() as opening:
        gm.click(button)
    return App(opening.value, gm.address).settled()


def link_is(app, link):
    expect(app.root).to_have_attribute("data-pychase-connection", link)


def in_step(gm, *others):
    for other in others:
        expect(other.root).to_have_attribute("data-pychase-revision", gm.root.get_attribute("data-pychase-revision"))


def test_the_gm_seats_a_player_who_answers_in_a_window_while_the_display_follows(app):
    gm = app.visit("zones/gull", seed=5)
    display = opened_by(gm, "Open the table display")
    expect(display.token("Gull")).to_be_visible()
    controls = display.page.locator("button:not(.pc-twin)").filter(visible=True)
    assert [one.get_attribute("aria-label") or one.inner_text() for one in controls.all()] == ["Sound", "Full screen"]
    display.click("Full screen").page.wait_for_function("document.fullscreenElement")

    seats = gm.click("Seats").page.get_by_role("dialog", name="Seats")
    seats.get_by_label("Gull", exact=True).fill("table")
    gm.page.keyboard.press("Enter")
    expect(seats.get_by_role("alert")).to_contain_text('no player may be called "table"')
    seats.get_by_label("Gull", exact=True).fill("<Zoë>")
    gm.page.keyboard.press("Enter")
    zoe = opened_by(gm, "Open <Zoë>'s window")
    gm.click("Done")
    standing = gm.page.locator('.pc-seats [data-pychase-seat="<Zoë>"]')
    expect(standing).to_have_attribute("data-here", "true")
    gm.play_until(lambda: standing.get_attribute("data-waiting") == "true")
    expect(display.page.locator(".pc-status")).to_contain_text("Gull (<Zoë>)")
    before = int(gm.root.get_attribute("data-pychase-revision"))
    in_step(gm, zoe)
    zoe.click(zoe.next)
    expect(gm.root).to_have_attribute("data-pychase-revision", str(before + 1))
    in_step(gm, zoe.reload(), display)

    gm.click("All chases")
    expect(zoe.page.locator(".pc-link")).to_contain_text("The GM is away")
    link_is(display, "away")
    gm.click(gm.page.locator('[data-pychase-example="zones/riders"]'))
    expect(display.page.locator("h1")).to_have_text(gm.page.locator("h1").inner_text())
    link_is(zoe, "following")
    expect(zoe.page.locator(".pc-link")).to_contain_text("<Zoë> has no runner in this chase")
    expect(standing).to_contain_text("watching")
    zoe.page.goto("about:blank")
    expect(standing).to_have_count(0)


def test_a_players_page_is_small_and_never_asks_for_python(app):
    paths = set()
    app.page.context.on("request", lambda request: paths.add(urlsplit(request.url).path[1:] or "index.html"))
    app.page.goto(f"{app.address}?seat=Ana")
    expect(app.page.get_by_text("Looking for the GM").or_(app.page.get_by_text("Waiting for the GM"))).to_be_visible()
    assert app.page.workers == []
    assert not [path for path in paths if "python" in path or "worker" in path]
    files = {SITE / path for path in paths} | set(SITE.glob("*.woff2"))
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 160_000


def test_a_second_tab_follows_until_it_takes_over(new_app):
    first = new_app().visit("zones/gull", seed=5)
    second = new_app(beside=first).visit()
    link_is(second, "following")
    first.click(first.next)
    in_step(first, second)
    second.click(second.next)
    link_is(first, "leading")
    assert second.story() == first.story()

    expect(second.menu("Export this chase").notice).to_contain_text("Take over first")
    second.click("Take over")
    link_is(second, "leading")
    assert second.notice.inner_text() == ""
    link_is(first, "following")
    story = first.click(first.next).story()
    assert second.story() == story
    second.page.close()
    link_is(first, "away")
    expect(first.click(first.next).notice).to_contain_text("The GM is away")
    assert first.click("Take over").story() == story
    assert first.click(first.next).story() != story


@pytest.mark.full
def test_a_second_tab_that_cannot_hear_the_first_never_overwrites_it(new_app):
    first = new_app().visit("zones/gull", seed=5)
    second = new_app(beside=first)
    second.page.goto(f"{second.address}?table=elsewhere")
    link_is(second.settled(), "leading")
    story = first.click(first.next).click(first.next).story()
    second.click(second.next)
    expect(second.notice).to_contain_text("another tab")
    assert second.story() == first.reload().story() == story


@pytest.mark.full
def test_screens_stay_with_their_tab_and_follow_a_renamed_seat(new_app):
    live = new_app().visit("zones/gull", seed=5)
    display = opened_by(live, "Open the table display")
    ana = opened_by(live.click("Seats"), "Open Ana's window")
    seats = live.page.get_by_role("dialog", name="Seats")
    seats.get_by_label("Gull", exact=True).fill("Annabella of the Many Long Names")
    # One slow press, during which the typed name is sent and answered.
    live.page.mouse.move(*centre(seats.get_by_role("button", name="Done")))
    live.page.mouse.down()
    expect(ana.page.locator(".pc-title")).to_contain_text("You are Annabella")
    live.page.mouse.up()
    expect(seats).to_have_count(0)
    live.click(live.page.get_by_role("button", name="Undo "))
    expect(ana.page.locator(".pc-title")).to_contain_text("You are Ana")
    live.click("Seats").page.get_by_label("Gull", exact=True).fill("gm")
    expect(live.click("Done").notice).to_contain_text('no player may be called "gm"')

    title, other = live.page.locator("h1").inner_text(), new_app(beside=live).visit("zones/riders")
    live.click("All chases")
    expect(other.page.locator(".pc-link")).to_contain_text("waiting for your other window")
    for screen in (display, ana):
        link_is(screen, "away")
        expect(screen.page.locator("h1")).to_have_text(title)
    live.click(live.page.locator('[data-pychase-example="stages/band"]'))
    title = live.page.locator("h1").inner_text()
    for screen in (display, ana):
        expect(screen.page.locator("h1")).to_have_text(title)
    live.reload().click(live.next)
    in_step(live, display.reload(), ana)
    expect(display.page.locator("h1")).to_have_text(title)

    display.page.close()
    live.page.close()
    other.click("Bring them here")
    expect(ana.page.locator("h1")).to_have_text(other.page.locator("h1").inner_text())
