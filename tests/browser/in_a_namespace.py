"""What needs a network. test_internet.py makes one and runs these in it; pytest does not collect them by itself."""

import contextlib
import http.client
import socket
import ssl
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

from pychase.server import site_server
from pychase.sharing.networks import networks
from tests.browser.app import DESKTOP
from tests.browser.chromium import launch
from tests.browser.party import Evening, Party, all_back, at_the_door, invite, link_in, paths
from tests.browser.test_table import REVISION, shows
from tests.browser.warm import warm_site
from tests.joining.sharing import Shared

WIFI, VPN = "192.168.77.1", "172.30.0.1"
SITE, NOSTR, NOWHERE = f"https://{WIFI}:8000/", "ws://127.0.0.1:6969", "ws://127.0.0.1:6970"
NOSTR_SETTINGS = """
storage: {sqlalchemy.url: "sqlite+aiosqlite:///nostr.sqlite3"}
gunicorn: {bind: "127.0.0.1:6969", workers: 1, loglevel: warning}
"""
# The product's own code for a GM, with the link's secret but another key. It claims the real key when it proves itself.
IMPOSTOR = """async ([secret, relay, shown]) => {
  const { hostOnWebRtc, newKey } = await import("./webrtc.js");
  const on = { heard: (peer, text) => overheard.push(text), left() {}, standing() {} };
  const send = RTCDataChannel.prototype.send;
  RTCDataChannel.prototype.send = function (data) {
    if (new TextDecoder().decode(data).includes(shown)) proofs++;
    send.call(this, data);
  };
  Object.assign(window, { overheard: [], proofs: 0 });
  await hostOnWebRtc(secret, { ...(await newKey()), shown }, { relays: [relay], ice: [] }, on);
}"""


@pytest.fixture(scope="module", autouse=True)
def only_our_own_network():
    assert networks() == {WIFI: "wifi", VPN: "vpn"}


@pytest.fixture(scope="module")
def own_browser(browser):
    """It accepts the certificate that `party` makes for the site."""
    with launch(browser.browser_type, "--ignore-certificate-errors") as own:
        yield own


@pytest.fixture
def nostr(tmp_path):
    (tmp_path / "settings.yaml").write_text(NOSTR_SETTINGS)
    command = [Path(sys.executable).with_name("nostr-relay"), "--config", "settings.yaml", "serve", "--use-uvicorn"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as relay:
        while relay.poll() is None:
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", 6969)):
                break
            time.sleep(0.1)
        yield
        relay.kill()


@pytest.fixture
def party(own_browser, nostr):
    relays = [address.replace("ws", "http") for address in (NOSTR, NOWHERE)]
    secure = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert(WIFI).configure_cert(secure)
    with site_server(warm_site(), 8000, WIFI) as server, Party(own_browser, SITE, *relays) as party:
        server.socket = secure.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield party
        server.shutdown()


def connect(dialog, relay):
    """With relays of its own and no STUN server named, a table uses no public server."""
    dialog.get_by_text("Your own servers").click()
    dialog.get_by_label("Nostr relays").fill(relay)
    dialog.get_by_role("button", name="Invite over the internet").click()


def test_a_phone_joins_over_webrtc_and_answers(party):
    gm = party.device().visit("zones/gull", seed=5)
    dialog = invite(gm)
    connect(dialog, NOSTR)
    ana = party.guest(link_in(dialog), "Ana")
    assert "/webrtc.js" in paths(party, ana)
    gm.click("Done").play_until(lambda: "Gull (Ana)" in gm.page.locator(".pc-status").inner_text())
    revision = gm.root.get_attribute(REVISION)
    expect(ana.root).to_have_attribute(REVISION, revision)
    ana.click(ana.next)
    expect(gm.root).to_have_attribute(REVISION, str(int(revision) + 1))


@pytest.mark.full
def test_a_gm_two_phones_and_a_display_finish_a_chase_over_webrtc(party):
    cut_off = party.device().visit("zones/gull")
    unheard = invite(cut_off)
    connect(unheard, NOWHERE)
    stranded = party.guest(link_in(unheard))

    gm = party.device().visit()
    evening = Evening(gm)
    dialog = invite(gm)
    expect(dialog).to_contain_text("No server sees the chase")
    connect(dialog, "relay.test")
    expect(dialog.get_by_role("alert")).to_contain_text('"relay.test" is not a relay\'s address')
    assert [url for url in party.requests[gm] if not url.startswith((SITE, "blob:")) or "webrtc" in url] == []
    dialog.get_by_text("Your own servers").click()
    connect(dialog, NOSTR)
    link = link_in(dialog)
    gm.click("Done")
    screens = evening.screens
    screens |= {seat: party.guest(link, seat) for seat in ("Ana", "Bo")}
    screens["table"] = party.guest(link, "table", DESKTOP)
    assert "/webrtc.js" in paths(party, screens["Ana"])
    stored = gm.page.evaluate("JSON.parse(localStorage['pychase.lobby'])")
    wrong = party.guest(link.replace(stored["lobby"]["secret"], "x" * 22))

    impostor = party.device()
    impostor.page.goto(f"{SITE}frame.html")
    impostor.page.evaluate(IMPOSTOR, [stored["lobby"]["secret"], NOSTR, stored["key"]["shown"]])
    impostor.page.wait_for_function("proofs >= 4")

    shows(evening.play_to_a_player().reload(), evening.chase)
    shows(gm.reload(), evening.chase)
    all_back(gm, screens)
    evening.finish()
    evening.check_secrecy()
    assert [text for text in impostor.page.evaluate("overheard") if isinstance(text, str)] == []

    expect(unheard.get_by_role("alert")).to_contain_text("No relay could be reached")
    expect(at_the_door(stranded)).to_contain_text("No relay could be reached")
    expect(at_the_door(wrong)).to_contain_text("the link is wrong or has ended")


def test_the_gm_picks_one_of_several_networks_and_only_this_machine_hosts(own_browser):
    with Shared(warm_site(), options=()) as shared:
        wifi, vpn = (f"http://{host}:{shared.port}/" for host in (WIFI, VPN))
        with Party(own_browser, shared.address, wifi, vpn) as party:
            dialog = invite(party.device().visit("zones/gull"))
            assert link_in(dialog).startswith(f"{wifi}#join=")
            dialog.get_by_label("The players' network").select_option(label=f"{VPN} (vpn)")
            assert link_in(dialog).startswith(f"{vpn}#join=")
            expect(party.guest(link_in(dialog), "Ana").page.locator(".pc-mine")).to_contain_text("Gull")
        outsider = http.client.HTTPConnection(WIFI, shared.port)
        outsider.request("GET", "/relay/gm", headers={"Host": "127.0.0.1", "Origin": "http://127.0.0.1"})
        assert outsider.getresponse().status == 403
        assert shared.stop().splitlines()[1:] == [f"  {wifi}  wifi", f"  {vpn}  vpn"]
