"""Optional: whole chases in Firefox and WebKit, through Selenium. docs/hosting.md says what to install."""

import os
import shutil

import pytest

from pychase import Chase, Scenario
from pychase.rules import RULE_SETS
from tests.browser.app import PATIENCE_MS
from tests.browser.hosting import STRICT_CSP, dist, hosted
from tests.contract.test_play import ENDING
from tests.tabletop import press_main_button

pytestmark = pytest.mark.full


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(webdriver):
    driver = program("WebKitWebDriver")
    if "DISPLAY" not in os.environ:
        pytest.skip("WebKitGTK needs a display: use xvfb-run")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


class Window:
    def __init__(self, driver):
        from selenium.webdriver.support.wait import WebDriverWait

        self.driver, self.wait = driver, WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.05)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector):
        return self.wait.until(lambda _: self.all(selector), selector)[0]

    def settled(self):
        root = self.one("[data-pychase-state=ready], [data-pychase-state=failed]")
        assert root.get_attribute("data-pychase-state") == "ready", root.text

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((element) => element.textContent)"
        return self.driver.execute_script(script, selector)

    def play(self, address, rules):
        """A whole chase must end as in CPython, with a painted board, and still be there after a reload."""
        name = next(name for name in ENDING if name.startswith(f"{rules}/"))
        chase = Chase(Scenario.example(name), seed=5)
        self.driver.get(f"{address}?example={name}&seed=5")
        self.settled()
        while chase.outcome is None:
            press_main_button(chase)
            # Quick clicks would be taken for double clicks.
            self.one("[data-pychase-next]").send_keys(" ")
            self.one(f'[data-pychase-revision="{chase.view()["revision"]}"][data-pychase-state=ready]')
        self.driver.get(address)  # not refresh(), which in Firefox goes round the service worker
        self.settled()
        assert self.texts("[data-pychase-summary] :is(h2, li)") == chase.view()["summary"]
        corner = "return document.querySelector('.pc-board canvas').getContext('2d').getImageData(9, 9, 1, 1).data[3]"
        self.wait.until(lambda driver: driver.execute_script(corner) == 255, "a painted board")
        self.one("[aria-label='Rules help']").click()
        assert self.one(".pc-help h1").text


@pytest.fixture(params=[firefox, webkit])
def window(request):
    with request.param(pytest.importorskip("selenium.webdriver")) as driver:
        driver.set_window_size(1440, 940)
        yield Window(driver)


def test_every_rule_set_plays_to_its_end(window):
    with hosted(dist("site"), {"Content-Security-Policy": STRICT_CSP}) as address:
        for rules in RULE_SETS:
            window.play(address, rules)


def test_a_chase_plays_offline(window):
    with hosted(dist("site")) as address:
        window.driver.get(address)
        assert window.one("[data-pychase-offline]").get_attribute("data-pychase-offline") == "ready"
    window.play(address, next(iter(RULE_SETS)))


def test_a_chase_plays_from_the_single_file(window):
    window.play(dist("pychase.html").as_uri(), next(iter(RULE_SETS)))
