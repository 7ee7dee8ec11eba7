// Writes the whole site as one HTML file. runtime/packed.js reads the files that it carries.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { filesIn } from "./files.js";

/** @param {string} type @param {Buffer} content */
const dataUrl = (type, content) => `data:${type};base64,${content.toString("base64")}`;

/** @param {import("esbuild").BuildOptions} options The site's own. @param {string} site @param {string} target */
export async function writeSingleFile(options, site, target) {
  const { app, worker, style } = /** @type {Record<string, string>} */ (options.entryPoints);
  const { outputFiles = [] } = await build({
    ...options,
    entryPoints: { app, worker, style },
    splitting: false,
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  /** @param {string} name */
  const built = (name) => outputFiles.find(({ path }) => path.endsWith(name))?.text ?? "";
  /** @param {string} name */
  const read = (name) => readFileSync(join(site, name));
  const packed = [
    ["worker.js", dataUrl("text/javascript", Buffer.from(built("worker.js")))],
    ...filesIn(site)
      .filter((name) => /^(python\/|icons\/|docs\/|licences\.txt)/.test(name))
      .map((name) => [name, dataUrl("application/gzip", gzipSync(read(name), { level: 9 }))]),
  ].map(([name, url]) => `<script type="text/plain" data-pychase-file="${name}">${url}</script>\n`);
  // In a script element, "<!--" can hide the closing tag.
  const script = `<script type="module">${built("app.js").replaceAll("<!--", "\\x3C!--")}</script>\n`;
  const page = read("index.html")
    .toString()
    .replace(/ *(<link rel="(manifest|apple-touch-icon)".*|<script .*)\n/g, "")
    .replace('href="icon.svg"', `href="${dataUrl("image/svg+xml", read("icon.svg"))}"`)
    .replace("</body>", "<!--files--></body>")
    .replace(/<link rel="stylesheet".*/, () => `<style>${built("style.css")}</style>`)
    .replace("<!--files-->", () => [...packed, script].join(""));
  writeFileSync(target, page);
}
