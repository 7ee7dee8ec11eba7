import pytest
from playwright.sync_api import expect


@pytest.mark.cold
@pytest.mark.parametrize(
    ("file", "reply", "cause"),
    [
        ("*.wasm", {"status": 404}, "pyodide.asm.wasm could not be fetched (HTTP 404)"),
        ("*.wasm", {"body": "not wasm"}, "WebAssembly was refused"),
        ("worker.js*", {"status": 404}, "worker.js could not be loaded"),
    ],
)
def test_a_failed_start_names_its_cause(app, file, reply, cause):
    app.page.context.route(f"**/{file}", lambda route: route.fulfill(**reply))
    app.page.goto(app.address)
    expect(app.root).to_have_attribute("data-pychase-state", "failed")
    expect(app.page.locator(".pc-failed")).to_contain_text(cause)


@pytest.mark.full
def test_the_gallery_and_progress_show_while_python_starts_and_a_click_is_kept(app):
    held = []
    app.page.context.route("**/pyodide-lock.json", lambda route: held.append(route))
    app.page.goto(app.address)
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    app.page.locator('[data-pychase-example="zones/gull"]').click()
    expect(app.root).to_have_attribute("data-pychase-state", "loading")
    held[0].continue_()
    expect(app.settled().token("Gull")).to_be_visible()
