"""The installed web app. The network is cut by stopping the server, which no cache or worker can get round."""

import contextlib
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.hosting import ROOT, STRICT_CSP, dist, forecast, hosted, read_help, tour, visitor

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const { installing } = await registration.update();
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state;
}"""


def test_after_one_visit_it_can_be_installed_and_all_of_it_works_offline(browser, full):
    with contextlib.ExitStack() as network:
        address = network.enter_context(hosted(dist("site"), {"Content-Security-Policy": STRICT_CSP}))
        with visitor(browser, address) as app:
            expect(app.visit().page.get_by_text("Ready for offline use")).to_be_visible()
            devtools = app.page.context.new_cdp_session(app.page)
            assert devtools.send("Page.getAppManifest")["errors"] == []
            obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
            network.close()
            devtools.send("Network.clearBrowserCache")
            app.page.goto(f"{address}?from=homescreen")
            expect(app.settled().page.get_by_text("Ready for offline use")).to_be_visible()
            tour(app, full)
            if full:
                forecast(app)


def next_version(site, folder):
    """A copy of the site in which the script and the help say that they are new."""
    shutil.copytree(site, folder)
    with (folder / "app.js").open("a") as script:
        script.write(";document.body.dataset.version='new';")
    for page in (folder / "docs" / "rules").glob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"</article>", b"<p>New help</p></article>"))
    tool = (ROOT / "web" / "tools" / "offline.js").as_uri()
    subprocess.run(
        ["node", "-e", f"import('{tool}').then((tool) => tool.writeServiceWorker(process.argv[1]))", folder], check=True
    )
    return folder


def newness(app):
    return {app.page.locator("body").get_attribute("data-version") == "new", "New help" in read_help(app)}


@pytest.mark.full
def test_an_update_is_whole_and_waits_to_be_asked(browser, tmp_path):
    site = shutil.copytree(dist("site"), tmp_path / "site")
    new = next_version(site, tmp_path / "new")
    with hosted(site, {"Cache-Control": "no-store"}) as address, visitor(browser, address) as app:
        app.visit("zones/gull")
        expect(app.root).to_have_attribute("data-pychase-offline", "ready")

        for name in ("service-worker.js", "app.js"):
            shutil.copy(new / name, site)
        assert app.page.evaluate(LOOK_FOR_UPDATE) == "redundant", "half an upload must not install"
        expect(app.root).to_have_attribute("data-pychase-offline", "ready")

        shutil.copytree(new, site, dirs_exist_ok=True)
        assert app.page.evaluate(LOOK_FOR_UPDATE) == "installed"
        expect(app.page.get_by_text("A new version is ready.")).to_be_visible()
        app.click("Later")
        expect(app.page.get_by_text("A new version is ready.")).to_be_hidden()
        story = app.click(app.next).story()
        assert newness(app) == newness(app.reload()) == {False}

        other = App(app.page.context.new_page(), address)
        other.page.goto(f"{address}licences.txt")
        app.click("Update")
        expect(app.page.get_by_text("Close pychase's other tabs and windows first.")).to_be_visible()
        other.page.goto("about:blank")
        with app.page.expect_navigation():
            app.page.get_by_role("button", name="Update").click()
        assert newness(app.settled()) == {True}
        assert app.story() == story
