"""What is done inside an embedded app stays there."""

import pytest
from playwright.sync_api import expect

from tests.browser.relay import tabletop
from tests.matrix import usually

# A host that listens where tabletops do, and whose heading, like a map, cancels its own presses.
HOST = """
if (window === top) {
  window.heard = [];
  for (const type of ["keydown", "keyup", "keypress", "wheel", "paste", "copy", "contextmenu", "click"])
    addEventListener(type, ({ code, target }) => {
      if (type !== "click" || target.closest("a")) heard.push(code ? `${type} ${code}` : type);
    });
  addEventListener("mousedown", (event) => event.target.matches("body > h1") && event.preventDefault());
}
"""
MOUNT = """async (script) => {
  const { mount, mountFrame } = await load(script);
  const options = { example: "zones/gull", seed: 5, passKeys: ["Backquote", "0"] };
  options.storage = { list: async () => [], load: async () => {}, save: async () => true };
  await (window.chase = (mount ?? mountFrame)(document.getElementById("one"), options)).ready;
}"""


@pytest.mark.parametrize("script", usually(["embed.js", "iframe.js"], "embed.js"))
def test_the_host_hears_only_its_own_keys(browser, script):
    with tabletop(browser) as table:
        page = table.page(before=HOST).page
        page.evaluate(MOUNT, script)
        root = (page.frame_locator("iframe") if script == "iframe.js" else page).locator(".pc-app")
        keys = page.keyboard

        def heard():
            """A frame's keys come before its reply."""
            return page.evaluate("chase.send({do: 'log'}).then(() => heard.splice(0))")

        root.locator(".pc-status").click()
        keys.press("Space")
        expect(root).to_have_attribute("data-pychase-revision", "2")
        for key in ("Delete", "Backspace", "ArrowLeft", "Escape", "a", "Control+c", "Control+v", "Control+z"):
            keys.press(key)
        expect(root).to_have_attribute("data-pychase-revision", "3")
        page.mouse.wheel(0, -40)
        root.locator(".pc-status").click(button="right")
        root.evaluate("(root) => root.appendChild(Object.assign(document.createElement('a'), {href: '#in'})).click()")
        assert heard() == []

        # The control that has the focus goes, as it does at many a click.
        lose_focus = "(root) => { root.appendChild(document.createElement('button')).focus(); root.lastChild.remove() }"
        root.evaluate(lose_focus)
        keys.press("Delete")
        root.evaluate(lose_focus)
        keys.press("Space")
        expect(root).to_have_attribute("data-pychase-revision", "4")
        assert heard() == []

        root.evaluate("(root) => root.addEventListener('keydown', (event) => (root.taken = event.defaultPrevented))")
        keys.press("`")
        keys.press("0")
        named = ["keydown Backquote", "keyup Backquote", "keydown Digit0", "keyup Digit0"]
        assert [each for each in heard() if "keypress" not in each] == named
        assert root.evaluate("(root) => root.taken") is False

        page.locator("body > h1").click()
        keys.press("Delete")
        keys.down("Shift")
        root.locator(".pc-status").click()
        keys.down("Shift")
        keys.up("Shift")
        assert heard() == ["keydown Delete", "keyup Delete", "keydown ShiftLeft", "keyup ShiftLeft"]

        # With its click kept from the host, a link must not take the host's page away.
        root.get_by_role("button", name="All chases").click()
        expect(root.get_by_role("link", name="Licences")).to_have_attribute("target", "_blank")
        for key in ("Delete", "Tab"):
            keys.press(key)
        assert heard() == []

        page.locator("body > h1").click(button="right")
        page.mouse.wheel(0, -40)
        keys.press("Control+v")
        page.wait_for_function("['contextmenu', 'wheel', 'paste'].every((type) => heard.includes(type))")
