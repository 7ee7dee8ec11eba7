// The GM's end of the lobby. Python says which guest each device is and where it sits; this carries that out, and lets
// each device speak the table's protocol as its own seat and no other.

import { createQueue } from "../runtime/queue.js";
import { GM, longestFrom, read, TABLE, written } from "../table/protocol.js";
import { isLobbyMessage, lobbyMessage, seatAt } from "./messages.js";
import { packed } from "./packing.js";

/** @typedef {import("../table/protocol.js").Message} Message */
/** @typedef {import("../table/view.js").Reply} Reply */
/** @typedef {{name: string, plays: string[], held: boolean}} Offer */
/** @typedef {{token: string, seat: string | null, name: string | null, choosing: boolean, wants: string | null, note: string, seats: Offer[]}} Place */
/** @typedef {{id: string, label: string, doing: string, here: boolean, unseated: string | null, request: string | null}} Guest */

/**
 * @typedef {object} Device
 * @property {string} [guest] Once Python has admitted it.
 * @property {string} [told] The last place that it was sent, as JSON.
 * @property {boolean} [asking] Python has yet to answer it.
 * @property {number} since When its second began.
 * @property {Record<string, number>} spent Of its allowance, in that second.
 */

/**
 * @typedef {object} DoorParts
 * @property {(request: object) => Promise<Reply>} python
 * @property {() => object | undefined} stored The lobby, as Python last gave it.
 * @property {(reply: {lobby: any, guests: Guest[], news?: string}) => void} changed
 * @property {import("../table/protocol.js").Listener} heard
 */

/**
 * What one device may send in a second. A hello can cost a view and a command costs Python's time, so those are few.
 * @type {Record<string, number>}
 */
const ALLOWANCE = { messages: 100, letters: 1_000_000, lobby: 10, command: 10, hello: 4, bye: 4, "other version": 4 };

/** @param {DoorParts} parts */
export function createDoor({ python, stored, changed, heard }) {
  /** @type {Map<string, Device>} */
  const devices = new Map();
  /** @type {Record<string, Place>} */
  let places = {};
  /** @type {import("./carrier.js").Hosting | undefined} */
  let carrier;
  const deciding = createQueue();
  /** Packing takes a moment, and must not let one message overtake another. */
  const sending = createQueue();

  /** @param {Device} device */
  const seatOf = ({ guest = "" }) => seatAt(places[guest]);
  /** Their ids. @param {(device: Device) => unknown} test */
  const devicesThat = (test) => [...devices].filter(([, device]) => test(device)).map(([id]) => id);

  /** @param {string[]} to @param {string} text */
  function send(to, text) {
    if (!to.length) return;
    const [by, bytes] = [carrier, packed(text)];
    sending(async () => by?.send(to, await bytes)).catch(reportError);
  }

  /** @param {string} id @param {object} message */
  const tell = (id, message) => send([id], lobbyMessage(message));

  /** @param {string} id @param {string} refused */
  function turnAway(id, refused) {
    const by = carrier;
    tell(id, { refused });
    devices.delete(id);
    sending(() => by?.drop(id)).catch(reportError);
  }

  /** One request at a time, since each builds on the last. @param {object} request @param {Device} [device] @returns {Promise<Reply>} */
  function decide(request, device) {
    const decided = deciding(async () => {
      const here = [...devices.values()].flatMap(({ guest }) => guest ?? []);
      const reply = await python({ op: "lobby", lobby: stored(), here, ...request });
      if (reply.error) return reply;
      if (device && reply.admitted) device.guest = reply.admitted;
      places = reply.places;
      for (const [id, each] of devices) {
        const place = places[each.guest ?? ""];
        if (each.guest && !place) turnAway(id, reply.farewell);
        else if (place && each.told !== JSON.stringify(place)) tell(id, { place });
        each.told = JSON.stringify(place);
      }
      changed(/** @type {any} */ (reply));
      return reply;
    });
    decided.catch(reportError);
    return decided;
  }

  /** Who is here has changed. */
  const lookAround = () => decide({ asked: { do: "look" } });

  /** @param {string} id @param {Device} device @param {object} asked */
  async function petition(id, device, asked) {
    const from = device.guest ?? null;
    device.asking = true;
    const { error } = await decide({ from, asked }, device);
    device.asking = false;
    if (from) tell(id, { answered: error ?? "" });
    else if (error) turnAway(id, error);
    else if (devices.get(id) !== device) lookAround();
  }

  /** @param {Device} device @param {string} what */
  function affords(device, what, count = 1) {
    if (performance.now() - device.since >= 1000) Object.assign(device, { since: performance.now(), spent: {} });
    return (device.spent[what] = (device.spent[what] ?? 0) + count) <= ALLOWANCE[what];
  }

  /** @param {string} id @param {Device} device @param {string} text */
  function hearLobby(id, device, text) {
    let asked;
    try {
      asked = JSON.parse(text).lobby;
    } catch {
      return;
    }
    if (!asked?.do) return tell(id, {});
    // Only plain values go on, so nothing deep or long reaches Python.
    const [act, name, token] = [asked.do, asked.name, asked.token].map((value) =>
      typeof value === "string" ? value.slice(0, 1000) : null,
    );
    if (device.asking || (act === "knock") === Boolean(device.guest) || !affords(device, "lobby")) return;
    petition(id, device, { do: act, name, token });
  }

  /** @param {Message} message @param {string} [to] */
  function say(message, to) {
    if (message.type === "reply") {
      const [guest] = message.screen.split(" ", 1);
      const own = devicesThat((device) => device.guest === guest && seatOf(device) === to);
      return send(own, written({ ...message, screen: message.screen.slice(guest.length + 1) }));
    }
    const wanted = message.type === "view" ? message.for : to;
    const seated = devicesThat((device) => (wanted === undefined ? seatOf(device) : seatOf(device) === wanted));
    if (seated.length) send(seated, written(message));
  }

  return {
    say,
    /** Something that the GM asks of the lobby. @param {object} asked */
    ask: (asked) => decide({ asked }),

    /** @type {import("./carrier.js").HostEvents["heard"]} */
    hear(id, text) {
      const device = devices.get(id) ?? { since: 0, spent: {} };
      devices.set(id, device);
      if (typeof text !== "string" || text.length > longestFrom(TABLE)) return;
      if (!affords(device, "messages") || !affords(device, "letters", text.length)) return;
      if (isLobbyMessage(text)) return hearLobby(id, device, text);
      const seat = seatOf(device);
      const message = seat && seat !== GM && read(text, seat);
      if (!message || !affords(device, message.type)) return;
      // Watchers share one seat, so each screen is known by its guest too.
      heard("screen" in message ? { ...message, screen: `${device.guest} ${message.screen}` } : message, seat);
    },

    /** @type {import("./carrier.js").HostEvents["left"]} */
    leave(id) {
      const guest = devices.get(id)?.guest;
      devices.delete(id);
      if (guest) lookAround();
    },

    /** The old one closes once it has sent what it was given. @param {typeof carrier} now */
    useCarrier(now) {
      const old = carrier;
      carrier = now;
      devices.clear();
      return sending(() => old?.close());
    },
  };
}
