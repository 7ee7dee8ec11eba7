// Privacy on a transport that only broadcasts. Every message carries its screen's public key, and the transport
// vouches for the seat that it came from. A whisper is encrypted once for each key heard from that seat.

import { base64, fromBase64, fromUtf8, utf8 } from "./bytes.js";

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const CIPHER = { name: "AES-GCM", length: 256 };
// The sender's key, then for a whisper the reader's key and the nonce.
const HEADING = /^~(\S{88}|)(?: (\S{88}) (\S{16}))?\n/;
const MOST_KEYS = 64;
// A hidden tab may speak only once a minute.
export const FORGOTTEN_MS = 90_000;

/**
 * @param {(text: string) => void} send
 * @param {string} seat
 * @param {(text: string, from: string) => void} deliver
 */
export function sealed(send, seat, deliver) {
  // Pages on plain http have no WebCrypto.
  const { subtle } = crypto;
  /** @type {Map<string, Map<string, {heard: number, secret?: Promise<CryptoKey>}>>} */
  const keys = new Map();
  let [ours, closed] = ["", false];
  const pair = subtle?.generateKey(CURVE, false, ["deriveKey"]).then(async (made) => {
    ours = base64(new Uint8Array(await subtle.exportKey("raw", made.publicKey)));
    return made;
  });

  /** @param {string} key @param {string} from */
  function note(key, from) {
    const own = keys.get(from) ?? new Map();
    const entry = { ...own.get(key), heard: performance.now() };
    own.delete(key);
    keys.set(from, own.set(key, entry));
    if (own.size > MOST_KEYS) own.delete(own.keys().next().value);
    return entry;
  }

  /** @param {string} key */
  async function agree(key) {
    const theirs = await subtle.importKey("raw", fromBase64(key), CURVE, false, []);
    return subtle.deriveKey({ ...CURVE, public: theirs }, (await pair).privateKey, CIPHER, false, [
      "encrypt",
      "decrypt",
    ]);
  }

  /** Naming both seats stops one from passing off another's whisper as its own. @param {BufferSource} iv @param {string[]} seats */
  const cipher = (iv, ...seats) => ({ ...CIPHER, iv, additionalData: utf8(JSON.stringify(seats)) });

  return {
    works: Boolean(subtle),
    /** @param {string} text */
    say: (text) => send(`~${ours}\n${text}`),

    /** @param {string} text @param {string} to */
    whisper(text, to) {
      for (const [key, entry] of keys.get(to) ?? []) {
        if (performance.now() - entry.heard > FORGOTTEN_MS) continue;
        const iv = crypto.getRandomValues(new Uint8Array(12));
        (entry.secret ??= agree(key))
          .then((secret) => subtle.encrypt(cipher(iv, seat, to), secret, utf8(text)))
          .then(
            (box) => closed || send(`~${ours} ${key} ${base64(iv)}\n${base64(new Uint8Array(box))}`),
            () => keys.get(to)?.delete(key),
          );
      }
    },

    /** @param {string} text @param {string} from */
    async hear(text, from) {
      const [heading, key, reader, iv] = HEADING.exec(text) ?? [];
      if (!heading) return;
      const [body, entry] = [text.slice(heading.length), subtle && key ? note(key, from) : undefined];
      if (!reader) return deliver(body, from);
      if (!entry || reader !== ours) return;
      const opened = await (entry.secret ??= agree(key))
        .then((/** @type {CryptoKey} */ secret) =>
          subtle.decrypt(cipher(fromBase64(iv), from, seat), secret, fromBase64(body)),
        )
        .catch(() => undefined);
      if (opened) deliver(fromUtf8(opened), from);
    },

    close: () => void (closed = true),
  };
}
