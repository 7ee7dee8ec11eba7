"""One player's screen, fed by a scripted stand-in for the GM, on a clock that the test turns."""

import pytest
from playwright.sync_api import expect

from pychase import Chase, Scenario
from tests.browser.relay import tabletop

MOUNT = """async () => {
  window.sent = [];
  // The GM has no icons, and says so.
  const transport = {
    private: true,
    send(text) {
      const message = JSON.parse(text);
      if (!message.command?.includes('"picture"')) return sent.push(message);
      setTimeout(() => hear(JSON.stringify({ ...message, type: "reply", revision: 0, reply: { icons: {} } }), "gm"));
    },
    listen: (hear) => ((window.hear = hear), () => {}),
  };
  window.chase = (await load("embed.js")).mount(document.getElementById("one"), { seat: "Ana", transport });
}"""
VIEW = Chase(Scenario.example("zones/gull"), seed=1).view("Ana")


class Script:
    def __init__(self, app):
        self.root, self.page = app.root, app.page
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.evaluate(MOUNT)

    def says(self, type, **fields):
        self.page.evaluate("(message) => hear(JSON.stringify(message), 'gm')", {"pychase": 2, "type": type, **fields})

    def leads(self, term):
        self.says("beat", term=term, chase="one", private=True, present=[])

    def shows(self, term, revision):
        """Returns the revision on the screen afterwards."""
        self.says("view", term=term, revision=revision, view=VIEW | {"revision": revision}, **{"for": "Ana"})
        return self.page.evaluate("chase.view().revision")

    def commands(self):
        return self.page.evaluate(
            "sent.filter(({type}) => type === 'command').map((one) => [one.term, one.id, one.command])"
        )


@pytest.fixture
def gm(browser):
    with tabletop(browser) as table:
        yield Script(table.page())


def test_a_screen_keeps_the_newest_view_and_sends_a_command_to_one_term_only(gm):
    gm.says("beat", pychase=1)
    expect(gm.root).to_contain_text("another version")
    gm.leads(10)
    assert [gm.shows(10, 5), gm.shows(10, 4), gm.shows(9, 6)] == [5, 5, 5]

    gm.page.clock.run_for(100)
    gm.page.evaluate("() => { window.replies = [chase.send({do: 'undo'}), chase.send({do: 'log'})]; }")
    gm.page.clock.run_for(2000)
    first = gm.commands()[0]
    assert gm.commands() == [[10, first[1], '{"do":"undo"}']] * 3
    gm.page.clock.run_for(5000)
    expect(gm.root.locator(".pc-link")).to_contain_text("The GM is away")
    sent, unsent = gm.page.evaluate("Promise.all(replies)")
    assert "before it replied" in sent["error"]
    assert "was not sent" in unsent["error"]

    gm.leads(11)
    gm.leads(10)
    gm.page.clock.run_for(1000)
    expect(gm.root.locator(".pc-link")).to_have_count(0)
    assert [gm.shows(10, 9), gm.shows(11, 6)] == [5, 6]
    assert {tuple(command) for command in gm.commands()} == {tuple(first)}
    assert "limit of 64 kB" in gm.page.evaluate("chase.send({do: 'log', padding: 'x'.repeat(1e6)})")["error"]
