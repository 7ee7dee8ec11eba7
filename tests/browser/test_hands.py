"""What people's hands really do: double clicks, Space, other keyboards, and typing while someone else acts."""

from playwright.sync_api import expect

from tests.browser.app import PHONE, centre
from tests.browser.library import expect_titles, fill, new_chase

LONG = "W" * 200
DANA, GIL = "דנה", "גיל"
RIDERS = {
    "rules": "zones",
    "runners": [
        {"name": "Ash", "side": "quarry", "player": "Ana"},
        {"name": "Birch", "side": "quarry", "player": "Bo"},
        {"name": "Cole", "side": "pursuer"},
        {"name": "Dunn", "side": "pursuer"},
    ],
}
LEFT_OF = """(line, words) => {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), lefts = [];
  for (let node; (node = walker.nextNode()); )
    for (const found of node.data.matchAll(new RegExp(words, "g"))) {
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + 1);
      const { top, left } = range.getBoundingClientRect();
      lefts.push(Math.round(top / 10) * 10000 + left);
    }
  return lefts;
}"""
STICKING_OUT = """() =>
  [...document.querySelectorAll(".pc-screen, .pc-bar, .pc-main, .pc-panels, .pc-log, .pc-prompts")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className)"""


def revision(app):
    return int(app.settled().root.get_attribute("data-pychase-revision"))


def button(app, name):
    return app.page.get_by_role("button", name=name, exact=True)


def test_what_is_half_typed_lasts_and_the_main_button_uses_it(app, new_app):
    page, boxes = app.visit().open_file(RIDERS).page, app.page.locator("[data-pychase-typed]")
    app.rolled_by("typed").play_until(lambda: boxes.count() > 2)
    ana = new_app(beside=app)
    ana.page.goto(f"{app.address}?seat=Ana")
    hers = ana.settled().page.locator("[data-pychase-typed]")
    hers.press_sequentially("3 ")
    asked = boxes.count()

    boxes.nth(1).fill("4 2")
    boxes.last.fill("99")
    boxes.last.press("Enter")
    expect(app.notice).to_contain_text("99")
    ana.page.keyboard.type("1")
    app.click(button(app, "Roll it for me").last).click(page.get_by_role("button", name="Undo"))
    app.menu("Hide the odds")
    expect(ana.root).to_have_attribute("data-pychase-revision", str(revision(app)))
    expect(hers).to_be_focused()
    assert [hers.input_value(), boxes.nth(1).input_value()] == ["3 1", "4 2"]

    hers.fill("0")
    hers.press("Enter")
    expect(ana.notice).to_contain_text("has no 0")
    app.reload()
    expect(ana.page.locator(".pc-link")).to_have_count(0)
    expect(hers).to_have_value("0")

    boxes.first.fill("4 1")
    boxes.nth(1).fill("4 0")
    before = revision(app)
    expect(app.next).to_contain_text("Use what I typed")
    expect(app.click(app.next).notice).to_contain_text("Birch")
    boxes.nth(1).fill("4 2")
    assert revision(app.click(app.next)) == before + 1
    for name, faces in (("Ash", ["4", "1"]), ("Birch", ["4", "2"])):
        expect(page.locator(f'[data-pychase-log] li[data-text^="{name}, chase roll"] .pc-die')).to_have_text(faces)
    expect(ana.notice).to_be_empty()
    app.click(page.get_by_role("button", name="Undo"))
    expect(boxes).to_have_count(asked)

    # A Cyrillic Ctrl+Shift+Z redoes, and the Enter that confirms an IME's word sends nothing.
    devtools = page.context.new_cdp_session(page)
    boxes.first.focus()
    devtools.send("Input.imeSetComposition", {"text": "4 1", "selectionStart": 3, "selectionEnd": 3})
    before = revision(app)
    page.keyboard.press("Enter")
    assert revision(app) == before
    app.next.focus()
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Я", "code": "KeyZ", "modifiers": 10})
    assert revision(app) == before + 1

    app.click("All chases")
    expect(ana.page.locator(".pc-link")).to_contain_text("away")
    ana.click(ana.next)
    expect(ana.notice).to_contain_text("The GM is away")
    app.click(page.locator("[data-pychase-chase]"))
    expect(ana.notice).to_be_empty()


def test_a_double_click_acts_once_and_space_is_the_main_button(app):
    page = app.visit("zones/gull", seed=5).page
    tokens, dialog = page.locator("[data-pychase-token]"), page.get_by_role("dialog")
    app.menu("Ask me every NPC choice").reload().page.get_by_label("Menu").click()
    expect(button(app, "Play NPCs in one click")).to_be_visible()
    page.keyboard.press("Escape")
    expect(app.next).to_be_focused()

    count = tokens.count()
    app.click(app.token("Cutter"))
    button(app, "Remove").dblclick()
    before = revision(app)
    page.keyboard.press("Space")
    assert (revision(app), tokens.count()) == (before + 1, count - 1)
    assert "override" not in page.get_by_role("button", name="Undo").get_attribute("title")

    for tool in ("Edit", "Rules help", "Seats"):
        app.click(tool)
        dialog.wait_for()
        page.keyboard.press("Escape")
        expect(app.next).to_be_focused()
    page.get_by_label("Menu").click()
    button(app, "Add a runner").dblclick()
    expect(app.settled().page.locator("dialog")).to_have_count(1)
    page.keyboard.press("Escape")

    width = app.token("Gull").bounding_box()["width"]
    button(app, "Zoom in").dblclick()
    centre(app.token("Gull"))
    assert round(app.token("Gull").bounding_box()["width"] / width, 2) == round(1.25**2, 2)

    app.click("All chases")
    button(app, "New chase").dblclick()
    expect(app.settled().page.locator("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    page.locator('[data-pychase-example="track/lair"]').dblclick()
    lit = app.settled().page.locator("[data-pychase-place]")
    app.play_until(lambda: lit.count() > 1)
    before, spot = revision(app), centre(lit.last)
    # The second half comes once the token stands there.
    page.mouse.click(*spot)
    assert revision(app) == before + 1
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert (revision(app), dialog.count()) == (before + 1, 0)

    chases = app.click("All chases").page.locator("[data-pychase-chase]")
    expect(chases).to_have_count(2)
    page.get_by_role("button", name="Delete").first.click()
    expect(chases).to_have_count(1)
    kept = chases.locator("strong").text_content()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    app.settled()
    assert chases.count() == 1

    fill(new_chase(app, "dash"), "title", "Market").click("All chases")
    button(app, "Play Market").dblclick()
    expect(app.settled().page.get_by_role("heading", level=1)).to_have_text("Market")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    expect_titles(app.click("All chases"), "Your chases", "Market", kept)


def test_names_in_hebrew_or_of_200_letters_keep_their_places(app):
    runners = [runner | {"name": name} for runner, name in zip(RIDERS["runners"], (DANA, LONG, "Cole"), strict=False)]
    page = app.visit().open_file(RIDERS | {"runners": runners}).page
    app.click(app.token(DANA)).click("Edit").page.locator("[name=name]").fill(GIL)
    line = app.click("Apply").page.locator("[data-pychase-log] li > span:first-child").filter(has_text="Override")
    lefts = line.evaluate(LEFT_OF, f"{DANA}|{GIL}|→")
    assert len(lefts) > 2
    assert lefts == sorted(lefts)

    app.rolled_by("typed").click(app.next).click(app.token(LONG))
    for size in (page.viewport_size, PHONE):
        page.set_viewport_size(size)
        assert page.evaluate(STICKING_OUT) == []


def test_names_in_hebrew_keep_their_order_in_the_editor_and_the_library(app):
    def in_order(line):
        first, second = line.evaluate(LEFT_OF, DANA), line.evaluate(LEFT_OF, GIL)
        return first[0] < second[0]

    page, pick = app.visit().page, app.page.get_by_role("form", name="Quick chase").get_by_label
    pick("The party").fill(f"{DANA}, {GIL}, Cole")
    app.click("Go: they flee").click("All chases")
    assert in_order(page.get_by_role("region", name="Your parties").locator("strong"))

    new_chase(app, "dash").click("Add a quarry").click("Add a quarry")
    for index, name in zip((0, 2, 3), (DANA, GIL, "Cole"), strict=True):
        fill(fill(app, f"runners.{index}.name", name), f"runners.{index}.speed", "60")
    assert in_order(page.locator(".pc-warning", has_text="Cole can gain"))
