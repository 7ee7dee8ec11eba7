// The carrier on this network: a WebSocket to the relay in `pychase serve --share`.

import { utf8 } from "../table/bytes.js";
import { NO_TABLE } from "./carrier.js";

/** @typedef {{may_host: boolean, networks: {site: string, name: string}[]}} About */

const RETRY_MS = 1000;
const PATIENCE_MS = 8000;
const REPLACED = 4409;

/** By the code that the relay closed with. @type {Record<number, string>} */
const TO_GUESTS = {
  1009: "That message was over the relay's limit, and was not sent.",
  4404: NO_TABLE,
  4413: "The table is full: the limit is 30 devices. This page goes on when one leaves.",
  4429: "This device sent more than the relay allows, and was paused.",
};
const UNREACHED =
  "The GM's computer cannot be reached. Check that this device is on the same Wi-Fi, and not a guest network.";

/** @type {Record<number, string>} */
const TO_GMS = {
  [REPLACED]: "Another window has taken over the players' link.",
  4413: "This server has as many tables as it allows. Close one.",
};
const STOPPED = "The server has stopped. Start it again with --share, and the players come back by themselves.";

/** Nothing, if the site has no relay. @param {URL} site @returns {Promise<About | undefined>} */
export const relayAt = (site) =>
  fetch(new URL("relay", site))
    .then((response) => response.json())
    .then((reply) => reply.pychase_relay)
    .catch(() => undefined);

/**
 * A socket to one room, which opens again whenever it closes.
 * @param {URL} address @param {string} room
 * @param {{entered: () => void, heard: (data: any) => void, closed: (code: number) => void}} on
 */
function staysOpen(address, room, on) {
  /** @type {WebSocket} */
  let socket;
  let [timer, entered] = [0, false];

  function open() {
    socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(room);
    socket.onmessage = ({ data }) => {
      if (entered) return on.heard(data);
      clearTimeout(timer);
      entered = true;
      on.entered();
    };
    socket.onclose = ({ code }) => again(code);
    // A network that keeps devices apart never answers at all.
    timer = window.setTimeout(again, PATIENCE_MS);
  }

  function close() {
    clearTimeout(timer);
    entered = false;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function again(code = 0) {
    close();
    if (code !== REPLACED) timer = window.setTimeout(open, RETRY_MS * (0.5 + Math.random()));
    on.closed(code);
  }

  open();
  /** @param {string | Uint8Array<ArrayBuffer>} message */
  const send = (message) => void (entered && socket.send(message));
  return { send, close, again };
}

/** @param {URL} site @param {string} secret @param {import("./carrier.js").HostEvents} on @returns {import("./carrier.js").Hosting} */
export function hostOnRelay(site, secret, on) {
  /** @type {Set<string>} */
  const devices = new Set();
  const socket = staysOpen(new URL("relay/gm", site), secret, {
    entered: () => on.standing(""),
    /** A number alone means that the guest has gone. @param {string} message */
    heard(message) {
      const [device] = message.split("\n", 1);
      if (device === message) return void (devices.delete(device) && on.left(device));
      devices.add(device);
      on.heard(device, message.slice(device.length + 1));
    },
    closed(code) {
      for (const device of devices) on.left(device);
      devices.clear();
      on.standing(TO_GMS[code] ?? STOPPED);
    },
  });
  return {
    send(to, bytes) {
      const heading = utf8(`${to.join(" ")}\n`);
      const message = new Uint8Array(heading.length + bytes.length);
      message.set(heading);
      message.set(bytes, heading.length);
      socket.send(message);
    },
    drop: socket.send,
    close: socket.close,
  };
}

/** @param {import("./link.js").Invitation} invitation @param {import("./carrier.js").VisitEvents} on @returns {import("./carrier.js").Visiting} */
export function visitOnRelay({ site, secret }, on) {
  const { send, close, again } = staysOpen(new URL("relay/guest", site), secret, {
    entered: on.reached,
    heard: (data) => on.heard(new Uint8Array(data)),
    closed: (code) => on.lost(TO_GUESTS[code] ?? UNREACHED),
  });
  return { send, close, retry: () => again() };
}
