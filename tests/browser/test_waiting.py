"""What the page does before Python has started."""

import contextlib

from playwright.sync_api import expect

from pychase import Chase, Scenario, examples


@contextlib.contextmanager
def python_held_back(app):
    app.page.context.route("**/pyodide.asm.wasm", lambda route: None)  # it goes on when the route is removed
    with app.page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        app.page.goto(app.address)
    yield
    expect(app.root).to_have_attribute("data-pychase-state", "loading")
    app.page.context.unroute("**/pyodide.asm.wasm")
    app.settled()


def test_the_gallery_and_a_saved_board_show_at_once_and_keep_a_click(app):
    name = examples()[0]
    with python_held_back(app):
        app.page.locator(f'[data-pychase-example="{name}"]').click()
    expect(app.page.get_by_role("heading", level=1)).to_have_text(Scenario.example(name).title)

    with app.page.expect_download() as export:
        app.menu("Export this chase")
    chase = Chase.loads(export.value.path().read_bytes())
    before = chase.story()
    chase.follow(chase.view()["next"]["questions"])
    with python_held_back(app):
        expect(app.page.locator("[data-pychase-token]").first).to_be_attached()
        app.next.click()
    assert app.story() == chase.story() != before
