"""The editor and the library, driven as a GM would."""

import base64
import struct
import zlib

from playwright.sync_api import expect

PINK, LIME = (255, 0, 200), (90, 255, 0)
COUNT_PIXELS = """(board, colour) => [...board.querySelectorAll("canvas")].reduce((count, canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 0; at < data.length; at += 4) count += colour.every((part, n) => Math.abs(data[at + n] - part) < 70);
  return count;
}, 0)"""


def png(colour, width=1, height=1):
    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    heading = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress((b"\0" + bytes(colour) * width) * height))
    return b"\x89PNG\r\n\x1a\n" + heading + rows + chunk(b"IEND", b"")


def new_chase(app, rules):
    return app.click("New chase").click(app.page.locator(f'[data-pychase-rules="{rules}"]'))


def field(app, name):
    return app.page.locator(f'[name="{name}"]')


def fill(app, name, text):
    field(app, name).fill(text)
    return app.settled()


def unfold(app, summary):
    return app.click(app.page.locator("summary", has_text=summary).first)


def upload(app, name, content):
    field(app, name).set_input_files({"name": "upload.png", "mimeType": "image/png", "buffer": content})
    return app.settled()


def name_it(app, name):
    app.page.get_by_role("dialog").get_by_label("Name").fill(name)
    return app.click("Save")


def downloaded(app, press):
    """The name and content of the file that pressing gives."""
    with app.page.expect_download() as download:
        press()
    return download.value.suggested_filename, download.value.path().read_bytes()


def drop(app, *files):
    carried = app.page.evaluate_handle(
        """(files) => {
          const carried = new DataTransfer();
          for (const [name, text] of files)
            carried.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
          return carried;
        }""",
        [[name, base64.b64encode(content).decode()] for name, content in files],
    )
    app.root.dispatch_event("drop", {"dataTransfer": carried})
    return app.settled()


def expect_titles(app, section, *titles):
    listed = app.page.get_by_role("region", name=section).locator("strong")
    expect(listed).to_have_count(len(titles))
    assert sorted(listed.all_text_contents()) == sorted(titles)


def expect_painted(app, colour):
    app.page.wait_for_function(
        f'(colour) => ({COUNT_PIXELS})(document.querySelector(".pc-board"), colour) > 200', arg=colour
    )
