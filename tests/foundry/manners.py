"""What a guest in Foundry's page must do. Each check needs a Hazard track chase that was started from tokens."""

from playwright.sync_api import expect

from tests.foundry.standin.world import faults_in_fog

KEYS = ("Delete", "Backspace", "ArrowLeft", "Control+z", "q", "Tab", "Escape", "`")


def the_board_shows_through_fog_and_covers_no_token(game, gm):
    assert any(one["text"] for one in game.drawings().values())
    assert faults_in_fog(game.drawings()) == []


def the_runners_are_not_left_selected(game, gm):
    assert gm.page.evaluate("standIn.selected") == []


def no_key_but_push_to_talk_reaches_the_page(game, gm):
    gm.page.evaluate("() => { standIn.keys.length = 0; standIn.selected = ['bystander'] }")
    for key in KEYS:
        gm.page.get_by_role("button", name="Rules help").press(key)
    assert gm.page.evaluate("[standIn.keys, standIn.selected.splice(0)]") == [["`"], ["bystander"]]


def a_link_in_the_help_opens_no_tab(game, gm):
    gm.click("Rules help")
    expect(gm.page.get_by_role("dialog")).to_contain_text("Hazard track")
    gm.page.get_by_role("dialog").locator("a[href$='scenarios.html']").first.click()
    expect(gm.page.get_by_role("button", name="Back to the rules")).to_be_visible()
    opened = gm.page.evaluate("standIn.opened")
    gm.page.get_by_role("dialog").get_by_role("button", name="Close").click()
    assert opened == []


def the_window_can_be_minimised(game, gm):
    gm.press("Minimise")
    box = gm.page.locator("#pychase").bounding_box()
    gm.page.evaluate("() => foundry.applications.instances.get('pychase').maximize()")
    assert (box["width"], box["height"]) == (200, 36)


MANNERS = (
    the_board_shows_through_fog_and_covers_no_token,
    the_runners_are_not_left_selected,
    a_link_in_the_help_opens_no_tab,
    the_window_can_be_minimised,
    no_key_but_push_to_talk_reaches_the_page,
)
