// What carries messages between the GM and the guests. Either kind vouches that what a guest hears is the GM's.

/**
 * @typedef {object} HostEvents
 * @property {(device: string, text: unknown) => void} heard
 * @property {(device: string) => void} left
 * @property {(trouble: string) => void} standing Empty while guests can join.
 *
 * @typedef {object} Hosting The GM's end.
 * @property {(devices: string[], bytes: Uint8Array<ArrayBuffer>) => void} send
 * @property {(device: string) => void} drop
 * @property {() => void} close
 *
 * @typedef {object} VisitEvents
 * @property {() => void} reached The GM is there, and knows nothing yet of this connection.
 * @property {(bytes: Uint8Array<ArrayBuffer>) => void} heard
 * @property {(trouble: string) => void} lost It goes on trying.
 *
 * @typedef {object} Visiting A guest's end.
 * @property {(text: string) => void} send
 * @property {() => void} retry The connection has fallen silent.
 * @property {() => void} close
 */

export const NO_TABLE =
  "Nobody runs a table at this link. If the GM is away, this page goes on when they are back. " +
  "Otherwise the link is wrong or has ended: ask the GM for the new one.";

/** Only those who go over the internet fetch its code. @returns {Promise<typeof import("./webrtc.js")>} */
export const loadWebRtc = () =>
  import(new URL("webrtc.js", import.meta.url).href).catch(() => {
    throw new Error("The site's webrtc.js could not be fetched. Check the connection, and reload.");
  });
