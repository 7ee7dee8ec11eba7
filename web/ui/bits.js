// Small pieces of the page: symbols, buttons, cards and dice.

import { html, nothing, svg } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { cardFace } from "../board/cards.js";
import { arrivals, loadIcons, outlineOf } from "../board/icons.js";
import { RIGHT_TO_LEFT } from "../board/names.js";

const STROKES = {
  home: "M4 11 12 4l8 7v9h-5v-6H9v6H4z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  all: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  chart: "M5 20v-7m5 7V5m5 15V9m5 11v-4",
  close: "m6 6 12 12M18 6 6 18",
  seats: "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M17.5 14.5A6 6 0 0 1 21 20",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM14 20h.1M20 14h.1",
  display: "M3 5h18v11H3zM8 20h8m-4-4v4",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  rename: "M3 18 8 6l5 12m-8.5-3.5h7M16 5h5m-2.5 0v14M16 19h5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  export: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  earlier: "M12 19V5m-6 6 6-6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14m8-14v14",
  book: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
  silence: "M4 9v6h4l5 4V5L8 9zm13 .5 5 5m0-5-5 5",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
};

/** @typedef {keyof typeof STROKES} SymbolName */

/** These only change what one looks at, so each of several quick clicks counts. @type {SymbolName[]} */
const REPEATING = ["plus", "minus", "back", "forward"];

/** @param {SymbolName} name */
export const symbol = (name) =>
  html`<svg class="pc-symbol" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${STROKES[name]}/>`}</svg>`;

/**
 * A button that is only a symbol.
 * @param {SymbolName} name @param {string} label @param {(event: Event) => unknown} press
 */
export const symbolButton = (name, label, press, disabled = false) => html`
  <button type="button" class="pc-tool" title=${label} aria-label=${label} ?disabled=${disabled}
    ?data-repeats=${REPEATING.includes(name)} @click=${press}>${symbol(name)}</button>`;

/** @param {{zoom: (factor: number) => void, showAll: () => void}} on */
export const zoomButtons = (on) => [
  symbolButton("minus", "Zoom out", () => on.zoom(0.8)),
  symbolButton("plus", "Zoom in", () => on.zoom(1.25)),
  symbolButton("all", "Show everything", on.showAll),
];

const LONG_WORD = /\S{20}/;
const AWKWARD = new RegExp(`(${RIGHT_TO_LEFT.source}|[^\\s,:]{20,})`);

/** Text that may hold names. One in another direction keeps to itself, and a very long one may break. @param {string} text */
export const named = (text) =>
  text.split(AWKWARD).map((part, at) => (at % 2 ? html`<bdi ?data-long=${LONG_WORD.test(part)}>${part}</bdi>` : part));

/** A line above the board. @param {string} text @param {string} mood @param {Record<string, () => unknown>} [actions] By label. */
export const strip = (text, mood, actions = {}) => html`<p class="pc-link" role="status" data-mood=${mood}>
  <span>${named(text)}</span>${Object.entries(actions).map(
    ([label, press]) => html`<button type="button" @click=${press}>${label}</button>`,
  )}</p>`;

/** @param {string | undefined} text */
export const refusalLine = (text) =>
  text ? html`<strong class="pc-refusal" role="alert">${named(text)}</strong>` : nothing;

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** A form's listener, which keeps the page from loading again. @param {(event: SubmitEvent) => unknown} act */
export const submitting = (act) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  act(event);
};

/** A guest's icons come with its board. @param {string} name @returns {Promise<string>} */
const awaited = (name) =>
  new Promise((resolve) => {
    const look = () =>
      outlineOf(name) === undefined
        ? arrivals.addEventListener("load", look, { once: true })
        : resolve(outlineOf(name) ?? "");
    look();
    loadIcons([name]);
  });

/** @param {string} name */
export const picture = (name) =>
  html`<svg class="pc-picture" viewBox="0 0 512 512" aria-hidden="true">${svg`<path d=${until(outlineOf(name) ?? awaited(name), "")}/>`}</svg>`;

/** @param {string} card */
export function playingCard(card) {
  const { rank, icon, name } = cardFace(card);
  return html`<span class="pc-card" data-suit=${icon} role="img" aria-label=${name} title=${name}
    >${rank}${picture(icon)}</span>`;
}

/** The line that goes with the dice says the same in words. @param {import("../table/view.js").Die} die */
export const dieFaces = ({ faces, sides, name, colour }) =>
  faces.map(
    (face) => html`
  <span class="pc-die" data-sides=${sides} data-colour=${colour ?? ""} title=${name} aria-hidden="true">${face}</span>`,
  );
