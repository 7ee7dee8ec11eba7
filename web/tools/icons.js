// Writes the icons of game-icons.net into the site, as two files that only the GM's window fetches.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import svgpath from "svgpath";
import { digest, filesIn } from "./files.js";

const SET = fileURLToPath(new URL("../node_modules/@iconify-json/game-icons/icons.json", import.meta.url));
const PACKAGE = fileURLToPath(new URL("../../pychase", import.meta.url));
// These come with every page, since cards are shown away from any board.
const BUNDLED = ["spades", "hearts", "diamonds", "clubs", "star"];

/** Every word that pychase's rule sets and examples put in quotes. Some are the names of icons. */
function quotedWords() {
  const sources = filesIn(PACKAGE).filter((name) => /\.(py|toml)$/.test(name));
  return new Set(sources.flatMap((name) => readFileSync(join(PACKAGE, name), "utf8").match(/(?<=")[a-z0-9-]+(?=")/g)));
}

/**
 * @param {Record<string, string>} ours Our own names for some icons, each with the set's.
 * @param {string} folder
 */
export function writeIcons(ours, folder) {
  /** @type {{icons: Record<string, {body: string}>}} */
  const { icons } = JSON.parse(readFileSync(SET, "utf8"));
  /** @param {string} name */
  function outline(name) {
    const [, path] = / d="([^"]+)"/.exec(icons[ours[name] ?? name].body) ?? [];
    return path;
  }
  // A tenth of a unit in 512 cannot be seen, and the digits beyond it are a quarter of the download.
  const rounded = (/** @type {string} */ name) => [name, svgpath(outline(name)).round(1).toString()];
  /** @param {string} part @param {string[][]} entries */
  function write(part, entries) {
    const text = JSON.stringify(Object.fromEntries(entries));
    const name = `${part}-${digest(text)}.json`;
    writeFileSync(join(folder, name), text);
    return name;
  }
  const [names, named] = [Object.keys({ ...ours, ...icons }), quotedWords()];
  mkdirSync(folder, { recursive: true });
  const usual = write("usual", names.filter((name) => named.has(name)).map(rounded));
  const rest = write("rest", names.filter((name) => !named.has(name)).map(rounded));
  return {
    ICON_PATHS: JSON.stringify(Object.fromEntries(BUNDLED.map(rounded))),
    ICON_FILES: JSON.stringify({ usual, rest }),
  };
}
