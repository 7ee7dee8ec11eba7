// Picking one icon of thousands, by its name.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { until } from "lit-html/directives/until.js";
import { everyIcon } from "../board/icons.js";
import { picture } from "./bits.js";

const MOST_FOUND = 60;

/** One picture of a grid. @param {string} group @param {string} label @param {boolean} chosen @param {() => void} pick @param {unknown} look */
export const tile = (group, label, chosen, pick, look) => html`<label class="pc-tile" title=${label}>
  <input class="pc-unseen" type="radio" name=${group} aria-label=${label} .checked=${live(chosen)} @change=${pick}>${look}</label>`;

/** @param {string} group @param {string} name @param {boolean} chosen @param {() => void} pick */
export const iconTile = (group, name, chosen, pick) =>
  name === "auto"
    ? tile(group, "Suit the scene", chosen, pick, html`<small>Suit the scene</small>`)
    : tile(group, name, chosen, pick, picture(name));

/** Those with every word: whole words first, then the shortest. @param {string[]} names @param {string} query */
function matching(names, query) {
  const wanted = query
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean);
  /** @param {string} name */
  const rank = (name) =>
    wanted.reduce(
      (sum, word) => sum + (`-${name}-`.includes(`-${word}-`) ? 0 : `-${name}`.includes(`-${word}`) ? 100 : 200),
      name.length,
    );
  return names.filter((name) => wanted.every((word) => name.includes(word))).sort((a, b) => rank(a) - rank(b));
}

/**
 * A tile for each icon that is found, or with nothing typed for each that is suggested.
 * @param {string} query @param {string[]} suggested @param {(name: string) => unknown} offer
 */
export function iconsFound(query, suggested, offer) {
  /** @param {string} text */
  const note = (text) => html`<p role="status">${text}</p>`;
  /** @param {string[]} found */
  const tiles = (found) =>
    html`${found.slice(0, MOST_FOUND).map(offer)}${
      !found.length
        ? note("No icon has that in its name. Try one plain word, such as horse.")
        : found.length > MOST_FOUND
          ? note(`And ${found.length - MOST_FOUND} more. Add a word to narrow them.`)
          : nothing
    }`;
  const search = () =>
    everyIcon().then(
      (names) => tiles(matching(names, query)),
      (error) => note(error.message),
    );
  return until(query.trim() ? search() : tiles(suggested));
}
