"""A file server for the built site."""

import contextlib
import socket
import sys
import webbrowser
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pychase.engine.errors import PychaseError

HOST = "127.0.0.1"
# Browsers keep saved chases per address, so the port must not wander.
PORT = 8642
PACKAGE = Path(__file__).resolve().parent
# In an installed wheel, and in a checkout.
SITES = (PACKAGE / "site", PACKAGE.parent / ".build" / "site")


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it)
        ".html": "text/html",
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def send_head(self) -> Any:
        """Only the site's own files: no listings, and no links that lead out of it."""
        try:
            path = Path(self.translate_path(self.path))
            file = (path / "index.html" if path.is_dir() else path).resolve()
            ours = file.is_file() and file.is_relative_to(Path(self.directory).resolve())
        except (OSError, ValueError):
            ours = False
        if ours:
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for many files at once
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, host: str, port: int, handler: Any) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that closes in mid-download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def site_server(folder: Path, port: int, host: str = HOST) -> ThreadingHTTPServer:
    return SiteServer(host, port, partial(SiteHandler, directory=str(folder)))


def serve(host: str, port: int, open_browser: bool) -> None:
    """Serve the site until Ctrl+C."""
    folder = next((site for site in SITES if (site / "index.html").exists()), None)
    if folder is None:
        raise PychaseError("This copy of pychase has no site. In a checkout, run: python3 build.py serve")
    if not host:
        raise PychaseError("--host needs an address, such as 0.0.0.0 for every network that this machine is on.")
    try:
        server = site_server(folder, port, host)
    except (OSError, OverflowError, TypeError) as error:
        advice = "Is pychase running already? Or pick another with --port." if host == HOST else "Check both."
        raise PychaseError(f"Cannot serve on {host}, port {port}: {error}. {advice}") from None
    everywhere = {"0.0.0.0": HOST, "::": "::1"}
    name = everywhere.get(host, host)
    address = f"http://{f'[{name}]' if ':' in name else name}:{server.server_port}/"
    print(f"pychase is at {address} (Ctrl+C stops it)", flush=True)
    if host in everywhere:
        print(f"Other devices can reach it too, at this machine's address on port {server.server_port}.", flush=True)
    if open_browser:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
