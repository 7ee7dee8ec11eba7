"""The streaming backdrop, under a stand-in for the browser's frames, so that a busy machine changes nothing."""

import pytest

from pychase.engine.looks import BACKDROPS
from tests.browser.parts import load

STAGE = """() => {
  let [now, next, draws] = [1000, undefined, 0];
  window.requestAnimationFrame = (call) => ((next = call), 1);
  window.setTimeout = (call) => ((window.rested = call), 1);
  const scenery = part.createScenery(document.body);
  const pen = document.querySelector("canvas").getContext("2d");
  const drawImage = pen.drawImage.bind(pen);
  pen.drawImage = (...what) => (draws++, what[5] < 0 && (window.nearest = -what[5]), drawImage(...what));
  scenery.resize(120, 80);
  window.show = (look) => scenery.show({ backdrop: "plains", dark: false, pace: 0.3, covered: false, ...look });
  window.drawn = (frames, apart = 16) => {
    for (let frame = 0; frame < frames; frame++) [next, (next = undefined)][0]?.((now += apart));
    return [draws, (draws = 0)][0];
  };
  window.idle = () => !next;
}"""


@pytest.fixture
def page(new_app):
    page = load(new_app(reduced_motion="no-preference").page, "board/scenery.js")
    page.evaluate(STAGE)
    return page


def test_every_backdrop_has_a_picture_of_its_own_by_day_and_by_night(page):
    picture = "(look) => (show({ ...look, pace: null }), drawn(1), document.querySelector('canvas').toDataURL())"
    pictures = {page.evaluate(picture, {"backdrop": name, "dark": dark}) for name in BACKDROPS for dark in (0, 1)}
    assert len(pictures) == 2 * len(BACKDROPS)


def test_it_streams_faster_at_a_higher_pace_and_only_in_frames_and_stops_at_the_end(page):
    steps = """(pace) => (show({ pace }), drawn(200), [1, 2, 3].map(() => -nearest + (drawn(2), nearest)))"""
    slow, fast = (sorted(page.evaluate(steps, pace))[1] for pace in (0.4, 1))
    assert fast > 2 * slow > 0
    assert page.evaluate("show({ backdrop: 'sea' }), drawn(0)") == 0, "a hidden tab is given no frames"
    assert page.evaluate("show({ pace: null }), drawn(400), idle()")


def test_it_rests_when_frames_come_late_and_stands_still_for_reduced_motion(page):
    assert not page.evaluate("show(), drawn(20), drawn(1, 300), drawn(20), idle()"), "one long frame is no strain"
    assert page.evaluate("drawn(3, 50), idle()")
    assert page.evaluate("show({ pace: 1 }), drawn(20)") == 0
    assert page.evaluate("rested(), drawn(20)") > 0
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate("[drawn(20), idle()]") == [0, True]


def test_while_beats_play_one_late_frame_stills_it_until_they_are_over(page):
    assert not page.evaluate("show({ playing: true }), drawn(20), idle()")
    assert page.evaluate("drawn(1, 50), show({ playing: true, pace: 1 }), drawn(20)") == 0
    assert page.evaluate("show(), drawn(20)") > 0
