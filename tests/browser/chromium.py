"""Chromium, without the work that no test looks at."""

import functools
import os

# Optimising Python's WebAssembly costs more than a test's short life repays.
NO_OPTIMISING = "--liftoff-only"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Each profile would load two pages for an address bar that nobody sees, and start a process that it never uses.
UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"


def started(browser_type, *switches):
    return browser_type.launch(executable_path=os.environ.get("PYCHASE_CHROMIUM"), args=[*QUIET, *switches])


@functools.cache
def playwrights_own(browser_type):
    """Chromium heeds only the last --disable-features, so ours must repeat Playwright's."""
    with started(browser_type) as browser:
        switches = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"].split()
    return next(switch for switch in switches if switch.startswith("--disable-features="))


def launch(browser_type, *switches):
    return started(browser_type, f"{playwrights_own(browser_type)},{UNSEEN}", f"--js-flags={NO_OPTIMISING}", *switches)
