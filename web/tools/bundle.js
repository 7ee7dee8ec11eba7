// Writes the site. Usage: node bundle.js BUILD_FOLDER SITE_FOLDER [SINGLE_FILE]

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeEmbed } from "./embed.js";
import { slimFonts } from "./fonts.js";
import { writeFoundry } from "./foundry.js";
import { writeIcons } from "./icons.js";
import { licences } from "./licences.js";
import { writeManual } from "./manual.js";
import { writeServiceWorker } from "./offline.js";
import { copyRuntime } from "./runtime.js";
import { writeSingleFile } from "./single.js";

const [buildFolder, site, singleFile] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
const { icons, gallery, quick } = readJson(join(buildFolder, "catalogue.json"));
/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: web,
  entryPoints: { app: "hosts/site/main.js", worker: "runtime/worker.js", style: "ui/styles/index.css" },
  outdir: site,
  bundle: true,
  format: "esm",
  minify: true,
  target: "es2022",
  loader: { ".woff2": "file" },
  plugins: [slimFonts],
  define: {
    RUNTIME_FILES: JSON.stringify(await copyRuntime(buildFolder, join(site, "python"))),
    ...writeIcons(icons, join(site, "icons")),
    GALLERY: JSON.stringify(gallery),
    QUICK: JSON.stringify(quick),
  },
  logLevel: "warning",
};
// A guest's page loads none of the GM's app, and only those who go over the internet load WebRTC.
const { worker, ...pages } = /** @type {Record<string, string>} */ (options.entryPoints);
await build({ ...options, entryPoints: pages, splitting: true });
// Each of these is one whole file, since the Foundry module and other origins take them without the chunks.
await build({ ...options, entryPoints: { webrtc: "joining/webrtc.js", worker } });
for (const name of ["index.html", "icon.svg", "icon.png", "manifest.json"])
  cpSync(join(web, "hosts/site", name), join(site, name));
writeFileSync(join(site, "licences.txt"), licences(web));
writeManual(join(web, "../docs"), join(site, "docs"));
await writeEmbed(options, web, site);
await writeServiceWorker(site);
if (singleFile) await writeSingleFile(options, site, singleFile);
if (singleFile) await writeFoundry(options, web, site, join(buildFolder, "foundry"));
