"""Python fails, or its worker is killed, in mid-chase."""

from playwright.sync_api import expect

from pychase import Chase, Scenario
from tests.tabletop import press_main_button

# A stand-in for Pyodide after a fatal error, such as running out of memory: it throws at every call.
FAIL = """() => {
  const send = postMessage;
  self.postMessage = ({ id }) => send({ id, failure: "Pyodide already fatally failed and can no longer be used." });
}"""


def test_a_python_that_fails_or_is_killed_is_replaced_and_the_chase_goes_on(app):
    chase = Chase(Scenario.example("zones/gull"), seed=5)

    def play(presses):
        for _ in range(presses):
            press_main_button(chase)
            app.click(app.next)
        assert app.story() == chase.story()

    app.page.clock.install()
    app.visit("zones/gull", seed=5)
    play(3)
    app.page.get_by_role("button", name="Undo ").click()
    app.settled()
    chase.undo()

    app.page.workers[-1].evaluate(FAIL)
    app.click(app.next)
    expect(app.notice).to_contain_text("can no longer be used. Nothing was changed.")
    play(2)

    with app.page.workers[-1].expect_event("close"):
        app.page.workers[-1].evaluate("() => void setTimeout(() => close())")
    app.next.click()
    app.page.clock.run_for(6_000)
    expect(app.page.get_by_text("Waiting for the rules")).to_be_visible()
    app.page.clock.run_for(25_000)
    expect(app.settled().notice).to_contain_text("did not answer for 30 seconds, and was stopped. Nothing was changed.")
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    play(2)
    assert app.reload().story() == chase.story()
