// The first screen: chases to go back to, and examples to start.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { paintBackdrop } from "../board/backdrops.js";
import { inkOn } from "../board/palette.js";
import { picture, symbolButton } from "./bits.js";

/** @typedef {{icon: string, colour: string}} Figure */
/** @typedef {{name: string, title: string, blurb: string, backdrop: string, pursuer: Figure[], quarry: Figure[]}} Example */
/** @typedef {{title: string, credit: string, examples: Example[]}} Shelf One rule set's examples. */

/**
 * @typedef {object} GalleryEvents
 * @property {(example: string) => void} start
 * @property {(id: string) => void} resume
 * @property {(file: File) => void} open
 * @property {() => void} theme
 */

const PICTURE = { width: 720, height: 300 };

/** @param {import("../hosts/site/storage.js").Listing[]} chases @param {boolean} dark @param {GalleryEvents} on */
export const gallery = (chases, dark, on) => html`<div class="pc-gallery">
  <header>
    <div>
      <h1>pychase</h1>
      <p>Chase scenes for tabletop RPGs: quick, visible and fun. Pick one and run.</p>
    </div>
    <label class="pc-button">Open a file<input class="pc-unseen" type="file" accept=".toml,.json"
      @change=${(/** @type {Event} */ event) => chosen(/** @type {HTMLInputElement} */ (event.target), on)}></label>
    ${symbolButton("theme", "Switch theme", on.theme)}
  </header>
  <main>
    ${
      chases.length
        ? html`<section><h2>Your chases</h2><ul class="pc-chases">${chases.map((chase) => saved(chase, on))}</ul></section>`
        : nothing
    }
    ${GALLERY.map(
      ({ title, credit, examples }) => html`<section>
      <h2>${title}</h2>
      <ul class="pc-examples">${examples.map((each) => example(each, dark, on))}</ul>
      <p class="pc-credit">${credit}</p>
    </section>`,
    )}
  </main>
  <footer>Everything stays in this browser. Icons from game-icons.net. <a href=${new URL("licences.txt", import.meta.url).href}>Licences</a></footer>
</div>`;

/** @param {HTMLInputElement} input @param {GalleryEvents} on */
function chosen(input, on) {
  if (input.files?.[0]) on.open(input.files[0]);
  input.value = "";
}

/** @param {import("../hosts/site/storage.js").Listing} chase @param {GalleryEvents} on */
function saved({ id, title, standing, updated }, on) {
  const when = new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html`<li><button type="button" data-pychase-chase=${id} @click=${() => on.resume(id)}>
    <strong>${title}</strong><small>${standing} · ${when}</small>
  </button></li>`;
}

/** @param {Example} content @param {boolean} dark @param {GalleryEvents} on */
function example({ name, title, blurb, backdrop, pursuer, quarry }, dark, on) {
  /** @param {Element | undefined} canvas */
  const paint = (canvas) => {
    const pen = /** @type {HTMLCanvasElement | undefined} */ (canvas)?.getContext("2d");
    if (pen) paintBackdrop(pen, backdrop, { ...PICTURE, dark, travelled: title.length * 400 });
  };
  /** @param {Figure[]} figures @param {string} side */
  const band = (figures, side) =>
    html`<span data-side=${side}>${figures.map(
      ({ icon, colour }) =>
        html`<span .style=${`background: ${colour}; color: ${inkOn(colour)}`}>${picture(icon)}</span>`,
    )}</span>`;
  return html`<li><button type="button" data-pychase-example=${name} @click=${() => on.start(name)}>
    <span class="pc-scene">
      <canvas width=${PICTURE.width} height=${PICTURE.height} ${ref(paint)}></canvas>
      ${band(pursuer, "pursuer")}${band(quarry, "quarry")}
    </span>
    <strong>${title}</strong><span>${blurb}</span>
  </button></li>`;
}
