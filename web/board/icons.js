// The outlines of icons, by name. A few come with the page. The GM's window has the rest, and others ask it for them.

/** @typedef {(names: string[]) => Promise<Record<string, unknown> | undefined>} IconSource */

export const MOST_ASKED = 40;
/** What the command `picture` is given in place of a hash, before the names of icons. */
export const ICONS_WANTED = "icons ";

/** @type {Map<string, string>} */
const outlines = new Map();
/** @type {Map<string, Path2D>} */
const paths = new Map();
/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();
/** @type {IconSource | undefined} */
let atHand;
/** It fires "load" when icons have arrived. */
export const arrivals = new EventTarget();

/** The names that can be searched here. @type {() => Promise<string[]>} */
export let everyIcon = async () => Object.keys(ICON_PATHS);

/** @param {IconSource} source @param {typeof everyIcon} names */
export function keepIconsAt(source, names) {
  [atHand, everyIcon] = [source, names];
}

/** On a grid of 512. @param {string} name */
export const outlineOf = (name) => (Object.hasOwn(ICON_PATHS, name) ? ICON_PATHS[name] : outlines.get(name));

/** @param {string} name */
export function pathOf(name) {
  if (!paths.has(name) && outlineOf(name)) paths.set(name, new Path2D(outlineOf(name)));
  return paths.get(name);
}

/** Those that could not be had are asked for again the next time. @param {string[]} names @param {IconSource} [fromGm] */
export async function loadIcons(names, fromGm) {
  const source = atHand ?? fromGm;
  const missing = [...new Set(names)].filter((name) => outlineOf(name) === undefined && !asked.has(name));
  /** @param {IconSource} from @param {string[]} batch */
  async function load(from, batch) {
    const found = await from(batch).catch(() => undefined);
    for (const name of batch) {
      if (found) outlines.set(name, typeof found[name] === "string" ? found[name] : "");
      asked.delete(name);
    }
    arrivals.dispatchEvent(new Event("load"));
  }
  while (source && missing.length) {
    const batch = missing.splice(0, MOST_ASKED);
    const loading = load(source, batch);
    for (const name of batch) asked.set(name, loading);
  }
  await Promise.all(names.map((name) => asked.get(name)));
}
