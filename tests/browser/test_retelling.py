"""The replay, the recap and the picture."""

import base64
import struct

from playwright.sync_api import expect

from pychase import Chase, Scenario
from pychase.views.replay import Replay
from tests.tabletop import press_main_button

TITLE = "<img src=x> *Scent*"
COLOURS = """async (text) => {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  return [pixels.filter((pixel) => pixel === 0xff563412).length, pixels.every((pixel) => pixel >>> 24 === 255)];
}"""


def saved(app, button):
    with app.page.expect_download() as download:
        app.click(button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_scrub_play_and_save_both_versions(app):
    scenario = Scenario.example("track/scent").to_dict() | {"title": TITLE}
    chase = Chase(Scenario(scenario), seed=3)
    chase.edit("change", "r1", colour="#123456")
    while chase.outcome is None:
        press_main_button(chase)
    replay = Replay(chase._rules, chase._game)
    app.visit().open_file(chase.dumps()).menu("Replay and recap")
    dialog = app.page.get_by_role("dialog")
    timeline = dialog.get_by_role("slider")

    def shows(at, seat):
        frame = replay.frame(at, seat)
        lines = [line["text"] for line in frame["earlier"] + frame["events"]]
        app.settled()
        expect(timeline).to_have_value(str(frame["at"]))
        expect(dialog.locator("[data-pychase-token]")).to_have_text(
            [token["description"] for token in frame["scene"]["wide"]["tokens"]]
        )
        told = dialog.locator(".pc-log li").evaluate_all("all => all.map(one => one.dataset.text)")
        assert told == lines[::-1]

    shows(None, "gm")
    timeline.press("Home")
    shows(0, "gm")
    for _ in range(5):
        timeline.press("ArrowRight")
    shows(5, "gm")
    app.click("Earlier")
    shows(4, "gm")

    pictures = set()
    for button, seat, name in (("GM's", "gm", "gm"), ("Players'", "table", "players")):
        app.click(button)
        shows(4, seat)
        assert saved(app, "Save the recap") == (f"img-src-x-scent-{name}.md", chase.recap(seat).encode())
        file, picture = saved(app, "Save this picture")
        assert (file, struct.unpack(">4x4x8xII", picture[:24])) == (f"img-src-x-scent-{name}.png", (1920, 1080))
        pictures.add(picture)
    assert len(pictures) == 2
    in_the_tokens_colour, opaque = app.page.evaluate(COLOURS, base64.b64encode(picture).decode())
    assert in_the_tokens_colour > 300
    assert opaque

    timeline.fill(str(replay.frame(None, "gm")["last"] - 2))
    app.click("Play")
    expect(dialog.get_by_role("button", name="Pause")).to_have_count(0)
    shows(None, "table")
    app.click("Close")
    assert app.story() == chase.story()
    assert app.page.locator("img[src=x]").count() == 0
