"""Carries messages between a GM's page and its guests. It stores nothing and knows no rule.

A socket's first message names its room. docs/joining.md describes the rest.
"""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from ipaddress import ip_address
from itertools import count

from aiohttp import WSMsgType, web

from pychase.lobby import MOST_GUESTS

MOST_ROOMS = 8
LARGEST_FROM_GUEST, LARGEST_FROM_GM = 400_000, 20_000_000
MESSAGES_A_SECOND, LETTERS_A_SECOND = 100, 1_000_000
LARGEST_BACKLOG = 30_000_000
GREETING_SECONDS, HEARTBEAT_SECONDS = 5, 20
ROOM = re.compile(r"[\w-]{22,64}", re.ASCII)
OWN_NAMES = ("127.0.0.1", "localhost", "::1")
# Why a socket is closed. The page has the words.
MALFORMED, NO_TABLE, REPLACED, FULL, FLOOD, DISMISSED = 4400, 4404, 4409, 4413, 4429, 4000


class End:
    """One socket. What it is sent waits in a queue of its own, so a slow phone holds nobody up."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self._outbox: asyncio.Queue[str | bytes | int] = asyncio.Queue()
        self._backlog = 0

    def send(self, message: str | bytes) -> None:
        """Past the backlog's limit it is lost, which the table's protocol survives."""
        if self._backlog + len(message) <= LARGEST_BACKLOG:
            self._backlog += len(message)
            self._outbox.put_nowait(message)

    def close(self, code: int) -> None:
        self._outbox.put_nowait(code)

    async def deliver(self) -> None:
        with contextlib.suppress(ConnectionError):
            while not isinstance(message := await self._outbox.get(), int):
                self._backlog -= len(message)
                await (self.socket.send_str(message) if isinstance(message, str) else self.socket.send_bytes(message))
            await self.socket.close(code=message)


@dataclass
class Room:
    gm: End
    guests: dict[str, End] = field(default_factory=dict)

    def close(self, code: int) -> None:
        self.gm.close(code)
        for guest in self.guests.values():
            guest.close(NO_TABLE)


class Relay:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._numbers = count(1)

    async def host(self, request: web.Request) -> web.WebSocketResponse:
        """The GM's page. A second one for a room replaces the first, as after a reload."""
        if not is_own(request):
            raise web.HTTPForbidden(text="Only the machine that serves pychase can host a table.")
        async with _opened(request, LARGEST_FROM_GM) as (end, name):
            if name is None or (name not in self._rooms and len(self._rooms) >= MOST_ROOMS):
                end.close(MALFORMED if name is None else FULL)
                return end.socket
            if name in self._rooms:
                self._rooms[name].close(REPLACED)
            room = self._rooms[name] = Room(end)
            try:
                await _carry_to_guests(room)
            finally:
                if self._rooms.get(name) is room:
                    del self._rooms[name]
                room.close(DISMISSED)
        return end.socket

    async def visit(self, request: web.Request) -> web.WebSocketResponse:
        async with _opened(request, LARGEST_FROM_GUEST) as (end, name):
            room = self._rooms.get(name or "")
            if room is None or len(room.guests) >= MOST_GUESTS:
                end.close(MALFORMED if name is None else NO_TABLE if room is None else FULL)
                return end.socket
            number = str(next(self._numbers))
            room.guests[number] = end
            try:
                await _carry_to_gm(room, number)
            finally:
                del room.guests[number]
                room.gm.send(number)
        return end.socket

    async def close(self, app: web.Application) -> None:
        for room in self._rooms.values():
            room.close(DISMISSED)


def is_own(request: web.Request) -> bool:
    """From this machine, and by its own name: another site's name can be made to lead here too."""
    return request.remote is not None and ip_address(request.remote).is_loopback and request.url.host in OWN_NAMES


@contextlib.asynccontextmanager
async def _opened(request: web.Request, largest: int) -> AsyncIterator[tuple[End, str | None]]:
    """A socket from one of our own pages, and the room that it names."""
    if request.headers.get("Origin") != f"{request.scheme}://{request.host}":
        raise web.HTTPForbidden(text="The relay serves only pychase's own pages.")
    socket = web.WebSocketResponse(max_msg_size=largest, heartbeat=HEARTBEAT_SECONDS, compress=False, timeout=1)
    await socket.prepare(request)
    try:
        first = (await asyncio.wait_for(socket.receive(), GREETING_SECONDS)).data
    except TimeoutError:
        first = None
    end = End(socket)
    delivering = asyncio.create_task(end.deliver())
    try:
        yield end, first if isinstance(first, str) and ROOM.fullmatch(first) else None
    finally:
        end.close(DISMISSED)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(delivering, GREETING_SECONDS)


async def _carry_to_guests(room: Room) -> None:
    """Bytes go to the guests whose numbers head them. Text is the number of a guest to send away."""
    room.gm.send("")
    async for message in room.gm.socket:
        if message.type is WSMsgType.BINARY:
            numbers, _, content = message.data.partition(b"\n")
            for number in numbers.decode(errors="replace").split():
                if guest := room.guests.get(number):
                    guest.send(content)
        elif message.type is WSMsgType.TEXT and (guest := room.guests.get(message.data)):
            guest.close(DISMISSED)


async def _carry_to_gm(room: Room, number: str) -> None:
    """A guest's text goes to the GM alone, under the guest's number."""
    guest, since, messages, letters = room.guests[number], 0.0, 0, 0
    guest.send("")
    async for message in guest.socket:
        if message.type is not WSMsgType.TEXT:
            return guest.close(MALFORMED)
        if time.monotonic() - since >= 1:
            since, messages, letters = time.monotonic(), 0, 0
        messages, letters = messages + 1, letters + len(message.data)
        if messages > MESSAGES_A_SECOND or letters > LETTERS_A_SECOND:
            await asyncio.sleep(1)  # or it could come straight back
            return guest.close(FLOOD)
        room.gm.send(f"{number}\n{message.data}")
    return None
