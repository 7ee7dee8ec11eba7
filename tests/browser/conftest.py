import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from pychase.server import site_server
from tests.browser.app import DESKTOP, App
from tests.browser.chromium import launch
from tests.browser.warm import SITE, warm_site

# A service worker would store the whole site for each test, and hide requests from `route`.
USUAL = {"viewport": DESKTOP, "reduced_motion": "reduce", "service_workers": "block"}

expect.set_options(timeout=30_000)


def serve(folder):
    with site_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def cold_site():
    """The site as it was built. `new_app` uses it in a test that is marked `cold`."""
    assert (SITE / "index.html").exists(), "Build the site first: python3 build.py site"
    yield from serve(SITE)


@pytest.fixture(scope="session")
def site(cold_site):
    """The same, with a Python that has already started."""
    yield from serve(warm_site())


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


@pytest.fixture
def new_app(browser, request):
    """Opens a tab in a new profile, or `beside` another. Any script error or outside request fails the test."""
    site = request.getfixturevalue("cold_site" if request.node.get_closest_marker("cold") else "site")
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith((site, "blob:", "data:")):
            faults.append(f"request to {request.url}")

    def opened(beside=None, **options):
        if beside is None:
            contexts.append(browser.new_context(**(USUAL | options)))
            contexts[-1].on("request", watch)
            contexts[-1].on("weberror", lambda fault: faults.append(fault.error.stack))
        return App((beside.page.context if beside else contexts[-1]).new_page(), site)

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def app(new_app):
    return new_app()
