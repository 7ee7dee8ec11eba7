// A form in a modal dialog.

import { html, nothing, render } from "lit-html";
import { formFields } from "./forms.js";

/**
 * @param {HTMLElement} root
 * @param {{title: string, form: import("../table/view.js").Form}} content
 * @param {(changed: Record<string, unknown>) => Promise<import("../table/view.js").Reply>} submit
 */
export function openDialog(root, { title, form }, submit) {
  const dialog = root.appendChild(root.ownerDocument.createElement("dialog"));
  /** @type {import("./forms.js").Draft & {refusal?: import("../table/view.js").Reply}} */
  const draft = { values: structuredClone(form.values), changed: draw };

  /** @param {Event} event */
  async function apply(event) {
    event.preventDefault();
    // Only what was touched is sent, so that the rest may have moved on meanwhile.
    const touched = Object.entries(draft.values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(form.values[name]),
    );
    const reply = await submit(Object.fromEntries(touched));
    if (!reply.error) return dialog.close();
    draft.refusal = reply;
    draw();
  }

  function draw() {
    render(
      html`<form @submit=${apply}>
      <h2>${title}</h2>
      <div class="pc-scroll">${formFields(form.fields, draft)}</div>
      <footer>
        ${draft.refusal ? html`<strong class="pc-refusal" role="alert">${draft.refusal.error}</strong>` : nothing}
        <button type="button" @click=${() => dialog.close()}>Cancel</button>
        <button class="pc-primary">Apply</button>
      </footer>
    </form>`,
      dialog,
    );
  }

  dialog.className = "pc-dialog";
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => dialog.remove());
  draw();
  dialog.showModal();
  return dialog;
}
