// The carrier over the internet: WebRTC, with Nostr relays to introduce the browsers. It is built as a file of its own.

import { getRelaySockets, joinRoom } from "trystero";
import { NO_TABLE } from "./carrier.js";
import { isProved, prove } from "./proof.js";

export { newKey } from "./proof.js";

/** @typedef {import("./link.js").Servers} Servers */

const PATIENCE_MS = 15_000;
const CHECK_MS = 1000;
const LARGEST_FROM_GUEST = 400_000;
const LARGEST_PROOF = 400;
const NO_RELAY = "No relay could be reached. Check the internet connection.";
const OWN_RELAYS = "Or name other relays, under Your own servers.";
const NEEDS_TURN = "The two browsers found each other, but the networks between them allow no direct connection.";

/** A room's name is free again only once it has been left. @type {Promise<unknown>} */
let leaving = Promise.resolve();

/** With relays of the GM's own, no public server is used at all. @param {string} secret @param {Servers} servers @param {() => void} blocked */
async function enter(secret, { relays, ice, user, password }, blocked) {
  await leaving;
  const named = ice.map((urls) => ({ urls, username: user, credential: password }));
  const servers = relays.length
    ? { relayConfig: { urls: relays }, rtcConfig: { iceServers: named } }
    : { turnConfig: named };
  const room = joinRoom({ appId: "pychase", password: secret, ...servers }, secret, { onJoinError: blocked });
  return {
    room,
    proofs: room.makeAction("proof", { onReceive: ({ byteLength }) => byteLength <= LARGEST_PROOF }),
    messages: room.makeAction("table"),
    leave: () => void (leaving = room.leave().catch(() => {})),
  };
}

/** @param {Servers} servers */
const hasRelay = ({ relays }) =>
  Object.entries(getRelaySockets()).some(
    ([address, socket]) => (!relays.length || relays.includes(address)) && socket.readyState === WebSocket.OPEN,
  );

/** A message to a peer that has just gone is one more loss. */
const lost = () => {};

/**
 * @param {string} secret @param {import("./proof.js").GmKey} key @param {Servers} servers
 * @param {import("./carrier.js").HostEvents} on @returns {Promise<import("./carrier.js").Hosting>}
 */
export async function hostOnWebRtc(secret, key, servers, on) {
  let [blocked, reached] = [false, performance.now()];
  const { room, proofs, messages, leave } = await enter(secret, servers, () => (blocked = true));
  room.onPeerJoin = async (peer) => {
    blocked = false;
    proofs.send(await prove(key, room.getPeers()[peer]), { target: peer }).catch(lost);
  };
  room.onPeerLeave = on.left;
  messages.onReceive = ({ byteLength }) => byteLength <= LARGEST_FROM_GUEST;
  messages.onMessage = (text, { peerId }) => on.heard(peerId, text);
  const checks = setInterval(() => {
    if (hasRelay(servers)) {
      reached = performance.now();
      on.standing(blocked ? `A player could not join. ${NEEDS_TURN} Name a TURN server, under Your own servers.` : "");
    } else if (performance.now() - reached > PATIENCE_MS) on.standing(`${NO_RELAY} ${OWN_RELAYS}`);
  }, CHECK_MS);
  return {
    send: (target, bytes) => void messages.send(bytes, { target }).catch(lost),
    // Closing at once would lose the farewell that was just sent.
    drop: (peer) => void setTimeout(() => room.getPeers()[peer]?.close(), CHECK_MS),
    close() {
      clearInterval(checks);
      room.onPeerJoin = room.onPeerLeave = messages.onMessage = null;
      leave();
    },
  };
}

/**
 * Guests are not `passive`: one that is would wait for the GM's next announcement, which may be a minute away. So they
 * also connect to each other, and take nothing from any peer but the GM.
 * @param {import("./link.js").Invitation} invitation @param {import("./carrier.js").VisitEvents} on
 * @returns {import("./carrier.js").Visiting}
 */
export function visitOnWebRtc({ secret, key = "", servers }, on) {
  /** @type {string | undefined} */
  let gm;
  let [blocked, closed, timer] = [false, false, 0];
  let entered = open();

  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const advice = `${NEEDS_TURN} Try another network, or ask the GM to name a TURN server.`;
      on.lost(!hasRelay(servers) ? `${NO_RELAY} Or ask the GM to name other relays.` : blocked ? advice : NO_TABLE);
      retry();
    }, PATIENCE_MS);
  }

  async function open() {
    wait();
    const opened = await enter(secret, servers, () => (blocked = true));
    const { room, proofs, messages } = opened;
    proofs.onMessage = async (proof, { peerId }) => {
      if (!(await isProved(proof, key, room.getPeers()[peerId])) || closed) return;
      clearTimeout(timer);
      [gm, blocked] = [peerId, false];
      on.reached();
    };
    room.onPeerLeave = (peer) => {
      if (peer !== gm) return;
      gm = undefined;
      on.lost("");
      wait();
    };
    messages.onReceive = ({ peerId }) => peerId === gm;
    messages.onMessage = (bytes, { peerId }) => {
      if (peerId === gm && bytes instanceof Uint8Array) on.heard(new Uint8Array(bytes));
    };
    return opened;
  }

  /** Entering again announces this device at once. */
  function retry() {
    const silent = gm;
    gm = undefined;
    entered = entered.then(({ room, leave }) => {
      if (silent) room.getPeers()[silent]?.close();
      leave();
      return open();
    });
  }

  return {
    send: (text) =>
      void entered.then(({ messages }) => (gm ? messages.send(text, { target: gm }) : undefined)).catch(lost),
    retry,
    close() {
      [closed, gm] = [true, undefined];
      entered.then(({ leave }) => (clearTimeout(timer), leave()));
    },
  };
}
