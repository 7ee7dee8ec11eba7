// A form in a modal dialog.

import { html, render } from "lit-html";
import { named, refusalLine, submitting } from "./bits.js";
import { touched } from "./drafts.js";
import { formFields } from "./forms.js";
import { cancelButton, newDialog } from "./modal.js";

/**
 * @param {HTMLElement} root
 * @param {{title: string, form: import("../table/view.js").Form}} content
 * @param {(changed: Record<string, unknown>) => Promise<import("../table/view.js").Reply>} submit
 */
export function openForm(root, { title, form }, submit) {
  const dialog = newDialog(root, title);
  /** @type {import("./forms.js").Draft & {refusal?: import("../table/view.js").Reply}} */
  const draft = { values: structuredClone(form.values), changed: draw };

  async function apply() {
    // Only what was touched is sent, so that the rest may have moved on meanwhile.
    const reply = await submit(Object.fromEntries(touched(draft.values, form.values)));
    if (!reply.error) return dialog.close();
    draft.refusal = reply;
    draw();
  }

  function draw() {
    render(
      html`<form @submit=${submitting(apply)}>
      <h2>${named(title)}</h2>
      <div class="pc-scroll">${formFields(form.fields, draft)}</div>
      <footer>
        ${refusalLine(draft.refusal?.error)}${cancelButton}<button class="pc-primary">Apply</button>
      </footer>
    </form>`,
      dialog,
    );
  }

  draw();
  dialog.showModal();
  return dialog;
}
