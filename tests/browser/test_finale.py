"""The ending's picture fits the board that it covers."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import DESKTOP, PHONE
from tests.matrix import usually

SCREENS = (DESKTOP, {"width": 1024, "height": 768}, {"width": 1920, "height": 1080}, PHONE)
CUT_OFF = """(finale) => {
  const edge = finale.getBoundingClientRect();
  const outside = ({ left, top, right, bottom, width }) =>
    width && (left < edge.left || top < edge.top || right > edge.right || bottom > edge.bottom);
  const parts = [...finale.querySelectorAll("strong, p, li")];
  return parts.filter((part) => outside(part.getBoundingClientRect())).map((part) => part.textContent.trim());
}"""


@pytest.mark.parametrize("split", usually(["1-3", "0-3", "3-3", "4-1", "7-7"], "1-3"))
def test_no_face_or_word_is_cut_off(app, split):
    """Stages has the longest fates."""
    got_away, did_not = map(int, split.split("-"))
    totals = [200] * got_away + [0] * did_not
    runners = [{"name": f"Runner {n}", "side": "quarry", "total": total} for n, total in enumerate(totals)]
    runners.append({"name": "The City Watch", "side": "pursuer", "members": 12, "total": 100})
    options = {"stage_limit": 1, "rounds_per_stage": 1}
    app.visit().open_file({"rules": "stages", "runners": runners, "options": options}).finish()
    finale = app.page.locator(".pc-finale")
    expect(finale.locator("li").last).to_be_visible()
    cut_off = {}
    for screen in SCREENS:
        app.page.set_viewport_size(screen)
        cut_off[screen["width"]] = finale.evaluate(CUT_OFF)
    assert not any(cut_off.values()), cut_off
