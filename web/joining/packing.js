// What the GM sends a guest, as bytes. A long message, such as a view, is gzipped.

import { fromUtf8, utf8 } from "../table/bytes.js";

const WORTH_PACKING = 600;
// JSON never begins with gzip's first byte.
const GZIP = 0x1f;

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
const through = (bytes, stream) => new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer();

/** @param {string} text */
export async function packed(text) {
  const bytes = utf8(text);
  return bytes.length < WORTH_PACKING ? bytes : new Uint8Array(await through(bytes, new CompressionStream("gzip")));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const unpacked = async (bytes) =>
  fromUtf8(bytes[0] === GZIP ? await through(bytes, new DecompressionStream("gzip")) : bytes);
