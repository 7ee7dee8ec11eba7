// How a guest tells the GM from another guest, where anyone can connect to anyone. The link holds the fingerprint of the
// GM's key. The GM signs the certificates at both ends of a connection, so a proof is no use on any other.

import { base64, fromBase64, utf8 } from "../table/bytes.js";

/** @typedef {{own: JsonWebKey, shown: string, fingerprint: string}} GmKey */

const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** 128 bits, fit for a link. @param {string} shown */
async function fingerprintOf(shown) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", fromBase64(shown)), 0, 16);
  return base64(hash).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {(RTCSessionDescription | null)[]} ends The GM's, then the guest's. */
const certificates = (...ends) =>
  utf8(JSON.stringify(ends.map((end) => [...new Set(end?.sdp.toLowerCase().match(/a=fingerprint:.*/g))])));

/** @returns {Promise<GmKey>} */
export async function newKey() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(SIGNING, true, ["sign"]);
  const shown = base64(new Uint8Array(await crypto.subtle.exportKey("raw", publicKey)));
  return { own: await crypto.subtle.exportKey("jwk", privateKey), shown, fingerprint: await fingerprintOf(shown) };
}

/** @param {GmKey} key @param {RTCPeerConnection} connection */
export async function prove({ own, shown }, { localDescription, remoteDescription }) {
  const key = await crypto.subtle.importKey("jwk", own, SIGNING, false, ["sign"]);
  const signature = await crypto.subtle.sign(SIGNING, key, certificates(localDescription, remoteDescription));
  return `${shown} ${base64(new Uint8Array(signature))}`;
}

/** @param {unknown} proof @param {string} fingerprint @param {RTCPeerConnection} connection */
export async function isProved(proof, fingerprint, connection) {
  try {
    const [shown, signature] = String(proof).split(" ");
    if ((await fingerprintOf(shown)) !== fingerprint) return false;
    const key = await crypto.subtle.importKey("raw", fromBase64(shown), SIGNING, false, ["verify"]);
    const signed = certificates(connection.remoteDescription, connection.localDescription);
    return await crypto.subtle.verify(SIGNING, key, fromBase64(signature), signed);
  } catch {
    return false;
  }
}
