// Checks what a host passes in, so that a mistake is named at once.

import { SMALLEST_LIMIT } from "../../table/pieces.js";

/** @param {any} value @param {string[]} methods */
const has = (value, ...methods) => methods.every((method) => typeof value?.[method] === "function");
/** @param {any} entry */
const isMenuEntry = (entry) => has(entry, "press") && typeof entry.label === "string";
/** @typedef {[string, (value: any) => boolean]} Rule */
/** @type {Rule} */
const TEXT = ["some text", (value) => typeof value === "string" && value.length > 0 && value.length <= 200];
/** @type {Rule} */
const FLAG = ["true or false", (value) => typeof value === "boolean"];

/** @type {Map<string, Rule>} */
const RULES = new Map([
  ["seat", TEXT],
  ["name", TEXT],
  ["example", TEXT],
  ["display", FLAG],
  ["follow", FLAG],
  ["styles", FLAG],
  ["plugIns", FLAG],
  ["invite", FLAG],
  ["join", ["the link from the GM's Invite", (value) => typeof value === "string" && value.includes("#join=")]],
  ["scenario", ["text or an object", (value) => typeof value === "string" || value instanceof Object]],
  ["seed", ["a whole number", (value) => /^-?\d+$/.test(String(value))]],
  ["theme", ['"light" or "dark"', (value) => value === "light" || value === "dark"]],
  ["menu", ["a list of {label, press}", (value) => Array.isArray(value) && value.every(isMenuEntry)]],
  ["passKeys", ['a list of keys, such as ["Backquote"]', (value) => Array.isArray(value) && value.every(TEXT[1])]],
  ["storage", ["an object with list, load and save", (value) => has(value, "list", "load", "save")]],
  [
    "transport",
    [
      `an object with send and listen, and any limit ${SMALLEST_LIMIT} or more`,
      (value) => has(value, "send", "listen") && (value.limit ?? Infinity) >= SMALLEST_LIMIT,
    ],
  ],
]);

/** @param {import("./embed.js").Options} options */
export const runsPython = ({ seat = "gm", display, follow, join }) => seat === "gm" && !display && !follow && !join;

/** @param {import("./embed.js").Options} options */
export function checkOptions(options) {
  for (const [name, value] of Object.entries(options)) {
    const [wanted, fits] = RULES.get(name) ?? [];
    if (!fits) throw new TypeError(`pychase has no option "${name}". Use one of: ${[...RULES.keys()].join(", ")}.`);
    if (value !== undefined && !fits(value)) throw new TypeError(`pychase's option "${name}" must be ${wanted}.`);
  }
}

/** @param {HTMLElement} element */
export function checkElement(element) {
  if (!has(element, "appendChild")) throw new TypeError("pychase needs an element to mount in.");
}
