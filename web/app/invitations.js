// The GM's open invitation: which carrier it uses, and keeping it open across chases and reloads.

import { loadWebRtc } from "../joining/carrier.js";
import { createDoor } from "../joining/door.js";
import { PUBLIC_SERVERS, writeLink } from "../joining/link.js";
import { hostOnRelay, relayAt } from "../joining/relay.js";
import { createQueue } from "../runtime/queue.js";

/** @typedef {"relay" | "internet"} Way */
/** @typedef {ReturnType<typeof createInvitations>} Invitations */

// On another evening, nothing leaves the page until the GM asks again. The link and the seats are still good.
const AN_EVENING_MS = 12 * 60 * 60 * 1000;
const SHARE = "run pychase serve --share (in a clone, python3 build.py serve --share)";
const UNREACHABLE = {
  file: `Other devices cannot reach a file, so open pychase from a web site, or ${SHARE}.`,
  local: `Other devices cannot reach this copy, so stop it and ${SHARE}.`,
  guest: "Only the computer that serves pychase can invite, so open it there, at the first address that it printed.",
  http: `Players cannot join a site on plain http, so serve it over https, or ${SHARE}.`,
};
const NO_NETWORK = "This computer is on no network, so join the table's Wi-Fi and press Invite again.";

/** @param {URL} site @param {import("../joining/relay.js").About | undefined} relay */
function obstacle({ protocol, hostname }, relay) {
  if (relay) return !relay.may_host ? UNREACHABLE.guest : relay.networks.length ? "" : NO_NETWORK;
  if (protocol === "file:") return UNREACHABLE.file;
  if (/^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1\]$/.test(hostname)) return UNREACHABLE.local;
  return isSecureContext ? "" : UNREACHABLE.http;
}

/**
 * @param {import("../storage/lobby.js").LobbyStore} store @param {URL} site @param {import("../table/protocol.js").Line} line
 * @param {(request: object) => Promise<import("../table/view.js").Reply>} python @param {import("./shell.js").Shell} shell
 */
export function createInvitations(store, site, line, python, shell) {
  const now = {
    /** @type {Way | undefined} */
    way: undefined,
    /** @type {import("../joining/door.js").Guest[]} */
    guests: [],
    /** @type {import("../joining/relay.js").About["networks"]} */
    networks: [],
    /** Why nobody can be invited from here. */
    obstacle: "",
    /** Why nobody can join just now. Unset until the carrier has spoken. @type {string | undefined} */
    trouble: undefined,
  };
  /** @type {import("../table/view.js").Seating[]} */
  let seating = [];
  /** @type {(() => void) | undefined} */
  let release;
  let [followed, tried] = ["", false];
  /** Opening and closing take turns. */
  const queue = createQueue();
  /** @param {() => Promise<unknown>} work */
  const inTurn = (work) => queue(work).catch((error) => standing(error.message));

  const door = createDoor({
    python,
    stored: () => store.get().lobby,
    changed({ lobby, guests, news }) {
      if (!release) return;
      store.set({ lobby, used: Date.now() });
      now.guests = guests;
      if (news) shell.notices.say(news, "info");
      shell.redraw();
    },
    heard: (message, seat) => hear(message, seat),
  });
  const hear = line.branchTo(door.say);

  /** @param {string} trouble */
  function standing(trouble) {
    if (trouble === now.trouble) return;
    now.trouble = trouble;
    shell.redraw();
  }

  /** @param {Way} way */
  async function carrier(way) {
    const secret = store.get().lobby?.secret ?? "";
    const on = { heard: door.hear, left: door.leave, standing };
    if (way === "relay") return hostOnRelay(site, secret, on);
    const { hostOnWebRtc, newKey } = await loadWebRtc();
    const { key = await newKey(), servers = PUBLIC_SERVERS } = store.get();
    store.set({ key });
    return hostOnWebRtc(secret, key, servers, on);
  }

  /** @param {Way} way @param {boolean} asked The GM has just asked, in this tab. */
  async function open(way, asked) {
    if (!release) store.reread();
    release ??= await store.hold(asked, () => inTurn(shut));
    if (!release) return;
    await door.useCarrier(undefined);
    now.trouble = undefined;
    const { error } = await door.ask({ do: "follow", seating, renamed: {} });
    if (error) throw new Error(error);
    await door.useCarrier(await carrier(way));
    store.set({ way });
    now.way = way;
    shell.redraw();
  }

  async function shut() {
    await door.useCarrier(undefined);
    release?.();
    release = undefined;
    Object.assign(now, { way: undefined, guests: [], trouble: undefined });
    shell.redraw();
  }

  async function survey() {
    const relay = site.protocol === "file:" ? undefined : await relayAt(site);
    Object.assign(now, { networks: relay?.networks ?? now.networks, obstacle: obstacle(site, relay) });
    return Boolean(relay);
  }

  /** The way in use this evening, if any. */
  function lately() {
    const { way, used = 0 } = store.reread();
    return Date.now() - used < AN_EVENING_MS ? way : undefined;
  }

  /** Open this evening's invitation again, unless another tab has it. */
  const resume = () =>
    inTurn(async () => {
      const way = !now.way && lately();
      if (way === "relay") await survey();
      if (way) await open(way, false);
    });

  function link() {
    const { lobby, key, servers = PUBLIC_SERVERS, network } = store.get();
    if (!lobby || !now.way) return undefined;
    if (now.way === "internet") return writeLink({ site: site.href, ...lobby, key: key?.fingerprint, servers });
    const picked = now.networks.find((each) => each.site === network) ?? now.networks[0];
    return picked && writeLink({ site: picked.site, ...lobby, servers });
  }

  return {
    now,
    store,
    link,
    resume,
    ask: door.ask,
    poster: () => (store.get().poster ? link() : undefined),

    /** The GM pressed Invite. On this network that is all it takes; the internet needs their word, once an evening. */
    begin: () =>
      inTurn(async () => {
        const relayed = await survey();
        if (now.way || now.obstacle) return;
        if (relayed || lately() === "internet") await open(relayed ? "relay" : "internet", true);
      }),

    /** @param {import("../joining/link.js").Servers} servers */
    overTheInternet: (servers) =>
      inTurn(async () => {
        store.set({ servers });
        await open("internet", true);
      }),

    newLink: () =>
      inTurn(async () => {
        await door.ask({ do: "new_link" });
        if (now.way) await open(now.way, true);
      }),

    /** The link and the seats are kept for next time. */
    stop: () => inTurn(async () => (store.set({ way: undefined }), shut())),

    /** This window no longer runs the chase. */
    close: () => inTurn(shut),

    /** Each view of a chase that this window runs. @param {import("../table/view.js").View} view @param {Record<string, string>} renamed */
    follow({ controls }, renamed) {
      seating = controls.seating ?? [];
      const seats = JSON.stringify(seating.map(({ name, player }) => [name, player]));
      if (release && seats !== followed) door.ask({ do: "follow", seating, renamed });
      followed = seats;
      if (!tried) resume();
      tried = true;
    },
  };
}
