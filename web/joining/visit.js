// A guest's end of the lobby: it knocks, keeps its token, and notices when the connection has silently died.

import { createQueue } from "../runtime/queue.js";
import { GM } from "../table/protocol.js";
import { loadWebRtc } from "./carrier.js";
import { isLobbyMessage, lobbyMessage } from "./messages.js";
import { unpacked } from "./packing.js";
import { visitOnRelay } from "./relay.js";

/** @typedef {import("./door.js").Place} Place */

/**
 * @typedef {object} Standing
 * @property {Place} [place] The last that the GM gave.
 * @property {boolean} connected
 * @property {string} trouble Why the GM cannot be reached.
 * @property {string} refused Why the GM turned this device away. It has stopped trying.
 * @property {string} mistake What was wrong with its last request.
 */

/** @type {Standing} */
export const UNCONNECTED = { connected: false, trouble: "", refused: "", mistake: "" };

const TICK_MS = 1000;
// In ticks, so that a phone which has slept gives the connection a moment to speak.
const [PING_TICKS, PATIENCE_TICKS] = [2, 8];
const INSECURE = "Joining over the internet needs a page that is served over https.";

/**
 * @param {import("./link.js").Invitation} invitation
 * @param {import("../app/shell.js").Host["memory"]} memory
 * @param {(standing: Standing) => void} changed
 */
export function visit(invitation, memory, changed) {
  const standing = { ...UNCONNECTED };
  /** @type {Set<(text: string, from: string) => void>} */
  const listeners = new Set();
  const [kept, keptToken] = (memory.recall("seat") ?? "").split(" ");
  let token = kept === invitation.secret ? keptToken : undefined;
  /** @type {import("./carrier.js").Visiting | undefined} */
  let carrier;
  const reading = createQueue();
  let [reached, stopped, silence] = [false, false, 0];

  /** @param {Partial<Standing>} news */
  const report = (news) => changed({ ...Object.assign(standing, news) });
  /** @param {object} asked */
  const ask = (asked) => carrier?.send(lobbyMessage(asked));
  const knock = () => ask({ do: "knock", token });

  /** @param {string | undefined} given */
  function keep(given) {
    if (given !== token) memory.remember("seat", given ? `${invitation.secret} ${given}` : "");
    token = given;
  }

  /** @param {string} text */
  function hear(text) {
    if (!isLobbyMessage(text)) return listeners.forEach((listener) => listener(text, GM));
    const { place, refused, answered } = JSON.parse(text).lobby;
    if (place) {
      keep(place.token);
      report({ place, connected: reached, trouble: "", mistake: "" });
    } else if (refused) {
      keep(undefined);
      stop();
      report({ place: undefined, connected: false, refused });
    } else if (answered !== undefined) report({ mistake: answered });
  }

  /** @type {import("./carrier.js").VisitEvents} */
  const on = {
    reached() {
      [reached, silence] = [true, 0];
      report({ connected: false, trouble: "" });
      knock();
    },
    heard(bytes) {
      silence = 0;
      const text = unpacked(bytes);
      reading(async () => stopped || hear(await text)).catch(reportError);
    },
    lost(trouble) {
      reached = false;
      report({ connected: false, trouble });
    },
  };

  const ticks = setInterval(() => {
    if (!reached || ++silence < PING_TICKS) return;
    // The GM's Python may be slow to answer a knock. Its page answers a ping at once.
    if (!standing.connected) knock();
    if (silence < PATIENCE_TICKS) return ask({});
    on.lost("");
    carrier?.retry();
  }, TICK_MS);

  function stop() {
    stopped = true;
    clearInterval(ticks);
    carrier?.close();
  }

  async function overTheInternet() {
    if (!crypto.subtle) throw new Error(INSECURE);
    const { visitOnWebRtc } = await loadWebRtc();
    if (!stopped) carrier = visitOnWebRtc(invitation, on);
  }

  if (invitation.key) overTheInternet().catch((error) => report({ trouble: error.message }));
  else carrier = visitOnRelay(invitation, on);

  return {
    ask,
    stop,
    /** @type {import("../table/protocol.js").Transport} */
    transport: {
      private: true,
      send: (text) => standing.connected && carrier?.send(text),
      listen(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    },
  };
}
