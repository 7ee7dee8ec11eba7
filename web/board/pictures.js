// Uploaded pictures, by hash. A view holds only the hash; each screen asks for a picture once.

import { fromBase64 } from "../table/bytes.js";
import { ICONS_WANTED, loadIcons } from "./icons.js";
import { palette } from "./palette.js";

const DATA = /^data:image\/(?:png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$/;

/** @type {Map<string, ImageBitmap>} */
const images = new Map();
/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** Only data passes, so that no file or message makes the page fetch an address. @param {unknown} text */
export const pictureData = (text) => (typeof text === "string" && DATA.test(text) ? text : undefined);

/** @param {string | null | undefined} hash */
export const imageOf = (hash) => images.get(hash ?? "");

/**
 * True if a picture has arrived. One that could not be had is asked for again with the next scene. Icons come this way
 * too, and show themselves.
 * @param {import("../table/view.js").Scene} scene
 * @param {(hash: string) => Promise<{picture?: unknown, icons?: Record<string, unknown>, error?: string}>} source
 */
export async function loadPictures({ picture, tokens, items, overlays }, source) {
  const icons = loadIcons(
    [...tokens, ...items, ...Object.values(overlays).flat()].flatMap(({ icon }) => icon ?? []),
    async (names) => (await source(ICONS_WANTED + names.join(" "))).icons,
  );
  /** @param {string} hash */
  async function load(hash) {
    const reply = await source(hash);
    if (reply.error) return asked.delete(hash);
    const content = pictureData(reply.picture)?.split(",")[1];
    return content ? images.set(hash, await createImageBitmap(new Blob([fromBase64(content)]))) : asked.delete(hash);
  }
  const missing = [picture, ...tokens.map((token) => token.picture)].flatMap((hash) =>
    hash && !images.has(hash) ? hash : [],
  );
  for (const hash of missing) if (!asked.has(hash)) asked.set(hash, load(hash));
  // A picture that will not decode leaves its icon in place.
  await Promise.allSettled([icons, ...missing.map((hash) => asked.get(hash))]);
  return missing.some(imageOf);
}

/** Fill a rectangle, cutting off what does not fit. @param {CanvasRenderingContext2D} pen @param {ImageBitmap} image @param {{width: number, height: number, dark: boolean}} frame */
export function paintPicture(pen, image, { width, height, dark }) {
  const scale = Math.max(width / image.width, height / image.height);
  const [wide, high] = [image.width * scale, image.height * scale];
  pen.fillStyle = palette(dark).paper;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
  // Veiled, so that the board reads over any photograph.
  pen.fillStyle = dark ? "#070d1f99" : "#fffdf740";
  pen.fillRect(0, 0, width, height);
}
