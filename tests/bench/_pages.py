"""A browser and the built site, for benchmarks."""

import contextlib
import os
import threading

from playwright.sync_api import sync_playwright

from pychase.server import site_server
from tests.browser.app import DESKTOP, App
from tests.browser.chromium import QUIET


@contextlib.contextmanager
def served(folder):
    with site_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("PYCHASE_CHROMIUM"), args=QUIET)


def new_app(browser, address):
    """A new profile. Motion is reduced, so that the first frame after a click is the finished board."""
    context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce", service_workers="block")
    return App(context.new_page(), address)
