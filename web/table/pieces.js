// Cuts a long message to a transport's limit, and joins the pieces in whatever order they come.

import { base64, fromBase64, fromUtf8, utf8 } from "./bytes.js";

export const SMALLEST_LIMIT = 1000;
const HEADING = /^#(\d{1,10}) (\d{1,5}) (\d{1,5}) /;
const HEADING_ROOM = 30;
const MOST_UNFINISHED = 32;

/**
 * @param {(text: string, to?: string) => unknown} send
 * @param {number} limit In bytes, of a message written as a JSON string.
 * @param {(seat: string) => number} longestFrom
 */
export function inPieces(send, limit, longestFrom) {
  /** By the sender's seat, so that nobody can spoil another's message. @type {Map<string, Map<string, {parts: Map<number, string>, length: number}>>} */
  const unfinished = new Map();

  return {
    /** @param {string} text @param {string} [to] */
    send(text, to) {
      if (limit === Infinity || utf8(JSON.stringify(text)).length <= limit) return void send(text, to);
      const [whole, size, [id]] = [
        base64(utf8(text)),
        limit - HEADING_ROOM,
        crypto.getRandomValues(new Uint32Array(1)),
      ];
      const count = Math.ceil(whole.length / size);
      for (let at = 0; at < count; at++) send(`#${id} ${at} ${count} ${whole.slice(at * size, (at + 1) * size)}`, to);
    },

    /** The message that this piece completes, if any. @param {string} piece @param {string} seat */
    whole(piece, seat) {
      if (piece.length > longestFrom(seat)) return undefined;
      const heading = HEADING.exec(piece);
      if (!heading) return piece;
      const [id, at, count] = [`${heading[1]} ${heading[3]}`, Number(heading[2]), Number(heading[3])];
      const own = unfinished.get(seat) ?? new Map();
      const message = own.get(id) ?? { parts: new Map(), length: 0 };
      if (at >= count || message.parts.has(at)) return undefined;
      message.parts.set(at, piece.slice(heading[0].length));
      message.length += piece.length;
      unfinished.set(seat, own.set(id, message));
      if (own.size > MOST_UNFINISHED) own.delete(own.keys().next().value);
      const tooLong = message.length > longestFrom(seat);
      if (tooLong || message.parts.size === count) own.delete(id);
      if (tooLong || message.parts.size < count) return undefined;
      try {
        return fromUtf8(fromBase64(Array.from({ length: count }, (_, index) => message.parts.get(index)).join("")));
      } catch {
        return undefined;
      }
    },
  };
}
