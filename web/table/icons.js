// The GM's window has every icon, in two files: those that pychase itself names, and the rest.

import { ICONS_WANTED, MOST_ASKED } from "../board/icons.js";
import { fetchFile, packedCopy } from "../runtime/packed.js";

/** @type {Map<string, Promise<Record<string, string>>>} */
const files = new Map();

/** @param {string} name */
function file(name) {
  async function read() {
    const address = new URL(`icons/${name}`, import.meta.url);
    return new Response(await fetchFile(packedCopy(address) ?? address.href, "The icons")).json();
  }
  const reading = files.get(name) ?? read();
  files.set(name, reading);
  reading.catch(() => files.delete(name));
  return reading;
}

/** @param {string[]} names @returns {Promise<Record<string, string>>} */
export async function iconsNamed(names) {
  const usual = await file(ICON_FILES.usual);
  const rest = names.every((name) => Object.hasOwn(usual, name)) ? {} : await file(ICON_FILES.rest);
  return Object.fromEntries(names.map((name) => [name, usual[name] ?? rest[name]]));
}

export async function iconNames() {
  return (await Promise.all(Object.values(ICON_FILES).map(file))).flatMap(Object.keys);
}

const REQUEST = new RegExp(`^{"do":"picture","hash":"${ICONS_WANTED}([a-z0-9 -]+)"}$`);

/** The reply to another screen's command, if it asks for icons. @param {string} command As JSON. */
export function iconsAskedFor(command) {
  const names = REQUEST.exec(command)?.[1].split(" ", MOST_ASKED);
  return (
    names &&
    iconsNamed(names).then(
      (icons) => ({ icons }),
      (error) => ({ error: error.message }),
    )
  );
}
