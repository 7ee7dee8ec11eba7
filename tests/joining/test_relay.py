"""The real relay, on loopback, with plain sockets in place of pages."""

import asyncio
import functools
import http.client
import json
import secrets
import socket

import aiohttp
import pytest

from pychase import cli, server
from pychase.sharing import relay
from tests.joining.sharing import Shared


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    site = tmp_path_factory.mktemp("shared") / "site"
    (site / "python").mkdir(parents=True)
    (site / "index.html").write_text("the page")
    (site / "python" / "python.wasm").write_text("the runtime")
    (site.parent / "notes.txt").write_text("private")
    return site


@pytest.fixture(scope="module")
def shared(folder):
    with Shared(folder) as running:
        yield running


class Sockets:
    def __init__(self, session, address):
        self.session, self.address, self.room = session, address, secrets.token_urlsafe(16)
        self.opened = []

    async def open(self, role, room=None, **headers):
        headers = {"Origin": self.address.rstrip("/")} | headers
        self.opened.append(await self.session.ws_connect(f"{self.address}relay/{role}", headers=headers))
        await self.opened[-1].send_str(room or self.room)
        return self.opened[-1]

    async def enter(self, role, room=None):
        opened = await self.open(role, room)
        assert await heard(opened) == ""
        return opened


async def heard(end):
    """The next message, or the code that it was closed with."""
    return (await end.receive(timeout=30)).data


def with_sockets(test):
    async def run(address, **arguments):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            sockets = Sockets(session, address)
            await test(sockets, **arguments)
            await asyncio.gather(*(end.close() for end in sockets.opened))

    @functools.wraps(test)
    def wrapped(sockets, **arguments):
        asyncio.run(run(sockets, **arguments))

    return wrapped


@pytest.fixture
def sockets(shared):
    return shared.address


@with_sockets
async def test_guests_speak_only_to_the_gm_under_their_own_number(sockets):
    gm, ana, bo = [await sockets.enter(role) for role in ("gm", "guest", "guest")]
    await ana.send_str("hello")
    first = (await heard(gm)).removesuffix("\nhello")
    await bo.send_str(f"{first}\nI am Ana")
    second, text = (await heard(gm)).split("\n", 1)
    assert (second != first, text) == (True, f"{first}\nI am Ana")
    await gm.send_bytes(f"{first}\nsecret".encode())
    await gm.send_bytes(f"{first} {second} 999\nto all".encode())
    assert [await heard(ana), await heard(ana), await heard(bo)] == [b"secret", b"to all", b"to all"]
    await gm.send_str(second)
    assert (await heard(bo), await heard(gm)) == (relay.DISMISSED, second)
    await gm.close()
    assert await heard(ana) == relay.NO_TABLE


@with_sockets
async def test_a_wrong_or_malformed_room_is_refused(sockets):
    await sockets.enter("gm")
    assert await heard(await sockets.open("guest", secrets.token_urlsafe(16))) == relay.NO_TABLE
    assert [await heard(await sockets.open(role, "?")) for role in ("gm", "guest")] == [relay.MALFORMED] * 2


@pytest.mark.parametrize(
    ("role", "headers"),
    [
        ("guest", {"Origin": "http://other.test"}),
        ("guest", {"Origin": "null"}),
        ("gm", {"Origin": "http://other.test"}),
        ("gm", {"Origin": "http://other.test", "Host": "other.test"}),
    ],
)
@with_sockets
async def test_another_sites_page_gets_no_socket(sockets, role, headers):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await sockets.open(role, **headers)


@with_sockets
async def test_a_second_gm_page_replaces_the_first(sockets):
    first, second = await sockets.enter("gm"), await sockets.enter("gm")
    assert await heard(first) == relay.REPLACED
    await (await sockets.enter("guest")).send_str("hello")
    assert (await heard(second)).endswith("\nhello")


@with_sockets
async def test_a_31st_guest_is_refused_until_one_leaves(sockets):
    gm, guests = await sockets.enter("gm"), [await sockets.enter("guest") for _ in range(30)]
    assert await heard(await sockets.open("guest")) == relay.FULL
    await guests[0].close()
    assert (await heard(gm)).isdigit()
    await sockets.enter("guest")


def test_rooms_are_bounded(folder):
    @with_sockets
    async def fill(sockets):
        for _ in range(relay.MOST_ROOMS):
            await sockets.enter("gm", secrets.token_urlsafe(16))
        assert await heard(await sockets.open("gm")) == relay.FULL

    with Shared(folder) as own:
        fill(own.address)


@pytest.mark.parametrize(
    ("messages", "most"),
    [(["x" * 400_001], 0), ([b"bytes"], 0), (["x"] * 2000, 1000), (["x" * 300_000] * 12, 11)],
    ids=["oversized", "bytes", "many", "long"],
)
@with_sockets
async def test_one_who_sends_too_much_is_cut_off_and_the_others_play_on(sockets, messages, most):
    gm, loud, other = [await sockets.enter(role) for role in ("gm", "guest", "guest")]

    async def shout():
        for message in messages:
            await (loud.send_str if isinstance(message, str) else loud.send_bytes)(message)

    shouting = asyncio.create_task(shout())
    await other.send_str("my move")
    before = []
    while "\n" in (message := await heard(gm)):
        before.append(message.split("\n")[1])
    await other.send_str("my next")
    while "my next" not in before:
        before.append((await heard(gm)).split("\n")[1])
    await asyncio.gather(shouting, return_exceptions=True)
    assert "my move" in before
    assert len(before) - 2 <= most


@with_sockets
async def test_a_guest_who_reads_nothing_holds_nobody_up(sockets):
    gm, asleep, awake = [await sockets.enter(role) for role in ("gm", "guest", "guest")]
    numbers = []
    for guest in (asleep, awake):
        await guest.send_str("")
        numbers.append((await heard(gm)).strip())
    for _ in range(12):
        await gm.send_bytes(f"{numbers[0]}\n".encode() + bytes(1_000_000))
    await gm.send_bytes(f"{numbers[1]}\nyour turn".encode())
    assert await heard(awake) == b"your turn"


def get(shared, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", shared.port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as reply:
        return reply.status, reply.headers["Content-Type"], reply.read()


def test_it_serves_the_sites_files_and_nothing_else(shared, folder):
    assert get(shared, "/?example=zones/gull") == (200, "text/html", b"the page")
    assert get(shared, "/python/python.wasm") == (200, "application/wasm", b"the runtime")
    outside = ["/python/", "/../notes.txt", "/%2e%2e/notes.txt", "/%00", f"/{folder.parent}/notes.txt", "/" + "x" * 999]
    assert {get(shared, path)[0] for path in outside} == {404}


def test_only_the_gm_is_told_the_machines_addresses(shared):
    own, other = (json.loads(get(shared, "/relay", **sent)[2])["pychase_relay"] for sent in ({}, {"Host": "a.test"}))
    assert own == {"may_host": True, "networks": [{"site": shared.address, "name": ""}]}
    assert other == {"may_host": False, "networks": []}


def test_a_port_in_use_is_explained(folder, monkeypatch, capsys):
    monkeypatch.setattr(server, "SITES", [folder])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert cli.main(["serve", "--share", "--host", "127.0.0.1", "--no-browser", "--port", port]) == 2
    assert "pick another with --port" in capsys.readouterr().err


def test_a_named_origin_may_read_the_files(folder):
    def allowed(origin):
        connection = http.client.HTTPConnection("127.0.0.1", running.port)
        connection.request("GET", "/", headers={"Origin": origin})
        with connection.getresponse() as reply:
            return reply.headers["Access-Control-Allow-Origin"]

    with Shared(folder, ("--host", "127.0.0.1", "--allow-origin", "https://vtt.example")) as running:
        assert [allowed("https://vtt.example"), allowed("https://other.example")] == ["https://vtt.example", None]
