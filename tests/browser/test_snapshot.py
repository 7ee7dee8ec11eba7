"""The snapshot that a first visit leaves for the next."""

import json

import pytest

from tests.browser.app import PATIENCE_MS

WITH_KEPT = """(change) => new Promise((resolve) => {
  indexedDB.open("pychase snapshot").onsuccess = ({ target: { result: base } }) => {
    const store = base.transaction("latest", "readwrite").objectStore("latest");
    store.get("snapshot").onsuccess = ({ target: { result: kept } }) => {
      if (kept && change) store.put({ ...eval(change)(kept), spoilt: true }, "snapshot");
      store.transaction.oncomplete = () => resolve(Boolean(kept && !kept.spoilt), base.close());
    };
  };
})"""
DAMAGE = "(kept) => ({ ...kept, gzipped: new Blob([kept.gzipped.slice(0, 1e6), 'x', kept.gzipped.slice(1e6 + 1)]) })"
STALE = "(kept) => ({ ...kept, build: 'another' })"
HEAR = """window.doings = [];
Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => data.call === "progress" && doings.push(data.args[0].doing));
  }
}"""


def wait_for_snapshot(app):
    for _ in range(int(PATIENCE_MS / 250)):
        if app.page.evaluate(WITH_KEPT):
            return
        app.page.wait_for_timeout(250)
    raise AssertionError("No snapshot was kept")


def installs(app):
    """Whether a start goes through micropip."""
    return "Installing the rules" in app.reload().page.evaluate("doings")


def secret_seed(app):
    app.click(app.page.locator('[data-pychase-example="city/even"]')).click(app.next)
    with app.page.expect_download() as download:
        app.menu("Export this chase")
    app.click("All chases")
    return json.loads(download.value.path().read_text("utf-8"))["seed"]


@pytest.mark.cold
def test_a_repeat_visit_starts_from_a_snapshot_with_new_seeds_and_a_bad_one_costs_only_time(app, full):
    app.page.add_init_script(HEAR)
    wait_for_snapshot(app.visit())
    seeds = set()
    for _ in range(2):
        assert not installs(app)
        seeds.add(secret_seed(app))
    assert len(seeds) == 2
    if full:
        app.page.evaluate(WITH_KEPT, DAMAGE)
        assert installs(app)
        assert secret_seed(app) not in seeds
        wait_for_snapshot(app)
        assert not installs(app)
        app.page.evaluate(WITH_KEPT, STALE)
        assert installs(app)
