"""The switch, and what the synthesiser puts out. Nobody listens: levels are measured."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.parts import load

NAMES = [
    "dice",
    "cards",
    "turned",
    "moved",
    "hit",
    "miss",
    "hazard",
    "round",
    "good",
    "bad",
    "victory",
    "defeat",
    "draw",
    "pulse",
]
PEAK = """async (name) => {
  const audio = new OfflineAudioContext(1, 33_000, 22_000);
  part.createVoices(audio)[name](0.5);
  return (await audio.startRendering()).getChannelData(0).reduce((most, one) => Math.max(most, Math.abs(one)), 0);
}"""
COUNT = """window.started = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { started++; start.call(this, at) };"""


def test_every_sound_can_be_heard_and_none_clips(app):
    page = load(app.page, "sound/voices.js")
    peaks = {name: page.evaluate(PEAK, name) for name in NAMES}
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 1} == {}


@pytest.mark.full
def test_sound_is_fetched_and_played_only_once_it_is_switched_on(app):
    asked = []
    app.page.context.add_init_script(COUNT)
    app.page.context.on("request", lambda request: asked.append(request.url))
    gm = app.visit("zones/gull", seed=5).click(app.next)
    display, ana = (App(gm.page.context.new_page(), gm.address) for _ in range(2))
    display.page.goto(f"{gm.address}?seat=table")
    ana.page.goto(f"{gm.address}?seat=Ana")
    expect(ana.token("Gull")).to_have_count(1)
    expect(ana.page.get_by_label("Sound")).to_have_count(0)
    assert [url for url in asked if "speaker" in url] == []

    for screen in (gm, display):
        assert screen.page.evaluate("started") == 0
        switch = screen.page.get_by_role("button", name="Sound", exact=True)
        switch.press("Enter")
        screen.page.wait_for_function("started")
        expect(switch).to_have_attribute("aria-pressed", "true")
        screen.page.evaluate("started = 0")
        gm.menu("Declare the ending").click("Apply")
        screen.page.wait_for_function("started > 10")  # no sound but an ending has so many tones
        switch.press("Enter")
        screen.page.evaluate("started = 0")
        gm.click(gm.page.get_by_role("button", name="Undo").first).click(gm.next)
        assert screen.page.evaluate("started") == 0
