"""Invited devices, over the real relay: how soon they are in, and how soon a tap shows everywhere."""

import random

from tests.bench._figures import interleaved, report
from tests.bench._pages import chromium
from tests.browser.app import DESKTOP, PHONE
from tests.browser.party import Party, claim, invite, link_in
from tests.browser.warm import SITE
from tests.joining.sharing import Shared

EXAMPLE, JOINS, TAPS = "zones/gull", 5, 21
# Notes when Python is ready, when a first board is painted, and when each revision is. Clocks agree between pages.
WATCH = """
window.now = () => performance.timeOrigin + performance.now();
window.marks = {};
new MutationObserver(() => {
  const { pychaseState, pychaseRevision } = document.querySelector("[data-pychase-state]")?.dataset ?? {};
  if (pychaseState === "ready") marks.ready ??= performance.now();
  if (!pychaseRevision || pychaseRevision in marks) return;
  marks[pychaseRevision] = 0;
  requestAnimationFrame(() => setTimeout(() => {
    marks[pychaseRevision] = now();
    marks.board ??= performance.now();
  }));
}).observe(document, { subtree: true, attributeFilter: ["data-pychase-state", "data-pychase-revision"] });
"""
TAP_A_NAME = """
const eager = new MutationObserver(() => {
  const seat = document.querySelector('[data-pychase-claim="Bo"]');
  if (seat) eager.disconnect(), seat.click();
});
eager.observe(document, { subtree: true, childList: true });
"""
# Watchers that speak the protocol. They paint nothing and unpack a view once between them, for each has its own phone.
WATCHERS = """([secret, count]) => Promise.all(Array.from({ length: count }, (_, at) => new Promise((seated) => {
  const socket = new WebSocket(new URL("relay/guest", location.href.replace("http", "ws")));
  const say = (message) => socket.send(JSON.stringify(message));
  const hello = { pychase: 2, type: "hello", screen: "s", term: 0, watch: true, revision: -1 };
  const unzipped = (bytes) => new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  socket.binaryType = "arraybuffer";
  (window.watchers ??= []).push({ hello, say });
  setInterval(() => socket.readyState === WebSocket.OPEN && say(hello), 1000);
  socket.onopen = () => socket.send(secret);
  socket.onmessage = async ({ data }) => {
    if (data === "") return say({ lobby: { do: "knock" } });
    const bytes = new Uint8Array(data);
    const checksum = String(bytes.slice(-8));
    const message = await (bytes[0] === 0x1f
      ? ((window.unpacked ??= {})[checksum] ??= new Response(unzipped(bytes)).json())
      : JSON.parse(new TextDecoder().decode(bytes)));
    if (message.lobby?.place?.choosing) say({ lobby: { do: "watch" } });
    if (message.type === "beat") hello.term = message.term;
    if (message.type === "view") seated((hello.revision = message.revision));
    if (watchers.every((one) => one.hello.revision === message.revision)) marks[message.revision] = now();
  };
})))"""
# As much as the relay lets through, of the costliest messages: it asks for views as ever new screens, and for the log.
FLOOD = """() => {
  const [{ hello, say }] = watchers;
  const order = { ...hello, type: "command", command: '{"do":"log"}' };
  let id = 0;
  window.flood = setInterval(() => say(++id % 2 ? { ...hello, screen: `s${id}`, revision: -1 } : { ...order, id }), 11);
}"""


def joining(party):
    gm = party.device(script=WATCH).visit(EXAMPLE, seed=5)
    link = link_in(invite(gm))

    def python():
        other = party.device(script=WATCH).visit()
        with other.page.context:
            return other.page.evaluate("marks.ready")

    def seated():
        phone = party.device(PHONE, WATCH + TAP_A_NAME)
        phone.page.goto(link)
        with phone.page.context:
            taken = phone.page.wait_for_function("marks.board").json_value()
        gm.click("Put out Bo")
        return taken

    times = interleaved(JOINS, python=python, seated=seated)
    report("The GM's Python is ready", times["python"], "ms")
    report("From opening the link to a seated board", times["seated"], "ms")
    report("That, over the GM's Python", times["seated"] / times["python"], "times", most=1)
    gm.page.context.close()


def table_of(party, guests, flooded=False):
    """A GM at Ana's question. Returns a function that answers it on one screen, times that, and undoes it."""
    gm = party.device(script=WATCH).visit(EXAMPLE, seed=5)
    screens = {"gm": gm}
    if guests:
        link = link_in(invite(gm))
        for seat in ("Ana", "Bo", "Cy", "table"):
            screens[seat] = party.device(DESKTOP if seat == "table" else PHONE, WATCH)
            screens[seat].page.goto(link)
            claim(screens[seat], seat)
        gm.click("Done")
    if guests > 4:
        screens["crowd"] = party.device(script=WATCH)
        screens["crowd"].page.goto(f"{party.address}frame.html")
        screens["crowd"].page.evaluate(WATCHERS, [link.partition("#join=")[2], guests - 4])
    gm.play_until(lambda: "Gull (Ana)" in gm.page.locator(".pc-status").inner_text())

    def shown():
        revision = gm.root.get_attribute("data-pychase-revision")
        painted = "(revision) => marks[revision]"
        return [one.page.wait_for_function(painted, arg=revision, polling=50).json_value() for one in screens.values()]

    def tap():
        shown()
        tapper = screens.get("Ana", gm)
        if flooded:
            screens["crowd"].page.evaluate(FLOOD)
            tapper.page.wait_for_timeout(random.uniform(100, 1100))
        start = tapper.next.evaluate(
            "(button) => new Promise((done) => { const at = now(); button.click(); setTimeout(done, 400, at); })"
        )
        tapper.settled()
        times = shown()
        if flooded:
            screens["crowd"].page.evaluate("clearInterval(flood)")
        gm.click(gm.page.get_by_role("button", name="Undo "))
        return max(times) - start

    return tap


def tapping(party):
    tables = {"alone": (0,), "few": (4,), "many": (30,), "flooded": (5, True)}
    alone, few, many, flooded = interleaved(
        TAPS, **{name: table_of(party, *table) for name, table in tables.items()}
    ).values()
    report("The GM's own click, to the painted board, with no guests", alone, "ms")
    report("A phone's tap, to every screen painted, with 4 guests", few, "ms")
    report("That, over the GM's own click", few / alone, "times", most=2)
    report("The same tap with 30 guests, over 4", many / few, "times", most=2)
    report("The same tap while a fifth guest floods the table, over 4", flooded / few, "times", most=2)


if __name__ == "__main__":
    with chromium() as browser, Shared(SITE) as shared, Party(browser, shared.address) as party:
        joining(party)
        tapping(party)
