// Writes the Foundry VTT module's folder, which build.py zips.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const FROM_SITE = ["worker.js", "python", "icons", "docs", "licences.txt"];

/** @param {import("esbuild").BuildOptions} options The site's. @param {string} web @param {string} site @param {string} folder */
export async function writeFoundry(options, web, site, folder) {
  rmSync(folder, { recursive: true, force: true });
  const entryPoints = { pychase: "hosts/foundry/main.js", style: "hosts/foundry/style.css" };
  await build({ ...options, entryPoints, outdir: folder });
  for (const name of FROM_SITE) cpSync(join(site, name), join(folder, name), { recursive: true });
  const [, version] = readFileSync(join(web, "../pyproject.toml"), "utf8").match(/^version = "(.+)"/m) ?? [];
  const manifest = {
    id: "pychase",
    title: "pychase",
    description:
      "Runs chase scenes: a shared board, rules for several games, and your own tokens. Tested against a simulation of Foundry only.",
    version,
    authors: [{ name: "The pychase project" }],
    license: "licences.txt",
    // `verified` waits until a person has run the checklist in docs/foundry.md.
    compatibility: { minimum: "13" },
    esmodules: ["pychase.js"],
    styles: [{ src: "style.css" }],
    socket: true,
  };
  writeFileSync(join(folder, "module.json"), JSON.stringify(manifest, null, 2));
}
