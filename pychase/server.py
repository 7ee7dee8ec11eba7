"""A file server for the built site."""

import contextlib
import re
import socket
import sys
import webbrowser
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pychase.engine.errors import PychaseError, quoted

HOST = "127.0.0.1"
# Browsers keep saved chases per address, so the port must not wander.
PORT = 8642
PACKAGE = Path(__file__).resolve().parent
# In an installed wheel, and in a checkout.
SITES = (PACKAGE / "site", PACKAGE.parent / ".build" / "site")
EVERYWHERE = {"0.0.0.0": HOST, "::": "::1"}
# Windows takes these from its registry, where they are often wrong.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
FRESH = {"Cache-Control": "no-cache"}
ORIGIN = re.compile(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?(?:[/?#]|$)", re.ASCII)
USUAL_PORTS = {"http": "80", "https": "443"}


def site_file(folder: Path, path: Path) -> Path | None:
    """Only the site's own files: no listings, and no links that lead out of it."""
    try:
        file = (path / "index.html" if path.is_dir() else path).resolve()
        return file if file.is_file() and file.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError):
        return None


def address_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def origin_of(address: str) -> str:
    """A page's origin as a browser writes it, from any address on that site."""
    found = ORIGIN.match(address.strip().lower())
    if not found:
        raise PychaseError(
            f"--allow-origin needs one site's address, such as https://vtt.example, not {quoted(address)}."
        )
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, USUAL_PORTS[scheme]) else f":{port}")


def file_headers(origin: str | None, allowed: Collection[str]) -> dict[str, str]:
    """For a file that a page of this origin asks for."""
    leave = {"Access-Control-Allow-Origin": origin} if origin and origin in allowed else {}
    return FRESH | {"Vary": "Origin"} | leave


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def __init__(self, *args: Any, directory: str, origins: Collection[str] = ()) -> None:
        self.origins = origins
        super().__init__(*args, directory=directory)

    def send_head(self) -> Any:
        if site_file(Path(self.directory), Path(self.translate_path(self.path))):
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def end_headers(self) -> None:
        asked = getattr(self, "headers", {})  # a request that cannot be read has none
        for name, value in file_headers(asked.get("Origin"), self.origins).items():
            self.send_header(name, value)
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


def site_server(folder: Path, port: int, host: str = HOST, origins: Collection[str] = ()) -> ThreadingHTTPServer:
    return SiteServer(host, port, partial(SiteHandler, directory=str(folder), origins=origins))


def built_site() -> Path:
    folder = next((site for site in SITES if (site / "index.html").exists()), None)
    if folder is None:
        raise PychaseError("This copy of pychase has no site. In a checkout, run: python3 build.py serve")
    return folder


@contextlib.contextmanager
def listening_on(host: str, port: int) -> Iterator[None]:
    """Says why an address cannot be had."""
    if not host:
        raise PychaseError("--host needs an address, such as 0.0.0.0 for every network that this machine is on.")
    try:
        yield
    except (OSError, OverflowError, TypeError) as error:
        usual = host == HOST or host in EVERYWHERE
        advice = "Is pychase running already? Or pick another with --port." if usual else "Check both."
        raise PychaseError(f"Cannot serve on {host}, port {port}: {error}. {advice}") from None


def announce(address: str, more: Sequence[str], open_browser: bool) -> None:
    print(f"pychase is at {address} (Ctrl+C stops it)", *more, sep="\n", flush=True)
    if open_browser:
        webbrowser.open(address)


def serve(host: str, port: int, open_browser: bool, origins: Collection[str] = ()) -> None:
    """Serve the site until Ctrl+C."""
    with listening_on(host, port):
        server = site_server(built_site(), port, host, origins)
    others = f"Other devices can reach it too, at this machine's address on port {server.server_port}."
    announce(address_of(EVERYWHERE.get(host, host), server.server_port), [others] * (host in EVERYWHERE), open_browser)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
