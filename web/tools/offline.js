// The last steps of the site's build, which need all its other files.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { digest, filesIn } from "./files.js";

/** So that a new page never gets a script or style that the browser cached for an old one. @param {string} site */
function stampLinks(site) {
  for (const page of filesIn(site).filter((name) => /^[^/]+\.html$/.test(name))) {
    const stamped = readFileSync(join(site, page), "utf8").replace(
      /(?<=(?:src|href)=")[\w-]+\.(?:js|css)(?=")/g,
      (name) => `${name}?v=${digest(readFileSync(join(site, name)))}`,
    );
    writeFileSync(join(site, page), stamped);
  }
}

/** @param {string} site */
export async function writeServiceWorker(site) {
  stampLinks(site);
  const files = filesIn(site)
    .filter((url) => url !== "service-worker.js")
    .map((url) => {
      const content = readFileSync(join(site, url));
      // Python's files and the icons are named by their content, so the copies that the page has just fetched will do.
      const revision = /^(python|icons)\//.test(url) ? null : digest(content);
      return { url, revision, integrity: `sha256-${createHash("sha256").update(content).digest("base64")}` };
    });
  await build({
    entryPoints: [fileURLToPath(new URL("../hosts/site/service-worker.js", import.meta.url))],
    outdir: site,
    bundle: true,
    minify: true,
    target: "es2022",
    define: { SITE_FILES: JSON.stringify(files) },
    logLevel: "warning",
  });
}
