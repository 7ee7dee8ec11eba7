// Small modal dialogs: any content, a name to type, or a choice between a few actions.

import { html, render } from "lit-html";
import { inputOf, named } from "./bits.js";

/** An empty dialog, which leaves the page once it closes. @param {Element} root @param {string} label */
export function newDialog(root, label, look = "") {
  const dialog = root.appendChild(root.ownerDocument.createElement("dialog"));
  dialog.addEventListener("close", () => dialog.remove());
  return Object.assign(dialog, { className: `pc-dialog ${look}`, ariaLabel: label });
}

/**
 * Resolves with the value of the button that closed it, or "" for Escape.
 * @param {HTMLElement} root @param {string} title
 * @param {(redraw: () => void) => {body: unknown, footer: unknown}} content
 * @returns {Promise<string>}
 */
export function modal(root, title, content) {
  const dialog = newDialog(root, title);
  function draw() {
    const { body, footer } = content(draw);
    render(
      html`<form method="dialog"><h2>${named(title)}</h2><div class="pc-scroll">${body}</div><footer>${footer}</footer></form>`,
      dialog,
    );
  }
  draw();
  dialog.showModal();
  return new Promise((resolve) => {
    /** @param {string} value */
    const done = (value) => (dialog.close(), dialog.remove(), resolve(value));
    // A dialog's own close event comes a frame late, when the page would already look idle.
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      done(/** @type {HTMLButtonElement | null} */ (event.submitter)?.value ?? "");
    });
    dialog.addEventListener("close", () => done(""));
  });
}

export const cancelButton = html`<button type="button"
  @click=${(/** @type {Event} */ event) => /** @type {Element} */ (event.target).closest("dialog")?.close()}>Cancel</button>`;

/** Empty if cancelled. @param {HTMLElement} root @param {string} title @param {string} name */
export async function askName(root, title, name) {
  let typed = name;
  const saved = await modal(root, title, () => ({
    body: html`<label class="pc-field"><span>Name</span>
      <input type="text" required pattern=".*\\S.*" maxlength="200" autofocus .value=${name}
        @focus=${(/** @type {Event} */ event) => inputOf(event).select()}
        @input=${(/** @type {Event} */ event) => (typed = inputOf(event).value)}></label>`,
    footer: html`${cancelButton}<button class="pc-primary" value="save">Save</button>`,
  }));
  return saved && typed.trim();
}

/** The label of the action taken; the last is the main one. @param {HTMLElement} root @param {string} title @param {string} text @param {string[]} actions */
export const askWhich = (root, title, text, actions) =>
  modal(root, title, () => ({
    body: html`<p>${named(text)}</p>`,
    footer: html`${cancelButton}${actions.map(
      (action) =>
        html`<button value=${action} class=${action === actions.at(-1) ? "pc-primary" : ""}>${action}</button>`,
    )}`,
  }));
