"""The stand-in's web server: a route prefix, a name that is not localhost, and the module straight from its zip."""

import contextlib
import json
import mimetypes
import queue
import select
import threading
import zipfile
from functools import partial
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from pychase.server import SiteServer
from tests.browser.warm import warming_files

HERE = Path(__file__).parent
PREFIX, MODULE, ASSETS = "/vtt/", "/vtt/modules/pychase/", "/assets/pychase/"
RESOLVER = "--host-resolver-rules=MAP *.test 127.0.0.1"
PAGE = """<!doctype html><title>Stand-in</title><link rel="icon" href="data:,"><link rel="stylesheet" href="core.css">
<body class="theme-dark" data-module="{}"><script type="module" src="client.js"></script>"""
ART = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40" fill="teal"/></svg>'
)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *request, world, files, cdn):
        self.world, self.files, self.cdn = world, files, cdn
        super().__init__(*request)

    def do_GET(self):
        _, _, path, query, _ = urlsplit(self.path)
        asked, folder, name = dict(parse_qsl(query)), ASSETS if self.cdn else MODULE, path.removeprefix(PREFIX)
        on_cdn = self.headers["Host"].startswith("cdn.")
        if path.startswith(folder) and on_cdn == self.cdn and (name := path.removeprefix(folder)) in self.files:
            as_text = name.endswith(".html") and self.world.version >= 14
            cors = {"Access-Control-Allow-Origin": "*"} if on_cdn else {}
            self.give(self.files[name], "page.txt" if as_text else name, cors)
        elif name == "game":
            module = f"http://cdn.test:{self.server.server_port}{ASSETS}" if self.cdn else MODULE
            self.give(PAGE.format(module).encode(), "game.html", {"Set-Cookie": f"session={asked['user']}"})
        elif name == "events":
            self.stream(asked["tab"])
        elif name == "art/teal.svg":
            self.give(ART.encode(), name)
        elif name in {file.name for file in HERE.iterdir() if file.suffix in (".js", ".css")}:
            self.give((HERE / name).read_bytes(), name)
        else:
            self.send_error(404)

    def do_POST(self):
        batch = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        for request in batch["requests"]:
            self.world.ask(batch["tab"], self.user(), request)
        self.give(b"", "done.txt")

    def user(self):
        return SimpleCookie(self.headers["Cookie"])["session"].value

    def give(self, content, name, headers=None):
        self.send_response(200)
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        usual = {"Content-Type": kind, "Content-Length": len(content), "X-Frame-Options": "DENY"}
        for header, value in (usual | (headers or {})).items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(content)

    def stream(self, tab):
        self.close_connection = True
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        outbox = self.world.join(tab, self.user())
        with contextlib.suppress(OSError):
            # The browser sends no more, so a readable socket is a closed one.
            while not select.select([self.connection], [], [], 0)[0]:
                with contextlib.suppress(queue.Empty):
                    self.wfile.write(f"data: {outbox.get(timeout=0.1)}\n\n".encode())
        self.world.leave(tab)

    def log_message(self, *line):
        pass


@contextlib.contextmanager
def serving(world, module, cdn):
    """Yields the game's address. With `cdn`, the module's files are on a second origin, as on The Forge."""
    with zipfile.ZipFile(module) as packed:
        files = {name: packed.read(name) for name in packed.namelist()} | warming_files()
    with SiteServer("127.0.0.1", 0, partial(Handler, world=world, files=files, cdn=cdn)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://foundry.test:{server.server_port}{PREFIX}game"
        finally:
            server.shutdown()
