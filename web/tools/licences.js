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

/** @param {string} web The folder that holds package.json. */
export function licences(web) {
  const { dependencies } = JSON.parse(readFileSync(join(web, "package.json"), "utf8"));
  const texts = Object.entries(dependencies).map(([name, version]) => {
    const folder = join(web, "node_modules", name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8") : NOTICES[name];
    if (!text) throw new Error(`No licence is known for ${name}`);
    return `${name} ${version}\n\n${text}`;
  });
  const wheels = "Each Python package in packages.zip, under python/, carries its licence in its .dist-info folder.";
  return [`pychase\n\n${readFileSync(join(web, "../LICENSE"), "utf8")}`, wheels, ...texts].join("\n\n-----\n\n");
}
