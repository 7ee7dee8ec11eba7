// How fast the action is played. Each browser keeps its own setting.

import { html } from "lit-html";
import { motionWanted } from "../board/motion.js";
import { inputOf } from "../ui/bits.js";

/** @typedef {import("../app/shell.js").Host["memory"]} Memory */

/** How long a beat lasts at each, as a share of the usual. @type {Record<string, number>} */
const SPEEDS = { slow: 1.8, normal: 1, fast: 0.55, instant: 0 };

/** @param {Memory} memory */
function speed(memory) {
  const chosen = memory.recall("speed") ?? "";
  return !motionWanted() ? "instant" : Object.hasOwn(SPEEDS, chosen) ? chosen : "normal";
}

/** @param {Memory} memory */
export const stretch = (memory) => SPEEDS[speed(memory)];

/** @param {Memory} memory @param {() => void} changed */
export function speedPicker(memory, changed) {
  /** @param {Event} event */
  function pick(event) {
    memory.remember("speed", inputOf(event).value);
    changed();
  }
  return html`<label class="pc-speed" title=${motionWanted() ? "" : "This device is set to reduce motion"}>Speed
    <select ?disabled=${!motionWanted()} @change=${pick}>${Object.keys(SPEEDS).map(
      (name) =>
        html`<option value=${name} .selected=${name === speed(memory)}>${name[0].toUpperCase() + name.slice(1)}</option>`,
    )}</select></label>`;
}
