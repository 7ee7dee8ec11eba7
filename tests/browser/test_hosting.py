"""The static site and the single file, wherever they are put."""

import shutil

from playwright.sync_api import expect

from pychase import Chase
from tests.browser.chromium import launch
from tests.browser.hosting import STRICT_CSP, dist, forecast, hosted, tour, visitor


def test_plain_http_on_a_lan_under_a_sub_path_with_wrong_types_and_a_strict_csp(browser, full):
    lan = ["--no-proxy-server", "--host-resolver-rules=MAP gm-laptop.test 127.0.0.1"]
    with (
        launch(browser.browser_type, *lan) as on_lan,
        hosted(dist("site"), {"Content-Security-Policy": STRICT_CSP}, "gm-laptop.test") as address,
        visitor(on_lan, address) as app,
    ):
        app.visit()
        assert app.page.evaluate("isSecureContext") is False
        expect(app.page.get_by_text("Not stored for offline use: that needs https.")).to_be_visible()
        expect(app.page.locator(".pc-scene [data-band] > span").first).not_to_have_css(
            "background-color", "rgba(0, 0, 0, 0)"
        )
        tour(app, full)
        if full:
            story = app.story()
            assert app.reload().story() == story


def test_a_csp_that_forbids_webassembly_is_named(browser):
    with (
        hosted(dist("site"), {"Content-Security-Policy": "default-src 'self'"}) as address,
        browser.new_context(service_workers="block") as context,
    ):
        page = context.new_page()
        page.goto(address)
        expect(page.locator(".pc-failed")).to_contain_text("'wasm-unsafe-eval'")


def test_the_single_file_plays_and_saves_alone_with_no_network(browser, tmp_path, full):
    address = shutil.copy(dist("pychase.html"), tmp_path / "my chases.html").as_uri()
    with visitor(browser, address, offline=True) as app:
        app.visit()
        with app.page.expect_popup() as licences:
            app.page.get_by_role("link", name="Licences").click()
        expect(licences.value.locator("body")).to_contain_text("Mozilla Public License")
        licences.value.close()
        tour(app, full)
        if full:
            forecast(app)
        story = app.story()
        assert app.reload().story() == story
        with app.page.expect_download() as export:
            app.menu("Export this chase")
        assert Chase.loads(export.value.path().read_bytes()).story() == story
