// What shows while Python starts, or if it cannot.

import { html } from "lit-html";

/** @param {import("../runtime/python.js").Progress} progress */
export const starting = ({ doing, share }) =>
  html`<label class="pc-starting">${doing}… <progress value=${share}></progress></label>`;

/** @param {string} cause */
export const failed = (cause) => html`<div class="pc-failed" role="alert">
  <h2>pychase could not start</h2>
  <p>${cause}</p>
  <p>Your saved chases are untouched.</p>
  <button type="button" class="pc-primary" @click=${() => location.reload()}>Try again</button>
</div>`;
