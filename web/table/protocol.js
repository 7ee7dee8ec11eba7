// The messages between screens, over any transport. docs/table.md describes them.

import { inPieces } from "./pieces.js";
import { sealed } from "./seals.js";

// It rises whenever an older screen could not draw our views.
const VERSION = 2;
export const GM = "gm";
export const TABLE = "table";

/** @typedef {import("../hosts/embed/embed.js").Transport} Transport */
/** @typedef {import("./view.js").View} View */

/**
 * A term names one spell of one window running one chase. A later term is a larger number.
 * @typedef {{type: "hello", screen: string, term: number, watch: boolean, revision: number, stray?: boolean}} Hello
 * @typedef {{type: "command", screen: string, term: number, watch: boolean, id: number, command: string}} Order
 * @typedef {{type: "bye", screen: string}} Bye
 * @typedef {{type: "beat", term: number, chase: string, private: boolean, present: string[]} & Tidings} Beat
 * @typedef {{type: "view", term: number, for: string, revision: number, view: View}} Shown
 * @typedef {{type: "reply", term: number, screen: string, id: number, revision: number, reply: object}} Replied
 * @typedef {{type: "gone", term: number}} Gone
 * @typedef {Hello | Order | Bye | Beat | Shown | Replied | Gone} Message
 * @typedef {(message: Message | {type: "other version"}, seat: string) => void} Listener
 * @typedef {ReturnType<typeof openLine>} Line
 */

/**
 * @typedef {object} Tidings What else a beat may tell.
 * @property {string} [window] The same from chase to chase, until the GM's page loads again.
 * @property {boolean} [calling] The GM wants every screen here.
 * @property {Record<string, string>} [renamed] Seats' new names, by their old.
 * @property {string} [theme] The GM's, for displays to follow.
 * @property {string} [poster] The players' link, for displays to show.
 */

/** @type {Record<string, (value: any) => boolean>} */
const IS = {
  name: (value) => typeof value === "string" && value.length > 0 && value.length <= 400,
  text: (value) => typeof value === "string",
  flag: (value) => typeof value === "boolean",
  count: Number.isSafeInteger,
  names: (value) => Array.isArray(value) && value.every(IS.name),
  table: (value) => typeof value === "object" && value !== null,
};

/** @type {Record<string, Record<string, (value: any) => boolean>>} */
const SHAPES = {
  hello: { screen: IS.name, term: IS.count, watch: IS.flag, revision: IS.count },
  command: { screen: IS.name, term: IS.count, watch: IS.flag, id: IS.count, command: IS.text },
  bye: { screen: IS.name },
  beat: { term: IS.count, chase: IS.name, private: IS.flag, present: IS.names },
  view: { term: IS.count, for: IS.name, revision: IS.count, view: (view) => IS.table(view?.scene) },
  reply: { term: IS.count, screen: IS.name, id: IS.count, revision: IS.count, reply: IS.table },
  gone: { term: IS.count },
};
const FROM_ANYONE = ["hello", "command", "bye"];

/** In characters. A screen's has room for the largest command, escaped and sealed. @param {string} seat */
export const longestFrom = (seat) => (seat === GM ? 20_000_000 : 400_000);

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {string} text @param {string} seat @returns {Parameters<Listener>[0] | undefined} */
export function read(text, seat) {
  let message;
  try {
    message = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!IS.count(message?.pychase)) return undefined;
  if (message.pychase !== VERSION) return { type: "other version" };
  if (!(seat === GM ? Object.keys(SHAPES) : FROM_ANYONE).includes(message.type)) return undefined;
  return Object.entries(SHAPES[message.type]).every(([key, fits]) => fits(message[key])) ? message : undefined;
}

/** @param {Message} message */
export const written = (message) => JSON.stringify({ pychase: VERSION, ...message });

/**
 * One seat's end of a transport. Whatever is malformed, too long or not its sender's to say stops here.
 * @param {Transport} transport
 * @param {string} seat
 */
export function openLine(transport, seat) {
  /** @type {Set<Listener>} */
  const listeners = new Set();

  /** @type {((message: Message, to?: string) => void) | undefined} */
  let branch;

  /** @type {Listener} */
  function deliver(message, from) {
    for (const listener of [...listeners]) if (listeners.has(listener)) listener(message, from);
  }

  /** @param {string} text @param {string} from */
  function hear(text, from) {
    const message = read(text, from);
    if (message) deliver(message, from);
  }

  /** Lost messages are asked for again, so a failure to send is one more loss. @param {string} text @param {string} [to] */
  async function send(text, to) {
    try {
      await transport.send(text, to);
    } catch (error) {
      console.warn("pychase could not send a message.", error);
    }
  }

  const pieces = inPieces(send, transport.limit ?? Infinity, longestFrom);
  const seals = transport.private ? undefined : sealed(pieces.send, seat, hear);
  const unlisten = transport.listen((piece, from) => {
    if (!IS.text(piece) || !IS.name(from)) return;
    const text = pieces.whole(piece, from);
    if (text) (seals?.hear ?? hear)(text, from);
  });

  return {
    seat,
    /** Whether `whisper` can deliver. */
    private: seals?.works ?? true,
    /** Something that anyone may read. @param {Message} message @param {string} [to] Whom it concerns. */
    say(message, to) {
      branch?.(message, to);
      if (seals) seals.say(written(message));
      else pieces.send(written(message), to);
    },
    /** Something that only this seat may read. @param {Message} message @param {string} to */
    whisper(message, to) {
      branch?.(message, to);
      (seals?.whisper ?? pieces.send)(written(message), to);
    },
    /** Reach more screens, by a private way of their own. Returns the ear for what they say. @param {typeof branch} send */
    branchTo(send) {
      branch = send;
      return deliver;
    },
    /** @param {Listener} listener */
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      listeners.clear();
      seals?.close();
      unlisten();
    },
  };
}
