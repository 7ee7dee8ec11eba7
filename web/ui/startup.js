// What shows while Python starts, or if it cannot.

import { html, nothing } from "lit-html";

/** @param {import("../runtime/python.js").Progress} progress @param {() => void} [skip] */
export const starting = ({ doing, share }, skip) => html`<div class="pc-starting">
  ${doing}… <progress aria-label=${doing} value=${share}></progress>
  ${skip ? html`<button type="button" @click=${skip}>Start without plug-ins</button>` : nothing}
</div>`;

/** @param {string} cause */
export const failed = (cause) => html`<div class="pc-failed" role="alert">
  <h2>pychase could not start</h2>
  <p>${cause}</p>
  <p>Your saved chases are untouched.</p>
  <button type="button" class="pc-primary" @click=${() => location.reload()}>Try again</button>
</div>`;
