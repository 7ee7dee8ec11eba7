"""The app in one browser tab, driven as a person would."""

import json

from playwright.sync_api import expect

DESKTOP, PHONE = {"width": 1440, "height": 860}, {"width": 390, "height": 800}
# Python starts slowly on a busy machine.
PATIENCE_MS = 180_000


class App:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.root = page.locator("[data-pychase-state]")
        self.next = page.locator("[data-pychase-next]")
        self.notice = page.locator(".pc-notices")
        page.set_default_timeout(PATIENCE_MS / 3)

    def visit(self, example=None, seed=1):
        self.page.goto(self.address + (f"?example={example}&seed={seed}" if example else ""))
        return self.settled()

    def settled(self):
        self.page.locator("[data-pychase-state=ready], [data-pychase-state=failed]").first.wait_for(timeout=PATIENCE_MS)
        expect(self.root).to_have_attribute("data-pychase-state", "ready")
        return self

    def reload(self):
        self.page.reload()
        return self.settled()

    def click(self, target):
        """A locator, or a button's exact name."""
        (self.page.get_by_role("button", name=target, exact=True) if isinstance(target, str) else target).click()
        return self.settled()

    def menu(self, entry):
        self.page.get_by_label("Menu").click()
        return self.click(entry)

    def rolled_by(self, who):
        self.page.get_by_label("Who rolls").select_option(who)
        return self.settled()

    def choose(self, id):
        return self.click(self.page.locator(f'[data-pychase-choice="{id}"]').first)

    def type(self, text):
        field = self.page.locator("[data-pychase-typed]").first
        field.fill(text)
        field.press("Enter")
        return self.settled()

    def open_file(self, content, name="chase.json"):
        """From the gallery. The content is a scenario as a dict, or a file's text."""
        text = content if isinstance(content, str) else json.dumps(content)
        self.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": text.encode()})
        return self.settled()

    @property
    def outcome(self):
        return self.root.get_attribute("data-pychase-outcome")

    def play_until(self, done, most=600):
        for _ in range(most):
            if done():
                return self
            self.click(self.next)
        raise AssertionError(f"Not there after {most} clicks")

    def finish(self):
        return self.play_until(lambda: self.outcome)

    def story(self):
        """The whole log, oldest line first."""
        while self.page.get_by_role("button", name="Show earlier").count():
            self.click("Show earlier")
        return self.page.locator("[data-pychase-log] li").evaluate_all("all => all.map(li => li.dataset.text)")[::-1]

    def token(self, name):
        return self.page.locator(f'[data-pychase-token][title^="{name}:"]')

    def place(self, id):
        return self.page.locator(f'[data-pychase-place="{id}"]')

    def drag(self, token, x, y):
        self.page.mouse.move(*centre(token))
        self.page.mouse.down()
        self.page.mouse.move(x, y, steps=4)
        self.page.mouse.up()
        return self.settled()


def centre(locator):
    """Where a twin is, once the board has been painted."""
    locator.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
