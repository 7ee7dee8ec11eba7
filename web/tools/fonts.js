// Fonts keep every letter, and lose their hinting and ornamental forms: those are half of their download.

import { readFileSync } from "node:fs";
// @ts-expect-error It ships no types.
import subsetFont from "subset-font";

// The Latin files hold nothing above the mathematical signs.
const LETTERS = String.fromCodePoint(...Array(0x2300).keys());

/** @type {import("esbuild").Plugin} */
export const slimFonts = {
  name: "slim fonts",
  setup(bundler) {
    const wanted = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern"] };
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), LETTERS, wanted),
      loader: bundler.initialOptions.loader?.[".woff2"],
    }));
  },
};
