// The licence texts that must travel with every bundle.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// These packages ship no licence file.
/** @type {Record<string, string>} */
const NOTICES = {
  pyodide: `Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Source: https://github.com/pyodide/pyodide.
It contains CPython, under the Python Software Foundation License, https://docs.python.org/3/license.html.`,
  "@iconify-json/game-icons": `Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured.
Creative Commons Attribution 3.0, https://creativecommons.org/licenses/by/3.0/.`,
};

// trystero brings these.
const BUNDLED_TOO = ["@trystero-p2p/core", "@trystero-p2p/nostr", "@noble/secp256k1"];

/** @param {string} web The folder that holds package.json. */
export function licences(web) {
  /** @param {string} folder */
  const about = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = [...Object.keys(about(web).dependencies), ...BUNDLED_TOO].map((name) => {
    const folder = join(web, "node_modules", name);
    const { version } = about(folder);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8") : NOTICES[name];
    if (!text) throw new Error(`No licence is known for ${name}`);
    return `${name} ${version}\n\n${text}`;
  });
  const wheels = "Each Python package in packages.zip, under python/, carries its licence in its .dist-info folder.";
  return [`pychase\n\n${readFileSync(join(web, "../LICENSE"), "utf8")}`, wheels, ...texts].join("\n\n-----\n\n");
}
