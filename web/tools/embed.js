// Writes what other pages embed: embed.js, the iframe's two sides, their types, and the demo.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** The published name of each module that the others import. @type {Record<string, string>} */
const PUBLISHED = { "./main.js": "./embed.js", "./framing.js": "./iframe.js" };

/** @param {import("esbuild").BuildOptions} options The site's. @param {string} web @param {string} site */
export async function writeEmbed(options, web, site) {
  const source = join(web, "hosts/embed");
  const entries = { embed: "main.js", iframe: "framing.js", frame: "framed.js", demo: "demo.js" };
  await build({
    ...options,
    entryPoints: Object.entries(entries).map(([out, name]) => ({ out, in: join(source, name) })),
    plugins: [
      {
        name: "published modules",
        setup: (bundler) =>
          bundler.onResolve({ filter: /^\.\/(main|framing)\.js$/ }, ({ path, kind, resolveDir }) =>
            kind !== "entry-point" && resolveDir === source ? { path: PUBLISHED[path], external: true } : undefined,
          ),
      },
    ],
  });
  for (const name of ["frame.html", "demo.html", "demo.css", "iframe.d.ts"])
    cpSync(join(source, name), join(site, name));
  writeFileSync(
    join(site, "embed.d.ts"),
    readFileSync(join(source, "embed.d.ts"), "utf8").replace("../../table/", "./"),
  );
  const declare = [
    "--ignoreConfig",
    "--allowJs",
    "--declaration",
    "--emitDeclarationOnly",
    "--noCheck",
    "--outDir",
    site,
  ];
  execFileSync(
    process.execPath,
    [join(web, "node_modules/typescript/bin/tsc"), ...declare, join(web, "table/view.js")],
    { stdio: "inherit" },
  );
}
