// The canvas's colours. Python names a tone; this gives it a colour in each theme.

export const BODY_FONT = "pychase text, system-ui, sans-serif";
export const TITLE_FONT = "pychase title, Georgia, serif";
export const GOLD = "#ffc94d";
// Those of the light theme, which cards and dice keep in the dark one.
export const PAPER = "#fffdf7";
export const INK = "#1b2330";

/** Dark enough for white text. @type {Record<string, string>} */
const TONES = {
  plain: "#46566b",
  good: "#1e7a4c",
  bad: "#b5322a",
  warn: "#9a5b00",
  info: "#1f66a8",
  quarry: "#946200",
  pursuer: "#a5302f",
  heat0: "#b5322a",
  heat1: "#b4551a",
  heat2: "#8f6d05",
  heat3: "#3f7a35",
  heat4: "#17707e",
  heat5: "#44499c",
};

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {number[]} values */
const hex = (values) => `#${values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

/** @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const target = channels(to);
  return hex(channels(from).map((value, index) => value + (target[index] - value) * share));
}

/** As it looks under a light of that colour. @param {string} colour @param {string} light */
export const litBy = (colour, light) =>
  hex(channels(colour).map((value, index) => (value * channels(light)[index]) / 255));

/** @param {string} colour @param {number} opacity */
export const veil = (colour, opacity) => `rgba(${channels(colour).join()},${opacity})`;

/** Black or white, whichever reads better on this. @param {string} colour */
export function inkOn(colour) {
  const [red, green, blue] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150 ? INK : "#ffffff";
}

/** @typedef {ReturnType<typeof palette>} Palette */

/** @param {boolean} dark */
export function palette(dark) {
  const paper = dark ? "#141d2b" : PAPER;
  /** @param {string} tone */
  const solid = (tone) => TONES[tone] ?? TONES.plain;
  return {
    dark,
    paper,
    ink: dark ? "#eef2f7" : INK,
    solid,
    /** For text and lines on paper. @param {string} tone */
    line: (tone) => mix(solid(tone), dark ? "#ffffff" : "#000000", dark ? 0.5 : 0.12),
    /** For a surface under ink. @param {string} tone */
    tint: (tone) => mix(paper, solid(tone), tone === "plain" ? 0.06 + 0.2 * Number(dark) : 0.2 + 0.2 * Number(dark)),
  };
}
