"""The site's files and the relay, on one port."""

import asyncio
import contextlib
import socket
from collections.abc import Callable, Collection
from pathlib import Path

from aiohttp import web

from pychase.server import (
    EVERYWHERE,
    FRESH,
    HOST,
    TYPES,
    address_of,
    announce,
    built_site,
    file_headers,
    listening_on,
    site_file,
)
from pychase.sharing.networks import networks
from pychase.sharing.relay import Relay, is_own


class SharedSite:
    """It listens from the start, so that a port in use is refused at once."""

    def __init__(self, folder: Path, host: str, port: int, origins: Collection[str] = ()) -> None:
        self._folder, self._host, self._origins = folder, host, origins
        self._sockets = [socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)]
        self.port: int = self._sockets[0].getsockname()[1]
        # The GM stays on the address where their chases are stored.
        if self._sockets[0].getsockname()[0] not in (HOST, "0.0.0.0"):
            self._sockets.append(socket.create_server((HOST, self.port)))

    def addresses(self) -> dict[str, str]:
        """The site's address on each network, with the network's name. A laptop may change networks meanwhile."""
        found = networks() if self._host in EVERYWHERE else {self._host: ""}
        return {address_of(host, self.port): name for host, name in found.items()}

    def serve_forever(self, started: Callable[[], object]) -> None:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(self._serve(started))

    async def _serve(self, started: Callable[[], object]) -> None:
        relay, app = Relay(), web.Application()
        routes = {"/relay": self._about, "/relay/gm": relay.host, "/relay/guest": relay.visit, "/{path:.*}": self._file}
        for path, handler in routes.items():
            app.router.add_get(path, handler)
        app.on_shutdown.append(relay.close)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            for listening in self._sockets:
                await web.SockSite(runner, listening).start()
            started()
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()

    async def _about(self, request: web.Request) -> web.Response:
        """Only the GM learns this machine's other addresses."""
        addresses = self.addresses().items() if is_own(request) else ()
        about = {"may_host": is_own(request), "networks": [{"site": site, "name": name} for site, name in addresses]}
        return web.json_response({"pychase_relay": about}, headers=FRESH)

    async def _file(self, request: web.Request) -> web.FileResponse:
        file = site_file(self._folder, self._folder / request.path.lstrip("/"))
        if file is None:
            raise web.HTTPNotFound
        kind = {"Content-Type": TYPES[file.suffix]} if file.suffix in TYPES else {}
        return web.FileResponse(file, headers=file_headers(request.headers.get("Origin"), self._origins) | kind)


def share(host: str, port: int, open_browser: bool, origins: Collection[str] = ()) -> None:
    """Serve the site and the relay until Ctrl+C."""
    with listening_on(host, port):
        site = SharedSite(built_site(), host, port, origins)
    places = [f"  {address}  {name}".rstrip() for address, name in site.addresses().items()]
    if places:
        more = [
            "Open a chase and press Invite for the players' link. Their devices will reach this machine at:",
            *places,
        ]
    else:
        more = ["This machine is on no network yet. Join the table's Wi-Fi, then open a chase and press Invite."]
    site.serve_forever(lambda: announce(address_of(HOST, site.port), more, open_browser))
